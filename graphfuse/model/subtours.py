"""Three ways to forbid a cycle, for any arcs of which at most one enters each node.

The tree of phrases and the path of word order both use them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

import networkx as nx
import pyomo.core as pyo

from graphfuse.model.choices import total
from graphfuse.model.rules import Model, Rows


class Arc(Protocol):
    """From `head` to `node`, if `var` is 1."""

    @property
    def head(self) -> int: ...
    @property
    def node(self) -> int: ...
    @property
    def var(self) -> Any: ...


def depth_rows(model: Model, arcs: Iterable[Arc], components: Sequence[set[int]]) -> Rows:
    """Within a component, a node lies deeper than its head. Adds `model.depth`."""
    if components:
        model.depth = pyo.Var(pyo.Any, dense=False, domain=pyo.NonNegativeReals)
    for component in components:
        size = len(component)
        for node in sorted(component):
            model.depth[node].setub(size - 1)
        for head, node, kept in _inner(arcs, component):
            yield model.depth[head] - model.depth[node] + size * kept <= size - 1


def flow_rows(model: Model, arcs: Iterable[Arc], components: Sequence[set[int]]) -> Rows:
    """Each node that is reached uses up a unit that enters its component. Adds `model.flow`."""
    if components:
        model.flow = pyo.Var(pyo.Any, dense=False, domain=pyo.NonNegativeReals)
    for component in components:
        size, into = len(component), _into(arcs, component)
        net = {node: size * _entering(above, component) for node, above in into.items()}
        for head, node, kept in _inner(arcs, component):
            flow = model.flow[head, node]
            net[node] = net[node] + flow
            net[head] = net[head] - flow
            yield flow <= (size - 1) * kept
        for node, inflow in net.items():
            yield inflow >= total(into[node])


def violated_cuts(arcs: Iterable[Arc]) -> Rows:
    """For each cycle of the loaded solution: whichever node of it is reached, an arc enters it."""
    kept: nx.MultiDiGraph[int] = nx.MultiDiGraph(
        [(arc.head, arc.node) for arc in arcs if arc.var.value]
    )
    for cycle in cyclic_components(kept):
        into = _into(arcs, cycle)
        entering = _entering([arc for above in into.values() for arc in above], cycle)
        for above in into.values():
            yield entering >= total(above)


def cyclic_components(graph: "nx.MultiDiGraph[int]") -> list[set[int]]:
    return [nodes for nodes in nx.strongly_connected_components(graph) if len(nodes) > 1]


def _into(arcs: Iterable[Arc], nodes: set[int]) -> dict[int, list[Arc]]:
    into: dict[int, list[Arc]] = {node: [] for node in sorted(nodes)}
    for arc in arcs:
        if arc.node in into:
            into[arc.node].append(arc)
    return into


def _entering(arcs: Iterable[Arc], inside: set[int]) -> Any:
    return total(arc for arc in arcs if arc.head not in inside)


def _inner(arcs: Iterable[Arc], component: set[int]) -> Iterator[tuple[int, int, Any]]:
    parallel = defaultdict(list)
    for arc in arcs:
        if arc.head in component and arc.node in component:
            parallel[arc.head, arc.node].append(arc)
    return ((head, node, total(each)) for (head, node), each in parallel.items())
