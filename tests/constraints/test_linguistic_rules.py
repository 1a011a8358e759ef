"""Each rule forbids a bad sentence that is possible once the rule is switched off."""

import pytest

import graphfuse as gf
from graphfuse.model.selection import all_rules
from graphfuse.modes import MODES
from support.graphs import bare_fusion, hand_made
from support.sentences import group, run, wordings

RULES = all_rules()
GERMAN = {"lang": "de"}
PAPER = {"mode": "filippova"}
APPROVED = "approved the new budget for public schools"
WARTETE = "Der müde Lehrer wartete mit einem schweren braunen Koffer"


def case(rule, inputs, bad, **options):
    return pytest.param(rule, inputs, bad, options, id=f"{rule} {options.get('mode', '')}: {bad}")


# fmt: off
SYNTAX = [
    case("one_filler", "Bohr studied physics. + Bohr studied mathematics.",
         "Bohr studied physics mathematics."),
    case("well_formed_lists", "Ann bought apples, pears and plums.", "Ann bought apples, pears."),
    case("well_formed_lists", "Ann bought apples or pears.", "Ann bought apples."),
    case("sound_joins", "Police said that the driver fled. + The driver fled. "
         "+ The driver was drunk.", "Police said that the driver fled and was drunk."),
    case("second_mentions", "Bohr died in Copenhagen. + Bohr died in 1962.",
         "Bohr died and died in 1962."),
    case("subordinators", "Ann left because Tom snored.", "Because Tom snored.", **PAPER),
]
GRAMMAR = [
    case("required_arguments", "The police arrested the thief.", "Arrested the thief."),
    case("required_arguments", "The police arrested the thief.", "The police arrested."),
    case("required_arguments", "Ann seems tired.", "Ann seems."),
    case("required_arguments", "Er arbeitete an der Bombe.", "Er arbeitete.", **GERMAN,
         mode="gist"),
    case("usual_complements", "She met a member of the club.", "She met a member.",
         without=["required_arguments"]),
    case("relative_pronouns", "She visited the town where Bohr lived.",
         "She visited the town Bohr lived."),
    case("comparatives", "Ann bought a more expensive car.", "Ann bought an expensive car."),
    case("comparatives", "It is the tallest tower in Ohio.", "It is the tallest tower."),
    case("idioms", "He died of a heart attack.", "He died of an attack."),
    case("whole_names", "Niels Bohr studied physics.", "Niels studied physics.", without=["app"]),
    case("whole_numbers", "The storm killed 3 people.", "The storm killed people."),
    case("whole_numbers", "Die Firma schloss das Werk im Jahr 2020.",
         "Die Firma schloss das Werk im Jahr.", **GERMAN),
    case("whole_quotations", 'She called it "a very bad idea".', 'She called it "a bad idea".'),
    case("discourse_words", "The firm hired Ann. + However, Tom left the city.",
         "The firm hired Ann, but however, Tom left the city."),
    case("voice_agreement", "Google bought YouTube. + YouTube was bought in 2006.",
         "Google was bought in 2006."),
    case("subject_agreement", "Ann plays tennis. + Tom plays tennis.", "Ann and Tom plays tennis."),
    case("subject_agreement", "The worker was injured. + The workers were injured.",
         "The workers was injured."),
    case("subject_agreement", "Anna spielt Tennis. + Peter spielt Tennis.",
         "Anna und Peter spielt Tennis.", **GERMAN),
    case("case_agreement",
         f"{WARTETE} auf den Bus. + {WARTETE.replace('müde ', '')} auf dem Bahnsteig.",
         f"{WARTETE} auf den Bus und auf dem Bahnsteig.", **GERMAN, without=["one_paraphrase"]),
    case("modifier_agreement", "Ann sold a house. + Ann sold three houses.",
         "Ann sold a three house."),
    case("modifier_agreement", "Das Haus brannte. + Ein altes Haus brannte.",
         "Das altes Haus brannte.", **GERMAN),
]
TRUTH = [
    case("negation", "The bridge is no longer safe.", "The bridge is safe."),
    case("restrictions", "The minister did not resign on Monday.", "The minister did not resign."),
    case("restrictions", "Every student from Ohio passed.", "Every student passed."),
    case("modality", "The man allegedly stole the car.", "The man stole the car."),
    case("modality", "The former president visited Rome.", "The president visited Rome."),
    case("modality", "He left before the police arrived.", "The police arrived."),
    case("modality", "Er hat angeblich ein Auto gestohlen.", "Er hat ein Auto gestohlen.",
         **GERMAN),
    case("conditions", "The plant will close if the strike continues.", "The plant will close."),
    case("conditions", "The plant will close if the strike continues.", "The strike continues."),
    case("conditions", "In the event of a strike, the plant will close.", "The plant will close."),
    case("conditions", "Wenn es regnet, fällt das Spiel aus.", "Das Spiel fällt aus.", **GERMAN),
    case("attribution", "Police denied that the driver was drunk.", "The driver was drunk."),
    case("attribution", "According to the police, the driver was drunk. + The driver fled.",
         "The driver was drunk."),
    case("attribution", "Sie bestritt, dass der Fahrer betrunken war.",
         "Der Fahrer war betrunken.", **GERMAN),
    case("attribution", "Nach Angaben der Polizei war der Fahrer betrunken. + Der Fahrer floh.",
         "Der Fahrer war betrunken.", **GERMAN),
    case("fixed_roles", "Ann said that Tom left. + Ann told Sue that Tom left.",
         "Ann said Sue that Tom left."),
    case("same_referent", "The storm killed 3 people. + The storm killed 5 people in Ohio.",
         "The storm killed 3 people in Ohio."),
    case("same_referent", "Bohr studied physics in Copenhagen. + Bohr studied mathematics.",
         "Bohr studied mathematics in Copenhagen."),
    case("one_value", "The minister did not resign. + The minister resigned on Monday.",
         "The minister did not resign, but resigned on Monday."),
]
SEMANTICS = [
    case(rule, inputs, bad, **options, mode=mode)
    for mode in ("union", "filippova")
    for rule, inputs, bad, options in [
        ("conjunct_pairs", "Ann repaired the house. + Ann repaired the roof.",
         "Ann repaired the house and the roof.", {}),
        ("no_hyponym_conjuncts", "Ann repaired the house. + Ann repaired the roof.",
         "Ann repaired the house and the roof.", {}),
        ("no_hyponym_conjuncts", "He studied physics. + He studied sciences.",
         "He studied physics and sciences.", {}),
        ("related_conjuncts", "He studied with pleasure. + He studied with Bohr.",
         "He studied with pleasure and Bohr.", {}),
        ("related_conjuncts", "Bohr likes physics. + Bohr likes dogs.",
         "Bohr likes physics and dogs.", {}),
    ]
] + [
    case("no_hyponym_conjuncts", "Er lebte in England. + Er lebte in Großbritannien.",
         "Er lebte in England und Großbritannien.", **GERMAN, **PAPER),
    case("no_new_verb_conjuncts", "Ann wants to sing. + Ann wants to dance.",
         "Ann wants to sing and to dance.", **PAPER),
]
STYLE = [
    case("clean_grafts", "Ann bought an old car. + Ann purchased a car on Monday.",
         "Ann bought a car on Monday.", mode="intersection"),
    case("clean_grafts", "Ann read a report on the fire. + The report vanished.",
         "The report on the fire vanished."),
    case("one_paraphrase", "Bohr died in Copenhagen. + Bohr died in 1962.",
         "Bohr died in Copenhagen in 1962 and died."),
]
SOFT = [
    case("one_source", "Ann bought an old car. + Ann bought a car on Monday.",
         "Ann bought an old car on Monday."),
    case("said_once", "The mayor opened the bridge. + It rained on the bridge.",
         "The mayor opened the bridge, and it rained on the bridge."),
    case("whole_phrases", "The mayor opened the old bridge. + It rained.",
         "The mayor opened the bridge."),
    case("shared_phrases", f"The council {APPROVED}. + The council quickly {APPROVED}.",
         "The council approved the budget for public schools.", mode="intersection"),
    case("whole_terms", "He joined a labor union.", "He joined a union."),
    case("one_stretch", "Big win for the home team in the final.", "Win in the final."),
    case("loose_phrases", "My father took me fishing on that lake.", "My father took me fishing."),
    case("articles", "The mayor opened the bridge.", "Mayor opened bridge."),
]
# fmt: on


