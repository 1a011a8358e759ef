"""The weights of an intersection: each word's chance of being in what all inputs say."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from graphfuse.analysis.names import Reason, Scope
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.graph.sources import source_phrases, written_edge
from graphfuse.scoring import learned
from graphfuse.scoring.agreement import Agreement
from graphfuse.scoring.network import Features, Network
from graphfuse.scoring.tagger import Tags
from graphfuse.scoring.weighing import Knowledge, set_weights
from graphfuse.scoring.weight_files import Weights, shipped_weights

_BREAK_EVEN, _COHESION = 0.33, 0.15
# Inputs are taken for paraphrases by degrees, as they come to say this much of each other.
_UNLIKE, _ALIKE = 0.6, 0.72
# A word's worth among paraphrases: alone, for the same forms and pairs, and given its head.
_BASE, _FORMS, _PAIRS, _WITH_HEAD = -0.05, 0.7, 0.3, 0.97
_LACK_COST, _DISPUTED_COST, _SPEAKER_COST = 0.6, 2.0, 2.0

Rows = Sequence[Features]


def weigh_intersection(graph: Graph, knowledge: Knowledge) -> None:
    features = learned.features_of(graph, knowledge)
    if knowledge.network:
        tags = _tags(graph, knowledge, knowledge.network, features)
    else:
        tags = _shipped_tags(graph, knowledge, features)
    if len(features) == 1:
        set_weights(graph, learned.by_tags(graph, tags, _BREAK_EVEN, _COHESION))
        return
    likeness = _likeness(features)
    if not knowledge.network:
        tags = [_with_consensus(*each, likeness) for each in zip(tags, features, strict=True)]
    agreement = Agreement(graph, features, are_paraphrases=likeness > 0.5)
    _weigh_by_agreement(graph, agreement, learned.by_tags(graph, tags, _BREAK_EVEN, _COHESION))
    if not agreement.has_statement():
        opening = graph.graph["sentences"][0].text[:40]
        warnings.warn(
            f"the inputs ({opening!r} and others) share no statement, so that their "
            "intersection is only a part of one of them",
            stacklevel=5,
        )


def _shipped_tags(graph: Graph, knowledge: Knowledge, features: Sequence[Rows]) -> list[Tags]:
    """The network sees the merged graph and the tagger the words, so their mean beats both."""
    tags = _tags(graph, knowledge, shipped_weights("intersection"), features)
    if not knowledge.similarity.encoder:
        return tags
    weights = shipped_weights("intersection-english")
    return [
        Tags(list(map(fmean, zip(ours.kept, theirs.kept, strict=True))), theirs.with_head)
        for ours, theirs in zip(tags, _tags(graph, knowledge, weights, features), strict=True)
    ]


def _tags(
    graph: Graph, knowledge: Knowledge, weights: Weights, features: Sequence[Rows]
) -> list[Tags]:
    if not isinstance(weights, Network):
        styles = learned.tag(graph, knowledge, weights, features)
        return [next(iter(each.values())) for each in styles]
    chances = learned.chances_by(graph, knowledge, weights)
    tags = [Tags([0.0] * len(rows), [0.0] * len(rows)) for rows in features]
    for phrase in source_phrases(graph):
        for token in phrase.tokens:
            tags[phrase.sentence].kept[token.index] = chances[phrase.origin]
    return tags


def _likeness(features: Sequence[Rows]) -> float:
    """From 0, if the inputs have much of their own, to 1 for paraphrases."""
    said = fmean(rows[0]["source central"] for rows in features)
    return min(max((said - _UNLIKE) / (_ALIKE - _UNLIKE), 0), 1)


def _with_consensus(tags: Tags, rows: Rows, likeness: float) -> Tags:
    """Paraphrases share all their content, so the best words are those that most of them use."""
    usual = (_BASE + _FORMS * row["same forms"] + _PAIRS * row["same pairs"] for row in rows)
    kept = [own + likeness * (other - own) for own, other in zip(tags.kept, usual, strict=True)]
    return Tags(kept, [max(own, likeness * _WITH_HEAD) for own in tags.with_head])


def _weigh_by_agreement(graph: Graph, agreement: Agreement, score: learned.Score) -> None:
    """Charge for what some input lacks or disputes, and mark what must stay as `shared`."""
    phrases = {phrase.origin: phrase for phrase in source_phrases(graph)}
    idle = _free_claims(graph, agreement)

    def charged(edge: Edge, variant: Variant) -> float:
        phrase = phrases[variant.sentence, variant.word]
        cost = _LACK_COST * agreement.lack(phrase) * variant.words * _is_separable(phrase)
        cost += _SPEAKER_COST * (phrase in idle)
        cost += _DISPUTED_COST * (agreement.is_disputed(phrase) and not phrase.is_clause)
        return score(edge, variant) - cost

    set_weights(graph, charged)
    for phrase in phrases.values():
        if not (head := phrase.head):
            continue
        edge = graph.edges[written_edge(phrase)]
        if agreement.is_disputed(phrase):
            counts = phrase.relation == "nummod" and head.features.get("Number") == "Plur"
            if phrase.relation == "obl" or (counts and not agreement.is_disputed(head)):
                edge["loose"] = 0.0
        elif phrase not in idle and agreement.is_shared(phrase, head):
            edge["shared"] = True


def _free_claims(graph: Graph, agreement: Agreement) -> set[Phrase]:
    """Let each claim that does not rest on one speaker stand alone. Returns their speakers."""
    idle: set[Phrase] = set()
    for claim in source_phrases(graph):
        is_inner = claim.head is not None and Scope.TAG in claim.head.scope
        if not claim.is_clause or is_inner or agreement.needs_speaker(claim):
            continue
        if speakers := agreement.speakers(claim):
            idle.update(speakers)
            for *_, edge in graph.in_edges(claim.node, data=True):
                edge["variants"] = tuple(_unattributed(each, claim) for each in edge["variants"])
    return idle


def _unattributed(variant: Variant, claim: Phrase) -> Variant:
    if (variant.sentence, variant.word) != claim.origin:
        return variant
    bonds = tuple(bond for bond in variant.bonds if bond.reason != Reason.ATTRIBUTION)
    is_free = variant.kind == "lifted" and variant.scope == (Scope.TAG,)
    return replace(variant, bonds=bonds, scope=() if is_free else variant.scope)


def _is_separable(phrase: Phrase) -> bool:
    """Not so in "basis points" and "left rates unchanged", which the others may put otherwise."""
    follows = phrase.head is not None and phrase.head.word.index < phrase.word.index
    is_term = phrase.relation == "compound" and not phrase.entity
    return not (is_term or (follows and phrase.main_relation in {"amod", "advmod"}))
