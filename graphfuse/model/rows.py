"""Turns what a rule yields into a Pyomo component that bears the rule's name."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np
import pyomo.core as pyo
from pyomo.core.base.constraint import ConstraintData
from pyomo.core.expr import (
    EqualityExpression,
    InequalityExpression,
    LinearExpression,
    MonomialTermExpression,
    RangedExpression,
)

from graphfuse.errors import OptionError
from graphfuse.graph.schema import Graph
from graphfuse.model.rules import Constraint, Model, Rows
from graphfuse.plugins import blame


def trusted_rows(rule: Constraint, model: Model, graph: Graph) -> Iterable[Any]:
    """The rows of a built-in rule, which need no checking."""
    rows: Iterable[Any] = rule.function(model, graph, **rule.arguments)
    return rows


def checked_rows(rule: Constraint, model: Model, graph: Graph) -> list[Any]:
    """The rows of a user's rule. A bad one is reported at the line that yields it."""
    with blame(rule.kind, rule.name, rule.function):
        rows = rule.function(model, graph, **rule.arguments)
        if not isinstance(rows, Iterable):
            raise TypeError("a rule must `yield` its rows")
        checked = []
        for row in rows:
            if fault := _fault(row):
                if hasattr(rows, "throw"):
                    rows.throw(TypeError(fault))
                raise TypeError(fault)
            checked.append(bool(row) if isinstance(row, np.bool_) else row)
        return checked


def _fault(row: Any) -> str | None:
    if isinstance(row, bool | np.bool_):
        return None
    if not isinstance(row, InequalityExpression | EqualityExpression | RangedExpression):
        return f"a row must be a relation (<=, >= or ==) or a bool, not a {type(row).__name__}"
    strict = getattr(row, "strict", False)
    if any(strict) if isinstance(strict, tuple) else strict:
        return "a row cannot use < or >; use <= or >="
    if ConstraintData(row).body.polynomial_degree() not in (0, 1):
        return "a row must be linear; for 'both x and y', write x + y <= 1 or add a variable"
    return None


def add_rows(model: Model, name: str, rows: Iterable[Any]) -> None:
    """Add `rows` as `model.<name>[0]`, `[1]`, ...; if there are none, add nothing."""
    relations = [_impossible(model) if row is False else row for row in rows if row is not True]
    if not relations:
        return
    if hasattr(model, name):
        raise OptionError(f"the model already has an attribute {name!r}; rename that constraint")
    # Indexing by Any spares a Pyomo Set, which costs as much as the rows themselves.
    component = pyo.Constraint(pyo.Any)
    model.add_component(name, component)
    for number, relation in enumerate(relations):
        component[number] = relation


def _impossible(model: Model) -> Any:
    """A false row with a variable in it; solvers and file formats disagree on constant rows."""
    if model.component("zero") is None:
        model.zero = pyo.Var(bounds=(0, 0))
    return model.zero >= 1


def soften(model: Model, name: str, rows: Iterable[Any], penalty: float) -> tuple[list[Any], Any]:
    """Give each row slack in `model.<name>_slack`. Returns the new rows, and the score's term."""
    relations = [row for row in rows if row is not True]
    if not relations:
        return [], 0
    slack = pyo.Var(pyo.SetOf(list(range(len(relations)))), domain=pyo.NonNegativeReals)
    model.add_component(f"{name}_slack", slack)
    slacks = list(slack.values())
    softened = [soft for pair in zip(relations, slacks, strict=True) for soft in _with_slack(*pair)]
    return softened, LinearExpression([MonomialTermExpression((-penalty, each)) for each in slacks])


def _with_slack(row: Any, slack: Any) -> Rows:
    if row is False:
        yield slack >= 1
        return
    # The sides of an inequality, or of a range, are held in ascending order.
    for smaller, larger in pairwise(row.args):
        yield smaller <= larger + slack
        if isinstance(row, EqualityExpression):
            yield larger <= smaller + slack
