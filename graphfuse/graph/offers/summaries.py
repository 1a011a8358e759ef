"""Joining edges, by which a clause comments on all of the last one, from its end."""

from collections.abc import Iterator
from dataclasses import replace

from graphfuse.alignment.noun_phrases import (
    is_concrete,
    is_definite,
    is_event,
    is_mass,
    is_neuter,
    is_person,
    is_plural,
    is_pointed_at,
)
from graphfuse.analysis.clause_shapes import (
    can_be_apposition,
    can_be_participle,
    can_be_relative,
    lone_subject,
    main_statement,
    opening_phrase,
)
from graphfuse.analysis.grammar import is_name, is_passive, is_pronoun
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.scope import is_past, stance_of
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers.joins import previous_statement, statements
from graphfuse.graph.offers.modifiers import can_be_reduced, offer_modifier, subordinated
from graphfuse.languages import Language

# In content words.
_LONGEST_HOST = 14


def offer_summaries(merger: Merger) -> None:
    for clause in statements(merger):
        subject = lone_subject(clause)
        if subject and clause.sentence and can_be_relative(clause, merger.language):
            offer = _offer_for_pronoun if is_pronoun(subject) else _offer_for_noun
            offer(merger, clause, subject)


def _offer_for_pronoun(merger: Merger, clause: Phrase, subject: Phrase) -> None:
    """For "That helped" and "It was the first fall since May", where no one thing is meant."""
    host, language = previous_statement(merger, clause), merger.language
    is_pointing = subject.word.features.get("PronType") == "Dem" and subject.start == clause.start
    if is_pointing and not clause.helpers("cop"):
        _offer_as_which(merger, host, clause, subject)
    is_loose = is_neuter(subject) and len(merger.members[subject.node]) == 1
    is_verdict = _is_ranked(clause) or (is_event(clause, merger.lexicon) and is_past(clause))
    if is_loose and is_verdict and can_be_apposition(clause, language):
        offer_modifier(
            merger, host, clause, "appos",
            kind="apposition", connectives=(language.comma,), supplies=("nsubj",),
            without=clause.helpers("cop"), elided=(subject.word,),
        )  # fmt: skip


def _offer_for_noun(merger: Merger, clause: Phrase, subject: Phrase) -> None:
    language = merger.language
    events = [host for host, noun in merger.alignment.summaries if noun is subject]
    can_lose_subject = clause not in merger.alignment.idle and _has_effect(clause, language)
    for host in dict.fromkeys([*events, *_introductions(merger, subject)]):
        if host.node == clause.node or not _follows(merger, clause, host):
            continue
        _offer_as_noun(merger, host, clause, subject)
        if host in events and can_lose_subject:
            offer = _offer_as_result if language.has_participle_clauses else _offer_as_which
            offer(merger, host, clause, subject)


def _follows(merger: Merger, clause: Phrase, host: Phrase) -> bool:
    """Whether the host is the last thing told, and plain enough to be summed up in a word."""
    is_last = previous_statement(merger, clause).node == host.node
    return is_last and len(host.content) <= _LONGEST_HOST and not host.fillers("ccomp")


def _introductions(merger: Merger, subject: Phrase) -> Iterator[Phrase]:
    """The main clause that brought the thing in as something new, if one did."""
    first, lexicon = merger.members[subject.node][0], merger.lexicon
    clause = main_statement(merger.sources[first.sentence][0])
    if first.head is not clause or first.role == "nsubj" or is_name(first):
        return
    # "An error that ..." takes up the error, but "a horse that ..." seems to be another horse.
    is_another = is_concrete(first, lexicon) and subject.content <= first.content
    is_new = first.features.get(Feature.DETERMINER) in {Determiner.INDEFINITE, Determiner.NONE}
    if (is_new or is_pointed_at(subject)) and not (is_another or is_person(first, lexicon)):
        yield clause


