"""Interchangeable ways to say that every kept edge hangs from the root.

Each formulation is a rule named `connected` and, but for the paper's, one named `acyclic`. A cycle
lies within one strongly connected component, so `acyclic` looks at nothing else.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

import networkx as nx
import pyomo.core as pyo

from graphfuse.graph.schema import Graph
from graphfuse.model.choices import Choice, total
from graphfuse.model.constraints.structure import one_head, single_root
from graphfuse.model.rules import Constraint, Model, Rows, constraint


@constraint(family="structure", equation=7)
def connected(model: Model, graph: Graph) -> Rows:
    """A word has a dependent only if it has a head, other than that dependent.

    for each w in W and dependent u:  Σ_l x(w,u,l) ≤ Σ_{h≠u,l} x(h,w,l)
    """
    for node in _words(graph):
        above = model.choices.into[node]
        for dependent, below in _by_node(model.choices.under[node]).items():
            if graph.has_edge(dependent, node):
                yield total(below) <= total([each for each in above if each.head != dependent])
            else:
                yield total(below) <= model.node[node]


@constraint(family="structure", equation=7)
def connected_by_degree(model: Model, graph: Graph) -> Rows:
    """A word has dependents only if it has a head. This accepts a cycle cut off from the root.

    for each w in W:  Σ_{h,l} x(h,w,l) − 1/|W| · Σ_{u,l} x(w,u,l) ≥ 0
    """
    size = len(graph) - 1
    for node in _words(graph):
        if below := model.choices.under[node]:
            yield size * model.node[node] >= total(below)


@constraint(family="structure")
def acyclic_by_depth(model: Model, graph: Graph) -> Rows:
    """No cycle is kept: a word lies deeper than its head (Miller, Tucker and Zemlin).

    for each h, w in a component C:  d(w) ≥ d(h) + 1 − |C| · (1 − Σ_l x(h,w,l)),  0 ≤ d < |C|
    """
    components = _cyclic_components(graph)
    if components:
        model.depth = pyo.Var(pyo.Any, dense=False, domain=pyo.NonNegativeReals)
    for component in components:
        size = len(component)
        for node in sorted(component):
            model.depth[node].setub(size - 1)
        for head, node, arc in _inner_arcs(model, component):
            yield model.depth[head] - model.depth[node] + size * total(arc) <= size - 1


@constraint(family="structure")
def acyclic_by_flow(model: Model, graph: Graph) -> Rows:
    """No cycle is kept: each kept word uses up a unit of a flow that enters from outside.

    for each h, w in a component C:  0 ≤ f(h,w) ≤ (|C| − 1) · Σ_l x(h,w,l)
    for each w in C:  |C| · Σ_{h∉C,l} x(h,w,l) + Σ_h f(h,w) − Σ_u f(w,u) ≥ Σ_{h,l} x(h,w,l)
    """
    components = _cyclic_components(graph)
    if components:
        model.flow = pyo.Var(pyo.Any, dense=False, domain=pyo.NonNegativeReals)
    for component in components:
        size = len(component)
        net = {
            node: size * total(_entering(model, [node], component)) for node in sorted(component)
        }
        for head, node, arc in _inner_arcs(model, component):
            flow = model.flow[head, node]
            net[node] = net[node] + flow
            net[head] = net[head] - flow
            yield flow <= (size - 1) * total(arc)
        for node, inflow in net.items():
            yield inflow >= model.node[node]


@constraint(family="structure")
def acyclic_by_cuts(model: Model, graph: Graph) -> Rows:
    """No cycle is kept: each one that a solution has is cut off, and the model solved again.

    for each cycle S found, and w in S:  Σ_{h∉S,u∈S,l} x(h,u,l) ≥ Σ_{h,l} x(h,w,l)
    """
    if _cyclic_components(graph):
        model.acyclic = pyo.Constraint(pyo.Any)
        model.add_violated_rows = _cut_cycles
    yield from ()


def _cut_cycles(model: Model) -> bool:
    """Add rows against the cycles of the loaded solution, and say whether it had any."""
    rows = model.acyclic
    kept = [(each.head, each.node) for each in model.choices if each.var.value]
    cycles = _cyclic_components(nx.MultiDiGraph(kept)) if rows.active else []
    for cycle in cycles:
        entering = total(_entering(model, sorted(cycle), cycle))
        for node in sorted(cycle):
            rows[len(rows)] = entering >= model.node[node]
    return bool(cycles)


def _words(graph: Graph) -> Iterator[int]:
    root = graph.graph["root"]
    return (node for node in graph if node != root)


def _by_node(choices: Iterable[Choice]) -> dict[int, list[Choice]]:
    grouped = defaultdict(list)
    for choice in choices:
        grouped[choice.node].append(choice)
    return grouped


def _cyclic_components(graph: Graph) -> list[set[int]]:
    return [nodes for nodes in nx.strongly_connected_components(graph) if len(nodes) > 1]


def _inner_arcs(model: Model, component: set[int]) -> Iterator[tuple[int, int, list[Choice]]]:
    for head in sorted(component):
        for node, arc in _by_node(model.choices.under[head]).items():
            if node in component:
                yield head, node, arc


def _entering(model: Model, nodes: Iterable[int], inside: set[int]) -> list[Choice]:
    return [each for node in nodes for each in model.choices.into[node] if each.head not in inside]


FORMULATIONS: dict[str, tuple[Constraint, ...]] = {
    "degree": (one_head, single_root, replace(connected_by_degree, name="connected")),
    "mtz": (one_head, single_root, connected, replace(acyclic_by_depth, name="acyclic")),
    "flow": (one_head, single_root, connected, replace(acyclic_by_flow, name="acyclic")),
    "cuts": (one_head, single_root, connected, replace(acyclic_by_cuts, name="acyclic")),
}
DEFAULT_FORMULATION = "flow"
TREE_RULES = frozenset(rule.name for rules in FORMULATIONS.values() for rule in rules)
