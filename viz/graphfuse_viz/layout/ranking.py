"""Gives each node its distance from the root."""

import networkx as nx

from graphfuse_viz.diagram import Diagram


def rank(diagram: Diagram) -> dict[int, int]:
    """Ranks under which kept edges point away from the root, and the inputs' own where they can.

    The joins that were not taken have no say: they run both ways between the same words, and
    would only stretch the picture.
    """
    forward: nx.DiGraph[int] = nx.DiGraph()
    forward.add_nodes_from(diagram.nodes)
    for edge in sorted(diagram.edges, key=lambda edge: (edge.state != "kept", edge.is_join)):
        spare = edge.is_join and edge.state != "kept" and forward.in_degree(edge.node) > 0
        if not spare and not nx.has_path(forward, edge.node, edge.head):
            forward.add_edge(edge.head, edge.node)
    layers = nx.topological_generations(forward)
    return {node: depth for depth, layer in enumerate(layers) for node in layer}