def in_each_mode(cases):
    """A case of one sentence holds in every mode that has its rule, unless it names a mode."""
    for each in cases:
        rule, inputs, bad, options = each.values
        if group(inputs)[1:] or "mode" in options:
            yield each
            continue
        for mode in (name for name, mode in MODES.items() if rule in mode.rules):
            yield pytest.param(rule, inputs, bad, options | {"mode": mode}, id=f"{mode} {each.id}")


HARD = list(in_each_mode([*SYNTAX, *GRAMMAR, *TRUTH, *SEMANTICS, *STYLE]))

FIELDS = ("rule", "inputs", "bad", "options")


def switched_off(rule, options):
    return options | {"without": [rule, *options.get("without", ())]}


def test_every_linguistic_rule_has_a_case():
    linguistic = {name for name, rule in RULES.items() if rule.family != "structure"}
    tested_apart = {"tree_size", "whole_words"}
    assert {each.values[0] for each in HARD + SOFT} | tested_apart == linguistic


@pytest.mark.parametrize(FIELDS, HARD)
def test_a_hard_rule_forbids_the_bad_sentence_and_allows_the_input(rule, inputs, bad, options):
    first = group(inputs)[0]
    assert first in wordings(inputs, first, **options)
    assert bad not in wordings(inputs, bad, **options)
    assert bad in wordings(inputs, bad, **switched_off(rule, options))


