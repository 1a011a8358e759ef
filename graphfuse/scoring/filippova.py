"""The weights of Filippova & Strube (2008): P(l|h) · I(w), their equations (3) and (5)."""

from collections import Counter

from graphfuse.graph.schema import Edge, Graph, Variant, variants
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.weighing import set_weights

_TOPIC_WORDS = frozenset({"NOUN", "PROPN", "VERB"})
# The paper's graph has no wordings. This little picks the plainest among equals.
_WORDING_COST = 0.01


def weigh_as_published(graph: Graph, statistics: Statistics) -> None:
    informativeness = _informativeness(graph, statistics)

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
    written = [(edge[1], variant) for edge, variant in variants(graph) if variant.kind == "written"]
    levels = _clause_levels([variant for _, variant in written])
    deepest: Counter[int] = Counter()
    for (sentence, _), level in levels.items():
        deepest[sentence] = max(deepest[sentence], level)
    frequency = Counter(graph.nodes[node]["lemma"] for node, _ in written)
    scores = dict.fromkeys(graph, 0.0)
    for node, variant in written:
        word = graph.nodes[node]
        if word["upos"] in _TOPIC_WORDS:
            depth = levels[variant.sentence, variant.word] / deepest[variant.sentence]
            score = depth * frequency[word["lemma"]] * statistics.information(word["lemma"])
            scores[node] = max(scores[node], score)
    return scores


def _clause_levels(written: list[Variant]) -> dict[tuple[int, int], int]:
    """l: the number of clauses that each word is in. The main clause is level 1."""
    dependents: dict[tuple[int, int | None], list[Variant]] = {}
    for variant in written:
        dependents.setdefault((variant.sentence, variant.governor), []).append(variant)
    queue = [(variant, 1) for variant in written if variant.governor is None]
    for variant, level in queue:
        below = dependents.get((variant.sentence, variant.word), ())
        queue += [(each, level + ("Voice" in each.features)) for each in below]
    return {(variant.sentence, variant.word): level for variant, level in queue}
