"""Gives each node its distance from the root."""

import networkx as nx

from graphfuse_viz.diagram import Diagram
from graphfuse_viz.excerpt import precedence


def rank(diagram: Diagram) -> dict[int, int]:
    """Ranks under which edges point away from the root where they can, and none stays in its rank.

    A word that a kept edge holds, or an edge of an input, is not pushed further out by a lesser
    edge: the kept tree stays tight, and joins that run both ways do not stretch the picture.
    """
    forward: nx.DiGraph[int] = nx.DiGraph()
    forward.add_nodes_from(diagram.nodes)
    held_by: dict[int, int] = {}
    for edge in sorted(diagram.edges, key=precedence):
        if held_by.get(edge.node, precedence(edge)) < precedence(edge):
            continue
        if not nx.has_path(forward, edge.node, edge.head):
            forward.add_edge(edge.head, edge.node)
            held_by[edge.node] = precedence(edge)
    while True:
        layers = nx.topological_generations(forward)
        ranks = {node: depth for depth, layer in enumerate(layers) for node in layer}
        level = (e for e in diagram.edges if e.head != e.node and ranks[e.head] == ranks[e.node])
        if not (pairs := [(edge.head, edge.node) for edge in level]):
            return ranks
        # Such an edge would be a hairpin. Its less firmly held end moves out by a rank.
        for pair in pairs:
            inner, outer = sorted(pair, key=lambda node: held_by.get(node, 0))
            if not nx.has_path(forward, outer, inner):
                forward.add_edge(inner, outer)
