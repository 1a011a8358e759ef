"""Merge aligned trees into one graph."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import networkx as nx

from graphfuse.graph.alignment import Alignment
from graphfuse.graph.grammar import is_pronoun
from graphfuse.graph.occurrence import Occurrence, Source
from graphfuse.graph.referent_bonds import referent_bonds
from graphfuse.graph.schema import Conflict, Graph, Variant
from graphfuse.graph.scope import is_negated
from graphfuse.graph.tree import Tree
from graphfuse.graph.wording import Wording

ROOT = 0


class Merger:
    """The graph of the trees' own edges, and the means to add others.

    Attributes:
        node_of: Each occurrence's node. Nodes are numbered in the order of the text.
        members: Each node's occurrences.
        news: The occurrences that repeat a word of another source, but not its fact.
    """

    def __init__(
        self, trees: Sequence[Tree], sources: Sequence[Source], alignment: Alignment
    ) -> None:
        self.trees, self.sources = trees, sources
        self.language, self.news = trees[0].language, alignment.news
        self.members = _number_nodes(sources, alignment)
        self.node_of = {each: node for node, group in self.members.items() for each in group}
        bonds = referent_bonds(alignment)
        self.wordings = [Wording(*pair, bonds) for pair in zip(trees, sources, strict=True)]

        self.graph: Graph = nx.MultiDiGraph(
            root=ROOT,
            lang=self.language.code,
            sentences=tuple(tree.sentence for tree in trees),
            conflicts=tuple(self._conflicts(alignment)),
        )
        everyone = tuple(range(len(trees)))
        self.graph.add_node(
            ROOT, form="ROOT", lemma="ROOT", upos="ROOT", entity="", sources=everyone
        )
        for node, group in self.members.items():
            self._add_node(node, group)
        for wording in self.wordings:
            for occurrence, variant in wording.written.items():
                self.offer_in_place(occurrence, variant)

    def offer(
        self, head: int, occurrence: Occurrence, variant: Variant,
        *, label: str, relation: str, marker: str = "", is_join: bool = False,
    ) -> None:  # fmt: skip
        """Add a variant to the edge from `head` to the occurrence's node, making it if need be."""
        node = self.node_of[occurrence]
        edge = self.graph.get_edge_data(head, node, label)
        sources = () if is_join else (variant.sentence,)
        if edge is None:
            self.graph.add_edge(
                head, node, label,
                relation=relation, marker=marker, weight=0.0, sources=sources, variants=(variant,),
            )  # fmt: skip
        else:
            edge["sources"] = tuple(sorted({*edge["sources"], *sources}))
            edge["variants"] += (variant,)

    def offer_in_place(self, occurrence: Occurrence, variant: Variant) -> None:
        """Add a variant to the edge that the occurrence has in its source."""
        if not occurrence.head:
            self.offer_as_root(occurrence, variant)
            return
        phrase = occurrence.phrase
        self.offer(
            self.node_of[occurrence.head], occurrence, variant,
            label=phrase.label, relation=phrase.relation, marker=phrase.marker,
        )  # fmt: skip

    def offer_as_root(self, occurrence: Occurrence, variant: Variant) -> None:
        self.offer(ROOT, occurrence, variant, label="root", relation="root")

    def _add_node(self, node: int, group: list[Occurrence]) -> None:
        fullest = max(group, key=lambda each: (not is_pronoun(each.phrase), len(each.phrase.core)))
        concepts = frozenset[str]().union(*(each.concepts for each in group))
        self.graph.add_node(
            node,
            form=self._text(fullest),
            lemma=fullest.phrase.lemma,
            upos=fullest.phrase.upos,
            entity=fullest.phrase.entity or max(each.phrase.entity for each in group),
            sources=tuple(each.sentence for each in group),
            concepts=() if self.news.issuperset(group) else tuple(sorted(concepts)),
        )

    def _text(self, occurrence: Occurrence) -> str:
        core = occurrence.phrase.core
        return core[0].form if len(core) == 1 else self.trees[occurrence.sentence].text(core)

    def _conflicts(self, alignment: Alignment) -> Iterator[Conflict]:
        seen = set()
        for kind, topic, sides in alignment.disagreements:
            nodes = tuple(self.node_of[side] for side in sides)
            if len(set(nodes)) > 1 and frozenset(nodes) not in seen:
                seen.add(frozenset(nodes))
                values = tuple(self._claim(side) for side in sides)
                sentences = tuple(side.sentence for side in sides)
                yield Conflict(kind, self._text(topic), values, sentences, nodes)

    def _claim(self, side: Occurrence) -> str:
        """A conflict's side in words: a value alone, a verb with its auxiliaries and negation."""
        if not side.is_clause:
            return self._text(side)
        words = [*side.phrase.core, *side.phrase.helpers("aux", "cop", "advmod", "compound")]
        for child in side.phrase.dependents("nsubj", "obj", "advmod"):
            if is_negated(child, self.language) or child.lemma.casefold() in self.language.doubts:
                words += child.core + child.function_words
        words.sort(key=lambda token: token.index)
        spaces = [
            self.language.spaced and left.end != right.start for left, right in pairwise(words)
        ]
        return "".join(
            " " * space + t.form for space, t in zip([False, *spaces], words, strict=True)
        )


def _number_nodes(sources: Sequence[Source], alignment: Alignment) -> dict[int, list[Occurrence]]:
    group_of = {each: group for group in alignment.groups for each in group}
    members: dict[int, list[Occurrence]] = {}
    for source in sources:
        for occurrence in sorted(source, key=lambda each: each.phrase.word.index):
            group = sorted(group_of.get(occurrence, [occurrence]), key=lambda each: each.sentence)
            if group[0] is occurrence:
                members[len(members) + 1] = group
    return members
