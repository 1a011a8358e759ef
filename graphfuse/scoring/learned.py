"""Each word's chance of being in a reference, by a network or a tagger, and what that is worth."""

from collections.abc import Callable, Sequence
from math import log
from typing import TypeAlias

from graphfuse.analysis.tree import Phrase
from graphfuse.errors import InputError
from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.graph.sources import source_phrases
from graphfuse.languages import language_of
from graphfuse.languages.base import is_word
from graphfuse.scoring.features import lexical_features, structural_features
from graphfuse.scoring.network import Features, Network
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.tagger import Tagger, Tags, head_places, input_matrix
from graphfuse.scoring.token_features import group_features
from graphfuse.scoring.weighing import Knowledge
from graphfuse.scoring.weight_files import Weights

#: By (sentence, token index) of a node's main token.
Chances: TypeAlias = dict[tuple[int, int], float]
Score: TypeAlias = Callable[[Edge, Variant], float]

_REWORDING_COST = 0.1
_LEAST_CHANCE_OF_A_CUT = 0.02


def chances_by(graph: Graph, knowledge: Knowledge, weights: Weights) -> Chances:
    if isinstance(weights, Network):
        return predict(describe(graph, knowledge.statistics, weights), weights)
    styles = tag(graph, knowledge, weights, features_of(graph, knowledge))
    tags = [next(iter(each.values())) for each in styles]
    return {p.origin: tags[p.sentence].kept[p.word.index] for p in source_phrases(graph)}


def describe(graph: Graph, statistics: Statistics, network: Network) -> dict[Phrase, Features]:
    phrases = source_phrases(graph)
    described = dict(zip(phrases, structural_features(graph, phrases, statistics), strict=True))
    if network.lang == graph.graph["lang"]:
        for phrase, features in described.items():
            features |= lexical_features(graph, phrase)
    return described


def predict(described: dict[Phrase, Features], network: Network) -> Chances:
    """A network sees one edge at a time, so a word's chance follows from its head's."""
    chances: Chances = {}
    conditional = network.predict(list(described.values()))
    for phrase, (with_head, alone) in zip(described, conditional, strict=True):
        head = chances[phrase.head.origin] if phrase.head else 1.0
        chances[phrase.origin] = head * with_head + (1 - head) * alone
    return chances


def features_of(graph: Graph, knowledge: Knowledge) -> list[list[Features]]:
    """Those of each input's tokens."""
    sentences, language = graph.graph["sentences"], language_of(graph.graph)
    return group_features(sentences, language, knowledge.statistics, knowledge.similarity)


def tag(
    graph: Graph, knowledge: Knowledge, tagger: Tagger, features: Sequence[Sequence[Features]]
) -> list[dict[str, Tags]]:
    """Each input's tags in each of the tagger's styles.

    A shipped tagger goes without the vectors of an encoder that is not its own.
    """
    sentences, encoder = graph.graph["sentences"], knowledge.similarity.encoder
    if encoder and encoder.name != tagger.encoder:
        if tagger is knowledge.network:
            raise InputError(
                f"the weights were trained with the encoder {tagger.encoder}, not {encoder.name}; "
                "choose that one as the similarity, or train them again"
            )
        encoder = None
    return [
        tagger.predict(input_matrix(sentence, rows, tagger.columns, encoder), head_places(sentence))
        for sentence, rows in zip(sentences, features, strict=True)
    ]


def by_chances(chances: Chances, break_even: float) -> Score:
    """Each word of a wording earns its main word's chance, less `break_even`.

    A word raises the expected F score if its chance is above about half of that score.
    """

    def score(_: Edge, variant: Variant) -> float:
        own_words = variant.words - sum(map(is_word, variant.connectives))
        gain = (chances[variant.sentence, variant.word] - break_even) * own_words
        return gain - _REWORDING_COST * (variant.kind != "written")

    return score


def by_tags(graph: Graph, tags: Sequence[Tags], break_even: float, cohesion: float) -> Score:
    """Each word earns its own chance less `break_even`, and an unlikely cut costs.

    Cutting a dependent that stays with its head with chance p costs `cohesion` · −log 2(1 − p),
    if p is above a half. The head is charged that, and the dependent earns it back. So does the
    main clause, if no other takes its place.
    """
    phrases = {phrase.origin: phrase for phrase in source_phrases(graph)}

    def cut(phrase: Phrase) -> float:
        if phrase.needed_as:
            return 0.0  # A rule sees to it.
        chance = 1 - tags[phrase.sentence].with_head[phrase.word.index]
        return cohesion * max(0.0, -log(2 * max(chance, _LEAST_CHANCE_OF_A_CUT)))

    def score(_: Edge, variant: Variant) -> float:
        phrase, kept = phrases[variant.sentence, variant.word], tags[variant.sentence].kept
        gain = sum(kept[t.index] - break_even for t in variant.tokens if is_word(t.form))
        gain -= sum(map(cut, phrase.children)) + _REWORDING_COST * (variant.kind != "written")
        is_in_place = variant.governor == (phrase.head.word.index if phrase.head else None)
        return gain + cut(phrase) if is_in_place else gain

    return score
