"""What adding words to a solved sentence would break and earn, found with no solver.

The sentence keeps all that it has. A broken row is mended by adding a word that it asks for, or by
moving a helper variable; a row that neither can mend is an obstacle.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pyomo.core as pyo
from pyomo.repn.standard_repn import generate_standard_repn

from graphfuse.model.choices import Choice
from graphfuse.model.clashes import is_structural
from graphfuse.model.formulations import TREE_RULES
from graphfuse.model.rules import Model

_TOLERANCE = 1e-6
# Helpers that push each other could go on for ever.
_MOST_MOVES = 4


class Obstacle(NamedTuple):
    """The rule of a broken row, and the added and the printed choices that break it."""

    rule: Any
    added: list[Choice]
    printed: list[Choice]


class Addition(NamedTuple):
    """The choices made, what they break, and the change of the score with each soft rule's cost."""

    choices: list[Choice]
    obstacles: list[Obstacle]
    gain: float
    costs: dict[Any, float]


@dataclass(eq=False, slots=True)
class _Column:
    """A variable: a choice, or else a helper."""

    var: Any
    choice: Choice | None = None
    worth: float = 0.0
    #: The soft rule whose slack it is.
    softens: Any = None
    rows: dict["_Row", float] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class _Row:
    """One side of a row, as Σ terms ≤ a bound. `room` is what the solution leaves of that."""

    rule: Any
    terms: dict[_Column, float]
    room: float
    is_soft: bool


class Additions:
    """Tries additions to the solution that is loaded in a model."""

    def __init__(self, model: Model) -> None:
        # Keyed by id, since == on Pyomo variables builds a row.
        self._columns = {id(each.var): _Column(each.var, each) for each in model.choices}
        printed = (each.node for each in model.choices if is_made(each))
        self._nodes = {model.graph.graph["root"], *printed}
        for objective in model.model().component_data_objects(pyo.Objective, active=True):
            for column, worth in self._terms(objective.expr).items():
                column.worth += -worth if objective.is_minimizing() else worth
        for rule in model.model().component_objects(pyo.Constraint, active=True):
            if rule.local_name not in TREE_RULES:
                self._read(rule)

    def __call__(self, choices: Iterable[Choice]) -> Addition:
        """Make these choices, and those that the hard rules then ask for."""
        trial = _Trial(set(self._nodes))
        for choice in choices:
            trial.move(self._columns[id(choice.var)], 1)
        return trial.finish()

    def bans(self, choice: Choice) -> Iterator[Any]:
        """The hard rules that this choice breaks, whatever else is added."""
        for row, step in self._columns[id(choice.var)].rows.items():
            if step > row.room + _TOLERANCE and min(row.terms.values()) > 0:
                yield row.rule

    def _read(self, rule: Any) -> None:
        slack = rule.parent_block().component(f"{rule.local_name}_slack")
        for row in filter(lambda row: row.active, rule.values()):
            terms, level = self._terms(row.body), pyo.value(row.body, exception=False) or 0
            for column in terms:
                if column.var.parent_component() is slack:
                    column.softens = rule
            for sign, bound in ((1, row.ub), (-1, row.lb)):
                if bound is not None:
                    signed = {column: sign * step for column, step in terms.items()}
                    side = _Row(rule, signed, sign * (bound - level), slack is not None)
                    for column, step in signed.items():
                        column.rows[side] = step

    def _terms(self, expression: Any) -> dict[_Column, float]:
        linear = generate_standard_repn(expression, quadratic=False)
        pairs = zip(linear.linear_vars, linear.linear_coefs, strict=True)
        return {self._column(var): step for var, step in pairs if step}

    def _column(self, var: Any) -> _Column:
        return self._columns.get(id(var)) or self._columns.setdefault(id(var), _Column(var))


class _Trial:
    """Changes to the solution. The model's own values are left alone."""

    def __init__(self, nodes: set[int]) -> None:
        self._nodes = nodes
        self._moves: dict[_Column, list[float]] = defaultdict(list)
        self._used: dict[_Row, float] = defaultdict(float)
        self._unchecked: deque[_Row] = deque()

    def move(self, column: _Column, by: float) -> None:
        self._moves[column].append(by)
        if column.choice:
            self._nodes.add(column.choice.node)
        for row, step in column.rows.items():
            self._used[row] += step * by
            self._unchecked.append(row)

    def finish(self) -> Addition:
        while self._unchecked:
            self._mend(self._unchecked.popleft())
        self._improve()
        moved = {column: sum(moves) for column, moves in self._moves.items()}
        costs: dict[Any, float] = defaultdict(float)
        for column, by in moved.items():
            if column.softens is not None:
                costs[column.softens] -= column.worth * by
        broken = (row for row in self._used if self._excess(row) > _TOLERANCE)
        return Addition(
            [column.choice for column in moved if column.choice],
            [self._obstacle(row) for row in broken if not is_structural(row.rule)],
            sum(column.worth * by for column, by in moved.items()),
            {rule: cost for rule, cost in costs.items() if cost > _TOLERANCE},
        )

    def _excess(self, row: _Row) -> float:
        return self._used.get(row, 0) - row.room

    def _mend(self, row: _Row) -> None:
        if (excess := self._excess(row)) <= _TOLERANCE:
            return
        if not row.is_soft and (wanted := list(self._wanted(row))):
            self.move(max(wanted, key=_preference), 1)
            return
        for column, step in sorted(row.terms.items(), key=lambda term: term[0].softens is None):
            moves = self._moves.get(column, ())
            if column.choice or len(moves) >= _MOST_MOVES or sum(moves) * step > 0:
                continue
            needed = excess / abs(step)
            needed = math.ceil(needed - _TOLERANCE) if column.var.is_integer() else needed
            if (by := min(needed, self._range(column, -step))) > _TOLERANCE:
                self.move(column, math.copysign(by, -step))
                return

    def _wanted(self, row: _Row) -> Iterator[_Column]:
        """The choices that would ease a row, and that the tree can take."""
        for column, step in row.terms.items():
            choice = column.choice
            if (
                choice
                and step < 0
                and choice.head in self._nodes
                and choice.node not in self._nodes
            ):
                yield column

    def _improve(self) -> None:
        """Move the helpers that earn as far as they now can go."""
        near = dict.fromkeys(column for row in self._used for column in row.terms)
        for column in near:
            if column.choice or not column.worth:
                continue
            rooms = (
                -self._excess(row) / abs(step)
                for row, step in column.rows.items()
                if step * column.worth > 0
            )
            by = min([self._range(column, column.worth), *rooms])
            if _TOLERANCE < by < math.inf:
                by = math.floor(by + _TOLERANCE) if column.var.is_integer() else by
                self.move(column, math.copysign(by, column.worth))

    def _range(self, column: _Column, direction: float) -> float:
        """How far a helper's bounds let it move. Another block's sentence stays as it is."""
        var = column.var
        if var.parent_component().local_name == "variant":
            return 0
        bound = var.ub if direction > 0 else var.lb
        value = (var.value or 0) + sum(self._moves.get(column, ()))
        return math.inf if bound is None else abs(float(bound - value))

    def _obstacle(self, row: _Row) -> Obstacle:
        pushing = {col: col.choice for col, step in row.terms.items() if col.choice and step > 0}
        added = [choice for column, choice in pushing.items() if column in self._moves]
        return Obstacle(row.rule, added, list(filter(is_made, pushing.values())))


def _preference(column: _Column) -> tuple[bool, float]:
    return bool(column.choice and column.choice.variant.kind == "written"), column.worth


def is_made(choice: Choice) -> bool:
    return bool((choice.var.value or 0) > 0.5)
