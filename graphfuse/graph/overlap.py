"""How much of one source another says too, in the same words or in like ones."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from networkx.utils import UnionFind

from graphfuse.graph.offers.joins import REACH
from graphfuse.graph.schema import Graph, variants
from graphfuse.languages.base import is_word
from graphfuse.tables import fold

# The ends of a word find what lemmas miss: compounds, other spellings and derived words.
_START, _END, _SHORTEST_COMPOUND = 5, 7, 11
# Paraphrases share at least half of their content words or of all their words, and so many.
_LEAST_CONTENT_WORDS, _LEAST_WORDS = 5, 8


class Overlap:
    """`keys` has, for each node with content, the strings by which a repetition of it is known."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.keys = {n: _keys(data) for n, data in graph.nodes(data=True) if data.get("concepts")}
        self._content: dict[int, list[int]] = defaultdict(list)
        self._said: dict[int, set[str]] = defaultdict(set)
        for node, keys in self.keys.items():
            for sentence in graph.nodes[node]["sources"]:
                self._content[sentence].append(node)
                self._said[sentence] |= keys

    def repeats(self, node: int, sentence: int) -> bool:
        """Whether the sentence has this content word, or one much like it."""
        return not self._said[sentence].isdisjoint(self.keys.get(node, ()))

    def shared(self, sentence: int, other: int) -> int:
        """How many of the sentence's content words the other repeats."""
        return sum(self.repeats(node, other) for node in self._content[sentence])

    def restated(self, sentence: int, other: int) -> int:
        """How many of those are not merged, and would be said twice."""
        nodes = self._graph.nodes
        unmerged = (node for node in self._content[sentence] if other not in nodes[node]["sources"])
        return sum(self.repeats(node, other) for node in unmerged)

    def are_paraphrases(self, first: int, second: int) -> bool:
        """Whether they share so much that their other words likely say the same as well."""
        return bool(self._families[first] == self._families[second])

    def paraphrases_of(self, sentence: int) -> set[int]:
        count = len(self._graph.graph["sentences"])
        return {other for other in range(count) if self.are_paraphrases(sentence, other)} - {
            sentence
        }

    @cached_property
    def _families(self) -> "UnionFind[int]":
        """A paraphrase of a paraphrase is one too, however few words the two ends share."""
        families: UnionFind[int] = UnionFind()
        for second in range(len(self._graph.graph["sentences"])):
            for first in range(max(second - REACH, 0), second):
                if families[first] != families[second] and self._are_alike(first, second):
                    families.union(first, second)
        return families

    def _are_alike(self, first: int, second: int) -> bool:
        directions = (first, second), (second, first)
        shares_content = all(
            self.shared(ours, theirs) >= max(_LEAST_CONTENT_WORDS, len(self._content[ours]) / 2)
            for ours, theirs in directions
        )
        ours, theirs = self._forms(first), self._forms(second)
        shares_words = (ours & theirs).total() >= max(_LEAST_WORDS, (ours + theirs).total() / 4)
        is_other_event = all(self._has_own_event(*direction) for direction in directions)
        return (shares_content or shares_words) and not is_other_event

    def _forms(self, sentence: int) -> Counter[str]:
        tokens = self._graph.graph["sentences"][sentence].tokens
        return Counter(token.form.casefold() for token in tokens if is_word(token.form))

    def _has_own_event(self, sentence: int, other: int) -> bool:
        """Whether its main verb is new, and so is its subject or all that it says of that."""
        verbs = self._fillers(self._graph.graph["root"], sentence, "root")
        if not all(self._is_new(verb, other) for verb in verbs):
            return False
        subjects = [node for verb in verbs for node in self._fillers(verb, sentence, "nsubj")]
        has_new_subject = bool(subjects) and all(self._is_new(node, other) for node in subjects)
        return has_new_subject or not self.restated(sentence, other)

    def _is_new(self, node: int, sentence: int) -> bool:
        return node in self.keys and not self.repeats(node, sentence)

    def _fillers(self, head: int, sentence: int, role: str) -> list[int]:
        return [
            node
            for (_, node, _), variant in variants(self._graph, head)
            if (variant.sentence, variant.role, variant.kind) == (sentence, role, "written")
        ]


def _keys(node: Mapping[str, Any]) -> frozenset[str]:
    word = fold(node["form"]).replace("-", "")
    ends = []
    if word.isalpha() and len(word) >= _START:
        ends.append(word[:_START] + "…")
    if word.isalpha() and len(word) >= _SHORTEST_COMPOUND:
        ends.append("…" + word[-_END:])
    return frozenset([*node["concepts"], *ends])
