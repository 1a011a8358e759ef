import pytest

import graphfuse as gf
from graphfuse.analysis.transforms import BIO, TRANSFORMS
from support.sentences import edges, gold, run

FIGURE_1 = gold("""
    Niels/PROPN/3/nsubj Bohr/PROPN/1/flat studierte/VERB/0/root/studieren Mathematik/NOUN/3/obj
    und/CCONJ/6/cc Physik/NOUN/4/conj an/ADP/9/case der/DET/9/det Uni/NOUN/3/obl
    in/ADP/11/case Kopenhagen/PROPN/3/obl ./PUNCT/3/punct
""")
TRANSFORMED = {
    "ROOT root studierte",
    "studierte nsubj Niels Bohr",
    "studierte obj Mathematik",
    "studierte obj Physik",
    "studierte obl:an Uni",
    "studierte obl:in Kopenhagen",
}


def figure_1(**options):
    return gf.build_graph([FIGURE_1], lang="de", mode="filippova", **options)


def graph_of(text, **options):
    return gf.build_graph([text], mode="filippova", **options)


def tagged_as_person(graph):
    return [node["form"] for node in graph.nodes.values() if node["lemma"] == BIO]


def test_figure_1_transforms_as_the_paper_says():
    graph = figure_1(person="Niels Bohr")
    assert edges(graph) == TRANSFORMED
    assert tagged_as_person(graph) == ["Niels Bohr"]


@pytest.mark.parametrize(
    ("name", "lost", "left"),
    [
        ("app", {"studierte nsubj Niels Bohr"}, {"studierte nsubj Niels", "Niels flat Bohr"}),
        ("conj", {"studierte obj Physik"}, {"Mathematik conj:und Physik"}),
        ("func", set(), {"Uni det der", "Physik cc und"}),
        (
            "prep",
            {"studierte obl:an Uni", "studierte obl:in Kopenhagen"},
            {"studierte obl Uni", "Uni case an", "studierte obl Kopenhagen", "Kopenhagen case in"},
        ),
    ],
)
def test_switching_one_off_undoes_its_work_and_no_more(name, lost, left):
    assert edges(figure_1(without=[name])) == (TRANSFORMED - lost) | left


@pytest.mark.parametrize(
    ("name", "made"),
    [
        ("app", {"studierte nsubj Niels Bohr"}),
        ("conj", {"studierte obj Physik"}),
        ("func", {"Mathematik conj:und Physik"}),
        ("prep", {"studierte obl:an Uni", "studierte obl:in Kopenhagen"}),
    ],
)
def test_each_works_alone(name, made):
    untouched = edges(figure_1(without=list(TRANSFORMS)))
    assert edges(figure_1(without=TRANSFORMS.keys() - {name})) - untouched == made


@pytest.mark.parametrize("without", [*([name] for name in TRANSFORMS), list(TRANSFORMS)], ids=str)
def test_no_word_is_lost_whichever_are_off(without):
    fusion = run([FIGURE_1], lang="de", rate=1, person="Niels Bohr", without=without)
    assert fusion.text == FIGURE_1.text


@pytest.mark.parametrize(
    ("without", "verbs"),
    [
        ([], {"left", "snored"}),
        (TRANSFORMS.keys() - {"root"}, {"left", "snored"}),
        (["root"], {"left"}),
    ],
)
def test_root_reaches_every_verb(without, verbs):
    graph = graph_of("Ann left because Tom snored.", without=without)
    assert {graph.nodes[node]["form"] for node in graph[graph.graph["root"]]} == verbs


def test_conj_leaves_verbs_in_their_chain():
    assert "sang conj:and danced" in edges(graph_of("Ann sang and danced."))


def test_func_remembers_auxiliaries_and_negation_with_the_verb():
    graph = graph_of("The minister has not resigned.")
    assert edges(graph) == {"ROOT root resigned", "resigned nsubj minister"}
    [(*_, [variant])] = graph.out_edges(graph.graph["root"], data="variants")
    assert [token.form for token in variant.tokens] == ["has", "not", "resigned"]


@pytest.mark.parametrize(
    ("text", "node"),
    [
        ("She moved to New York City.", "New York City"),
        ("Curie was born on November 7, 1867.", "November 7, 1867"),
        ("The firm earned $5 million.", "$5 million"),
        ("She met a well-known author.", "well-known"),
        ("They breached the Egyptian/Gaza border.", "Egyptian/Gaza"),
    ],
)
def test_app_makes_one_node_of_a_name_date_amount_or_written_word(text, node):
    assert node in dict(graph_of(text).nodes(data="form")).values()


@pytest.mark.parametrize(
    ("lang", "text", "tagged"),
    [
        ("en", "Bohr said that he was tired.", ["Bohr", "he"]),
        ("en", "Niels Henrik David Bohr won the prize.", ["Niels Henrik David Bohr"]),
        ("en", "Harald Bohr played football.", []),
        ("en", "Albert Einstein said that he was tired.", []),
        ("en", "He said that she was tired.", ["He"]),
        ("en", "They liked it.", []),
        ("de", "Er studierte Physik.", ["Er"]),
    ],
)
def test_bio_tags_the_person_and_nobody_else(lang, text, tagged):
    assert tagged_as_person(graph_of(text, lang=lang, person="Niels Bohr")) == tagged


@pytest.mark.parametrize("options", [{}, {"person": "Niels Bohr", "without": ["bio"]}])
def test_bio_needs_a_person_and_can_be_switched_off(options):
    assert tagged_as_person(figure_1(**options)) == []


@pytest.mark.parametrize("mode", ["union", "filippova"])
def test_bio_lets_the_name_stand_for_a_pronoun(mode):
    inputs = "He studied physics. + Niels Bohr studied mathematics."
    fusion = run(inputs, mode=mode, person="Niels Bohr", max_words=12)
    assert fusion.text == "Niels Bohr studied physics and mathematics."


def test_an_unknown_transform_lists_the_known_ones():
    with pytest.raises(gf.OptionError, match="prep"):
        figure_1(without=["preposition"])
