"""Words and phrases that the user wants in the sentence, or out of it."""

import pyomo.core as pyo

from graphfuse.errors import InputError
from graphfuse.graph.schema import Graph
from graphfuse.model.choices import total
from graphfuse.model.phrases import find_phrase
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="request")
def keep(model: Model, graph: Graph, *, phrase: str) -> Rows:
    """A word or phrase is printed, from at least one of the places where the inputs have it.

    Σ_o y(o) ≥ 1,  and for each word t of occurrence o:  y(o) ≤ Σ variants that print t
    """
    occurrences = find_phrase(phrase, model.choices, graph)
    if not occurrences:
        raise InputError(f"keep {phrase!r} matches no word or phrase of the input")
    printed = []
    for parts in occurrences:
        if len(parts) == 1:
            printed.append(total(parts[0]))
            continue
        whole = pyo.Var(domain=pyo.Binary)
        model.add_component(f"occurrence_{len(model.component_map(pyo.Var))}", whole)
        printed.append(whole)
        for part in parts:
            yield whole <= total(part)
    yield sum(printed) >= model.node[graph.graph["root"]]


@constraint(family="request")
def drop(model: Model, graph: Graph, *, phrase: str) -> Rows:
    """A word or phrase is left out, wherever the inputs have it.

    for each word t of each occurrence:  Σ variants that print t = 0
    """
    for parts in find_phrase(phrase, model.choices, graph):
        for part in parts:
            yield total(part) == 0
