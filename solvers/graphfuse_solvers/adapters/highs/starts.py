"""Good solutions early, from searches within a few of a model's groups of variables.

A sentence of 40 words takes from a handful of its inputs. The model of any such handful is so
small that searching it costs about as much as one node of the whole.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from graphfuse_solvers.adapters.highs.branching import Search
from graphfuse_solvers.adapters.highs.relaxation import Vertex, relaxation_of
from graphfuse_solvers.matrix import Floats, Indices, Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.restricting import restricted
from graphfuse_solvers.settings import Settings

# How many groups a search takes: the first one, one near a relaxation, and one beside a solution.
_FIRST, _LEADING, _NEWCOMERS = 2, 8, 5
_OVERLAP = 2
_MOST_NODES = 40
_FEWEST_COLUMNS, _FEWEST_GROUPS = 500, 2 * _LEADING


def starts_of(problem: Problem, settings: Settings) -> "GroupStarts | None":
    """None if the whole model is not much larger than its parts would be."""
    if np.count_nonzero(problem.matrix.integer) < _FEWEST_COLUMNS:
        return None
    groups = problem.groups()
    is_divided = groups.max() + 1 >= _FEWEST_GROUPS
    return GroupStarts(problem.matrix, groups, settings) if is_divided else None


class GroupStarts:
    """`groups` has each column's group, or -1 for a column that any solution may use."""

    def __init__(self, matrix: Matrix, groups: Indices, settings: Settings) -> None:
        self._matrix, self._groups = replace(matrix, offset=0.0), groups
        self._settings = settings
        self._tried: set[frozenset[int]] = set()

    def first(self) -> Vertex | None:
        """The best that the groups with most to gain can do, which needs no relaxation."""
        return self._within(self._ranked(np.ones(len(self._groups)))[:_FIRST], None)

    def near(self, point: Floats, best: Vertex | None, *, widely: bool) -> Iterator[Vertex]:
        """Improvements on `best` from the groups that earn most at a relaxation's `point`.

        With `widely`, each further group that it uses gets a turn beside those of the best.
        """
        gains = self._gains(point)
        ranked = self._ranked(point)[: np.count_nonzero(gains)]
        if gains[ranked[:_LEADING]].sum() < gains.sum() / 2:  # Solutions draw on many groups.
            if widely:
                yield from self._grown(best.value if best else np.inf)
            return
        if found := self._within(ranked[:_LEADING], best):
            yield (best := found)
        others = [group for group in ranked if group not in self._used(best)]
        for start in range(0, len(others) if widely else 1, _NEWCOMERS):
            if found := self._within([*self._used(best), *others[start:][:_NEWCOMERS]], best):
                yield (best := found)

    def _grown(self, cutoff: float) -> Iterator[Vertex]:
        """A greedy solution, which takes in the groups in their order, a few at a time."""
        grown = None
        for start in range(0, self._groups.max() + 1, _NEWCOMERS):
            window = range(max(start - _OVERLAP, 0), start + _NEWCOMERS)
            grown = self._search(window, grown, grown.point if grown else None) or grown
            if grown and grown.value < cutoff:
                cutoff = grown.value
                yield grown

    def _gains(self, point: Floats) -> Floats:
        gains = np.maximum(-self._matrix.cost * point, 0)
        return np.bincount(self._groups + 1, gains)[1:].astype(float)

    def _ranked(self, point: Floats) -> list[int]:
        return list(np.argsort(-self._gains(point), kind="stable").tolist())

    def _used(self, solution: Vertex | None) -> set[int]:
        if solution is None:
            return set()
        return set(self._groups[solution.point > self._matrix.lower + 0.5].tolist()) - {-1}

    def _within(self, groups: Iterable[int], best: Vertex | None) -> Vertex | None:
        """A solution that is better than `best` and uses no other group, if one is soon found."""
        allowed = frozenset(groups)
        if any(allowed <= each for each in self._tried):
            return None
        self._tried.add(allowed)
        return self._search(allowed, best, None)

    def _search(
        self, free: Iterable[int], best: Vertex | None, rest: Floats | None
    ) -> Vertex | None:
        """The other groups are held at their values in `rest`, or else at their lower bounds."""
        if not self._settings.remaining():
            return None
        at = self._matrix.lower if rest is None else self._matrix.rounded(rest)
        held = ~np.isin(self._groups, [-1, *free]) & np.isfinite(at)
        part = restricted(self._matrix, held, at)
        if part is None or not part.matrix.row_count:
            return None
        cutoff = best.value - part.matrix.offset if best else np.inf
        with relaxation_of(part.matrix, self._settings) as relaxation:
            search = Search(part.matrix, relaxation, self._settings.unlogged(), cutoff=cutoff)
            values = search.run(_MOST_NODES).values
        if values is None:
            return None
        point = part.widened(np.asarray(values))
        return Vertex(self._matrix.objective(point), point)
