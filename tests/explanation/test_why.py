import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import graphfuse as gf
from support.graphs import bare_fusion, bohr, printed, small_graphs, trees


@gf.constraint
def no_places(model, graph):
    """No place is named."""
    yield model.node[5] == 0


@gf.constraint
def has_subject(model, graph):
    yield model.node[1] == 1


def test_something_pruned_by_choice_has_a_cost_and_a_sentence():
    answer = bare_fusion(bohr()).why("Copenhagen")
    assert (answer.kept, answer.rules, answer.cost) == (False, (), 0.5)
    assert "in old Copenhagen" in answer.text
    assert f"Keeping it would cost 0.5: {answer.text}" in str(answer)


def test_a_printed_word_can_be_the_subject():
    fusion = bare_fusion(bohr(), constraints=[has_subject])
    assert fusion.why(fusion.words[0]) == fusion.why("Bohr")


def test_something_forbidden_names_the_rule():
    answer = bare_fusion(bohr(), constraints=[no_places, has_subject]).why("old")
    assert (answer.kept, answer.rules, answer.cost) == (False, ("no_places",), None)
    assert str(answer) == (
        "'old' is pruned: your rule “No place is named” forbids “Copenhagen”. "
        "It depends on “Copenhagen”.\n  no_places: No place is named."
    )


def test_rules_that_forbid_only_together_are_all_named():
    answer = bare_fusion(bohr(), constraints=[has_subject], max_words=3).why("Copenhagen")
    assert answer.rules == ("max_words", "has_subject")
    assert answer.reason == "The 3-word limit left no room for it."


def test_a_limit_is_not_blamed_for_a_word_that_would_go_without_it():
    answer = bare_fusion(bohr(), max_words=3).why("Copenhagen")
    assert answer.reason == "It adds too little to be worth its words."


def test_a_rule_with_no_docstring_goes_by_its_name():
    answer = bare_fusion(bohr(), constraints=[has_subject]).why("Bohr")
    assert str(answer) == "'Bohr' is kept: your rule has_subject needs it.\n  has_subject"


def test_something_kept_names_what_requires_it():
    fusion = bare_fusion(bohr(), keep=["old"])
    assert fusion.why("in").reason == "You asked to keep “old”."
    assert str(fusion.why("studied")) == "'studied' is kept: every possible sentence has it."
    assert fusion.why("physics").cost == 1.25


@pytest.mark.parametrize("subject", [5, (2, 5), (2, 5, "obl:in"), ("studied", "copenhagen")])
def test_a_node_or_edge_can_be_the_subject(subject):
    assert bare_fusion(bohr()).why(subject).cost == 0.5


@pytest.mark.parametrize(
    ("subject", "message"),
    [("Paris", "matches no word"), ((2, 5, "obj"), "it has obl:in"), (77, "cannot explain")],
)
def test_an_absent_subject_is_an_error(subject, message):
    with pytest.raises(gf.InputError, match=message):
        bare_fusion(bohr()).why(subject)


def test_a_question_leaves_the_model_as_it_was():
    def state(model):
        values = [variable.value for variable in model.variant.values()]
        return list(model.component_map()), model.nconstraints(), model.objective.active, values

    fusion = bare_fusion(bohr(), constraints=[no_places, has_subject])
    fusion.model.has_subject[0].deactivate()
    before = state(fusion.model)
    assert [fusion.why(word).kept for word in ("old Copenhagen", "Bohr")] == [False, True]
    assert state(fusion.model) == before


@settings(max_examples=25)
@given(small_graphs(), st.data())
def test_the_cost_of_an_edge_is_that_of_the_best_tree_that_differs(graph, data):
    edge = data.draw(st.sampled_from(list(graph.edges)))
    fusion = bare_fusion(graph)
    answer = fusion.why(edge)
    assert answer.kept == fusion.graph.edges[edge]["kept"]
    others = [score for score, _, tree in trees(graph) if (edge in tree) != answer.kept]
    assert answer.cost == (pytest.approx(fusion.objective - max(others)) if others else None)


def test_a_built_in_rule_is_named_on_real_input():
    fusion = gf.fuse(["The storm killed 3 people.", "The storm killed 5 people in Ohio."])
    assert fusion.why("storm").rules
    (loser,) = {"3", "5"} - printed(fusion)
    assert loser in fusion.why(loser).text
