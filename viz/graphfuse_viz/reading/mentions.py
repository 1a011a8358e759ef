"""Which words of a union match, and at which of its two nodes a matched word is shown.

A matched word has a node that it shares, and a second by which its input can name it again.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import networkx as nx

# An input's number, and the index of a token in it.
Origin: TypeAlias = tuple[int, int | None]


class Place(NamedTuple):
    head: Hashable
    node: Hashable


def places(graph: Any, printed: Mapping[Hashable, Any]) -> dict[Origin, Place]:
    """The one edge that stands for each word's own. Empty if no word has a second node."""
    second = nx.get_node_attributes(graph, "mention_of")
    offered, governors = defaultdict(list), {}
    for head, node, variants in graph.edges(data="variants", default=()) if second else ():
        for variant in (each for each in variants if each.kind == "written"):
            offered[_origin(variant)].append(Place(head, node))
            governors[_origin(variant)] = variant.sentence, variant.governor
    printed_at = {_origin(variant): node for node, variant in printed.items() if variant}

    @cache
    def place(word: Origin) -> Place:
        head = place(governors[word]).node if governors[word] in offered else None
        at = printed_at.get(word)
        return min(offered[word], key=lambda p: (p.node != at, p.head != head, p.node in second))

    return {word: place(word) for word in list(offered)}


def matches(graph: Any) -> dict[Hashable, Hashable]:
    """Each node that says the same as another, with the first of those that do."""
    nodes = {
        _origin(variant): graph.nodes[node].get("mention_of", node)
        for _, node, variants in graph.edges(data="variants", default=())
        for variant in variants
    }
    alike = nx.Graph(nx.get_node_attributes(graph, "mention_of").items())
    for _, tokens, is_notable in graph.graph.get("facts", ()):
        if is_notable:
            nx.add_path(alike, dict.fromkeys(nodes[each] for each in tokens if each in nodes))
    order = {node: number for number, node in enumerate(graph)}
    return {
        node: min(group, key=order.__getitem__)
        for group in nx.connected_components(alike.subgraph(graph))
        if len(group) > 1
        for node in group
    }


def _origin(variant: Any) -> Origin:
    return variant.sentence, variant.word
