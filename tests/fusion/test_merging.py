"""A union tells one event once, joins at what the inputs share, and says what it left out."""

import numpy as np
import pytest

import graphfuse as gf
from graphfuse.encoders.entailment import Verdict
from support.sentences import by_language, gold, group, run

# fmt: off
MERGED = {
    "en": {
        "Ruiz resigned on Friday. + Ruiz, 54, stepped down.": "Ruiz, 54, resigned on Friday.",
        "The Federal Reserve raised rates. + The Fed raised rates on Monday.":
            "The Federal Reserve raised rates on Monday.",
        "Seven people died. + 7 people died on Monday.": "Seven people died on Monday.",
        "The court sentenced Hale on Monday. + The sentence came after a long trial.":
            "The court sentenced Hale on Monday after a long trial.",
        "She was started on metoprolol 25 mg daily. + She was started on lisinopril 10 mg daily.":
            "She was started on metoprolol 25 mg daily and lisinopril 10 mg daily.",
        "The silver car hit a tree. + The beige car hit a wall.":
            "The silver car hit a tree, and the beige car hit a wall.",
        "The plant will shut if demand falls. + The plant makes tyres.":
            "The plant, which makes tyres, will shut if demand falls.",
        "The drug did not improve overall survival. + The drug improved progression-free survival.":
            "The drug did not improve overall survival, but improved progression-free survival.",
        "Police arrested a man on Friday. + He had robbed a bank.":
            "On Friday, police arrested a man, who had robbed a bank.",
        "Kestrel Air will fly to Halifax. + The airline plans to hire pilots.":
            "Kestrel Air will fly to Halifax and plans to hire pilots.",
        "The club sacked Tom Ashby. + His assistant will take charge.":
            "The club sacked Tom Ashby, whose assistant will take charge.",
        "The board approved a new policy. + Under the policy, staff must wear badges.":
            "The board approved a new policy, under which staff must wear badges.",
        "The oven heats quickly. + However, it makes a noise.":
            "The oven heats quickly, but makes a noise.",
        "Ostend is a port in Belgium. + The port has 70,000 residents.":
            "Ostend, a port in Belgium, has 70,000 residents.",
        "Acme Corp's sales rose 12%. + Acme Corp's debt fell 3%.":
            "Acme Corp's sales rose 12%, and its debt fell 3%.",
        "A tree fell on Mill Road on Friday. + No one was hurt when a tall tree fell on Mill Road.":
            "No one was hurt when a tall tree fell on Mill Road on Friday.",
        "Qantas lost the suitcase. + The passenger was furious.":
            "Qantas lost the suitcase, and the passenger was furious.",
        "Tom Ashby was sentenced on Friday. + The judge was lenient.":
            "Tom Ashby was sentenced on Friday, and the judge was lenient.",
        "He sold a boat in May. + His sister sold a car in May.":
            "He sold a boat in May, and his sister sold a car in May.",
        "Calls within the city are free. + Calls outside the city cost a dollar.":
            "Calls within the city are free, and calls outside the city cost a dollar.",
        "The city opened a new pool after a long delay. + The pool has six lanes.":
            "The new pool, which the city opened after a long delay, has six lanes.",
        "The left-back scored. + The right-back was booked.":
            "The left-back scored, and the right-back was booked.",
        "The boy in seat 4 is ill. + The boy in seat 9 is asleep.":
            "The boy in seat 4 is ill, and the boy in seat 9 is asleep.",
        "We meet in Hall C. + Doors open at nine.": "We meet in Hall C, and doors open at nine.",
    },
    "de": {
        "Die Polizei hat einen Dieb festgenommen. + In seiner Garage fanden die Beamten 27 Räder.":
            "Die Polizei hat einen Dieb festgenommen, in dessen Garage die Beamten 27 Räder "
            "fanden.",
        "Wanderer fanden einen Teller. + Der alte Teller lag im Gras.":
            "Wanderer fanden einen alten Teller, der im Gras lag.",
        "Das Paket ist da. + Sie können morgen kommen.":
            "Das Paket ist da, und Sie können morgen kommen.",
    },
    "zh": {
        "王芳是一位医生。 + 她的专长是儿科。": "王芳是一位医生，专长是儿科。",
        "工厂生产了一批零件。 + 这批零件被退回。": "工厂生产了一批零件，这批零件被退回。",
        "华为起诉了三星。 + 三星的股价下跌。": "华为起诉了三星，三星的股价下跌。",
        "四川省雅安市周二发生6.1级地震，造成4人死亡。 + 雅安市发生6.1级地震，震源深度17公里。":
            "四川省雅安市周二发生6.1级地震，造成4人死亡，震源深度17公里。",
    },
}
# What the sentence says, each exactly once.
TOLD_ONCE = {
    "en": {
        "The Senate passed the aid bill on Tuesday. + The Senate approved the aid package 70-29.":
            ["Senate", "aid", "on Tuesday", "70-29"],
        "The agency is still processing 58,000 claims, a paper reports. "
        "+ This week, the agency was still processing 58,000 student aid claims.":
            ["processing", "his week", "student aid", "a paper reports"],
        "A bus crashed in Ecuador, killing 14 people. "
        "+ A bus crashed on Sunday, injuring 23 people.":
            ["crashed", "Ecuador", "Sunday", "killing 14", "injuring 23"],
        "The Tenant shall pay the rent on the first day of each month. "
        "+ The Tenant shall pay all charges within 14 days of an invoice.":
            ["the rent on the first day", "all charges within 14 days"],
        "The toll rose to 47, the Red Cross said. "
        "+ The toll rose to 52, according to the ministry.":
            ["47, the Red Cross said", "52, according to the ministry"],
        "The drug lowers blood pressure. + The drug lowers blood sugar.": ["pressure", "sugar"],
        "The lessee must give three months' notice. + The lessor must give six months' notice.":
            ["lessee must give three", "lessor must give six"],
        "Paper tax returns are due by 31 October. + Online tax returns are due by 31 January.":
            ["Paper tax returns are due by 31 October", "nline tax returns are due by 31 January"],
        "Cole has made 80 saves for his club. + He has made 12 saves in 5 games for his county.":
            ["80 saves for his club", "12 saves in 5 games"],
        "Paul Reed was jailed for six years. + Paul Reed Jr. was jailed for one year.":
            ["six years", "one year"],
        "Stop the drug a week before the scan. + You may resume it a week after the scan.":
            ["a week before", "a week after"],
        "Twin A weighed 2,450 grams. + Twin B weighed 1,780 grams.":
            ["A weighed 2,450", "B weighed 1,780"],
    },
    "de": {
        "Der Bundestag hat das Gesetz am Freitag beschlossen. "
        "+ Der Bundestag beschloss das Gesetz mit 399 Stimmen.":
            ["beschloss", "Gesetz", "am Freitag", "mit 399 Stimmen"],
    },
}
# fmt: on
CRASH = "The crash injured 8 passengers on Monday. + The crash injured 11 passengers near Graz."
VOTE = "After a long debate, the senate approved the budget. + The senate approved it on Monday."


