"""Merge aligned trees into one graph."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import networkx as nx

from graphfuse.alignment import Alignment
from graphfuse.analysis.grammar import is_pronoun
from graphfuse.analysis.scope import is_negated
from graphfuse.analysis.tree import Phrase, Source, Tree
from graphfuse.graph.referent_bonds import referent_bonds
from graphfuse.graph.schema import ROOT, Conflict, Graph, Variant
from graphfuse.graph.wording import Wording
from graphfuse.lexicon import Lexicon


class Merger:
    """The graph of the trees' own edges, and the means to add others.

    Attributes:
        members: Each node's phrases. Nodes are numbered in the order of the text.
        news: The phrases that repeat a word of another source, but not its fact.
    """

    def __init__(
        self,
        trees: Sequence[Tree],
        sources: Sequence[Source],
        alignment: Alignment,
        lexicon: Lexicon,
    ) -> None:
        self.trees, self.sources, self.lexicon = trees, sources, lexicon
        self.language, self.news = trees[0].language, alignment.news
        self.members = _number_nodes(sources, alignment)
        for node, group in self.members.items():
            for phrase in group:
                phrase.node = node
        bonds = referent_bonds(alignment)
        self.wordings = [Wording(*pair, bonds) for pair in zip(trees, sources, strict=True)]

        self.graph: Graph = nx.MultiDiGraph(
            root=ROOT,
            lang=self.language.code,
            sentences=tuple(tree.sentence for tree in trees),
            trees=tuple(trees),
            conflicts=tuple(self._conflicts(alignment)),
        )
        everyone = tuple(range(len(trees)))
        self.graph.add_node(
            ROOT, form="ROOT", lemma="ROOT", upos="ROOT", entity="", sources=everyone
        )
        for node, group in self.members.items():
            self._add_node(node, group)
        for wording in self.wordings:
            for phrase, variant in wording.written.items():
                self.offer_in_place(phrase, variant)

    def offer(
        self, head: int, phrase: Phrase, variant: Variant,
        *, label: str, relation: str, marker: str = "", is_join: bool = False,
    ) -> None:  # fmt: skip
        """Add a variant to the edge from `head` to the phrase's node, making it if need be."""
        node = phrase.node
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

    def offer_in_place(self, phrase: Phrase, variant: Variant) -> None:
        """Add a variant to the edge that the phrase has in its source."""
        if not phrase.head:
            self.offer_as_root(phrase, variant)
            return
        self.offer(
            phrase.head.node, phrase, variant,
            label=phrase.label, relation=phrase.relation, marker=phrase.marker,
        )  # fmt: skip

    def offer_as_root(self, phrase: Phrase, variant: Variant) -> None:
        self.offer(ROOT, phrase, variant, label="root", relation="root")

    def _add_node(self, node: int, group: list[Phrase]) -> None:
        fullest = max(group, key=lambda each: (not is_pronoun(each), len(each.core)))
        concepts = frozenset[str]().union(*(each.concepts for each in group))
        self.graph.add_node(
            node,
            form=self._text(fullest),
            lemma=fullest.lemma,
            upos=fullest.upos,
            entity=fullest.entity or max(each.entity for each in group),
            sources=tuple(each.sentence for each in group),
            concepts=() if self.news.issuperset(group) else tuple(sorted(concepts)),
        )

    def _text(self, phrase: Phrase) -> str:
        core = phrase.core
        return core[0].form if len(core) == 1 else self.trees[phrase.sentence].text(core)

    def _conflicts(self, alignment: Alignment) -> Iterator[Conflict]:
        seen = set()
        for kind, topic, sides in alignment.disagreements:
            nodes = tuple(side.node for side in sides)
            if len(set(nodes)) > 1 and frozenset(nodes) not in seen:
                seen.add(frozenset(nodes))
                values = tuple(self._claim(side) for side in sides)
                sentences = tuple(side.sentence for side in sides)
                yield Conflict(kind, self._text(topic), values, sentences, nodes)

    def _claim(self, side: Phrase) -> str:
        """A conflict's side in words: a value alone, a verb with its auxiliaries and negation."""
        if not side.is_clause:
            return self._text(side)
        words = [*side.core, *side.helpers("aux", "cop", "advmod", "compound")]
        for child in side.dependents("nsubj", "obj", "advmod"):
            if is_negated(child, self.language) or child.lemma.casefold() in self.language.doubts:
                words += child.core + child.function_words
        words.sort(key=lambda token: token.index)
        spaces = [
            self.language.spaced and left.end != right.start for left, right in pairwise(words)
        ]
        return "".join(
            " " * space + t.form for space, t in zip([False, *spaces], words, strict=True)
        )


def _number_nodes(sources: Sequence[Source], alignment: Alignment) -> dict[int, list[Phrase]]:
    group_of = {each: group for group in alignment.groups for each in group}
    members: dict[int, list[Phrase]] = {}
    for source in sources:
        for phrase in sorted(source, key=lambda each: each.word.index):
            group = sorted(group_of.get(phrase, [phrase]), key=lambda each: each.sentence)
            if group[0] is phrase:
                members[len(members) + 1] = group
    return members
