"""Plain branch and bound, for models whose relaxation is nearly integral.

The relaxation of a fusion mixes a few good sentences, and a few dozen branchings tell them apart.
HiGHS's own search spends seconds on cutting planes before it tries any.
"""

import heapq
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.adapters.highs.relaxation import Relaxation, UndecidedError, Vertex
from graphfuse_solvers.matrix import Floats, Matrix
from graphfuse_solvers.result import Status, stopped
from graphfuse_solvers.settings import Settings

_WHOLE = 1e-9
_LEAST_GAIN = 1e-6
_MOST_NODES, _MOST_FRUITLESS_NODES = 2000, 300
_DIVING_SHARE = 0.5  # A dive goes on while its bound is in this share of the gap.


class Starts(Protocol):
    """A source of solutions beside the search's own dives."""

    def first(self) -> Vertex | None: ...

    def near(self, point: Floats, best: Vertex | None, *, widely: bool) -> Iterator[Vertex]: ...


class _Branching(NamedTuple):
    """A column's value is rounded up or down, which moves it by `distance`."""

    column: int
    up: bool
    bound: float
    distance: float


@dataclass(frozen=True, order=True, slots=True)
class _Node:
    bound: float
    age: int = 0
    path: tuple[_Branching, ...] = field(default=(), compare=False)
    basis: Any = field(default=None, compare=False)


class _Pseudocosts:
    """What rounding each column has cost so far, for each unit of distance (Bénichou et al.)."""

    def __init__(self, columns: int) -> None:
        self._sums, self._counts = np.zeros((2, columns)), np.zeros((2, columns))

    def record(self, branching: _Branching, loss: float) -> None:
        if loss < math.inf:
            cell = int(branching.up), branching.column
            self._sums[cell] += max(loss, 0.0) / branching.distance
            self._counts[cell] += 1

    def choose(self, columns: NDArray[np.intp], fractions: Floats) -> int:
        """The column that is likely to cost most both ways. An untried one counts as average."""
        usual = (self._sums.sum(axis=1) + 1) / (self._counts.sum(axis=1) + 1)
        sums, counts = self._sums[:, columns], self._counts[:, columns]
        rates = np.where(counts > 0, sums / np.maximum(counts, 1), usual[:, None])
        losses = np.maximum(rates * [fractions, 1 - fractions], 1e-3 * usual[:, None])
        return int(columns[losses.prod(axis=0).argmax()])


class Search:
    """Dives from the open node of the best bound, rounding up first.

    Only solutions below `cutoff`, which leaves out the matrix's offset, count as such.
    """

    def __init__(
        self,
        matrix: Matrix,
        relaxation: Relaxation,
        settings: Settings,
        starts: Starts | None = None,
        cutoff: float = math.inf,
    ) -> None:
        self._starts, self._cutoff = starts, cutoff
        self._matrix, self._relaxation, self._settings = matrix, relaxation, settings
        self._pseudocosts = _Pseudocosts(matrix.column_count)
        self._open = [_Node(-math.inf)]
        self._best: Vertex | None = None
        self._incumbents: list[tuple[float, float]] = []
        self._nodes = 0
        self._started = time.perf_counter()

    def run(self, most_nodes: float = math.inf) -> Answer:
        """The status is "feasible" or "timeout" also if the model is not of the kind it suits."""
        if self._starts and (start := self._starts.first()):
            self._keep(start)
        node = None
        while (node := node or self._next()) and self._may_go_on(most_nodes):
            try:
                node = self._visit(node)
            except UndecidedError:
                break
        if node:
            self._open.append(node)
        proved: Status = "optimal" if self._best else "infeasible"
        bound = min(each.bound for each in (*self._open, _Node(self._best_value)))
        return Answer(
            stopped(self._best is not None) if node else proved,
            self._best.point if self._best else None,
            bound=bound + self._matrix.offset if math.isfinite(bound) else None,
            nodes=max(self._nodes - 1, 0),
            seconds=time.perf_counter() - self._started,
            incumbents=self._incumbents,
        )

    @property
    def _best_value(self) -> float:
        return self._best.value if self._best else self._cutoff

    def _next(self) -> _Node | None:
        enough = self._best_value - _LEAST_GAIN
        if self._best:
            enough -= self._settings.gap * abs(self._best.value + self._matrix.offset)
        return heapq.heappop(self._open) if self._open and self._open[0].bound < enough else None

    def _may_go_on(self, most_nodes: float) -> bool:
        most = _MOST_NODES if self._best else _MOST_FRUITLESS_NODES
        return self._nodes < min(most, most_nodes) and self._settings.remaining() > 0

    def _visit(self, node: _Node) -> _Node | None:
        """Solve a node and branch on it. Returns the child to dive into, if any."""
        cutoff = self._best_value - _LEAST_GAIN
        vertex = self._relaxation.solve(*self._bounds(node), cutoff, node.basis)
        self._nodes += 1
        if node.path:
            self._pseudocosts.record(
                node.path[-1], (vertex.value if vertex else cutoff) - node.bound
            )
        if vertex is None:
            return None
        point = vertex.point
        columns = np.flatnonzero(np.abs(point - self._matrix.rounded(point)) > _WHOLE)
        if not columns.size:
            self._keep(vertex)
            return None
        if self._starts and self._nodes.bit_count() == 1:
            for start in self._starts.near(point, self._best, widely=self._nodes == 1):
                self._keep(start)
        column = self._pseudocosts.choose(columns, point[columns] % 1)
        floor, fraction = divmod(float(point[column]), 1)
        down = (*node.path, _Branching(column, False, floor, fraction))
        up = (*node.path, _Branching(column, True, floor + 1, 1 - fraction))
        basis, age = self._relaxation.basis(), -2 * self._nodes
        heapq.heappush(self._open, _Node(vertex.value, age, down, basis))
        least = self._open[0].bound
        if vertex.value - least <= _DIVING_SHARE * (self._best_value - least):
            return _Node(vertex.value, age - 1, up)
        heapq.heappush(self._open, _Node(vertex.value, age - 1, up, basis))
        return None

    def _bounds(self, node: _Node) -> tuple[Floats, Floats]:
        lower, upper = self._matrix.lower.copy(), self._matrix.upper.copy()
        for column, up, bound, _ in node.path:
            (lower if up else upper)[column] = bound
        return lower, upper

    def _keep(self, vertex: Vertex) -> None:
        self._best = vertex
        seconds = time.perf_counter() - self._started
        self._incumbents.append((seconds, vertex.value + self._matrix.offset))
        self._settings.add_to_log(
            f"{seconds:.4f} s, node {self._nodes}, {len(self._open)} open: "
            f"a solution of {self._incumbents[-1][1]:.12g}\n"
        )
