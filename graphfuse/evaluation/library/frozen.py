"""A model's rules as they were once stated, so that its optimum outlives any change to them.

Only the rules that make a tree are stated anew from the graphs, in whichever formulation.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import pyomo.core as pyo

from graphfuse.graph.schema import Graph
from graphfuse.model import selection
from graphfuse.model.building import build_model
from graphfuse.model.formulations import TREE_RULES
from graphfuse.model.rows import add_rows
from graphfuse.model.rules import Model
from graphfuse.plugins import split_settings
from graphfuse_solvers import compile_model
from graphfuse_solvers.rebuilding import weighted_sum

# The variables that `build_model` makes before any rule. They are a programme's first columns.
_GIVEN = ("variant", "is_printed", "same_event")
_DECIMALS = 8

_Side = float | None


class Programme(NamedTuple):
    """A maximisation, in types that JSON has.

    Attributes:
        optional: Whether the sentences may be left out.
        columns: The gain and the bounds of each, and whether it is integer.
        rules: By name, rows of a lower side, columns, coefficients and an upper side.
    """

    optional: bool
    constant: float
    columns: Sequence[tuple[float, _Side, _Side, bool]]
    rules: Mapping[str, Sequence[tuple[_Side, list[int], list[float], _Side]]]


def freeze(model: Model) -> tuple[list[Graph], Programme]:
    """The graph of each sentence in a model, and all that it states but for their being trees."""
    blocks = [each for each in model.block_data_objects() if each.component("variant") is not None]
    problem = compile_model(model)
    matrix, column_of = problem.matrix, {id(v): at for at, v in enumerate(problem.variables)}
    rows = [
        (name, row)
        for constraint, row in zip(problem.constraints, matrix.rows(), strict=True)
        if (name := constraint.parent_component().local_name) not in TREE_RULES
    ]
    used = {*matrix.cost.nonzero()[0].tolist(), *(at for _, row in rows for at in row[1])}
    kept = dict.fromkeys([*(column_of[id(each)] for each in _given(blocks)), *sorted(used)])
    place = {column: at for at, column in enumerate(kept)}
    rules = defaultdict(list)
    for name, (lower, columns, values, upper) in rows:
        terms = [place[each] for each in columns], [*map(_short, values)]
        rules[name].append((_side(lower), *terms, _side(upper)))
    described = [
        (_short(cost / problem.factor), _side(lower), _side(upper), is_integer)
        for cost, lower, upper, is_integer in matrix.columns()
    ]
    optional = blocks[0].component("is_printed") is not None
    constant = _short(matrix.offset / problem.factor)
    programme = Programme(optional, constant, [described[each] for each in kept], rules)
    return [block.graph for block in blocks], programme


def thaw(graphs: Sequence[Graph], programme: Programme, **options: Any) -> Model:
    """`options` are those of `build_model`. A rule that they set or require is stated anew."""
    own = selection.own_rules(options.pop("constraints", ()))
    off = selection.listed(options.pop("without", ()))
    anew = {name for rule in own for name in rule.required_names}
    anew |= {*split_settings(options.get("settings") or {}), *TREE_RULES}
    without = [*off, *(name for name in selection.constraint_names() if name not in anew)]
    model = pyo.ConcreteModel(name="graphfuse")
    model.sentence = pyo.Block(range(len(graphs)))
    blocks = list(model.sentence.values())
    for graph, block in zip(graphs, blocks, strict=True):
        build_model(
            graph, block=block, optional=programme.optional, constraints=own, without=without,
            **options,
        )  # fmt: skip
    variables = _add_columns(model, _given(blocks), programme)
    replaced = {*off, *(name for block in blocks for name in block.applied_rules)}
    for name, rows in programme.rules.items():
        if name not in replaced:
            add_rows(model, name, [_relation(row, variables) for row in rows])
    gains = weighted_sum((column[0] for column in programme.columns), variables)
    added = sum(term for block in blocks for term in block.score_terms.values())
    model.objective = pyo.Objective(expr=gains + added + programme.constant, sense=pyo.maximize)
    return model


def _given(blocks: Iterable[Model]) -> list[Any]:
    components = (block.component(name) for block in blocks for name in _GIVEN)
    return [each[index] for each in components if each is not None for index in sorted(each.keys())]


def _add_columns(model: Model, given: list[Any], programme: Programme) -> list[Any]:
    model.column = pyo.Var(pyo.SetOf(list(range(len(given), len(programme.columns)))))
    variables = [*given, *model.column.values()]
    for variable, (_, lower, upper, is_integer) in zip(variables, programme.columns, strict=True):
        if is_integer and (lower, upper) == (0, 1):
            variable.domain = pyo.Binary
        else:
            variable.domain = pyo.Integers if is_integer else pyo.Reals
            variable.bounds = lower, upper
    return variables


def _relation(row: tuple[_Side, list[int], list[float], _Side], variables: list[Any]) -> Any:
    lower, columns, values, upper = row
    body = weighted_sum(values or [0], [variables[each] for each in columns or [0]])
    if lower is None:
        return body <= upper
    return body == upper if lower == upper else (lower, body, upper)


def _short(number: float) -> float:
    return int(number) if number.is_integer() else round(number, _DECIMALS)


def _side(bound: float) -> _Side:
    return _short(bound) if math.isfinite(bound) else None
