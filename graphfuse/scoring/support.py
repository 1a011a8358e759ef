"""How far the other inputs of a group bear out each word."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from graphfuse.analysis.tree import Phrase
from graphfuse.graph.schema import Graph
from graphfuse.graph.sources import written_edge
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Sentence

_NEIGHBOURHOOD = 4


class Support:
    """Shares of the other inputs, from 0 to 1, for a group of two or more.

    Attributes:
        merged: Those whose word became the same node.
        said: Those that have the node, or its concepts anywhere.
    """

    def __init__(self, graph: Graph, phrases: Sequence[Phrase]) -> None:
        sentences = graph.graph["sentences"]
        self._graph, self._others = graph, len(sentences) - 1
        self._forms = [_forms(sentence) for sentence in sentences]
        self._words = Counter(word for forms in self._forms for word in set(forms.values()))
        pairs = Counter(pair for forms in self._forms for pair in set(pairwise(forms.values())))
        self._paired = [self._pair_support(forms, pairs) for forms in self._forms]

        concepts: list[set[str]] = [set() for _ in sentences]
        for phrase in phrases:
            concepts[phrase.sentence].update(graph.nodes[phrase.node]["concepts"])
        self.merged = {m: self._share(len(graph.nodes[m.node]["sources"])) for m in phrases}
        counts = Counter(concept for own in concepts for concept in own)
        self.said = {
            m: max(self.merged[m], _mean([self._share(counts[c]) for c in self._concepts(m)]))
            for m in phrases
        }
        self._sources = [
            [each for each in phrases if each.sentence == number]
            for number in range(len(sentences))
        ]
        self._source_features = self._compare_sources()

    def features(self, phrase: Phrase) -> dict[str, float]:
        number, said = phrase.sentence, self.said
        forms, paired = self._forms[number], self._paired[number]
        own = [token.index for token in phrase.tokens if token.index in forms]
        source, index = self._sources[number], phrase.word.index
        near = [each for each in source if 0 < abs(each.word.index - index) <= _NEIGHBOURHOOD]
        head = phrase.head or phrase
        clause = next((m for m in (phrase, *phrase.ancestors()) if m.is_clause), source[0])
        everything = sum(said[each] for each in source) or 1
        return self._source_features[number] | {
            "merged": self.merged[phrase],
            "said": said[phrase],
            "same edge": self._share(len(self._graph.edges[written_edge(phrase)]["sources"])),
            "same forms": _mean([self._share(self._words[forms[place]]) for place in own]),
            "same pairs": _mean([paired[place] for place in own]),
            "head merged": self.merged[head],
            "head said": said[head],
            "subtree said": _mean([said[each] for each in phrase.subtree()]),
            "subtree most said": max(said[each] for each in phrase.subtree()),
            "subtree's share of the said": sum(said[each] for each in phrase.subtree())
            / everything,
            "head's subtree said": _mean([said[each] for each in head.subtree()]),
            "clause said": _mean([said[each] for each in clause.subtree()]),
            "clause merged": self.merged[clause],
            "said nearby": _mean([said[each] for each in near]),
            "said before": sum(said[m] for m in source if m.word.index < index) / everything,
            "said after": sum(said[m] for m in source if m.word.index > index) / everything,
        }

    def _compare_sources(self) -> list[dict[str, float]]:
        centrality = [fmean(self.said[each] for each in source) for source in self._sources]
        lengths = [len(forms) or 1 for forms in self._forms]
        return [
            {
                "other inputs": 1 / self._others,
                "group alike": fmean(centrality),
                "source central": central,
                "source less central": max(centrality) - central,
                "source's pairs": _mean(list(paired.values())),
                "source short": min(lengths) / length,
                "source long": length / max(lengths),
            }
            for central, length, paired in zip(centrality, lengths, self._paired, strict=True)
        ]

    def _pair_support(
        self, forms: dict[int, str], pairs: Counter[tuple[str, str]]
    ) -> dict[int, float]:
        """For each word, how far the pairs that it forms with its two neighbours recur."""
        support = dict.fromkeys(forms, 0.0)
        for left, right in pairwise(forms):
            half = self._share(pairs[forms[left], forms[right]]) / 2
            support[left] += half
            support[right] += half
        return support

    def _concepts(self, phrase: Phrase) -> tuple[str, ...]:
        concepts: tuple[str, ...] = self._graph.nodes[phrase.node]["concepts"]
        return concepts

    def _share(self, inputs: int) -> float:
        return (inputs - 1) / self._others


def _forms(sentence: Sentence) -> dict[int, str]:
    return {token.index: token.form.casefold() for token in sentence.tokens if is_word(token.form)}


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0.0
