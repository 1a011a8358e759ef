"""Reads a fusion graph into a `Diagram`. No other module knows the graph's attribute names."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx

from graphfuse_viz.diagram import Diagram, Edge, Node, Phrase, Piece, Source, State
from graphfuse_viz.errors import DrawError

if TYPE_CHECKING:
    Graph: TypeAlias = nx.MultiDiGraph[Any]
else:
    Graph = nx.MultiDiGraph

# XML cannot hold most of these, and the rest would break a line of text or have no glyph.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_MAX_NAMES = 3


def read(graph: Graph) -> Diagram:
    """Read a graph, solved or not. It needs a root; every other attribute is optional."""
    _check(graph)
    ids = {node: number for number, node in enumerate(graph)}
    wordings = list(_read_edges(graph, ids))
    edges = tuple(edge for edge, _ in wordings)
    written = [
        (edge, variant)
        for edge, variants in wordings
        for variant in variants
        if variant.kind == "written"
    ]
    output = _read_output(graph, ids)
    sources = tuple(
        _read_source(number, sentence, written, output)
        for number, sentence in enumerate(graph.graph.get("sentences", ()))
    )
    nodes = _read_nodes(graph, ids, edges, _positions([*(s.pieces for s in sources), output]))
    root = ids[graph.graph["root"]]
    return Diagram(root, nodes, edges, sources, output, graph.graph.get("lang", ""))


def printable(text: object) -> str:
    """The text with a space for each control character, so that offsets still hold."""
    return _UNPRINTABLE.sub(" ", str(text))


def _check(graph: object) -> None:
    if not isinstance(graph, nx.MultiDiGraph):
        raise DrawError(
            f"cannot draw a {type(graph).__name__}; pass a networkx.MultiDiGraph, "
            "such as fusion.graph"
        )
    if graph.graph.get("root") not in graph:
        raise DrawError('the graph has no root; set graph.graph["root"] to one of its nodes')


def _read_edges(graph: Graph, ids: Mapping[Hashable, int]) -> Iterator[tuple[Edge, Sequence[Any]]]:
    solved = any("kept" in data for *_, data in graph.edges(data=True))
    for number, (head, node, label, data) in enumerate(graph.edges(keys=True, data=True)):
        sources = tuple(data.get("sources", ()))
        variants = data.get("variants", ())
        edge = Edge(
            id=number,
            head=ids[head],
            node=ids[node],
            label=printable(label),
            weight=data.get("weight"),
            sources=sources,
            state=_state(solved, bool(data.get("kept"))),
            is_join=bool(variants) and not sources,
            reason=printable(data.get("reason") or ""),
        )
        yield edge, variants


def _read_nodes(
    graph: Graph,
    ids: Mapping[Hashable, int],
    edges: Sequence[Edge],
    positions: Mapping[int, float],
) -> dict[int, Node]:
    solved = any(edge.state != "open" for edge in edges)
    root = graph.graph["root"]
    kept = {ids[root], *(edge.node for edge in edges if edge.state == "kept")}
    return {
        ids[node]: Node(
            id=ids[node],
            form=printable(_name(graph, node)),
            sources=() if node == root else tuple(data.get("sources", ())),
            state=_state(solved, ids[node] in kept),
            position=positions.get(ids[node], 0.0),
        )
        for node, data in graph.nodes(data=True)
    }


def _name(graph: Graph, node: Hashable) -> str:
    """The node's form, and the other words that were merged into it: "found / discovered"."""
    data = graph.nodes[node]
    form = str(data.get("form") or ("ROOT" if node == graph.graph["root"] else node))
    others: dict[str, str] = {}
    for *_, edge in graph.in_edges(node, data=True):
        for token in (t for v in edge.get("variants", ()) for t in v.tokens if t.index == v.word):
            if token.form.casefold() not in form.casefold():
                others.setdefault(token.lemma.casefold(), token.form)
    others.pop(str(data.get("lemma", form)).casefold(), None)
    names = [form, *others.values()]
    return " / ".join(names if len(names) <= _MAX_NAMES else [*names[:_MAX_NAMES], "…"])


def _state(solved: bool, kept: bool) -> State:
    if not solved:
        return "open"
    return "kept" if kept else "pruned"


def _positions(sentences: Iterable[Sequence[Piece]]) -> dict[int, float]:
    """How far along the last sentence that has it each node stands."""
    return {
        piece.node: piece.start / pieces[-1].end
        for pieces in sentences
        for piece in pieces
        if piece.node is not None
    }


def _read_output(graph: Graph, ids: Mapping[Hashable, int]) -> tuple[Piece, ...]:
    words = (
        Piece(
            printable(word.form),
            word.start,
            ids.get(word.node),
            origins=tuple(tuple(span) for span in word.sources),
        )
        for word in graph.graph.get("words", ())
    )
    return _with_spaces(words, printable(graph.graph.get("text") or ""))


def _read_source(
    number: int, sentence: Any, written: Iterable[tuple[Edge, Any]], output: Sequence[Piece]
) -> Source:
    text = printable(sentence.text)
    own = [(edge, variant) for edge, variant in written if variant.sentence == number]
    node_at = {token.start: edge.node for edge, variant in own for token in variant.tokens}
    printed = {
        offset
        for piece in output
        for origin, start, end in piece.origins
        if origin == number
        for offset in range(start, end)
    }
    words = (
        Piece(text[start:end], start, node_at.get(start), bool(output) and start not in printed)
        for start, end in _spans(sentence.tokens)
    )
    pieces = _with_spaces(_sparing_marks(words), text)
    return Source(number, pieces, _read_phrases(own, sentence.tokens, text))


def _sparing_marks(words: Iterable[Piece]) -> Iterator[Piece]:
    """Punctuation counts as dropped only beside a dropped word."""
    for _, group in groupby(words, key=lambda word: word.dropped):
        run = list(group)
        has_word = any(character.isalnum() for word in run for character in word.text)
        yield from run if has_word else (replace(mark, dropped=False) for mark in run)


def _read_phrases(
    written: Iterable[tuple[Edge, Any]], tokens: Sequence[Any], text: str
) -> tuple[Phrase, ...]:
    # One occurrence may have several variants; any of them says where it hangs.
    phrases = {
        v.word: Phrase(_wording(v, text), v.word, tokens[v.word].start, v.governor, edge)
        for edge, v in written
    }
    return tuple(phrases[word] for word in sorted(phrases))


def _wording(variant: Any, text: str) -> str:
    """A variant's tokens as the input spells them, such as "in a…plan", less outer punctuation."""
    words = [
        token for token in variant.tokens if token.upos != "PUNCT" or token.index == variant.word
    ]
    spans = _spans(t for t in variant.tokens if words[0].index <= t.index <= words[-1].index)
    parts, previous_end = [], spans[0][0]
    for start, end in spans:
        between = text[previous_end:start]
        parts += ["…" if between.strip() else between[:1], text[start:end]]
        previous_end = end
    return "".join(parts)


def _spans(tokens: Iterable[Any]) -> list[tuple[int, int]]:
    """The tokens' offsets, once each: the words of a contraction such as "im" share theirs."""
    return sorted({(token.start, token.end) for token in tokens})


def _with_spaces(words: Iterable[Piece], text: str) -> tuple[Piece, ...]:
    """The words and what lies between them, which together spell the text."""
    pieces, end = [], 0
    for word in words:
        if word.start >= end:
            pieces += [Piece(text[end : word.start], end), word]
            end = word.end
    pieces.append(Piece(text[end:], end))
    return tuple(piece for piece in pieces if piece.text)
