"""Interchangeable ways to say that every kept edge hangs from the root.

Each formulation is a rule named `connected` and, but for the paper's, one named `acyclic`. A cycle
lies within one strongly connected component, so `acyclic` looks at nothing else.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

import pyomo.core as pyo

from graphfuse.graph.schema import Graph
from graphfuse.model.choices import Choice, total
from graphfuse.model.constraints.structure import one_head, single_root
from graphfuse.model.rules import Constraint, Model, Rows, constraint
from graphfuse.model.subtours import cyclic_components, depth_rows, flow_rows, violated_cuts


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
    yield from depth_rows(model, model.choices, cyclic_components(graph))


@constraint(family="structure")
def acyclic_by_flow(model: Model, graph: Graph) -> Rows:
    """No cycle is kept: each kept word uses up a unit of a flow that enters from outside.

    for each h, w in a component C:  0 ≤ f(h,w) ≤ (|C| − 1) · Σ_l x(h,w,l)
    for each w in C:  |C| · Σ_{h∉C,l} x(h,w,l) + Σ_h f(h,w) − Σ_u f(w,u) ≥ Σ_{h,l} x(h,w,l)
    """
    yield from flow_rows(model, model.choices, cyclic_components(graph))


@constraint(family="structure")
def acyclic_by_cuts(model: Model, graph: Graph) -> Rows:
    """No cycle is kept: each one that a solution has is cut off, and the model solved again.

    for each cycle S found, and w in S:  Σ_{h∉S,u∈S,l} x(h,u,l) ≥ Σ_{h,l} x(h,w,l)
    """
    if cyclic_components(graph):
        model.acyclic = pyo.Constraint(pyo.Any)
        model.add_violated_rows = _cut_cycles
    yield from ()


def _cut_cycles(model: Model) -> bool:
    """Add rows against the cycles of the loaded solution, and say whether it had any."""
    rows = model.acyclic
    cuts = list(violated_cuts(model.choices)) if rows.active else []
    for cut in cuts:
        rows[len(rows)] = cut
    return bool(cuts)


def _words(graph: Graph) -> Iterator[int]:
    root = graph.graph["root"]
    return (node for node in graph if node != root)


def _by_node(choices: Iterable[Choice]) -> dict[int, list[Choice]]:
    grouped = defaultdict(list)
    for choice in choices:
        grouped[choice.node].append(choice)
    return grouped


FORMULATIONS: dict[str, tuple[Constraint, ...]] = {
    "degree": (one_head, single_root, replace(connected_by_degree, name="connected")),
    "mtz": (one_head, single_root, connected, replace(acyclic_by_depth, name="acyclic")),
    "flow": (one_head, single_root, connected, replace(acyclic_by_flow, name="acyclic")),
    "cuts": (one_head, single_root, connected, replace(acyclic_by_cuts, name="acyclic")),
}
DEFAULT_FORMULATION = "flow"
TREE_RULES = frozenset(rule.name for rules in FORMULATIONS.values() for rule in rules)
