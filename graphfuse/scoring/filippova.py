"""The weights of Filippova & Strube (2008): P(l|h) · I(w), their equations (3) and (5)."""

from collections import Counter

from graphfuse.analysis.tree import Phrase
from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.graph.sources import source_phrases
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.weighing import Knowledge, set_weights

_TOPIC_WORDS = frozenset({"NOUN", "PROPN", "VERB"})
# The paper's graph has no wordings. This little picks the plainest among equals.
_WORDING_COST = 0.01


def weigh_as_published(graph: Graph, knowledge: Knowledge) -> None:
    informativeness = _informativeness(graph, knowledge.statistics)

    def score(edge: Edge, variant: Variant) -> float:
        published: float = graph.edges[edge]["probability"] * informativeness[edge[1]]
        return published - _WORDING_COST * _awkwardness(graph, edge, variant)

    set_weights(graph, score)


def _awkwardness(graph: Graph, edge: Edge, variant: Variant) -> int:
    """Rewording, a list out of the sources' order, and a pronoun where a name is to be had."""
    is_reworded = variant.kind == "reworded"
    is_early: bool = variant.sentence == graph.nodes[edge[0]]["sources"][0]
    is_named: bool = graph.nodes[edge[1]]["upos"] != "PRON"
    hides_name = is_named and variant.main_token.upos == "PRON"
    return is_reworded * (1 + (variant.place == "last") + is_early) + hides_name


def _informativeness(graph: Graph, statistics: Statistics) -> dict[int, float]:
    """I(w) = l/N · f · log(F_A / F) for nouns and verbs, and 0 for other words."""
    phrases = source_phrases(graph)
    levels = {phrase: _clause_level(phrase) for phrase in phrases}
    deepest: Counter[int] = Counter()
    for phrase, level in levels.items():
        deepest[phrase.sentence] = max(deepest[phrase.sentence], level)
    frequency = Counter(graph.nodes[phrase.node]["lemma"] for phrase in phrases)
    scores = dict.fromkeys(graph, 0.0)
    for phrase in phrases:
        word = graph.nodes[phrase.node]
        if word["upos"] in _TOPIC_WORDS:
            depth = levels[phrase] / deepest[phrase.sentence]
            score = depth * frequency[word["lemma"]] * statistics.information(word["lemma"])
            scores[phrase.node] = max(scores[phrase.node], score)
    return scores


def _clause_level(phrase: Phrase) -> int:
    """l: the number of clauses that a word is in. Coordinated clauses are on one level."""
    path = [phrase, *phrase.ancestors()][:-1]
    return 1 + sum(each.is_clause and each.role != "conj" for each in path)
