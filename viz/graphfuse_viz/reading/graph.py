"""The nodes and edges, and the diagram as a whole."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx

from graphfuse_viz.diagram import (
    Cause,
    Conflict,
    Diagram,
    Edge,
    Kind,
    Node,
    Omission,
    Piece,
    Source,
    State,
    Wording,
)
from graphfuse_viz.errors import DrawError
from graphfuse_viz.reading.mentions import matches, places
from graphfuse_viz.reading.sentences import Written, read_output, read_source
from graphfuse_viz.reading.words import printable, short_wording

if TYPE_CHECKING:
    Graph: TypeAlias = nx.MultiDiGraph[Any]
else:
    Graph = nx.MultiDiGraph

Attributes: TypeAlias = Mapping[str, Any]

_REASONS = {
    "length": "It was cut for length.",
    "conflict": "The inputs disagree.",
    "request": "A request or a rule of yours keeps it out.",
    "no sound place": "It has no sound place in the sentence.",
}


def read(graph: Graph) -> Diagram:
    """Read a graph, solved or not. It needs a root; every other attribute is optional."""
    _check(graph)
    reader = _Reader(graph)
    edges = list(reader.edges())
    written = [each for _, own in edges for each in own]
    output = read_output(graph.graph, reader.ids)
    sources = tuple(
        read_source(number, sentence, written, output)
        for number, sentence in enumerate(graph.graph.get("sentences", ()))
    )
    positions = _positions([*(source.pieces for source in sources), output])
    return Diagram(
        root=reader.ids[graph.graph["root"]],
        nodes={node.id: node for node in reader.nodes(positions)},
        edges=tuple(edge for edge, _ in edges),
        sources=sources,
        output=output,
        lang=graph.graph.get("lang", ""),
        conflicts=tuple(map(_conflict, graph.graph.get("conflicts", ()))),
        omissions=tuple(_omission(each, sources) for each in graph.graph.get("omitted", ())),
    )


def _check(graph: object) -> None:
    if not isinstance(graph, nx.MultiDiGraph):
        raise DrawError(
            f"cannot draw a {type(graph).__name__}; pass a networkx.MultiDiGraph, "
            "such as fusion.graph"
        )
    if graph.graph.get("root") not in graph:
        raise DrawError('the graph has no root; set graph.graph["root"] to one of its nodes')


class _Reader:
    """Reads nodes and edges, knowing which are kept and in which wording."""

    def __init__(self, graph: Graph) -> None:
        self.ids = {node: number for number, node in enumerate(graph)}
        self._graph, self._root = graph, graph.graph["root"]
        self._texts = [printable(each.text) for each in graph.graph.get("sentences", ())]
        self._solved = any("kept" in data for *_, data in graph.edges(data=True))
        self._printed = {
            node: _printed_variant(data)
            for _, node, data in graph.edges(data=True)
            if data.get("kept")
        }
        self._places = places(graph, self._printed)
        used = {place.node for place in self._places.values()} | self._printed.keys()
        self._spare = nx.get_node_attributes(graph, "mention_of").keys() - used

    def edges(self) -> Iterator[tuple[Edge, list[Written]]]:
        """Each edge, with the words whose own edge it is."""
        for number, (head, node, label, data) in enumerate(self._graph.edges(keys=True, data=True)):
            variants = data.get("variants", ())
            own = [
                (variant, cause)
                for variant, cause in zip(variants, _causes(data), strict=True)
                if self._is_own(variant, (head, node))
            ]
            is_double = not own and any(variant.kind == "written" for variant in variants)
            edge = Edge(
                id=number,
                head=self.ids[head],
                node=self.ids[node],
                label=printable(label),
                weight=data.get("weight"),
                sources=tuple(data.get("sources", ())),
                state=self._state(bool(data.get("kept"))),
                kind=self._kind(head, data),
                is_offer=bool(variants) and not own,
                is_spare=not data.get("kept") and (is_double or bool(self._spare & {head, node})),
                cause=_edge_cause(data),
            )
            yield edge, [Written(edge, *each) for each in own]

    def nodes(self, positions: Mapping[int, float]) -> Iterator[Node]:
        firsts = {node: self.ids[first] for node, first in matches(self._graph).items()}
        for node, data in self._graph.nodes(data=True):
            is_root = node == self._root
            form = printable(data.get("form") or ("ROOT" if is_root else node))
            sources = () if is_root else tuple(data.get("sources", ()))
            yield Node(
                id=self.ids[node],
                form=form,
                wordings=self._wordings(node) or (Wording(form, sources),),
                sources=sources,
                state=self._state(is_root or node in self._printed),
                position=positions.get(self.ids[node], 0.0),
                match=firsts.get(node, self.ids[node] if len(sources) > 1 else None),
            )

    def _is_own(self, variant: Any, ends: tuple[Hashable, Hashable]) -> bool:
        word = variant.sentence, variant.word
        return bool(variant.kind == "written" and self._places.get(word, ends) == ends)

    def _state(self, kept: bool) -> State:
        if not self._solved:
            return "open"
        return "kept" if kept else "pruned"

    def _kind(self, head: Hashable, data: Attributes) -> Kind:
        variants, sources = data.get("variants", ()), data.get("sources", ())
        printed = _printed_variant(data) if data.get("kept") else None
        if {variant.kind for variant in ([printed] if printed else variants)} == {"graft"}:
            return "graft"
        if variants and not sources:
            return "join"
        host = self._printed.get(head)
        return "graft" if printed and host and host.sentence not in sources else "plain"

    def _wordings(self, node: Hashable) -> tuple[Wording, ...]:
        """Each input's wording, the printed one first. Inputs that agree share theirs."""
        printed = self._printed.get(node)
        offered = [
            (variant, str(label), variant is printed and data.get("kept", False))
            for *_, label, data in self._graph.in_edges(node, keys=True, data=True)
            for variant in data.get("variants", ())
            if _has_main_word(variant) and variant.sentence < len(self._texts)
        ]
        offered.sort(key=lambda each: (not each[2], each[0].kind != "written", each[0].sentence))
        texts: dict[int, str] = {}
        for variant, label, _ in offered:
            if variant.sentence not in texts:
                texts[variant.sentence] = short_wording(
                    variant, label, self._texts[variant.sentence]
                )
        if printed and not _has_main_word(printed) and printed.sentence in texts:
            # A verb that is only understood: "Ann sang in Rome, and (sang) in Bern."
            texts = {printed.sentence: f"({texts.pop(printed.sentence)})", **texts}
        alike: dict[str, list[int]] = {}
        for source, text in texts.items():
            alike.setdefault(text.casefold(), []).append(source)
        return tuple(Wording(texts[each[0]], tuple(sorted(each))) for each in alike.values())


