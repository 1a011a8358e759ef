"""Turns what a rule yields into a Pyomo component that bears the rule's name."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from numbers import Real
from typing import Any

import numpy as np
import pyomo.core as pyo
from pyomo.core.base.constraint import ConstraintData
from pyomo.core.expr import (
    EqualityExpression,
    InequalityExpression,
    LinearExpression,
    MonomialTermExpression,
    NumericValue,
    RangedExpression,
)

from graphfuse.errors import OptionError
from graphfuse.graph.schema import Graph
from graphfuse.model.rules import Constraint, Model, Objective, Rows
from graphfuse.plugins import blame

_RELATIONS = InequalityExpression | EqualityExpression | RangedExpression
#: Rows that only say what a variable means, and so are never to blame for a clash.
DEFINITIONS = "defining_rows"
_TOLERANCE = 1e-6
# A user's rule may have one of these names, and then takes its place.
_GIVE_WAY = frozenset({"token", "characters"})


def trusted_rows(rule: Constraint, model: Model, graph: Graph) -> Iterable[Any]:
    """The rows of a built-in rule, which need no checking."""
    rows: Iterable[Any] = rule.function(model, graph, **rule.arguments)
    return rows


def checked_rows(rule: Constraint, model: Model, graph: Graph) -> list[Any]:
    """The rows or terms of a user's rule. A bad one is reported at the line that yields it."""
    is_objective = isinstance(rule, Objective)
    with blame(rule.kind, rule.name, rule.function):
        rows = rule.function(model, graph, **rule.arguments)
        if not isinstance(rows, Iterable):
            raise TypeError(f"it must `yield` its {'terms' if is_objective else 'rows'}")
        checked = []
        for row in rows:
            if fault := term_fault(row) if is_objective else _fault(row):
                if hasattr(rows, "throw"):
                    rows.throw(TypeError(fault))
                raise TypeError(fault)
            checked.append(bool(row) if isinstance(row, np.bool_) else row)
        return checked


def term_fault(term: Any) -> str | None:
    if isinstance(term, bool | np.bool_ | _RELATIONS):
        return "an objective yields terms, not relations; put rows in a @constraint"
    if isinstance(term, Real):
        return None if math.isfinite(term) else f"a term must be finite, not {term}"
    if not isinstance(term, NumericValue):
        return f"a term must be a linear expression or a number, not a {type(term).__name__}"
    if (term + 0).polynomial_degree() not in (0, 1):
        return (
            "a term must be linear; for 'both x and y', add a variable in a rule that it requires"
        )
    return None


def _fault(row: Any) -> str | None:
    if isinstance(row, bool | np.bool_):
        return None
    if not isinstance(row, _RELATIONS):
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
    _check_free(model, name)
    # Indexing by Any spares a Pyomo Set, which costs as much as the rows themselves.
    component = pyo.Constraint(pyo.Any)
    model.add_component(name, component)
    for number, relation in enumerate(relations):
        component[number] = relation


def add_terms(model: Model, name: str, terms: Iterable[Any]) -> Any:
    """Add the sum of `terms` as the expression `model.<name>`, and return that."""
    _check_free(model, name)
    model.add_component(name, pyo.Expression(expr=pyo.quicksum(terms)))
    return model.component(name)


def define(model: Model, rows: Iterable[Any]) -> None:
    """Add rows to `model.defining_rows`."""
    if model.component(DEFINITIONS) is None:
        model.add_component(DEFINITIONS, pyo.Constraint(pyo.Any))
    component = model.component(DEFINITIONS)
    for row in rows:
        if row is not True:
            component[len(component)] = _impossible(model) if row is False else row


def rule_components(model: Model) -> Iterator[Any]:
    """The active Pyomo constraints of a model and its blocks, but for those that define."""
    components = model.component_objects(pyo.Constraint, active=True)
    return (each for each in components if each.local_name != DEFINITIONS)


def breaks(row: Any, level: float) -> bool:
    """Whether a row is broken when its body has this value."""
    lower, upper = row.lb, row.ub
    below = lower is not None and level < lower - _TOLERANCE
    return below or (upper is not None and level > upper + _TOLERANCE)


def _check_free(model: Model, name: str) -> None:
    if name in _GIVE_WAY and model.component(name) is None:
        model.__dict__.pop(name, None)
    if hasattr(model, name):
        raise OptionError(f"the model already has an attribute {name!r}; rename that constraint")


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
    softened = [soft for pair in zip(relations, slacks, strict=True) for soft in with_slack(*pair)]
    return softened, LinearExpression([MonomialTermExpression((-penalty, each)) for each in slacks])


def with_slack(row: Any, slack: Any) -> Rows:
    if row is False:
        yield slack >= 1
        return
    # The sides of an inequality, or of a range, are held in ascending order.
    for smaller, larger in pairwise(row.args):
        yield smaller <= larger + slack
        if isinstance(row, EqualityExpression):
            yield larger <= smaller + slack
