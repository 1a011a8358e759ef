"""The reasons that are read off a solution, with no solver."""

import pyomo.environ as pyo
import pytest
from hypothesis import given, settings

import graphfuse as gf
from graphfuse.model.additions import Additions, is_made
from support.graphs import bare_fusion, bohr, hand_made, printed, small_graphs


@gf.constraint
def no_physics(model, graph):
    """No {subject} is named, 100% of the time.

    node(physics) = 0
    """
    yield model.node[3] == 0


@gf.constraint
def physics_needs_place(model, graph):
    model.has_subject = pyo.Var(domain=pyo.Binary)
    yield model.node[3] <= model.has_subject
    yield model.has_subject <= model.node[5]


def reasons(fusion):
    """Why each word of the inputs is not printed as it is written there."""
    return {
        variant.main_token.form: cause["text"]
        for *_, data in fusion.graph_with_reasons().edges(data=True)
        for variant, cause in zip(data["variants"], data["causes"], strict=True)
        if cause and variant.kind == "written"
    }


@pytest.mark.parametrize(
    ("options", "word", "reason"),
    [
        ({}, "Copenhagen", "It adds too little to be worth its words."),
        ({"max_words": 2}, "physics", "The 2-word limit left no room for it."),
        ({"rate": 0.4}, "physics", "The limit of 40% of the words left no room for it."),
        ({"drop": ["Physics"]}, "physics", "You asked to drop it."),
        (
            {"drop": ["Copenhagen"]},
            "old",
            "You asked to drop “Copenhagen”. It depends on “Copenhagen”.",
        ),
        (
            {"drop": ["Copenhagen"], "constraints": [physics_needs_place]},
            "physics",
            "You asked to drop “Copenhagen”. It needs “Copenhagen”.",
        ),
        (
            {"constraints": [no_physics]},
            "physics",
            "Your rule “No {subject} is named, 100% of the time” forbids it.",
        ),
        (
            {"constraints": [no_physics.using(penalty=2)]},
            "physics",
            "Your rule “No {subject} is named, 100% of the time” costs more than it adds.",
        ),
    ],
)
def test_the_deciding_cause_is_given_in_plain_words(options, word, reason):
    assert reasons(bare_fusion(bohr(), **options))[word] == reason


def test_a_limit_that_only_a_whole_phrase_would_pass_is_the_cause():
    edges = [(0, 1, "root", 1), (1, 2, "obl", -1), (2, 3, "amod", 2)]
    fusion = bare_fusion(hand_made("sang songs old", edges), max_words=2)
    assert reasons(fusion)["songs"] == "The 2-word limit left no room for it."


def test_each_rule_comes_with_its_description():
    [cause] = bare_fusion(bohr(), max_words=2).graph_with_reasons().edges[2, 3, "obj"]["causes"]
    assert cause["rules"] == {"max_words=2": "The sentence has at most this many words."}


def test_an_edge_to_a_word_that_is_printed_elsewhere_says_where():
    graph = bohr()
    graph.add_edge(3, 1, "nmod", weight=0)
    edge = bare_fusion(graph).graph_with_reasons().edges[3, 1, "nmod"]
    assert edge["reason"] == "“Bohr” is printed under “studied” (nsubj) instead."


@settings(max_examples=25)
@given(small_graphs())
def test_just_the_pruned_edges_have_a_reason(graph):
    for *_, data in bare_fusion(graph, max_words=3).graph_with_reasons().edges(data=True):
        assert data["kept"] != ("reason" in data)


@settings(max_examples=25)
@given(small_graphs())
def test_no_addition_that_breaks_nothing_beats_the_optimum(graph):
    model = bare_fusion(graph, max_words=4).model
    kept = {0, *(choice.node for choice in model.choices if is_made(choice))}
    add = Additions(model)
    for choice in model.choices:
        if choice.head in kept - {0} and choice.node not in kept:
            addition = add([choice])
            assert bool(addition.obstacles) == (pyo.value(model.length) + choice.variant.words > 4)
            assert addition.obstacles or addition.gain <= 1e-9


def test_a_word_that_another_input_words_differently_names_that_wording():
    group = ["Scientists found a new planet.", "Scientists discovered the planet on Monday."]
    fusion = gf.fuse(group, keep=["found"])
    assert reasons(fusion)["discovered"] == "Input 1's “found” says the same."


def test_the_loser_of_a_conflict_names_both_values():
    fusion = gf.fuse(["The storm killed 3 people.", "The storm killed 5 people in Ohio."])
    [loser] = {"3", "5"} - printed(fusion)
    assert reasons(fusion)[loser] == fusion.why(loser).reason == "The inputs disagree: 3 or 5."


@pytest.mark.parametrize(
    ("group", "options", "word", "reason"),
    [
        (
            ["The minister resigned on Monday.", "The minister stepped down after a scandal."],
            {"keep": ["stepped"]},
            "resigned",
            "Input 2's “stepped down” says the same.",
        ),
        (
            ["Oil rose on Monday after the cuts.", "Oil rose on Monday as the dollar fell."],
            {"mode": "intersection"},
            "dollar",
            "Only input 2 has it.",
        ),
    ],
)
def test_a_fusion_gives_the_reason_that_its_mode_has(group, options, word, reason):
    assert reasons(gf.fuse(group, **options))[word] == reason


def test_a_graft_that_a_rule_doubts_names_both_events_and_the_rule():
    fusion = gf.fuse(
        [
            "The council approved the plan.",
            "If the council approves the plan in May, work will start.",
        ]
    )
    edges = fusion.graph_with_reasons().edges(data=True)
    [cause] = [
        cause
        for *_, data in edges
        for variant, cause in zip(data["variants"], data["causes"], strict=True)
        if variant.kind == "graft"
    ]
    assert cause["text"] == "“approved” and “approves” may tell of different events."
    assert list(cause["rules"]) == ["modality"]


def test_no_word_is_pruned_in_favour_of_itself():
    fusion = gf.fuse(["Bohr died in 1962.", "Bohr died."])
    assert reasons(fusion)["died"] == "Input 1's “died” says the same."
