"""The default solver's own search, against enumeration and against HiGHS's."""

import numpy as np
import pyomo.core as pyo
import pytest

import graphfuse as gf
from graphfuse_solvers import Settings, compile_model, solve
from graphfuse_solvers.adapters.highs import branching, starts
from graphfuse_solvers.checking import broken_rows
from graphfuse_solvers.rebuilding import matrix_model
from graphfuse_solvers.restricting import restricted
from support.milp import chosen, near_ties

HIGHS_ALONE = {"presolve": "off"}


@pytest.mark.parametrize("most_nodes", [0, 1, 12, 2000])
def test_the_optimum_wherever_the_search_is_handed_over(monkeypatch, most_nodes):
    monkeypatch.setattr(branching, "_MOST_NODES", most_nodes)
    monkeypatch.setattr(branching, "_MOST_FRUITLESS_NODES", most_nodes)
    for seed in range(4):
        model, best = near_ties(seed)
        result = solve(model)
        assert (result.status, chosen(model)) == ("optimal", best)
        times, values = zip(*result.incumbents, strict=True)
        assert list(times) == sorted(times) and list(values) == sorted(values)
        assert values[-1] == pytest.approx(result.objective, abs=1e-9)


def test_fractional_fusions_get_the_optimum_that_highs_finds():
    branched = 0
    for seed in range(6):
        model = gf.build_model(gf.random_graph(4, words=9, vocabulary=14, seed=seed), max_words=9)
        ours, theirs = solve(model), solve(model, options=HIGHS_ALONE)
        assert ours.objective == pytest.approx(theirs.objective, abs=1e-8)
        branched += ours.nodes > 0
    assert branched >= 3


def test_a_gap_leaves_a_bound_that_holds():
    for seed in range(4):
        model, _ = near_ties(seed)
        best, near = solve(model).objective, solve(model, gap=0.1)
        assert near.objective <= best + 1e-9 and best <= near.bound + 1e-9
        assert near.gap <= 0.1


def test_both_searches_write_to_the_log(monkeypatch, tmp_path):
    monkeypatch.setattr(branching, "_MOST_NODES", 1)
    solve(near_ties(0)[0], log=tmp_path / "log")
    log = (tmp_path / "log").read_text()
    assert log.index("a solution of") < log.index("Plain branching") < log.index("Solving report")


def many_inputs(seed, **options):
    graph = gf.random_graph(16, words=6, vocabulary=60, seed=seed)
    return gf.build_model(graph, max_words=12, **options)


def test_starts_do_not_change_the_optimum(monkeypatch):
    for seed in range(3):
        plain = solve(many_inputs(seed))
        with monkeypatch.context() as patch:
            patch.setattr(starts, "_FEWEST_COLUMNS", 0)
            assert solve(many_inputs(seed)).objective == pytest.approx(plain.objective, abs=1e-8)


def test_a_start_needs_no_relaxation_and_obeys_the_users_rules():
    @gf.constraint
    def five_words(model, graph):
        yield model.length == 5

    problem = compile_model(model := many_inputs(0, constraints=[five_words]))
    start = starts.GroupStarts(problem.matrix, problem.groups(), Settings()).first()
    point = problem.matrix.rounded(start.point)
    assert not broken_rows(problem.matrix, point).size
    chosen_ones = [c for c, value in zip(model.choices, point, strict=False) if value]
    assert sum(each.variant.words for each in chosen_ones) == 5
    assert len({each.variant.sentence for each in chosen_ones}) <= 2


@pytest.mark.parametrize("seed", range(4))
def test_a_restriction_has_the_optimum_of_the_model_with_those_variables_fixed(seed):
    problem = compile_model(model := many_inputs(seed))
    held = problem.groups() > 3
    part = restricted(problem.matrix, held, problem.matrix.lower)
    for column in np.flatnonzero(held):
        problem.variables[column].fix(0)
    assert part.matrix.row_count < problem.matrix.row_count / 2
    assert -solve(matrix_model(part.matrix)).objective == pytest.approx(solve(model).objective)
    assert restricted(problem.matrix, problem.groups() >= 0, problem.matrix.lower) is None


def test_a_solution_that_needs_every_group_is_grown_from_them():
    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(30), range(3), domain=pyo.Binary)
    model.apart = pyo.Constraint(
        model.x.index_set(), rule=lambda m, g, i: m.x[g, i] + m.x[g, (i + 1) % 3] <= 1
    )
    model.count = pyo.Objective(expr=sum(model.x.values()), sense=pyo.maximize)
    model.variable_groups = lambda m: [list(m.x[group, :]) for group in range(30)]
    problem = compile_model(model)
    source = starts.GroupStarts(problem.matrix, problem.groups(), Settings())
    found = [-each.value for each in source.near(np.full(90, 0.5), None, widely=True)]
    assert found == sorted(found) and found[-1] == 30
