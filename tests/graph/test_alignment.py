import networkx as nx
import pytest

import graphfuse as gf
from support.sentences import group


def merged(inputs, **options):
    """The forms of the nodes that several inputs share."""
    graph = gf.build_graph(group(inputs), **options)
    nodes = (data for node, data in graph.nodes(data=True) if node != graph.graph["root"])
    return {data["form"] for data in nodes if len(data["sources"]) > 1}


@pytest.mark.parametrize(
    ("inputs", "shared"),
    [
        ("Dogs chase cats. + The dog chased a ball.", {"Dogs", "chase"}),
        ("Ann bought a car. + Tom purchased a house.", {"bought"}),
        ("Ann likes the plan. + They plan a trip.", set()),
        ("Ann slept in the car. + Tom read in the garden.", set()),
        ("Acme sued Zenith. + Acme never sued.", {"Acme", "sued"}),
        ("Dogs bark. + Dogs sleep. + Cats sleep. + Cats purr.", {"Dogs", "sleep", "Cats"}),
    ],
    ids=["lemma", "synonym", "part of speech", "function words", "no context", "four inputs"],
)
def test_the_paper_aligns_content_words_by_lemma_or_synonym(inputs, shared):
    assert merged(inputs, mode="filippova") == shared


def test_the_paper_s_alignment_leaves_no_cycle():
    inputs = "Ann says that Bo knows. + Bo knows that Ann says so."
    assert nx.is_directed_acyclic_graph(gf.build_graph(group(inputs), mode="filippova"))
    assert len(merged(inputs, mode="filippova") & {"says", "knows"}) == 1


@pytest.mark.parametrize(
    ("inputs", "word"),
    [
        ("Bohr studied physics. + Niels Bohr won a prize.", "Niels Bohr"),
        ("The UN condemned the attack. + The United Nations condemned the attack.", "Nations"),
        ("Marie Curie discovered radium. + She died in 1934.", "Marie Curie"),
        ("The plane crashed. + It was carrying 100 passengers.", "plane"),
        ("Curie was born in 1867. + Curie was born on November 7, 1867.", "November 7, 1867"),
        ("The storm killed three people. + The storm killed 3 people in Ohio.", "three"),
        ("The dog chased the man. + The man was chased by the dog in the park.", "chased"),
        ("Ann bought the house. + Ann purchased the house in May.", "bought"),
        ("The French president resigned. + The president of France resigned.", "president"),
    ],
    ids=["short name", "initials", "she", "it", "date", "numeral", "passive", "synonym", "origin"],
)
def test_context_aligns_one_thing_under_two_wordings(inputs, word):
    assert any(word in form for form in merged(inputs))


@pytest.mark.parametrize(
    ("inputs", "word"),
    [
        ("John Smith was arrested. + Mary Smith was arrested in Boston.", "Smith"),
        ("Sudan signed the treaty. + South Sudan signed the treaty in May.", "Sudan"),
        ("French troops left the city. + German troops entered the city.", "troops"),
        ("The mayor of Paris resigned. + The mayor of London resigned on Monday.", "mayor"),
        ("The red car hit a tree. + The blue car hit a wall.", "car"),
        ("His brother lives in Paris. + Her brother works in a bank.", "brother"),
        ("A man robbed a bank. + A man saved a child.", "man"),
        ("Marie Curie met Irene Joliot. + She was tired.", "Curie"),
        ("The planes crashed. + It was carrying 100 passengers.", "planes"),
        ("Curie was born in 1867. + Curie was born in 1868.", "186"),
        ("Ann bought a house. + Tom purchased a ticket.", "bought"),
        ("Acme sued Zenith. + Zenith sued Acme in 2020.", "sued"),
        ("The minister did not resign. + The minister resigned on Monday.", "resign"),
        ("The firm may close the plant. + The firm closed the plant in May.", "close"),
        ("If the bank fails, we will lose money. + The bank failed in 2008.", "fail"),
    ],
)
def test_context_keeps_two_things_apart(inputs, word):
    assert not any(word in form for form in merged(inputs))


@pytest.mark.parametrize(
    ("inputs", "word"),
    [
        ("Marie Curie wurde 1867 geboren. + Curie wurde in Warschau geboren.", "Marie Curie"),
        ("Der Minister trat am Montag zurück. + Der Minister ist zurückgetreten.", "trat"),
        ("Die Firma kaufte das Werk. + Das Werk wurde von der Firma gekauft.", "kaufte"),
        ("Bohr lehrte an der Uni. + Bohr lehrte an der Universität.", "Uni"),
    ],
    ids=["short name", "separable verb", "passive", "synonym"],
)
def test_context_aligns_german(inputs, word):
    assert word in merged(inputs, lang="de")
