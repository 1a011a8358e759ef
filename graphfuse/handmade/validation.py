"""Checks a graph that may have been made or edited by hand."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from numbers import Real
from typing import Any

import networkx as nx

from graphfuse.errors import InputError
from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.handmade.completion import completed
from graphfuse.modes import MODES
from graphfuse.syntax.sentence import Sentence


def checked(graph: Graph) -> Graph:
    """`graph` if it is whole, else a completed copy. Raises `InputError` if it cannot be used."""
    if not isinstance(graph, nx.MultiDiGraph):
        raise InputError(f"the graph must be a networkx.MultiDiGraph, not a {type(graph).__name__}")
    for fault in _faults(graph):
        raise InputError(fault)
    return completed(graph)


def _faults(graph: Graph) -> Iterator[str]:
    root = graph.graph.get("root")
    if root not in graph:
        yield f'graph.graph["root"] must be a node of the graph, but it is {root!r}'
    if not graph.out_degree(root):
        yield f"no edge leaves the root; add one from node {root} to the main verb"
    if "mode" in graph.graph and graph.graph["mode"] not in list(MODES):
        yield f"the graph's mode is {graph.graph['mode']!r}; choose from {', '.join(MODES)}"
    sentences = graph.graph.get("sentences", ())
    if not all(isinstance(sentence, Sentence) for sentence in sentences):
        yield 'graph.graph["sentences"] must hold what graphfuse.parse returns, or be left out'
    for node, data in graph.nodes(data=True):
        if type(node) is not int:
            yield f"node {node!r} must be an int; see networkx.convert_node_labels_to_integers"
        if node != root and not (isinstance(data.get("form"), str) and data["form"].strip()):
            yield f"node {node} has no `form`; give it the word that it stands for"
    for head, node, label, data in graph.edges(keys=True, data=True):
        if fault := _edge_fault((head, node, label), data, root, len(sentences)):
            yield f"edge {(head, node, label)} {fault}"


def _edge_fault(edge: Edge, data: Mapping[str, Any], root: object, sources: int) -> str | None:
    head, node, label = edge
    weight = data.get("weight")
    if not isinstance(label, str) or not label:
        return 'has no label; pass one as its key, such as key="nsubj"'
    if node == root:
        return "leads to the root, which has no head; remove it"
    if node == head:
        return "makes a word its own head; remove it"
    if not isinstance(weight, float | Real) or not math.isfinite(weight):
        return f"needs a finite number as its `weight`, not {weight!r}"
    for variant in data.get("variants") or ():
        if not isinstance(variant, Variant):
            return f"has a {type(variant).__name__} in `variants`; use Variant, or leave them out"
        if not 0 <= variant.sentence < sources:
            return f"has a variant from sentence {variant.sentence}, which the graph does not have"
        if variant.word not in [token.index for token in (*variant.tokens, *variant.elided)]:
            return f"has a variant whose `tokens` lack its main word, token {variant.word}"
    return None


def kept_variants(graph: Graph) -> dict[Edge, int]:
    """The kept edges of a solved graph, each with the number of its wording."""
    chosen = {edge: data["chosen"] for edge, data in graph.edges.items() if data["kept"]}
    for edge, number in chosen.items():
        if number not in range(len(graph.edges[edge]["variants"])):
            raise InputError(f"edge {edge} is kept, but has no variant {number} to be `chosen`")
    return chosen


def tree_fault(graph: Graph, edges: Collection[Edge]) -> str | None:
    """What keeps `edges` from being one tree under the root, if anything does."""
    root = graph.graph["root"]
    if (tops := sum(head == root for head, _, _ in edges)) != 1:
        return f"{tops} edges leave the root"
    for node, heads in Counter(node for _, node, _ in edges).items():
        if heads > 1:
            return f"{graph.nodes[node]['form']!r} has {heads} heads"
    head_of = {node: head for head, node, _ in edges}
    rooted = {root}
    for node in head_of:
        path = set()
        while node not in rooted:
            if node in path or node not in head_of:
                return f"{graph.nodes[node]['form']!r} is cut off from the root"
            path.add(node)
            node = head_of[node]
        rooted |= path
    return None
