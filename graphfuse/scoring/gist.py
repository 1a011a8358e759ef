"""The weights of a gist: for no length, for a rate to fill, and for a cap that is too tight."""

from collections.abc import Mapping

import numpy as np

from graphfuse.analysis.false_starts import FALSE_START
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.graph.schema import Graph
from graphfuse.graph.sources import source_phrases, written_edge
from graphfuse.languages import language_of
from graphfuse.scoring import learned
from graphfuse.scoring.learned import Score, by_chances, by_tags
from graphfuse.scoring.network import Network
from graphfuse.scoring.tagger import Tagger, Tags
from graphfuse.scoring.weighing import Knowledge, set_weights
from graphfuse.scoring.weight_files import shipped_weights

#: The styles of the shipped taggers: cut to a headline, trimmed lightly, or cut to a notice.
HEADLINE, TRIM, NOTICE = "headline", "trim", "notice"

_NETWORK_BREAK_EVEN, _TAGGER_BREAK_EVEN, _BUDGET_BREAK_EVEN = 0.38, 0.44, 0.15
_COHESION, _RATE_COHESION, _BUDGET_COHESION = 0.4, 0.1, 1.2
_PADDING = 0.1  # A word with a smaller chance is not worth even room that is left over.
_GENITIVE = 0.9
_FALSE_START_COST = 0.5
_ENTITY_BONUS = 0.15  # Readers miss a name, date or number most.
# Chances of staying with a verb under which a phrase may go if it must, and freely if that is sure.
_DOUBTFUL, _LOOSE, _SURE = 0.75, 0.45, 0.7
_RATE_STYLES = {TRIM: 0.8, NOTICE: 0.2}
_BUDGET_STYLES = {NOTICE: 0.6, HEADLINE: 0.25, TRIM: 0.15}


def weigh_gist(graph: Graph, knowledge: Knowledge) -> None:
    name = "gist-english" if not knowledge.network and knowledge.similarity.encoder else "gist"
    weights = knowledge.network or shipped_weights(name)
    if isinstance(weights, Network):
        _weigh_by_networks(graph, knowledge, weights)
    else:
        _weigh_by_tagger(graph, knowledge, weights)
    for *_, edge in graph.edges(data=True):
        if edge["relation"] == FALSE_START:
            edge.update(weight=-_FALSE_START_COST, trim=0.0, budget=0.0)


def _weigh_by_tagger(graph: Graph, knowledge: Knowledge, tagger: Tagger) -> None:
    [styles] = learned.tag(graph, knowledge, tagger, learned.features_of(graph, knowledge))
    gist, trimmed = _blend(styles, {HEADLINE: 1}), _blend(styles, _RATE_STYLES)
    set_weights(graph, by_tags(graph, [gist], _TAGGER_BREAK_EVEN, _COHESION))
    budget = _with_genitives(graph, _blend(styles, _BUDGET_STYLES))
    _mark_loose(graph, budget)
    [sentence] = graph.graph["sentences"]
    worths = [budget.kept[t.index] + _ENTITY_BONUS * bool(t.entity) for t in sentence.tokens]
    room = by_tags(graph, [Tags(worths, budget.with_head)], _PADDING, _BUDGET_COHESION)
    _set_budget(graph, room)
    filled = by_tags(graph, [trimmed], 0, _RATE_COHESION)
    for head, node, label, edge in graph.edges(keys=True, data=True):
        first = edge["variants"][0]
        gain = filled((head, node, label), first) - edge["weight"] - first.bonus
        edge["trim"] = gain / max(first.words, 1)


def _weigh_by_networks(graph: Graph, knowledge: Knowledge, network: Network) -> None:
    described = learned.describe(graph, knowledge.statistics, network)
    chances = trimmed = learned.predict(described, network)
    if not knowledge.network:
        light = shipped_weights("trim")
        assert isinstance(light, Network)
        trimmed = learned.predict(described, light)
    set_weights(graph, by_chances(chances, _NETWORK_BREAK_EVEN))
    between = {key: (2 * chances[key] + trimmed[key]) / 3 for key in chances}
    _set_budget(graph, by_chances(between, _BUDGET_BREAK_EVEN))
    for *_, edge in graph.edges(data=True):
        key = edge["variants"][0].sentence, edge["variants"][0].word
        edge["trim"] = trimmed[key] - chances[key] + _NETWORK_BREAK_EVEN


def _with_genitives(graph: Graph, tags: Tags) -> Tags:
    """The "the" of "on the advice of doctors" points to the genitive, so that it should stay."""
    markers, with_head = language_of(graph.graph).genitive_markers, list(tags.with_head)
    for phrase in source_phrases(graph):
        noun, at = phrase.head, phrase.word.index
        if not noun or noun.upos != "NOUN":
            continue
        is_definite = noun.features.get(Feature.DETERMINER) == Determiner.DEFINITE
        if is_definite and phrase.relation == "nmod" and phrase.marker in markers:
            with_head[at] = max(with_head[at], _GENITIVE)
    return Tags(tags.kept, with_head)


def _mark_loose(graph: Graph, tags: Tags) -> None:
    """The tree alone cannot tell "relies on it" from "resigned on principle"; a tagger can."""
    light_verbs = language_of(graph.graph).light_verbs
    for phrase in source_phrases(graph):
        verb = phrase.head
        if not (verb and phrase.relation == "obl" and phrase.marker and phrase.needed_as):
            continue
        if verb.upos == "ADV" or (
            len(verb.children) == 1 and not verb.is_finite and verb.is_set_off
        ):
            continue  # Nothing would be left but "ahead", or ", found,".
        stays = tags.with_head[phrase.word.index]
        if stays < _DOUBTFUL and verb.key not in light_verbs:
            is_free = stays < _LOOSE and tags.kept[verb.word.index] >= _SURE
            graph.edges[written_edge(phrase)]["loose"] = 0.0 if is_free else 1.0


def _set_budget(graph: Graph, score: Score) -> None:
    """Note what each edge must earn beyond its weight for its best wording to be worth `score`."""
    for head, node, label, edge in graph.edges(keys=True, data=True):
        best = max(edge["variants"], key=lambda variant: variant.bonus)
        edge["budget"] = score((head, node, label), best) - edge["weight"]


def _blend(styles: Mapping[str, Tags], shares: Mapping[str, float]) -> Tags:
    """A user's own tagger has one style, which serves for all."""
    if len(styles) == 1:
        return next(iter(styles.values()))
    tags = np.average([styles[name] for name in shares], axis=0, weights=list(shares.values()))
    return Tags(*tags.tolist())