@pytest.mark.parametrize(("lang", "inputs", "text"), by_language(MERGED))
def test_the_inputs_are_merged(lang, inputs, text):
    fusion = run(inputs, lang=lang)
    assert (fusion.text, fusion.omitted) == (text, ())
    assert fusion.verify()


@pytest.mark.parametrize(("lang", "inputs", "parts"), by_language(TOLD_ONCE))
def test_each_detail_is_told_once_and_in_its_place(lang, inputs, parts):
    fusion = run(inputs, lang=lang)
    assert [fusion.text.count(part) for part in parts] == [1] * len(parts), fusion.text
    assert fusion.omitted == ()


def test_figures_conflict_though_their_subjects_are_worded_otherwise():
    fusion = run(
        "The toll from flooding rose to 7, a nurse said. "
        "+ The toll from the floods rose to 9, according to the mayor."
    )
    assert [each.values for each in fusion.conflicts] == [("7", "9")]


def test_a_conflict_costs_only_its_losing_side():
    fusion = run(CRASH)
    assert "on Monday" in fusion.text
    assert "near Graz" in fusion.text
    [omission] = fusion.omitted
    assert {omission.text, fusion.text.split()[3]} == {"8", "11"}
    assert omission.reason == "conflict"


@pytest.mark.parametrize(
    ("options", "reason"), [({"max_words": 7}, "length"), ({"drop": ["debate"]}, "request")]
)
def test_an_omission_is_a_stretch_of_its_input_with_a_reason(options, reason):
    fusion = run(VOTE, **options)
    [omission] = fusion.omitted
    assert (omission.text, omission.reason) == ("After a long debate", reason)
    assert group(VOTE)[omission.sentence][omission.start : omission.end] == omission.text
    assert fusion.coverage[0] < fusion.coverage[1] == 1


