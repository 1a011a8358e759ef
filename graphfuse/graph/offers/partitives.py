"""Joining edges for a clause on some of what the last one named: "48 rates, of which the first"."""

from typing import Any

from graphfuse.alignment.noun_phrases import is_person, is_plural
from graphfuse.alignment.roles import is_mention
from graphfuse.analysis.clause_shapes import can_be_relative, lone_subject
from graphfuse.analysis.grammar import is_name, is_pronoun
from graphfuse.analysis.names import Feature
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers.joins import previous_statement, statements
from graphfuse.graph.offers.modifiers import offer_modifier
from graphfuse.syntax.sentence import Token


def offer_partitives(merger: Merger) -> None:
    language = merger.language
    for clause in statements(merger) if language.shares else ():
        subject = lone_subject(clause)
        if not subject or not clause.sentence or subject.start != clause.start:
            continue
        host = previous_statement(merger, clause)
        whole = _whole(merger, subject, host)
        if not whole or host.head or not can_be_relative(clause, language):
            continue
        is_human = is_person(whole, merger.lexicon) or whole.key in language.plain_people
        link = (
            language.share_marker,
            language.inflected_relative(whole.word, "Dat", is_person=is_human) or "",
        )
        if share := _share_word(merger, subject):
            # "Each of which" reads better than "of which each".
            elided = tuple(token for each in subject.subtree() for token in each.tokens)
            _offer(merger, host, clause, (share, *link), supplies=("nsubj",), elided=elided)
        else:
            _offer(merger, host, clause, link, marks={Feature.OWNED: "Yes"})
            _offer_without_whole(merger, subject)


def _whole(merger: Merger, part: Phrase, host: Phrase) -> Phrase | None:
    """The plural of which the subject picks some, if no other plural could be taken for it."""
    named = _named_whole(merger, part)
    plurals = [
        each
        for each in host.subtree()
        if is_mention(each) and is_plural(each) and not is_name(each)
    ]
    counted = [each for each in plurals if each.fillers("nummod")]
    if named is None or not counted:
        return None
    if named is not part or part.upos == "NOUN":
        counted = [each for each in counted if is_pronoun(named) or each.key == named.key]
    is_last = len(counted) == 1 and all(each.start <= counted[0].start for each in plurals)
    return counted[0] if is_last else None


def _named_whole(merger: Merger, part: Phrase) -> Phrase | None:
    """The "them" of "two of them", the "rate" of "each rate", a lone "two"; None if no part."""
    language = merger.language
    if part.upos == "NUM" or part.key in language.shares:
        wholes = [e for e in part.children if e.marker == language.share_marker and not e.children]
        is_bare = len(wholes) == len(part.children) <= 1 and part.entity in {"", "CARDINAL"}
        return next(iter(wholes), part) if is_bare else None
    # "The third judge" is none of "two judges".
    is_ranked = [language.ordinals.get(each.key) for each in part.children] == [1]
    is_shared = not part.children and _share_word(merger, part)
    return part if part.upos == "NOUN" and (is_ranked or is_shared) else None


def _share_word(merger: Merger, part: Phrase) -> str | None:
    forms = (token.form.casefold() for token in (part.word, *part.helpers("det")))
    return next((form for form in forms if form in merger.language.shares), None)


def _offer(
    merger: Merger, host: Phrase, clause: Phrase, link: tuple[str, ...], **more: Any
) -> None:
    offer_modifier(
        merger, host, clause, "advcl:relcl", link[-1],
        kind="relative", connectives=(merger.language.comma, *link), **more,
    )  # fmt: skip


def _offer_without_whole(merger: Merger, part: Phrase) -> None:
    """ "Two" for "two of them", and "the first" for "the first rate"."""
    spared: tuple[Token, ...] = tuple(part.core) if part.upos == "NOUN" else ()
    wholes = [each for each in part.children if each.marker]
    variant = merger.wordings[part.sentence].adapt(
        part, without=spared, kind="reworded", supplies=tuple(each.role for each in wholes),
        elided=(*spared, *(each.word for each in wholes)),
        features=part.features | {Feature.OWNED: "Yes"},
    )  # fmt: skip
    merger.offer_in_place(part, variant)
