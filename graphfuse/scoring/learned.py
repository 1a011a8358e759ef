"""The weights of a gist and of an intersection: each word's chance of being in a reference."""

from collections.abc import Sequence

from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.scoring.features import lexical_features, structural_features
from graphfuse.scoring.mentions import Mention, read_mentions
from graphfuse.scoring.network import Network
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.weighing import set_weights

#: By (sentence, token index) of a node's main token.
Chances = dict[tuple[int, int], float]

# A word raises the expected F score if its chance is above about half of that score.
BREAK_EVEN = {"gist": 0.4, "intersection": 0.33}
REWORDING = 0.1


def weigh_by_chance(graph: Graph, chances: Chances) -> None:
    break_even = BREAK_EVEN[graph.graph["mode"]]

    def score(_: Edge, variant: Variant) -> float:
        gain = chances[variant.sentence, variant.word] - break_even
        return gain * variant.words - REWORDING * (variant.kind != "written")

    set_weights(graph, score)


def set_trims(graph: Graph, chances: Chances, trimmed: Chances) -> None:
    """Give each edge what it gains if a `rate` is to be filled: a light trim keeps other words."""
    for *_, data in graph.edges(data=True):
        variant = data["variants"][0]
        key = variant.sentence, variant.word
        data["trim"] = (trimmed[key] - chances[key] + BREAK_EVEN["gist"]) * variant.words


def predict(graph: Graph, statistics: Statistics, networks: Sequence[Network]) -> list[Chances]:
    """Each network's chances. All must have been trained on one language."""
    mentions = read_mentions(graph)
    rows = structural_features(graph, mentions, statistics)
    if networks[0].lang == graph.graph["lang"]:
        for row, mention in zip(rows, mentions, strict=True):
            row |= lexical_features(graph, mention)
    return [_multiplied_out(mentions, network.predict(rows)) for network in networks]


def _multiplied_out(mentions: list[Mention], conditional: list[tuple[float, float]]) -> Chances:
    """A network sees one edge at a time, so a word's chance follows from its head's."""
    chances: Chances = {}
    for mention, (with_head, alone) in zip(mentions, conditional, strict=True):
        head = chances[mention.head.key] if mention.head else 1.0
        chances[mention.key] = head * with_head + (1 - head) * alone
    return chances
