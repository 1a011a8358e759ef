"""Every solver is right on a user's model, whatever its numbers."""

import pyomo.core as pyo
import pytest

from graphfuse_solvers import ModelError, solve
from support.extremes import KINDS, penalties, puzzle_of
from support.milp import chosen, every_solver, market_split, near_ties, need

pytestmark = pytest.mark.filterwarnings("ignore:Using the Community license")


def check(puzzle, solver):
    model, best = puzzle.model(), puzzle.best()
    result = solve(model, solver)
    assert result.status == ("infeasible" if best is None else "optimal")
    assert best is None or puzzle.worth(chosen(model)) == best


@every_solver
def test_extreme_numbers_against_enumeration(solver):
    need(solver)
    for kind in KINDS:
        for seed in range(12 if solver == "highs" else 1 if "pyomo" in solver else 3):
            check(puzzle_of(kind, seed), solver)


def test_a_branch_that_lp_solve_gives_up_is_searched_again():
    need("lp_solve")
    check(puzzle_of(penalties, 11), "lp_solve")


def largest(row, domain=pyo.Integers):
    model = pyo.ConcreteModel()
    model.x = pyo.Var(domain=domain, bounds=(0, 1e30))
    model.row = pyo.Constraint(expr=row(model.x))
    model.most = pyo.Objective(expr=model.x, sense=pyo.maximize)
    return model


@every_solver
@pytest.mark.parametrize(("domain", "best"), [(pyo.Integers, 1234567), (pyo.Reals, 1234567.5)])
def test_a_value_of_many_digits_keeps_them(solver, domain, best):
    need(solver)
    assert solve(largest(lambda x: 2 * x <= 2469135, domain), solver).objective == best


@every_solver
def test_a_vast_bound_is_no_bound_and_the_other_side_stays(solver):
    need(solver)
    model = largest(lambda x: (2, x, 1e30))
    model.most.sense = pyo.minimize
    assert solve(model, solver).objective == 2


def test_a_value_that_solvers_take_for_infinite_is_refused():
    with pytest.raises(ModelError, match="row has to reach 1e20"):
        solve(largest(lambda x: x >= 1e21))


@every_solver
def test_a_variable_may_bound_a_range_and_a_build_action_is_no_row(solver):
    need(solver)
    model = largest(lambda x: x <= 9)
    model.y = pyo.Var(bounds=(0, 4))
    model.between = pyo.Constraint(expr=pyo.inequality(1, model.x, model.y))
    model.action = pyo.BuildAction(rule=lambda _: None)
    assert solve(model, solver).objective == 4


@pytest.mark.parametrize("solver", ["gurobi", "cplex", "xpress", "scip"])
def test_persistent_interfaces(solver):
    need(f"pyomo:{solver}_persistent")
    model, best = near_ties(0)
    assert solve(model, f"pyomo:{solver}_persistent").status == "optimal"
    assert sum(chosen(model)) == sum(best)


def test_pyomo_xpress_keeps_its_solution_at_the_time_limit():
    need("pyomo:xpress")
    assert solve(market_split(), "pyomo:xpress", time_limit=0.5).status == "feasible"


def test_pyomo_glpk_has_met_its_gap():
    need("pyomo:glpk")
    assert solve(market_split(), "pyomo:glpk", gap=0.2, time_limit=30).status == "optimal"


@pytest.mark.parametrize("solver", ["cbc", "pyomo:cbc"])
def test_cbc_takes_a_hundred_threads_for_threads(solver, tmp_path):
    need(solver)
    solve(near_ties(0)[0], solver, threads=102, log=tmp_path / "log")
    assert "threads was changed from 0 to 99" in (tmp_path / "log").read_text()
