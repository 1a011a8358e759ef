"""A written model has the same optimum in every program that reads it."""

import re
import subprocess

import highspy
import pyomo.core as pyo
import pytest

from graphfuse_solvers import ModelError, SettingError, solve, write_model
from graphfuse_solvers.bench import mps_instance
from support.extremes import puzzle_of, soft_rows
from support.milp import mixed, need

WORDS = ["Bär", "Bör", "猫", "x" * 300, "x" * 301, "e12", "a b", "1 <= end\nbounds"]


def awkward():
    """The mixed model and some words, of which the best two add 15 to its 21."""
    model = mixed()
    model.word = pyo.Var(WORDS, domain=pyo.Binary)
    model.each = pyo.Constraint(WORDS, rule=lambda m, word: m.word[word] <= m.x[0])
    model.two = pyo.Constraint(expr=sum(model.word.values()) <= 2.5)
    model.gain.expr += sum(worth * model.word[word] for worth, word in enumerate(WORDS, 1))
    return model


def printed(pattern, *command):
    return float(re.findall(pattern, subprocess.check_output(command, text=True))[-1])


def read_with_highs(path):
    highs = highspy.Highs()
    highs.silent()
    assert highs.readModel(str(path)) == highspy.HighsStatus.kOk
    highs.run()
    return highs.getObjectiveValue()


def read_with_scip(path):
    import pyscipopt

    scip = pyscipopt.Model()
    scip.hideOutput()
    scip.readProblem(str(path))
    scip.optimize()
    return scip.getObjVal()


READERS = {
    "highs": read_with_highs,
    "scip": read_with_scip,
    "cbc": lambda path: printed(r"Objective value: +(\S+)", "cbc", path, "solve"),
    "glpk": lambda path: printed(
        r"mip = +(\S+)", "glpsol", "--lp" if path.suffix == ".lp" else "--freemps", path
    ),
    "lp_solve": lambda path: printed(r"function: (\S+)", "lp_solve", "-S1", "-fmps", path),
}


@pytest.mark.parametrize("solver", READERS)
def test_mps_holds_the_negated_maximum(solver, tmp_path):
    need(solver)
    write_model(awkward(), tmp_path / "model.mps")
    assert READERS[solver](tmp_path / "model.mps") == pytest.approx(-36)


@pytest.mark.parametrize("solver", ["highs", "scip", "cbc", "glpk"])
def test_lp_holds_the_maximum(solver, tmp_path):
    need(solver)
    write_model(awkward(), tmp_path / "model.lp")
    assert READERS[solver](tmp_path / "model.lp") == pytest.approx(36)


@pytest.mark.parametrize("name", ["model.lp", "MODEL.MPS"])
def test_names_are_short_ascii_and_lead_back_to_the_model(tmp_path, name):
    model = awkward()
    names = write_model(model, tmp_path / name)
    written = set(re.split(r"[\s:]+", (tmp_path / name).read_text("ascii")))
    assert written >= names.keys()
    assert max(map(len, written)) < 100
    assert set(names.values()) >= {variable.name for variable in model.word.values()}


def test_mps_is_read_back_to_the_last_digit(tmp_path):
    model = mixed()
    model.gain.expr *= 1 / 3
    write_model(model, tmp_path / "model.mps")
    again = mps_instance(tmp_path / "model.mps").build()
    assert solve(again).objective == -solve(model).objective


def test_what_cannot_be_written_is_refused(tmp_path):
    model = mixed()
    with pytest.raises(SettingError, match=r"\.lp or \.mps"):
        write_model(model, tmp_path / "model.nl")
    model.part.add_violated_rows = bool
    with pytest.raises(ModelError, match="incomplete"):
        write_model(model, tmp_path / "model.lp")
    assert not list(tmp_path.iterdir())


def test_plain_lp_solve_finds_the_optimum_of_a_model_with_soft_rows(tmp_path):
    need("lp_solve")
    for seed in range(40):
        puzzle = puzzle_of(soft_rows, seed)
        write_model(puzzle.model(), tmp_path / "model.mps")
        assert READERS["lp_solve"](tmp_path / "model.mps") == pytest.approx(-float(puzzle.best()))
