"""What `solve` does around any solver."""

import logging
import math
import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass

import highspy
import pyomo.core as pyo
import pytest

from graphfuse_solvers import (
    Answer,
    ModelError,
    SettingError,
    SolverError,
    UnavailableError,
    availability,
    solve,
)
from support.milp import chosen, every_solver, market_split, mixed, near_ties, need


@dataclass
class Scripted:
    """A user's adapter that always gives one answer."""

    answer: Answer
    name = "scripted"
    supports = ()

    def version(self):
        return "1"

    def solve(self, problem, settings):
        return self.answer


def one_of_two():
    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(2), domain=pyo.Binary, initialize=1)
    model.one = pyo.Constraint(expr=model.x[0] + model.x[1] == 1)
    model.gain = pyo.Objective(expr=3 * model.x[0] + 2 * model.x[1], sense=pyo.maximize)
    return model


def test_values_near_whole_numbers_are_rounded():
    model = one_of_two()
    result = solve(model, Scripted(Answer("optimal", [0.9999995, -7e-7])))
    assert (result.objective, str(chosen(model))) == (3, "(1.0, 0.0)")


@pytest.mark.parametrize(
    ("values", "fault"),
    [
        (None, "not a value for each variable"),
        ([1], "not a value for each variable"),
        ([0.5, 0.5], r"x\[0\] the value 0.5"),
        ([2, -1], r"x\[0\] the value 2"),
        ([1, math.nan], r"x\[1\] the value nan"),
        ([1, 1], "breaks one"),
    ],
)
def test_an_answer_that_is_no_solution_is_an_error_and_loads_nothing(values, fault):
    model = one_of_two()
    with pytest.raises(SolverError, match=fault):
        solve(model, Scripted(Answer("optimal", values)))
    assert chosen(model) == (None, None)


def test_an_unknown_status_is_an_error():
    with pytest.raises(SolverError, match="status 'ok'"):
        solve(one_of_two(), Scripted(Answer("ok", [1, 0])))


def test_changes_to_the_model_are_seen():
    model = mixed()
    model.room = 5
    assert solve(model).objective == 21
    model.x[1].fix(1)
    assert solve(model).objective == 21
    assert chosen(model) == (1, 1, 0)
    model.off.activate()
    assert solve(model).status == "infeasible"
    assert (chosen(model), model.pinned.value) == ((None, 1, None), 2)


def test_a_block_is_solved_alone_with_the_outer_variables_that_it_uses():
    model = one_of_two()
    model.part = pyo.Block()
    model.part.gain = pyo.Objective(expr=model.x[0] + model.x[1], sense=pyo.maximize)
    assert solve(model.part).objective == 2


def test_a_sum_of_any_depth_is_read():
    model = one_of_two()
    model.steps = pyo.Expression(range(3000))
    model.steps[0] = model.x[1]
    for step in range(1, 3000):
        model.steps[step] = model.steps[step - 1] + model.x[1]
    model.gain.expr = model.steps[2999]
    assert solve(model).objective == 3000


def test_a_model_with_no_variables():
    model = pyo.ConcreteModel()
    model.cost = pyo.Objective(expr=4)
    assert solve(model).objective == 4
    model.never = pyo.Constraint(rule=lambda _: pyo.Constraint.Infeasible)
    assert solve(model).status == "infeasible"


@pytest.mark.parametrize(
    ("component", "fault"),
    [
        (lambda x: pyo.Constraint(expr=x[0] * x[1] <= 0), "extra is not linear"),
        (lambda x: pyo.Constraint(expr=abs(x[0] - x[1]) <= 0), "extra is not linear"),
        (lambda x: pyo.Constraint(expr=math.nan * x[0] <= 1), "extra has a coefficient"),
        (lambda x: pyo.Constraint(expr=1e16 * x[0] <= 1), "extra has a coefficient"),
        (lambda x: pyo.Objective(expr=x[0]), r"several objectives \(gain, extra\)"),
        (lambda x: pyo.SOSConstraint(var=x, sos=1), "extra is a SOSConstraint"),
        (lambda x: pyo.Var(domain=pyo.Set(initialize=[1, 2, 7])), "domain of extra"),
    ],
)
def test_what_is_not_linear_is_named(component, fault):
    model = one_of_two()
    model.extra = component(model.x)
    with pytest.raises(ModelError, match=fault):
        solve(model)


@pytest.mark.parametrize("weight", [1e-12, 1e25])
def test_the_size_of_the_weights_does_not_matter(weight):
    model, best = near_ties(3)
    model.gain.expr *= weight
    solve(model)
    assert chosen(model) == best