def _has_effect(clause: Phrase, language: Language) -> bool:
    """Whether it says what a whole event can do: "killed four", and not "took effect"."""
    objects = [
        each for each in clause.dependents("obj", "ccomp") if each.children or not is_mass(each)
    ]
    if language.has_participle_clauses:
        return len(objects) == 1 and not clause.fillers("iobj")
    measures = (each for each in clause.dependents("obl", "xcomp") if not each.marker)
    return bool(objects or any(measures) or stance_of(clause, language).modals)


def _offer_as_result(merger: Merger, host: Phrase, clause: Phrase, subject: Phrase) -> None:
    """Offer "A bus crashed, killing four" for "The crash killed four"."""
    language = merger.language
    form = clause.upos == "VERB" and language.present_participle(clause.word)
    if not form or is_passive(clause) or not can_be_participle(clause, language):
        return
    verb = replace(clause.word, form=form, features={"VerbForm": "Part", "Tense": "Pres"})
    offer_modifier(
        merger, host, clause, "advcl", kind="participle", connectives=(language.comma,),
        without=[clause.word, *clause.helpers("aux")], adding=[verb], supplies=("nsubj",),
        elided=(subject.word,),
    )  # fmt: skip


def _offer_as_which(merger: Merger, host: Phrase, clause: Phrase, subject: Phrase) -> None:
    """Offer "It rained, which helped" for "That helped"."""
    language = merger.language
    if not is_plural(subject) and language.clause_relative:
        offer_modifier(
            merger, host, clause, "advcl:relcl", language.clause_relative, kind="relative",
            connectives=(language.comma, language.clause_relative), supplies=("nsubj",),
            elided=(subject.word,), **subordinated(clause, language),
        )  # fmt: skip


def _offer_as_noun(merger: Merger, host: Phrase, clause: Phrase, subject: Phrase) -> None:
    """Offer "Fees will rise, an increase that reflects costs" for "The increase reflects costs"."""
    language, articles = merger.language, subject.helpers("det")[:1]
    if not language.restrictive_relative or opening_phrase(clause) is not subject:
        return
    if not articles or not _can_be_indefinite(subject, language):
        return
    following = merger.trees[clause.sentence].sentence.tokens[articles[0].index + 1]
    is_counted = not (is_plural(subject) or any(map(is_mass, merger.members[subject.node])))
    article = replace(articles[0], form=language.indefinite_article(following.form))
    wording, node = merger.wordings[clause.sentence], merger.own_node(subject)
    noun = wording.adapt(
        subject, without=articles, adding=[article] * is_counted, connectives=(language.comma,),
        kind="apposition", role="appos", governor=None,
        features=subject.features | {Feature.SUMS_UP: "Yes"},
    )  # fmt: skip
    merger.offer(host.node, subject, noun, label="appos", relation="appos", is_join=True, node=node)
    is_reduced = can_be_reduced(clause, subject, language)
    rest = wording.adapt(
        clause, kind="participle" if is_reduced else "relative", role="acl", supplies=("nsubj",),
        without=clause.helpers("aux") if is_reduced else (),
        connectives=() if is_reduced else (language.restrictive_relative,),
        features=clause.features | {Feature.SUMS_UP: "Yes"},
    )  # fmt: skip
    relation = "acl" if is_reduced else "acl:relcl"
    merger.offer(node, clause, rest, label=relation, relation=relation, is_join=True)


def _can_be_indefinite(noun: Phrase, language: Language) -> bool:
    """Not "the first payment" or "the worst storm", of which there is just one."""
    is_picked = any(each.key in language.contrasting_words for each in noun.children)
    is_unique = is_picked or _is_ranked(noun) or noun.dependents("appos")
    return noun.upos == "NOUN" and is_definite(noun) and not is_unique


def _is_ranked(noun: Phrase) -> bool:
    return any(
        each.role == "amod:rank" or each.word.features.get("Degree") == "Sup"
        for each in noun.children
    )
