"""Gives each node its distance from the root."""

import networkx as nx

from graphfuse_viz.diagram import Diagram, Edge


def rank(diagram: Diagram) -> dict[int, int]:
    """Ranks under which edges point away from the root where they can.

    A word that a kept edge holds, or an edge of an input, is not pushed further out by a lesser
    edge: the kept tree stays tight, and joins that run both ways do not stretch the picture.
    """
    forward: nx.DiGraph[int] = nx.DiGraph()
    forward.add_nodes_from(diagram.nodes)
    held_by: dict[int, int] = {}
    for edge in sorted(diagram.edges, key=_lesser):
        if held_by.get(edge.node, _lesser(edge)) < _lesser(edge):
            continue
        if not nx.has_path(forward, edge.node, edge.head):
            forward.add_edge(edge.head, edge.node)
            held_by[edge.node] = _lesser(edge)
    layers = nx.topological_generations(forward)
    return {node: depth for depth, layer in enumerate(layers) for node in layer}


def _lesser(edge: Edge) -> int:
    return 0 if edge.state == "kept" else 2 if edge.is_join else 1
