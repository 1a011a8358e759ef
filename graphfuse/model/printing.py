"""The text of the solution that a model holds."""

from graphfuse.graph.schema import Edge, Word
from graphfuse.handmade.validation import tree_fault
from graphfuse.model.rules import Model
from graphfuse.realization.text import realize_tree


def holds_tree(model: Model) -> bool:
    chosen = _chosen(model)
    return bool(chosen) and not tree_fault(model.graph, chosen)


def print_solution(model: Model) -> tuple[str, tuple[Word, ...]]:
    return realize_tree(model.graph, _chosen(model))


def _chosen(model: Model) -> dict[Edge, int]:
    return {index[:3]: index[3] for index, var in model.variant.items() if (var.value or 0) > 0.5}
