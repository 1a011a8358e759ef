"""Small Pyomo models whose optimum is known without a solver."""

import random
from itertools import product

import pyomo.core as pyo
import pytest

from graphfuse_solvers import SOLVERS, UnavailableError
from graphfuse_solvers.adapters import get_adapter

STOCK = ("pyomo:highs", "pyomo:scip_direct", "pyomo:cbc", "pyomo:glpk")
every_built_in = pytest.mark.parametrize("solver", SOLVERS)
every_solver = pytest.mark.parametrize("solver", SOLVERS + STOCK)


def need(solver):
    """The solver's adapter. Skips the test if the solver is not installed."""
    try:
        return get_adapter(solver)
    except UnavailableError as error:
        pytest.skip(str(error))


def near_ties(seed, size=10):
    """Two knapsacks with many solutions within 1e-5 of the best, and the best by enumeration."""
    rng = random.Random(seed)
    gains = [rng.choice([5, 10]) + 1e-5 * rng.random() for _ in range(size)]
    loads = [[rng.randint(2, 5) for _ in range(size)] for _ in range(2)]
    room = 3 * size // 2

    def total(factors, choice):
        return sum(factor * choice[item] for item, factor in enumerate(factors))

    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(size), domain=pyo.Binary)
    model.room = pyo.Constraint(range(2), rule=lambda _, row: total(loads[row], model.x) <= room)
    model.gain = pyo.Objective(expr=total(gains, model.x), sense=pyo.maximize)
    fitting = (c for c in product((0, 1), repeat=size) if all(total(w, c) <= room for w in loads))
    return model, max(fitting, key=lambda choice: total(gains, choice))


def mixed():
    """Every kind of row, bound and component. The maximum is 21."""
    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(3), domain=pyo.Binary)
    model.count = pyo.Var(domain=pyo.Integers, bounds=(-4, None))
    model.free = pyo.Var()
    model.below = pyo.Var(bounds=(None, -1.5))
    model.unused = pyo.Var(domain=pyo.Integers, bounds=(2, 2.5))
    model.pinned = pyo.Var(initialize=2)
    model.pinned.fix()
    model.room = pyo.Param(initialize=4, mutable=True)
    model.used = pyo.Expression(expr=2 * model.x[0] + 3 * model.x[1] + 2 * model.x[2])
    model.part = pyo.Block()
    model.part.rows = rows = pyo.ConstraintList()
    rows.add(model.used <= model.room)
    rows.add((3, model.count - model.x[0], 6.5))
    rows.add((-2, model.free + model.x[2], 8))
    rows.add(model.pinned * model.x[0] == 2 * (model.x[2] + model.x[1]))
    rows.add(model.x[0] <= 0).deactivate()
    model.off = pyo.Block()
    model.off.row = pyo.Constraint(expr=model.count <= 0)
    model.off.deactivate()
    gain = model.used + model.count - model.free + model.below + model.pinned + 6.5
    model.gain = pyo.Objective(expr=gain, sense=pyo.maximize)  # 4 + 7 + 3 - 1.5 + 2 + 6.5
    return model


def market_split(*, exact=False, rows=5, size=40):
    """Cornuéjols and Dawande's problem, which takes every solver minutes.

    Any choice is a solution, unless `exact` forbids missing the targets.
    """
    rng = random.Random(0)
    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(size), domain=pyo.Binary)
    model.miss = pyo.Var(
        range(rows), domain=pyo.NonNegativeIntegers, bounds=(0, 0 if exact else None)
    )
    model.rows = pyo.ConstraintList()
    for row in range(rows):
        shares = [rng.randrange(100) for _ in range(size)]
        given = sum(share * model.x[item] for item, share in enumerate(shares))
        model.rows.add(given + model.miss[row] == sum(shares) // 2)
    model.score = pyo.Objective(expr=1000 - sum(model.miss.values()), sense=pyo.maximize)
    return model


def chosen(model):
    return tuple(variable.value for variable in model.x.values())
