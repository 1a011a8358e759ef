"""Folds phrases into single boxes, to save room. No match, graft or join is folded away."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from graphfuse_viz.diagram import Diagram, Edge, Node, Piece, Wording, text_of
from graphfuse_viz.excerpt import spine
from graphfuse_viz.reading.words import GAP

_MODIFIERS = frozenset({"advmod", "amod", "compound", "det", "flat", "nmod:poss", "nummod"})
_MOST_PRUNED_WORDS = 14


class Folding(NamedTuple):
    """How far to fold.

    Attributes:
        pruned: Whether a pruned subtree becomes one box.
        modifiers: Whether a word takes in the modifiers next to it: "a naval officer".
        subtrees: The most nodes of any other subtree that becomes one box.
    """

    pruned: bool = False
    modifiers: bool = False
    subtrees: int = 1


def folded(sides: Sequence[Diagram], folding: Folding) -> list[Diagram]:
    """Solutions of one graph, each folded into the same boxes."""
    folders = [_Folder(side) for side in sides]
    proposals = [folder.boxes(folding) for folder in folders]
    boxes = {
        top: members
        for top, members in proposals[0].items()
        if all(other.get(top) == members for other in proposals[1:])
    }
    return [folder.fold(boxes) for folder in folders]


class _Folder:
    def __init__(self, diagram: Diagram) -> None:
        self._diagram, self._spine = diagram, spine(diagram)
        self._children = defaultdict(list)
        for node, edge in self._spine.items():
            self._children[edge.head].append(node)
        others = [edge for edge in diagram.edges if self._spine.get(edge.node) is not edge]
        self._crossed = Counter(end for edge in others for end in (edge.head, edge.node))

    def boxes(self, folding: Folding) -> dict[int, frozenset[int]]:
        """The nodes in each box of several, by the node at its top."""
        held = {node: frozenset({node}) for node in self._diagram.nodes}
        # The nodes below which everything is like them.
        uniform: dict[int, frozenset[int]] = {}
        for top in reversed(self._spine):
            children = self._children[top]
            alike = [child for child in children if child in uniform and self._is_like_head(child)]
            if len(alike) == len(children):
                uniform[top] = held[top].union(*(uniform[child] for child in children))
            if top in uniform and self._may_fold(top, uniform[top], folding):
                held[top] = uniform[top]
            elif folding.modifiers:
                held[top] = self._with_modifiers(top, {child: uniform[child] for child in alike})
            for member in held[top] - {top}:
                held.pop(member, None)
        return {top: members for top, members in held.items() if len(members) > 1}

    def fold(self, boxes: Mapping[int, frozenset[int]]) -> Diagram:
        diagram = self._diagram
        tops = {member: top for top, members in boxes.items() for member in members - {top}}
        nodes = {
            id: self._box(node, boxes[id]) if id in boxes else node
            for id, node in diagram.nodes.items()
            if id not in tops
        }
        edges = tuple(edge for edge in diagram.edges if edge.node not in tops)
        return replace(diagram, nodes=nodes, edges=edges)

    def _is_like_head(self, child: int) -> bool:
        edge, nodes = self._spine[child], self._diagram.nodes
        pair = nodes[child], nodes[edge.head]
        return (
            edge.kind == "plain"
            and not self._crossed[child]
            and all(len(node.wordings) == 1 for node in pair)
            and len({(node.state, node.sources, node.match is None) for node in pair}) == 1
        )

    def _may_fold(self, top: int, members: Collection[int], folding: Folding) -> bool:
        is_pruned = self._diagram.nodes[top].state == "pruned"
        return folding.pruned if is_pruned else len(members) <= folding.subtrees

    def _with_modifiers(self, top: int, subtrees: Mapping[int, frozenset[int]]) -> frozenset[int]:
        nodes = self._diagram.nodes
        held = frozenset({top})
        rest = sorted(
            (child for child in subtrees if _is_modifier(self._spine[child])),
            key=lambda child: abs(nodes[child].position - nodes[top].position),
        )
        # "the old" stands between its head's own words, so a gap may have to close step by step.
        for child in rest:
            gaps = len(self._runs(nodes[top], held))
            if len(self._runs(nodes[top], held | subtrees[child])) <= gaps:
                held |= subtrees[child]
        return held

    def _box(self, top: Node, members: Collection[int]) -> Node:
        runs = self._runs(top, members)
        if not runs:
            words = (node.text for node in self._diagram.nodes.values() if node.id in members)
            text = " ".join(words)
        elif top.state == "pruned":
            text = _shortened(runs)
        else:
            text = _joined(runs)
        return replace(top, wordings=(Wording(text, top.wordings[0].sources),))

    def _runs(self, top: Node, members: Collection[int]) -> list[list[Piece]]:
        """The unbroken stretches that these nodes have in the output, or else in an input."""
        diagram = self._diagram
        pieces = diagram.output if top.state == "kept" else ()
        if not pieces and diagram.sources and top.sources:
            pieces = diagram.sources[top.sources[0]].pieces
        runs: list[list[Piece]] = []
        last = None
        for index, piece in enumerate(pieces):
            if piece.node in members and (piece.is_word or self._is_whole_node(piece)):
                if last is None:
                    runs.append([piece])
                else:
                    runs[-1] += pieces[last + 1 : index + 1]
                last = index
            elif piece.is_word:
                last = None
        return runs

    def _is_whole_node(self, piece: Piece) -> bool:
        """Whether a sign such as "$" or "%" is a part of its node's wording, unlike a comma."""
        return piece.node is not None and piece.text in self._diagram.nodes[piece.node].text


def _is_modifier(edge: Edge) -> bool:
    return not _MODIFIERS.isdisjoint({edge.label, edge.label.partition(":")[0]})


def _joined(runs: Iterable[Sequence[Piece]]) -> str:
    return f" {GAP} ".join(map(text_of, runs))


def _shortened(runs: Sequence[Sequence[Piece]]) -> str:
    """The text, or of a long one the two ends: the input above the picture has it all."""
    words = [piece for run in runs for piece in run if piece.is_word]
    if len(words) <= _MOST_PRUNED_WORDS:
        return _joined(runs)
    half = _MOST_PRUNED_WORDS // 2
    end, start = words[half - 1].start, words[1 - half].start
    opening = ([piece for piece in run if piece.start <= end] for run in runs)
    closing = ([piece for piece in run if piece.start >= start] for run in runs)
    return _joined(filter(None, [*opening, *closing]))
