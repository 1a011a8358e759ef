"""Store scores on a graph: the best wording's as the edge's weight, the rest as bonuses."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from graphfuse.alignment.similarity import Similarity
from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.weight_files import Weights


@dataclass(frozen=True, slots=True)
class Knowledge:
    """What a mode may weigh by. `network` holds the user's own learned weights."""

    statistics: Statistics
    similarity: Similarity
    network: Weights | None = None


def set_weights(graph: Graph, score: Callable[[Edge, Variant], float]) -> None:
    """Make choosing each variant worth `score(edge, variant)`."""
    for head, node, label, data in graph.edges(keys=True, data=True):
        scores = [score((head, node, label), variant) for variant in data["variants"]]
        data["weight"] = best = max(scores)
        data["variants"] = tuple(
            variant if variant.bonus == value - best else replace(variant, bonus=value - best)
            for variant, value in zip(data["variants"], scores, strict=True)
        )


def set_probabilities(graph: Graph, statistics: Statistics) -> None:
    """Give each edge its P(l|h) as `probability`. The root has one label, so there it is 1."""
    for head, _, label, data in graph.edges(keys=True, data=True):
        word = graph.nodes[head]
        is_root = head == graph.graph["root"]
        data["probability"] = (
            1.0 if is_root else statistics.label_probability(label, word["lemma"], word["upos"])
        )
