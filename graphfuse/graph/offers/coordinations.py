"""Variants that let a filler take another place in a coordination, or enter one."""

from collections import defaultdict
from dataclasses import replace

from graphfuse.alignment.nouns import Noun, one_includes_other
from graphfuse.alignment.roles import is_nominal
from graphfuse.analysis.grammar import finite_verb, is_pronoun
from graphfuse.analysis.names import Determiner, Feature, Reason, Scope
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.wording import Wording, outer_separators
from graphfuse.syntax.sentence import Token

# A role with more rivals than this is a matter for choosing among them, not for listing them.
MOST_CONJUNCTS = 8


def offer_shortened_coordinations(merger: Merger) -> None:
    """From "A, B and C", allow "B and C" (B becomes first) and "A and B" (B becomes last)."""
    conjunction = merger.language.conjunction
    for wording in merger.wordings:
        for phrase, variant in wording.written.items():
            if variant.place == "first" or any(
                b.reason == Reason.COORDINATION for b in variant.bonds
            ):
                continue
            if variant.place == "middle" and conjunction:
                last = wording.adapt(
                    phrase, without=outer_separators(phrase),
                    connectives=(conjunction,), kind="reworded", place="last",
                )  # fmt: skip
                merger.offer_in_place(phrase, last)
            _offer_as_first(merger, wording, phrase)


def offer_new_coordinations(merger: Merger, *, contrasts_only: bool) -> None:
    """Let fillers of one role from different sources be listed: "physics and mathematics"."""
    if not merger.language.conjunction:
        return
    slots = defaultdict(list)
    for wording in merger.wordings:
        for phrase, variant in wording.written.items():
            if phrase.head and variant.place == "first":
                slots[phrase.head.node, phrase.label].append(phrase)
    for fillers in slots.values():
        _offer_wider_words(merger, fillers)
        if not 1 < len({filler.node for filler in fillers}) <= MOST_CONJUNCTS:
            continue
        if contrasts_only:
            fillers = [filler for filler in fillers if _is_listable(merger, filler)]
        for filler in fillers:
            if any(_are_rivals(merger, filler, other) for other in fillers):
                _offer_as_follower(merger, filler)


def _offer_wider_words(merger: Merger, fillers: list[Phrase]) -> None:
    """Offer "physics and sciences" though the two share a node, and leave the choice to a rule."""
    for filler in (each for each in fillers if each in merger.second_mentions):
        pair = merger.members[filler.node][0], filler
        first, second = (
            Noun.of(each.word.form, each.lemma, each.upos, each.entity, merger.lexicon)
            for each in pair
        )
        if first.lemma != second.lemma and one_includes_other(first, second, merger.lexicon):
            _offer_as_follower(merger, filler, merger.own_node(filler))


def _offer_as_first(merger: Merger, wording: Wording, conjunct: Phrase) -> None:
    phrase, leader = conjunct, conjunct.leader
    if not leader:
        return
    shared = [] if phrase.helpers("case") else _preposition(leader)
    first = next(each for each in wording.written if each is leader)
    if (
        conjunct.features.get(Feature.DETERMINER)
        == Determiner.NONE
        != first.features.get(Feature.DETERMINER)
    ):
        is_alike = all(
            conjunct.features.get(f) == first.features.get(f) for f in ("Number", "Gender")
        )
        if phrase.upos != "PROPN" and not (is_alike and not leader.dependents("nmod")):
            return
        shared += leader.helpers("det", "nmod") if phrase.upos != "PROPN" else []
    variant = wording.adapt(
        conjunct, without=[*phrase.helpers("cc"), *outer_separators(phrase)],
        adding=[*shared, *outer_separators(leader)], kind="reworded", place="first",
    )  # fmt: skip
    merger.offer_in_place(conjunct, variant)


def _preposition(phrase: Phrase) -> list[Token]:
    """All its words: "because of"."""
    heads = {token.index for token in phrase.helpers("case")}
    return [token for token in phrase.function_words if {token.index, token.head} & heads]


def _is_listable(merger: Merger, filler: Phrase) -> bool:
    if filler.main_relation in {"advcl", "acl"}:
        return filler.is_finite and filler in merger.alignment.additions
    is_said = filler.role in {"ccomp", "xcomp"} and not merger.language.has_serial_verbs
    is_named_or_said = is_nominal(filler) or is_said
    is_rival = filler in merger.alignment.contrasts and not is_pronoun(filler)
    return is_rival and is_named_or_said and Scope.TAG not in filler.scope


def _are_rivals(merger: Merger, first: Phrase, second: Phrase) -> bool:
    ours, theirs = (merger.graph.nodes[each.node]["sources"] for each in (first, second))
    return set(ours).isdisjoint(theirs)


def _offer_as_follower(merger: Merger, filler: Phrase, node: int | None = None) -> None:
    language, wording, phrase = merger.language, merger.wordings[filler.sentence], filler
    if wording.written[filler].leader is not None:
        return
    without = outer_separators(phrase)
    # One preposition serves bare nouns; before an article it is said again.
    if (
        filler.features.get(Feature.DETERMINER) == Determiner.NONE
        and language.shares_function_words
    ):
        without += _preposition(phrase)
    for place, connective in (("last", language.conjunction), ("middle", language.list_comma)):
        follower = wording.adapt(
            filler, without=without, connectives=(connective,), kind="reworded", place=place
        )
        if filler.head:
            merger.offer(
                filler.head.node, filler, follower,
                label=filler.label, relation=filler.relation, marker=filler.marker, node=node,
            )  # fmt: skip
    if filler.role == "nsubj" and filler.head:
        _offer_plural(merger, filler.head)


def _offer_plural(merger: Merger, clause: Phrase) -> None:
    verb = finite_verb(clause.tokens)
    if not verb or clause.features.get(Feature.SUBJECT_NUMBER) != "Sing":
        return
    if form := merger.language.plural_verb(verb):
        plural = merger.wordings[clause.sentence].adapt(
            clause, without=[verb], adding=[replace(verb, form=form)], kind="reworded",
            features=clause.features | {Feature.SUBJECT_NUMBER: "Plur", Feature.INFLECTED: "Yes"},
        )  # fmt: skip
        merger.offer_in_place(clause, plural, only=clause.node)
