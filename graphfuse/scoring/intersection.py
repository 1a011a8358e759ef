"""The weights of an intersection: each word's chance of being in what all inputs say."""

from graphfuse.graph.overlap import Overlap
from graphfuse.graph.schema import Graph
from graphfuse.scoring import learned
from graphfuse.scoring.learned import by_chances
from graphfuse.scoring.network import Features, Network
from graphfuse.scoring.weighing import Knowledge, set_weights
from graphfuse.scoring.weight_files import shipped_weights

_BREAK_EVEN = 0.31
# An input is taken for a paraphrase by degrees, as the others come to share this much of it.
_UNLIKE, _ALIKE = 0.45, 0.65


def weigh_intersection(graph: Graph, knowledge: Knowledge) -> None:
    if own := knowledge.network:
        set_weights(graph, by_chances(learned.chances_by(graph, knowledge, own), _BREAK_EVEN))
        return
    network = shipped_weights("intersection")
    assert isinstance(network, Network)
    described = learned.describe(graph, knowledge.statistics, network)
    chances = learned.predict(described, network)
    overlap, count = Overlap(graph), len(graph.graph["sentences"])
    paraphrased = [len(overlap.paraphrases_of(at)) / max(count - 1, 1) for at in range(count)]
    for phrase, features in described.items():
        likeness = (features.get("source central", _ALIKE) - _UNLIKE) / (_ALIKE - _UNLIKE)
        share = min(max(paraphrased[phrase.sentence], likeness), 1)
        chances[phrase.origin] += share * (_consensus(features) - chances[phrase.origin])
    set_weights(graph, by_chances(chances, _BREAK_EVEN))


def _consensus(features: Features) -> float:
    """A word's chance among paraphrases, which share all content and differ in wording alone."""
    return 0.2 + 0.4 * features.get("same forms", 1) + 0.3 * features.get("same pairs", 1)