@pytest.mark.parametrize(
    "call",
    [
        {"time_limit": 0},
        {"time_limit": math.nan},
        {"time_limit": "5"},
        {"gap": -1},
        {"threads": 0},
        {"threads": 1.5},
        {"seed": -1},
        {"seed": 2**40},
        {"solver": "best"},
        {"solver": "pyomo:best"},
        {"solver": 3},
        {"options": ["presolve"]},
        {"options": {"presolve": None}},
    ],
)
def test_a_bad_setting_is_refused_by_name(call):
    with pytest.raises(SettingError, match=f"{next(iter(call))[:6]}"):
        solve(one_of_two(), **call)


def test_a_missing_solver_names_the_remedy(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UnavailableError, match=r"cbc is not installed.*apt install coinor-cbc"):
        solve(one_of_two(), "cbc")
    assert not availability("cbc").usable
    assert availability("highs").licence == "unlimited"


@pytest.mark.parametrize(
    ("script", "outcome"), [("echo no memory; exit 9", "exit code 9"), ("exec sleep 60", None)]
)
def test_a_program_that_fails_or_hangs(tmp_path, monkeypatch, script, outcome):
    program = tmp_path / "glpsol"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    if outcome:
        with pytest.raises(SolverError, match=f"{outcome}.*no memory"):
            solve(one_of_two(), "glpk")
    else:
        assert solve(one_of_two(), "glpk", time_limit=0.5).status == "timeout"


def forbid_neighbours(block):
    x = block.model().x
    pairs = [(x[i], x[i + 1]) for i in range(len(x) - 1) if x[i].value and x[i + 1].value]
    for one, other in pairs:
        block.cuts.add(one + other <= 1)
    return bool(pairs)


@every_solver
def test_lazy_rows_give_the_optimum_of_the_whole_model(solver):
    need(solver)
    (lazy, _), (whole, _) = near_ties(4), near_ties(4)
    whole.apart = pyo.Constraint(range(9), rule=lambda m, i: m.x[i] + m.x[i + 1] <= 1)
    lazy.part = pyo.Block()
    lazy.part.cuts = pyo.ConstraintList()
    lazy.part.add_violated_rows = forbid_neighbours
    assert solve(lazy, solver).objective == pytest.approx(solve(whole).objective)
    assert 0 < len(lazy.part.cuts) < 9


def test_one_time_limit_covers_all_the_rounds_and_leaves_no_rejected_solution():
    model = one_of_two()
    model.add_violated_rows = lambda _: time.sleep(0.05) or True
    result = solve(model, time_limit=0.5)
    assert (result.status, result.objective, chosen(model)) == ("timeout", None, (None, None))
    assert result.bound == 3


def test_highs_takes_any_thread_count_in_one_process_and_leaves_others_theirs():
    for threads in (1, 2, None, 3):
        model, best = near_ties(5)
        solve(model, threads=threads)
        assert chosen(model) == best
        other = highspy.Highs()
        other.silent()
        other.setOptionValue("threads", 4)
        other.addVar(0, 1)
        assert other.run() == highspy.HighsStatus.kOk


def test_a_seed_repeats_a_search_and_another_seed_changes_it():
    def outcome(seed):
        model = market_split()
        solve(model, seed=seed, options={"mip_max_nodes": 3})
        return chosen(model)

    assert outcome(1) == outcome(1) != outcome(2)


def solve_near_ties(seed, solver="highs"):
    model, _ = near_ties(seed, size=8)
    solve(model, solver)
    return chosen(model)


@pytest.mark.parametrize("solver", ["highs", "scip", "cbc", "pyomo:highs"])
def test_threads_give_the_serial_answers_and_print_nothing(solver, capfd, caplog):
    need(solver)
    caplog.set_level(logging.INFO)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(solve_near_ties, range(40), [solver] * 40))
    assert answers == [near_ties(seed, size=8)[1] for seed in range(40)]
    assert capfd.readouterr().out == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_forked_processes_end_after_a_threaded_solve_in_the_parent():
    solve(market_split(), threads=2, time_limit=0.2)
    with ProcessPoolExecutor(4, multiprocessing.get_context("fork")) as pool:
        answers = list(pool.map(solve_near_ties, range(40), timeout=60))
    assert answers == [near_ties(seed, size=8)[1] for seed in range(40)]


def test_the_default_path_imports_nothing_slow():
    code = (
        "import sys, graphfuse_solvers as s; from graphfuse_solvers.probing import trivial_model;"
        "s.solve(trivial_model(3));"
        "print([m for m in ('pyomo.environ', 'scipy', 'matplotlib') if m in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
