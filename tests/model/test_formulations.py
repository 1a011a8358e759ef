import pytest
from hypothesis import given
from hypothesis import strategies as st

import graphfuse as gf
from graphfuse.handmade.validation import checked
from graphfuse.model.formulations import FORMULATIONS
from graphfuse.model.selection import constraint_names
from graphfuse.model.solving import chosen_variants
from support.graphs import bare_fusion, bare_model, bohr, hand_made, small_graphs, trees

EXACT = ["mtz", "flow", "cuts"]


def with_a_tempting_cycle():
    """The cycle b, c, d is worth 9, but the only way into it costs 20."""
    edges = [(0, 1, "root", 1), (1, 2, "x", -20), (2, 3, "x", 3), (3, 4, "x", 3), (4, 2, "x", 3)]
    return hand_made("a b c d", edges)


def assert_matches_enumeration(graph, formulation, least=0, most=99):
    allowed = [(score, tree) for score, words, tree in trees(graph) if least <= words <= most]
    model = bare_model(graph, formulation=formulation, min_words=least, max_words=most)
    result = gf.solve(model)
    if not allowed:
        assert result.status == "infeasible"
        return
    best = max(score for score, _ in allowed)
    assert result.objective == pytest.approx(best)
    assert (best, chosen_variants(model)) in allowed


@given(small_graphs(), st.integers(0, 4), st.integers(1, 8))
def test_formulations_that_exclude_cycles_find_the_best_tree(graph, least, most):
    for formulation in EXACT:
        assert_matches_enumeration(graph, formulation, least, most)


@given(small_graphs(), st.integers(1, 8))
def test_the_papers_formulation_finds_the_best_tree_of_an_acyclic_graph(graph, most):
    graph.remove_edges_from([edge for edge in graph.edges if edge[0] > edge[1]])
    assert_matches_enumeration(graph, "degree", most=most)


@given(small_graphs())
def test_the_papers_size_limit_counts_edges(graph):
    graph.graph["mode"] = "filippova"
    alpha = max(1, (len(graph) - 1) * 6 // 10)
    others = [name for name in constraint_names() if name != "tree_size"]
    structure = {rule.name for rule in FORMULATIONS["mtz"]}
    model = gf.build_model(graph, without=set(others) - structure, tie_break=False)
    best = max(score for score, _, tree in trees(graph) if len(tree) <= alpha)
    assert gf.solve(model).objective == pytest.approx(best)


@pytest.mark.parametrize("formulation", EXACT)
def test_a_detached_cycle_is_excluded(formulation):
    assert bare_fusion(with_a_tempting_cycle(), formulation=formulation).objective == 1


@pytest.mark.parametrize("formulation", EXACT)
def test_a_path_round_a_whole_component_is_allowed(formulation):
    graph = with_a_tempting_cycle()
    graph.edges[1, 2, "x"]["weight"] = 0
    assert bare_fusion(graph, formulation=formulation).objective == 7


def test_a_detached_cycle_never_becomes_a_sentence():
    graph = with_a_tempting_cycle()
    model = bare_model(graph, formulation="degree")
    assert gf.solve(model).objective == 10
    with pytest.raises(gf.SolveError, match=r"cut off from the root.*other than degree"):
        gf.realize(graph, model)


@pytest.mark.parametrize(
    ("formulation", "rows"),
    [
        ("degree", {"one_head": 1, "single_root": 1, "connected": 4}),
        ("mtz", {"one_head": 1, "single_root": 1, "connected": 4, "acyclic": 3}),
        ("flow", {"one_head": 1, "single_root": 1, "connected": 4, "acyclic": 6}),
        ("cuts", {"one_head": 1, "single_root": 1, "connected": 4, "acyclic": 0}),
    ],
)
def test_rows_bear_the_name_of_their_rule(formulation, rows):
    model = bare_model(with_a_tempting_cycle(), formulation=formulation)
    assert {name: len(model.component(name)) for name in rows} == rows
    assert model.nconstraints() == sum(rows.values())


@pytest.mark.parametrize("formulation", EXACT)
def test_an_acyclic_graph_pays_nothing_for_cycles(formulation):
    graph = checked(bohr())
    model = bare_model(graph, formulation=formulation)
    assert model.component("acyclic") is None
    assert model.nvariables() == graph.number_of_edges()


def test_an_unknown_formulation_lists_the_valid_ones():
    with pytest.raises(gf.OptionError, match="cuts, degree, flow, mtz"):
        gf.build_model(bohr(), formulation="tree")
