"""Every solver gives the same answers in the same terms."""

import pyomo.core as pyo
import pytest

from graphfuse_solvers import SOLVERS, LicenceError, SettingError, solve
from support.milp import chosen, every_built_in, every_solver, market_split, mixed, near_ties, need

pytestmark = pytest.mark.filterwarnings("ignore:Using the Community license")

NATIVE_OPTIONS = {
    "highs": {"presolve": "on"},
    "scip": {"presolving/maxrounds": 0},
    "cbc": {"cuts": False},
    "glpk": {"cuts": True},
    "lp_solve": {"B5": True, "depth": 100},
    "gurobi": {"Presolve": 0},
    "cplex": {"preprocessing.presolve": 0},
    "xpress": {"presolve": 0},
}


@every_solver
def test_every_kind_of_row_and_bound(solver, capfd):
    need(solver)
    model = mixed()
    result = solve(model, solver)
    assert (result.status, result.solver, result.gap) == ("optimal", solver, 0)
    assert result.objective == result.bound == pyo.value(model.gain) == pytest.approx(21)
    assert (chosen(model), model.count.value, model.unused.value) == ((1, 0, 1), 7, 2)
    assert 0 < result.solver_seconds < result.seconds
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize("solver", [*SOLVERS, "pyomo:highs"])
def test_the_better_of_two_close_solutions_wins(solver):
    need(solver)
    for seed in range(12):
        model, best = near_ties(seed)
        solve(model, solver)
        assert chosen(model) == best


@every_solver
@pytest.mark.parametrize("fractions_fit", [True, False])
def test_an_infeasible_model_keeps_no_stale_values(solver, fractions_fit):
    need(solver)
    model, _ = near_ties(0)
    solve(model, solver)
    model.odd = pyo.Constraint(expr=2 * model.x[0] + 2 * model.x[1] == (1 if fractions_fit else 5))
    result = solve(model, solver)
    assert (result.status, result.objective, result.bound) == ("infeasible", None, None)
    assert set(chosen(model)) == {None}


@every_built_in
@pytest.mark.parametrize("status", ["unbounded", "infeasible"])
def test_unbounded_is_told_from_infeasible(solver, status):
    need(solver)
    model, _ = near_ties(0)
    model.more = pyo.Var(domain=pyo.NonNegativeReals)
    model.gain.expr += model.more
    if status == "infeasible":
        model.odd = pyo.Constraint(expr=2 * model.x[0] + 2 * model.x[1] == 1)
    assert solve(model, solver).status == status


@every_solver
def test_a_model_with_no_integers(solver):
    need(solver)
    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(2), bounds=(0, 1))
    model.row = pyo.Constraint(expr=model.x[0] + model.x[1] >= 1.25)
    model.cost = pyo.Objective(expr=model.x[0] + 2 * model.x[1])
    result = solve(model, solver)
    assert result.status == "optimal"
    assert result.objective == result.bound == pytest.approx(1.5)


@every_built_in
def test_a_model_with_no_rows_or_objective(solver):
    need(solver)
    model = pyo.ConcreteModel()
    model.x = pyo.Var(domain=pyo.Integers, bounds=(2.5, 3.5))
    assert (solve(model, solver).objective, model.x.value) == (0, 3)


@every_solver
def test_a_limit_with_a_solution_differs_from_one_without(solver):
    need(solver)
    model = market_split()
    result = solve(model, solver, time_limit=1)
    assert result.status == "feasible"
    assert result.objective == pyo.value(model.score)
    if not solver.startswith("pyomo:"):
        assert result.objective < result.bound == pytest.approx(1000)
        assert result.nodes is not None
    assert solve(model, solver, time_limit=1e-6).status == "timeout"
    assert set(chosen(model)) == {None}


@every_built_in
def test_a_search_that_finds_nothing_in_time(solver):
    need(solver)
    result = solve(market_split(exact=True), solver, time_limit=0.3)
    assert (result.status, result.objective, result.gap) == ("timeout", None, None)


@pytest.mark.parametrize("solver", [name for name in SOLVERS if name != "lp_solve"])
def test_a_gap_ends_the_search_within_that_gap(solver):
    need(solver)
    result = solve(market_split(), solver, gap=0.2, time_limit=30)
    assert result.status == "optimal"
    assert 1000 / 1.2 <= result.objective < result.bound
    assert 0 < result.gap <= 0.2


@every_solver
@pytest.mark.parametrize(
    "limit", [{"threads": 2}, {"gap": 1e-12}, {"seed": 0}, {"time_limit": 1e30}]
)
def test_a_limit_is_applied_or_refused(solver, limit):
    (name,) = limit
    model, best = near_ties(1)
    if name in need(solver).supports:
        assert solve(model, solver, **limit).status == "optimal"
        assert sum(chosen(model)) == sum(best)
    else:
        with pytest.raises(SettingError, match=f"{solver} cannot apply {name}"):
            solve(model, solver, **limit)


@every_built_in
def test_native_options_pass_through_and_unknown_ones_are_refused(solver):
    need(solver)
    model, best = near_ties(2)
    solve(model, solver, options=NATIVE_OPTIONS[solver])
    assert chosen(model) == best
    with pytest.raises(SettingError, match="zzz"):
        solve(model, solver, options={"zzz": 1})


@pytest.mark.parametrize(
    ("solver", "options"),
    [("highs", {"mip_max_nodes": 5}), ("scip", {"limits/nodes": 5}), ("cbc", {"maxNodes": 5})],
)
def test_a_native_limit_takes_effect(solver, options):
    need(solver)
    assert solve(market_split(), solver, options=options).status == "feasible"


@every_solver
def test_the_version_is_known(solver):
    assert need(solver).version()[0].isdigit()


@pytest.mark.parametrize("solver", ["gurobi", "cplex", "xpress"])
def test_a_model_too_large_for_a_trial_licence(solver):
    need(solver)
    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(6000), domain=pyo.Binary)
    model.row = pyo.Constraint(expr=sum(model.x.values()) <= 1)
    try:
        solve(model, solver)
    except LicenceError as error:
        assert f"{solver} has no licence for this model" in str(error)
    else:
        pytest.skip("this machine has a full licence")
