"""Cuts a graph that is too large to read down to its kept tree and what lies near it."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from graphfuse_viz.diagram import Diagram, Edge


def excerpt(diagram: Diagram, max_edges: int) -> Diagram:
    """Every kept edge, and then the nearest others until there are `max_edges` in all."""
    kept = [edge for edge in diagram.edges if edge.state == "kept"]
    if len(diagram.edges) <= max(max_edges, len(kept)):
        return diagram
    # Every input hangs from the root, so being next to that is not being near the tree.
    tree = {edge.node for edge in kept} or {diagram.root}
    near = islice(_outwards(diagram, tree), max(0, max_edges - len(kept)))
    edges = tuple(sorted([*kept, *near], key=lambda edge: edge.id))
    shown = {diagram.root, *(end for edge in edges for end in (edge.head, edge.node))}
    centre = "the kept tree and its near neighbours" if kept else "the part nearest the root"
    note = (
        f"Showing {centre}: {len(edges)} of {len(diagram.edges)} edges, "
        f"{len(shown)} of {len(diagram.nodes)} nodes."
    )
    return replace(diagram, edges=edges, note=note)


def _outwards(diagram: Diagram, start: set[int]) -> Iterator[Edge]:
    """Edges that are not kept, nearest first; at one distance, the heaviest of the inputs' own."""
    under = defaultdict(list)
    for edge in diagram.edges:
        if edge.state != "kept":
            under[edge.head].append(edge)
    queue: list[tuple[int, bool, float, int, Edge]] = []

    def reach(node: int, distance: int) -> None:
        for edge in under.pop(node, []):
            heapq.heappush(queue, (distance, edge.is_join, -(edge.weight or 0), edge.id, edge))

    for node in start:
        reach(node, 0)
    while queue:
        distance, *_, edge = heapq.heappop(queue)
        yield edge
        reach(edge.node, distance + 1)
