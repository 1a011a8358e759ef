"""The default solver's own search, against enumeration and against HiGHS's."""

import pytest

import graphfuse as gf
from graphfuse_solvers import solve
from graphfuse_solvers.adapters.highs import branching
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
