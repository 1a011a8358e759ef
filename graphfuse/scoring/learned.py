"""The weights of a gist and of an intersection: each word's chance of being in a reference."""

from functools import cache

from graphfuse.analysis.tree import Phrase
from graphfuse.graph.overlap import Overlap
from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.graph.sources import source_phrases
from graphfuse.languages.base import is_word
from graphfuse.scoring.features import lexical_features, structural_features
from graphfuse.scoring.network import Features, Network, load_network
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.weighing import Knowledge, set_weights
from graphfuse.tables import SHIPPED

#: By (sentence, token index) of a node's main token.
Chances = dict[tuple[int, int], float]

# A word raises the expected F score if its chance is above about half of that score.
_GIST_BREAK_EVEN, _INTERSECTION_BREAK_EVEN = 0.38, 0.31
_REWORDING_COST = 0.1
# Of inputs that say the shared content about as well, the first is preferred.
_FIRST_INPUT_LEAD = 1.15
# An input is taken for a paraphrase by degrees, as the others come to share this much of it.
_UNLIKE, _ALIKE = 0.45, 0.65


def weigh_gist(graph: Graph, knowledge: Knowledge) -> None:
    statistics, own = knowledge.statistics, knowledge.network
    network = own or _shipped("gist")
    described = _describe(graph, statistics, network)
    chances = _predict(described, network)
    _weigh_by_chance(graph, chances, _GIST_BREAK_EVEN)
    # Filling a `rate` is a light trim, which keeps other words than a headline does.
    trimmed = chances if own else _predict(described, _shipped("trim"))
    for *_, edge in graph.edges(data=True):
        key = edge["variants"][0].sentence, edge["variants"][0].word
        edge["trim"] = trimmed[key] - chances[key] + _GIST_BREAK_EVEN


def weigh_intersection(graph: Graph, knowledge: Knowledge) -> None:
    statistics, own = knowledge.statistics, knowledge.network
    if own:
        _weigh_by_chance(graph, chances_by(graph, statistics, own), _INTERSECTION_BREAK_EVEN)
        return
    network = _shipped("intersection")
    described = _describe(graph, statistics, network)
    chances = _predict(described, network)
    overlap, count = Overlap(graph), len(graph.graph["sentences"])
    paraphrased = [len(overlap.paraphrases_of(at)) / max(count - 1, 1) for at in range(count)]
    for phrase, features in described.items():
        sentence = phrase.sentence
        learned = chances[phrase.origin] * (_FIRST_INPUT_LEAD if sentence == 0 else 1)
        likeness = (features.get("source central", _ALIKE) - _UNLIKE) / (_ALIKE - _UNLIKE)
        share = min(max(paraphrased[sentence], likeness), 1)
        chances[phrase.origin] = (1 - share) * learned + share * _consensus(features)
    _weigh_by_chance(graph, chances, _INTERSECTION_BREAK_EVEN)


def chances_by(graph: Graph, statistics: Statistics, network: Network) -> Chances:
    return _predict(_describe(graph, statistics, network), network)


def _consensus(features: Features) -> float:
    """A word's chance among paraphrases, which share all content and differ in wording alone."""
    return 0.2 + 0.4 * features.get("same forms", 1) + 0.3 * features.get("same pairs", 1)


def _weigh_by_chance(graph: Graph, chances: Chances, break_even: float) -> None:
    def score(_: Edge, variant: Variant) -> float:
        own_words = variant.words - sum(map(is_word, variant.connectives))
        gain = (chances[variant.sentence, variant.word] - break_even) * own_words
        return gain - _REWORDING_COST * (variant.kind != "written")

    set_weights(graph, score)


def _describe(graph: Graph, statistics: Statistics, network: Network) -> dict[Phrase, Features]:
    phrases = source_phrases(graph)
    described = dict(zip(phrases, structural_features(graph, phrases, statistics), strict=True))
    if network.lang == graph.graph["lang"]:
        for phrase, features in described.items():
            features |= lexical_features(graph, phrase)
    return described


def _predict(described: dict[Phrase, Features], network: Network) -> Chances:
    """A network sees one edge at a time, so a word's chance follows from its head's."""
    chances: Chances = {}
    conditional = network.predict(list(described.values()))
    for phrase, (with_head, alone) in zip(described, conditional, strict=True):
        head = chances[phrase.head.origin] if phrase.head else 1.0
        chances[phrase.origin] = head * with_head + (1 - head) * alone
    return chances


@cache
def _shipped(name: str) -> Network:
    return load_network(SHIPPED / f"weights-{name}.zip")
