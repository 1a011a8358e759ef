"""Merge aligned trees into one graph."""

from collections.abc import Iterator, Sequence
from itertools import count

import networkx as nx

from graphfuse.alignment import Alignment
from graphfuse.analysis.grammar import is_pronoun
from graphfuse.analysis.names import Feature
from graphfuse.analysis.tree import Phrase, Source, Tree
from graphfuse.graph.conflicts import conflicts_of
from graphfuse.graph.facts import echoes, find_facts, repeated, topics
from graphfuse.graph.schema import ROOT, Event, Graph, Variant, first_mention
from graphfuse.graph.ties import referent_bonds
from graphfuse.graph.wording import Wording
from graphfuse.lexicon import Lexicon


class Merger:
    """The graph of the trees' own edges, and the means to add others.

    A node has one head, so with `mentions` each later member of a group gets a second node, by
    which its input can name the thing or event again.

    Attributes:
        members: Each node's phrases. Nodes are numbered in the order of the text.
        second_mentions: The second node of each phrase that has one.
    """

    def __init__(
        self,
        trees: Sequence[Tree],
        sources: Sequence[Source],
        alignment: Alignment,
        lexicon: Lexicon,
        *,
        mentions: bool = False,
    ) -> None:
        self.trees, self.sources, self.lexicon = trees, sources, lexicon
        self.language, self.alignment = trees[0].language, alignment
        self.members = _number_nodes(sources, alignment)
        for node, group in self.members.items():
            for phrase in group:
                phrase.node = node
        later = self._later_mentions() if mentions else []
        self.second_mentions = dict(zip(later, count(len(self.members) + 1), strict=False))

        self.graph: Graph = nx.MultiDiGraph(
            root=ROOT,
            lang=self.language.code,
            sentences=tuple(tree.sentence for tree in trees),
            trees=tuple(trees),
            conflicts=tuple(conflicts_of(alignment, trees)),
        )
        if alignment.matches or mentions:
            self._add_facts_and_events()
        bonds = referent_bonds(alignment)
        self.wordings = [Wording(*pair, bonds) for pair in zip(trees, sources, strict=True)]
        self._add_nodes()
        for wording in self.wordings:
            for phrase, variant in wording.written.items():
                self.offer_in_place(phrase, variant)

    def own_node(self, phrase: Phrase) -> int:
        """The node at which its input can print it whatever the other inputs print."""
        return self.second_mentions.get(phrase, phrase.node)

    def referent(self, phrase: Phrase) -> int:
        """The node of the thing that it stands for, which for a description is a name's."""
        return first_mention(self.graph, phrase.node)

    def nodes_of(self, phrase: Phrase) -> list[int]:
        return list(dict.fromkeys((phrase.node, self.own_node(phrase))))

    def offer(
        self, head: int, phrase: Phrase, variant: Variant,
        *, label: str, relation: str, marker: str = "", is_join: bool = False,
        node: int | None = None,
    ) -> None:  # fmt: skip
        """Add a variant to the edge from `head` to the phrase's node, making it if need be."""
        node = node or phrase.node
        if head == node:  # Two phrases that were to be linked have turned out to be one.
            return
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

    def offer_in_place(self, phrase: Phrase, variant: Variant, *, only: int | None = None) -> None:
        """Add a variant to the edges that stand for the one which the phrase has in its source."""
        label, relation = (phrase.label, phrase.relation) if phrase.head else ("root", "root")
        marker = phrase.marker if phrase.head else ""
        for head, node in self._places(phrase):
            if only in (None, node):
                self.offer(
                    head, phrase, variant, label=label, relation=relation, marker=marker, node=node
                )

    def offer_as_root(self, phrase: Phrase, variant: Variant) -> None:
        self.offer(ROOT, phrase, variant, label="root", relation="root")

    def _places(self, phrase: Phrase) -> Iterator[tuple[int, int]]:
        head, own = phrase.head, self.own_node(phrase)
        if not head:
            yield from ((ROOT, node) for node in self.nodes_of(phrase))
            return
        yield head.node, phrase.node
        first = self.members[phrase.node][0]
        if own != phrase.node and not (first.head and first.head.node == head.node):
            yield head.node, own
        if head in self.second_mentions:
            yield self.second_mentions[head], own

    def _later_mentions(self) -> list[Phrase]:
        """An input that only repeats earlier ones has no reason to name anything again."""
        found: list[Phrase] = []
        for source in self.sources:
            later = [each for each in source if self.members[each.node][0] is not each]
            is_reworded = any(self._is_other_noun(each) for each in later)
            if len(later) < len(source) or is_reworded:
                found += sorted(later, key=lambda each: each.word.index)
        return found

    def _is_other_noun(self, phrase: Phrase) -> bool:
        first = self.members[phrase.node][0]
        return (
            phrase.upos == first.upos in {"NOUN", "PROPN"} and not phrase.concepts <= first.concepts
        )

    def _add_facts_and_events(self) -> None:
        facts = find_facts(self.sources, self.alignment, self.language)
        events: dict[frozenset[object], Event] = {}
        for first, second, chance, doubts in self.alignment.events:
            nodes = first.node, second.node
            event = Event(nodes, (first.origin, second.origin), chance, tuple(sorted(doubts)))
            events[frozenset(event.tokens)] = event
        self.graph.graph.update(facts=tuple(facts), events=tuple(events.values()))
        for phrase in repeated(self.sources, facts):
            phrase.features[Feature.REPEATED] = "Yes"
        if self.language.has_topic_chains:
            for phrase in topics(self.sources, facts):
                phrase.features[Feature.TOPIC] = "Yes"
        for phrase in self.alignment.middles:
            phrase.features[Feature.VOICE] = "Mid"
        doubles = set(echoes(self.alignment)) - self.alignment.contrasts
        for phrase in doubles:
            phrase.features[Feature.ECHO] = "Yes"
        for phrase in self.alignment.additions - self.alignment.contrasts - doubles:
            phrase.features[Feature.ADDITION] = "Yes"

    def _add_nodes(self) -> None:
        everyone = tuple(range(len(self.trees)))
        self.graph.add_node(
            ROOT, form="ROOT", lemma="ROOT", upos="ROOT", entity="", sources=everyone
        )
        for node, group in self.members.items():
            self._add_node(node, group)
        for phrase, node in self.second_mentions.items():
            self._add_node(node, [phrase])
            self.graph.nodes[node]["mention_of"] = phrase.node
        for name, description in self.alignment.descriptions:
            if name.sentence < description.sentence:
                self.graph.nodes[description.node]["mention_of"] = name.node

    def _add_node(self, node: int, group: list[Phrase]) -> None:
        fullest = max(group, key=lambda each: (not is_pronoun(each), len(each.core)))
        concepts = frozenset[str]().union(*(each.concepts for each in group))
        self.graph.add_node(
            node,
            form=self.trees[fullest.sentence].form_of(fullest),
            lemma=fullest.lemma,
            upos=fullest.upos,
            entity=fullest.entity or max(each.entity for each in group),
            sources=tuple(each.sentence for each in group),
            concepts=tuple(sorted(concepts)),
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