@pytest.mark.parametrize(FIELDS, SOFT)
def test_a_soft_rule_allows_the_sentence_until_it_is_made_hard(rule, inputs, bad, options):
    assert bad in wordings(inputs, bad, **options)
    assert bad not in wordings(inputs, bad, settings={f"{rule}.penalty": None}, **options)


@pytest.mark.parametrize(FIELDS, SOFT)
def test_a_soft_rule_costs_nothing_once_it_is_switched_off(rule, inputs, bad, options):
    def score(**changes):
        return wordings(inputs, bad, **options | changes)[bad]

    assert score() < score(without=[rule]) == pytest.approx(score(settings={f"{rule}.penalty": 0}))


@pytest.mark.parametrize(
    ("rule", "edges"),
    [
        ("one_head", [(0, 1, "root", 1), (1, 2, "a", 1), (1, 3, "a", 1), (2, 3, "a", 1)]),
        ("single_root", [(0, 1, "root", 1), (0, 2, "root", 1), (2, 3, "a", 1)]),
        ("connected", [(0, 1, "root", 1), (1, 2, "a", -5), (2, 3, "a", 1)]),
        ("acyclic", [(0, 1, "root", 1), (1, 2, "a", -9),
                     (2, 3, "a", 1), (3, 4, "a", 1), (4, 2, "a", 1)]),
    ],
)  # fmt: skip
def test_without_a_rule_of_structure_the_best_choice_is_no_tree(rule, edges):
    graph = hand_made("a b c d", edges)
    assert bare_fusion(graph).verify()
    with pytest.raises(gf.SolveError, match="not a tree"):
        bare_fusion(graph, without=[rule])


@pytest.mark.parametrize(
    ("inputs", "sentence", "options"),
    [
        ("He studied math. + He studied physics.", "He studied math and physics.", PAPER),
        ("He studied physics and sciences. + He studied.", "He studied physics and sciences.", {}),
        ("Ann sang and danced. + Ann sang.", "Ann sang and danced.", PAPER),
    ],
)
def test_related_words_and_an_input_s_own_conjuncts_may_be_coordinated(inputs, sentence, options):
    assert sentence in wordings(inputs, sentence, **options)


@pytest.mark.parametrize(("nouns", "most"), [(3, 3), (8, 6), (20, 10)])
def test_tree_size_keeps_three_fifths_of_the_nodes_and_ten_at_most(nouns, most):
    text = "Ann saw " + " near ".join((["houses", "rivers", "roads", "farms"] * 5)[:nouns])

    def kept(**options):
        fusion = run(text, **PAPER, **options)
        return sum(is_kept for *_, is_kept in fusion.graph.edges(data="kept"))

    assert kept() == most
    assert kept(without=["tree_size"]) == kept(max_words=99) == nouns + 2


def test_whole_words_keeps_a_clitic_with_its_host():
    with pytest.raises(gf.InfeasibleError, match="whole_words"):
        gf.compress("I'm happy.", drop=["I"], without=["required_arguments"])
    cut = gf.compress("I'm happy.", drop=["I"], without=["required_arguments", "whole_words"])
    assert cut.text == "'m happy."