def test_a_long_union_may_take_several_sentences():
    inputs = (
        "A winter storm will reach the Denver area late on Wednesday night. "
        "+ Public schools in twelve counties will stay closed until the end of the week."
    )
    assert run(inputs).text.count(".") == 1
    assert run(inputs, max_sentences=2).text == " ".join(group(inputs))


def test_an_aligner_decides_which_words_are_one():
    inputs = "Ruiz resigned on Friday. + Ruiz bolted in tears."

    @gf.aligner
    def by_position(first, second):
        yield from ((0, 0), (1, 1))

    assert run(inputs).text == "Ruiz resigned on Friday and bolted in tears."
    assert run(inputs, aligner=by_position).text.endswith("ed on Friday in tears.")


def test_an_aligner_s_wrong_index_is_blamed_on_it():
    with pytest.raises(gf.PluginError, match="no tokens 99 and 0"):
        run(CRASH, aligner=lambda first, second: [(99, 0)])


@pytest.mark.parametrize(
    ("query", "answer"),
    [("Why did the job fail?", "because the key had expired"), ("Where did it fail?", "in Dublin")],
)
def test_a_question_is_answered_from_the_clause_that_holds_the_answer(query, answer):
    inputs = "The job failed because the key had expired. + The job failed in Dublin on Monday."
    assert run(inputs, query=query).text == f"The job failed {answer}."


@pytest.mark.parametrize(
    ("inputs", "rule", "options"),
    [
        ("The minister did not resign. + The minister resigned on Monday.", "negation",
         {"keep": ["not", "Monday"], "max_words": 7}),
        ("The plant will close if sales fall. + The plant makes tyres.", "conditions",
         {"keep": ["close"], "drop": ["sales"]}),
    ],
)  # fmt: skip
def test_verify_finds_a_falsehood_that_no_row_of_the_model_forbids(inputs, rule, options):
    fusion = gf.fuse(group(inputs), without=[rule, "restrictions", "same_referent"], **options)
    with pytest.raises(gf.GraphfuseError, match=r"polarity|condition"):
        fusion.verify()


class Literal:
    """An entailment model that believes only what it has read word for word."""

    def judge(self, pairs):
        words = ([set(text.rstrip(".").split()) for text in pair] for pair in pairs)
        is_said = (hypothesis <= premise for premise, hypothesis in words)
        return [Verdict(float(each), float(not each), 0.0) for each in is_said]


class Credulous:
    """A similarity to which all words in one position are alike."""

    def scores(self, first, second):
        return 0.9 * np.eye(len(first.tokens), len(second.tokens))


def test_careful_keeps_a_word_that_the_similarity_took_for_another(monkeypatch):
    monkeypatch.setattr("graphfuse.pipeline.get_entailment", Literal)
    inputs = "The panel reviewed the bid. + The panel withdrew the bid."
    for careful, count in ((False, 1), (True, 2)):
        text = run(inputs, similarity=Credulous(), careful=careful).text
        assert ("reviewed" in text) + ("withdrew" in text) == count


def test_careful_solves_again_until_each_input_is_entailed(monkeypatch):
    monkeypatch.setattr("graphfuse.pipeline.get_entailment", Literal)
    inputs = "The panel read the bid today. + The panel read the tender aloud."
    for careful, count in ((False, 1), (True, 2)):
        text = run(inputs, similarity=Credulous(), careful=careful).text
        assert ("bid" in text) + ("tender" in text) == count


def test_dropping_a_word_costs_nothing_around_it():
    fusion = run("Ann left the firm. + She sold her old car.", drop=["old"])
    assert fusion.text == "Ann left the firm and sold her car."


def test_coordinated_adverbs_are_no_particles_of_their_verb():
    swing = gold(
        "Doors/NOUN/2/nsubj swing/VERB/0/root back/ADV/2/advmod and/CCONJ/5/cc forth/ADV/3/conj"
    )
    assert run([swing, swing]).text == swing.text
