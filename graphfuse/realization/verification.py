"""Rechecks a fusion with no solver."""

from collections.abc import Iterator, Sequence

import pyomo.core as pyo

from graphfuse.errors import GraphfuseError
from graphfuse.graph.schema import Edge, Graph, Word
from graphfuse.graph.validation import tree_fault
from graphfuse.model.clashes import label
from graphfuse.model.reasons import breaks
from graphfuse.model.trials import Solution


class VerificationError(GraphfuseError):
    """A fusion is not what it claims to be."""


def verify(text: str, words: Sequence[Word], graph: Graph, solution: Solution | None) -> None:
    chosen = {edge: data["chosen"] for edge, data in graph.edges.items() if data["kept"]}
    faults = []
    if fault := tree_fault(graph, chosen):
        faults.append(f"the kept edges are not a tree: {fault}")
    if solution:
        faults += _broken_rules(solution, chosen)
    if faults:
        raise VerificationError("; ".join(faults))


def _broken_rules(solution: Solution, chosen: dict[Edge, int]) -> Iterator[str]:
    with solution.loaded() as model:
        for (*edge, number), variable in model.variant.items():
            variable.set_value(int(chosen.get(tuple(edge)) == number))
        for rule in model.model().component_objects(pyo.Constraint, active=True):
            if any(row.active and breaks(row, pyo.value(row.body)) for row in rule.values()):
                yield f"{label(rule)} is broken"
