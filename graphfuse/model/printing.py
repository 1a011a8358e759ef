"""The text of the solution that a model holds."""

import pyomo.core as pyo

from graphfuse.graph.schema import Edge, Graph, Word
from graphfuse.handmade.validation import tree_fault
from graphfuse.model.amending import amend
from graphfuse.model.rules import Model
from graphfuse.realization.constituents import Piece, chosen_tree
from graphfuse.realization.text import usual_line, write_line


def holds_tree(model: Model) -> bool:
    chosen = _chosen(model)
    return bool(chosen) and not tree_fault(model.graph, chosen)


def is_ordered(model: Model) -> bool:
    """Whether it was built with `order=True`."""
    return isinstance(model.component("word_order"), pyo.Block)


def solution_line(model: Model, graph: Graph) -> list[Piece]:
    root = chosen_tree(graph, _chosen(model))
    return (is_ordered(model) and model.follows.line(root)) or usual_line(graph, root)


def print_solution(model: Model) -> tuple[str, tuple[Word, ...]]:
    return write_line(model.graph, solution_line(model, model.graph))


def prefer_usual_order(whole: Model) -> None:
    """Give each solved sentence its usual order, where no rule or term favours the solver's."""
    for model in whole.block_data_objects(active=True):
        if not is_ordered(model) or not holds_tree(model):
            continue
        line = usual_line(model.graph, chosen_tree(model.graph, _chosen(model)))
        if values := model.follows.usual_values(line):
            if model.component("spelling") is not None:
                values.append((model.spelling.characters, len(write_line(model.graph, line)[0])))
            amend(model, values)


def _chosen(model: Model) -> dict[Edge, int]:
    return {index[:3]: index[3] for index, var in model.variant.items() if (var.value or 0) > 0.5}
