"""Fills in what a hand-made graph leaves out: default attributes, wordings, and a source."""

from collections.abc import Sequence
from dataclasses import replace

import networkx as nx

from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.languages import Language, language_of
from graphfuse.languages.base import is_word
from graphfuse.modes import GIST, MODES, UNION
from graphfuse.syntax.sentence import Sentence, Token

_GRAPH_KEYS = frozenset({"lang", "task", "mode", "meta", "sentences", "conflicts"})
_NODE_KEYS = frozenset({"form", "lemma", "upos", "entity", "sources"})
_EDGE_KEYS = frozenset({"relation", "marker", "sources", "variants"})

# A token of the made-up source: a node's form (with no marker), or a marker of that node.
_Slot = tuple[int, str]


def completed(graph: Graph) -> Graph:
    """`graph` itself if nothing is missing, else a copy with the gaps filled."""
    if _is_whole(graph):
        return graph
    graph = graph.copy()
    _fill_defaults(graph)
    edges = [edge for edge in graph.edges(keys=True) if not graph.edges[edge].get("variants")]
    for edge, variants in [(edge, _borrowed(graph, edge)) for edge in edges]:
        graph.edges[edge]["variants"] = variants
    if unworded := [edge for edge in edges if not graph.edges[edge]["variants"]]:
        _add_source(graph, unworded)
    _fill_sources(graph, set(edges))
    return graph


def _is_whole(graph: Graph) -> bool:
    return (
        graph.graph.keys() >= _GRAPH_KEYS
        and all(data.keys() >= _NODE_KEYS for _, data in graph.nodes(data=True))
        and all(data.keys() >= _EDGE_KEYS and data["variants"] for *_, data in graph.edges.data())
    )


def _fill_defaults(graph: Graph) -> None:
    given = graph.graph
    usual = GIST if given.get("task") in GIST.tasks else UNION
    mode = MODES[given.get("mode", usual.name)]
    defaults: dict[str, object] = {
        "lang": "en",
        "task": mode.tasks[0],
        "mode": mode.name,
        "meta": {},
        "conflicts": (),
    }
    graph.graph = defaults | given | {"sentences": tuple(given.get("sentences", ()))}
    for _, data in graph.nodes(data=True):
        form = data.setdefault("form", "ROOT")
        data.update({"lemma": form, "upos": "X", "entity": ""} | data)
    for _, _, label, data in graph.edges(keys=True, data=True):
        # Only `marker` is printed: in a label, "obl:in" and "nsubj:pass" look alike.
        data["marker"] = data.get("marker") or ""
        data.setdefault("relation", label.partition(":")[0] if data["marker"] else label)


def _fill_sources(graph: Graph, new_edges: set[Edge]) -> None:
    for edge, data in graph.edges.items():
        if edge in new_edges or "sources" not in data:
            data["sources"] = tuple(sorted({variant.sentence for variant in data["variants"]}))
    everywhere = range(len(graph.graph["sentences"]))
    for node, data in graph.nodes(data=True):
        found = {n for *_, edge in graph.in_edges(node, data=True) for n in edge["sources"]}
        found.update(everywhere if node == graph.graph["root"] else data.get("sources", ()))
        data["sources"] = tuple(number for number in everywhere if number in found)


def _borrowed(graph: Graph, edge: Edge) -> tuple[Variant, ...]:
    """The wordings that the dependent has under other heads with the same marker."""
    _, node, label = edge
    return tuple(
        replace(variant, role=label, governor=None, bonds=())
        for *_, data in graph.in_edges(node, data=True)
        if data["marker"] == graph.edges[edge]["marker"]
        for variant in data.get("variants") or ()
        if variant.kind == "written" and variant.leader in (None, variant.word)
    )


def _add_source(graph: Graph, edges: Sequence[Edge]) -> None:
    """Make up a sentence that has these edges' words, and word the edges from it."""
    language = language_of(graph.graph)
    sentence, position = _sentence(graph, edges, language)
    number = len(graph.graph["sentences"])
    graph.graph["sentences"] += (sentence,)
    for head, node, label in edges:
        data = graph.edges[head, node, label]
        indices = sorted({position[node, data["marker"]], position[node, ""]})
        tokens = tuple(sentence.tokens[index] for index in indices)
        pieces = (piece for token in tokens for piece in token.form.split())
        data["variants"] = (
            Variant(
                sentence=number,
                word=position[node, ""],
                governor=position.get((head, "")),
                tokens=tokens,
                words=sum(map(is_word, pieces)),
                role=label,
            ),
        )


def _sentence(
    graph: Graph, edges: Sequence[Edge], language: Language
) -> tuple[Sentence, dict[_Slot, int]]:
    """The made-up sentence, and where each word and marker stands in it."""
    tree = _spanning_tree(graph, edges)
    position = {slot: index for index, slot in enumerate(_ordered_slots(graph, edges, tree))}
    gap = " " if language.spaced else ""
    tokens: list[Token] = []
    for (node, marker), index in position.items():
        start = tokens[-1].end + len(gap) if tokens else 0
        data = {"form": marker, "lemma": marker, "upos": "ADP", "entity": ""}
        head: int | None = position[node, ""]
        relation = "case"
        if not marker:
            data, head, relation = graph.nodes[node], None, "root"
            for parent, _, arc in tree.in_edges(node, data=True):
                head, relation = position[parent, ""], arc["relation"]
        form, lemma, upos, entity = data["form"], data["lemma"], data["upos"], data["entity"]
        end = start + len(form)
        tokens.append(Token(index, form, lemma, upos, head, relation, start, end, entity=entity))
    return Sentence(gap.join(token.form for token in tokens), tuple(tokens)), position


def _ordered_slots(graph: Graph, edges: Sequence[Edge], tree: "nx.DiGraph[int]") -> list[_Slot]:
    """The words in the order of their nodes, each marker before the phrase that it opens."""
    order = {(node, ""): (node, 0) for node in tree}
    for head, node, label in edges:
        if marker := graph.edges[head, node, label]["marker"]:
            phrase = nx.descendants(tree, node) | {node}
            order[node, marker] = (min(phrase), -len(phrase))
    return sorted(order, key=order.__getitem__)


def _spanning_tree(graph: Graph, edges: Sequence[Edge]) -> "nx.DiGraph[int]":
    """One tree over the edges' dependents, with as many of those edges as will fit."""
    tree: nx.DiGraph[int] = nx.DiGraph()
    tree.add_nodes_from(sorted({node for _, node, _ in edges}))
    depth = nx.shortest_path_length(graph, graph.graph["root"])
    for head, node, label in sorted(edges, key=lambda edge: depth.get(edge[0], len(graph))):
        if head in tree and not tree.in_degree(node) and not nx.has_path(tree, node, head):
            tree.add_edge(head, node, relation=graph.edges[head, node, label]["relation"])
    top, *others = sorted(
        (node for node in tree if not tree.in_degree(node)), key=lambda n: depth.get(n, len(graph))
    )
    tree.add_edges_from(((top, node) for node in others), relation="parataxis")
    return tree
