"""Cuts a graph down to the edges that a reader can follow."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from graphfuse_viz.diagram import Diagram, Edge


def excerpt(diagram: Diagram, max_edges: int) -> Diagram:
    """Every kept edge, and then the nearest others until there are `max_edges` in all."""
    diagram = diagram.with_only(edge for edge in diagram.edges if not edge.is_spare)
    kept = [edge for edge in diagram.edges if edge.state == "kept"]
    if len(diagram.edges) <= max(max_edges, len(kept)):
        return diagram
    edges = [*kept, *islice(_outwards(diagram), max(0, max_edges - len(kept)))]
    centre = "the kept tree and its near neighbours" if kept else "the part nearest the root"
    note = (
        f"Showing {centre}: {len(edges)} of {len(diagram.edges)} edges, "
        f"{len(diagram.with_only(edges).nodes)} of {len(diagram.nodes)} nodes."
    )
    return diagram.with_only(edges, note)


def spine(diagram: Diagram) -> dict[int, Edge]:
    """The edge from which each node hangs in a spanning tree, every head before its dependents.

    That is its kept edge, or else an input's own if it can be.
    """
    under = defaultdict(list)
    for edge in diagram.edges:
        under[edge.head].append(edge)
    found: dict[int, Edge] = {}
    seen: set[int] = set()
    headed = {edge.node for edge in diagram.edges}
    for top in (diagram.root, *sorted(diagram.nodes, key=headed.__contains__)):
        queue: list[tuple[int, int, Edge | None]] = [(0, 0, None)]
        while queue:
            *_, step = heapq.heappop(queue)
            if (node := step.node if step else top) in seen:
                continue
            seen.add(node)
            if step:
                found[node] = step
            for edge in under[node]:
                heapq.heappush(queue, (precedence(edge), edge.id, edge))
    return found


def precedence(edge: Edge) -> int:
    """Kept edges shape a picture first, then the inputs' own, and offers last."""
    return 0 if edge.state == "kept" else 2 if edge.is_offer else 1


def _outwards(diagram: Diagram) -> Iterator[Edge]:
    """Edges that are not kept, nearest first; at one distance, the heaviest of the inputs' own."""
    under = defaultdict(list)
    for edge in diagram.edges:
        if edge.state != "kept":
            under[edge.head].append(edge)
    queue: list[tuple[int, bool, float, int, Edge]] = []

    def reach(node: int, distance: int) -> None:
        for edge in under.pop(node, []):
            heapq.heappush(queue, (distance, edge.is_offer, -(edge.weight or 0), edge.id, edge))

    # Every input hangs from the root, so what is next to that comes after what is near the tree.
    for start in ([edge.node for edge in diagram.edges if edge.state == "kept"], [diagram.root]):
        for node in start:
            reach(node, 0)
        while queue:
            distance, *_, edge = heapq.heappop(queue)
            yield edge
            reach(edge.node, distance + 1)
