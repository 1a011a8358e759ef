import os
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import graphfuse as gf
from graphfuse.model.solving import chosen_variants
from graphfuse.stages import split_options
from graphfuse_solvers.adapters.highs import Highs
from support.graphs import bare_fusion, bare_model, bohr, hand_made, printed, small_graphs, trees
from support.milp import every_built_in, need


def all_tied():
    """Any three of the eight dependents are as good as any other three."""
    edges = [(0, 1, "root", 1), *((1, node, f"role{node}", 1) for node in range(2, 10))]
    return hand_made("a b c d e f g h i", edges)


@every_built_in
def test_every_solver_breaks_ties_the_same_way(solver):
    need(solver)
    fusion = bare_fusion(all_tied(), max_words=4, tie_break=True, solver=solver)
    assert fusion.text == bare_fusion(all_tied(), max_words=4, tie_break=True).text
    assert 4 < fusion.objective < 4 + 4e-4


def test_ties_do_not_depend_on_the_order_of_the_columns():
    graph = all_tied()
    backwards = hand_made(
        "a b c d e f g h i", reversed(list(graph.edges(keys=True, data="weight")))
    )
    assert printed(bare_fusion(graph, max_words=4, tie_break=True)) == printed(
        bare_fusion(backwards, max_words=4, tie_break=True)
    )


def test_the_model_is_the_same_in_every_process_and_needs_no_heavy_import():
    script = (
        "import sys, graphfuse as gf; from support.graphs import bohr;"
        "print(gf.solve(gf.build_model(bohr())).objective, 'pyomo.environ' in sys.modules)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "7"}
    out = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert out.split() == [str(gf.solve(gf.build_model(bohr())).objective), "False"]


@every_built_in
def test_an_infeasible_model_names_the_rule_and_keeps_no_stale_edges(solver):
    need(solver)
    graph = hand_made("Dogs bark", [(0, 2, "root", 1), (2, 1, "nsubj", 1)])
    model = bare_model(graph, min_words=5)
    model.min_words.deactivate()
    gf.solve(model, solver=solver)
    model.min_words.activate()
    assert gf.solve(model, solver=solver).status == "infeasible"
    with pytest.raises(gf.InfeasibleError, match="min_words=5"):
        gf.realize(graph, model)
    with pytest.raises(gf.SolveError, match="holds no solution"):
        chosen_variants(model)


def test_a_clash_names_only_the_words_at_fault():
    with pytest.raises(gf.InfeasibleError) as caught:
        bare_fusion(bohr(), max_words=2, keep=["Bohr", "Copenhagen"], drop=["physics"])
    assert str(caught.value).startswith("max_words=2 conflicts with keep 'Copenhagen';")


def test_a_clash_names_the_words_that_a_rule_is_about():
    def everything(model, graph):
        yield from (model.node[node] == 1 for node in graph)

    with pytest.raises(
        gf.InfeasibleError, match=r"drop 'old' conflicts with everything \(on 'old'\)"
    ):
        bare_fusion(bohr(), constraints=[everything], drop=["old"])


@given(small_graphs(), st.data())
def test_a_clash_is_minimal(graph, data):
    nodes = sorted({node for _, node in graph.edges()})
    kept = data.draw(st.lists(st.sampled_from(nodes), min_size=1, max_size=3, unique=True))
    dropped, most = data.draw(st.sampled_from(nodes)), data.draw(st.integers(1, 3))
    tests = {"max_words": lambda words, _: words <= most, "drop": lambda _, has: dropped not in has}
    for name, node in zip(["keep", "keep_2", "keep_3"], kept, strict=False):
        tests[name] = lambda _, has, node=node: node in has
    every_tree = [(words, {edge[1] for edge in tree}) for _, words, tree in trees(graph)]

    def is_possible(names):
        return any(all(tests[name](*tree) for name in names) for tree in every_tree)

    model = bare_model(graph, max_words=most, keep=[f"w{n}" for n in kept], drop=f"w{dropped}")
    assert gf.solve(model).solved == is_possible(tests)
    if not is_possible(tests):
        with pytest.raises(gf.InfeasibleError) as caught:
            gf.realize(graph, model)
        rules = caught.value.rules
        assert not is_possible(rules)
        assert all(map(is_possible, combinations(rules, len(rules) - 1)))


def test_a_time_limit_without_a_sentence_is_its_own_error():
    model = bare_model(bohr())
    assert gf.solve(model, time_limit=1e-9).status == "timeout"
    with pytest.raises(gf.TimeLimitError, match="raise time_limit"):
        gf.realize(bohr(), model)


def test_the_solvers_errors_are_graphfuse_errors():
    with pytest.raises(gf.OptionError, match="highs"):
        gf.solve(bare_model(bohr()), solver="simplex")


def test_an_unsolved_model_is_not_realized():
    with pytest.raises(gf.SolveError, match=r"call graphfuse\.solve"):
        gf.realize(bohr(), bare_model(bohr()))


class Untimed(Highs):
    name = "untimed"
    supports = ()


def test_the_default_time_limit_gives_way_to_a_solver_that_has_none():
    assert split_options({}).solve["time_limit"] == gf.Limits().time_limit
    fusion = gf.fuse(["Dogs bark.", "Dogs bark loudly."], solver=Untimed())
    assert fusion.text == "Dogs bark loudly."


@pytest.mark.parametrize("options", [{"time_limit": 60}, {"limits": gf.Limits(time_limit=5)}])
def test_a_time_limit_that_was_given_is_refused_by_a_solver_that_has_none(options):
    with pytest.raises(gf.OptionError, match="untimed cannot apply time_limit"):
        gf.fuse(["Dogs bark.", "Dogs bark loudly."], solver=Untimed(), **options)