def _has_main_word(variant: Any) -> bool:
    return any(token.index == variant.word for token in variant.tokens)


def _printed_variant(data: Attributes) -> Any:
    variants = data.get("variants", ())
    return variants[data.get("chosen") or 0] if variants else None


def _causes(data: Attributes) -> list[Cause | None]:
    """Why each variant of an edge is not printed. A graph may have only the edge's reason."""
    count = len(data.get("variants", ()))
    if len(causes := data.get("causes", ())) == count:
        return [cause and _cause(cause["text"], cause["rules"]) for cause in causes]
    return [_cause(data["reason"], {}) if data.get("reason") else None] * count


def _edge_cause(data: Attributes) -> Cause | None:
    if not data.get("reason"):
        return None
    plain = _cause(data["reason"], {})
    return next((cause for cause in _causes(data) if cause and cause.text == plain.text), plain)


def _cause(text: str, rules: Mapping[str, str]) -> Cause:
    return Cause(printable(text), tuple((printable(k), printable(v)) for k, v in rules.items()))


def _conflict(record: Any) -> Conflict:
    sides = zip(map(printable, record.values), record.sentences, strict=True)
    return Conflict(printable(record.about), tuple(sides))


def _omission(record: Any, sources: Sequence[Source]) -> Omission:
    """Its reason is that of its topmost word, if the graph has reasons."""
    phrases = sources[record.sentence].phrases
    inside = {each.word: each for each in phrases if record.start <= each.start < record.end}
    causes = (each.cause for each in inside.values() if each.governor not in inside)
    cause = next(filter(None, causes), Cause(_REASONS.get(record.reason, record.reason)))
    return Omission(record.sentence, record.start, record.end, printable(record.text), cause.text)


def _positions(sentences: Iterable[Sequence[Piece]]) -> dict[int, float]:
    """How far along the last sentence that has it each node stands."""
    return {
        piece.node: piece.start / pieces[-1].end
        for pieces in sentences
        for piece in pieces
        if piece.node is not None
    }
