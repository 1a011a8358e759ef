"""Joining edges, by which a clause comments on all of the last one, from its end."""

from collections.abc import Iterator
from dataclasses import replace

from graphfuse.alignment.noun_phrases import (
    is_concrete,
    is_event,
    is_mass,
    is_person,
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
from graphfuse.graph.offers.joins import statements
from graphfuse.graph.offers.modifiers import offer_modifier, subordinated
from graphfuse.languages import Language

# In content words.
_LONGEST_HOST = 14


def offer_summaries(merger: Merger) -> None:
    language = merger.language
    for clause in statements(merger):
        subject = lone_subject(clause)
        if not subject or not clause.sentence or not can_be_relative(clause, language):
            continue
        events = [host for host, noun in merger.alignment.summaries if noun is subject]
        for host in dict.fromkeys([*events, *_introductions(merger, subject)]):
            if host.node != clause.node and _follows(merger, clause, host):
                _offer_as_noun(merger, host, clause, subject)
                if (
                    host in events
                    and clause not in merger.alignment.idle
                    and _has_effect(clause, language)
                ):
                    offer = _offer_as_result if language.has_participle_clauses else _offer_as_which
                    offer(merger, host, clause, subject)
        previous = main_statement(merger.sources[clause.sentence - 1][0])
        is_pointing = is_pronoun(subject) and subject.word.features.get("PronType") == "Dem"
        if is_pointing and subject.start == clause.start and not clause.helpers("cop"):
            _offer_as_which(merger, previous, clause, subject)
        if _is_verdict(merger, clause, subject):
            offer_modifier(
                merger, previous, clause, "appos",
                kind="apposition", connectives=(language.comma,), supplies=("nsubj",),
                without=clause.helpers("cop"), elided=(subject.word,),
            )  # fmt: skip


def _follows(merger: Merger, clause: Phrase, host: Phrase) -> bool:
    """Whether the host is the last thing told, and plain enough to be summed up in a word."""
    is_last = main_statement(merger.sources[clause.sentence - 1][0]).node == host.node
    return is_last and len(host.content) <= _LONGEST_HOST and not host.fillers("ccomp")


def _introductions(merger: Merger, subject: Phrase) -> Iterator[Phrase]:
    """The main clause that brought the thing in as something new, if one did."""
    first = merger.members[subject.node][0]
    clause = main_statement(merger.sources[first.sentence][0])
    is_new = first.features.get(Feature.DETERMINER) in {Determiner.INDEFINITE, Determiner.NONE}
    is_new = is_new or is_pointed_at(subject)
    is_thing = not (is_name(first) or is_person(first, merger.lexicon))
    # "An error that ..." takes up the error, but "a horse that ..." seems to be another horse.
    if is_concrete(first, merger.lexicon) and subject.content <= first.content:
        return
    if first is not subject and first.head is clause and first.role != "nsubj":
        yield from [clause] * (is_new and is_thing)


def _has_effect(clause: Phrase, language: Language) -> bool:
    """Whether it says what a whole event can do: "killed four", and not "took effect"."""
    objects = [
        each for each in clause.dependents("obj", "ccomp") if each.children or not is_mass(each)
    ]
    if language.has_participle_clauses:
        return bool(objects) and not clause.fillers("iobj") and len(objects) == 1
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
    if subject.features.get(Feature.NUMBER) != "Plur" and language.clause_relative:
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
    is_counted = subject.features.get(Feature.NUMBER) != "Plur"
    is_counted &= not any(map(is_mass, merger.members[subject.node]))
    article = replace(articles[0], form=language.indefinite_article(following.form))
    wording, node = merger.wordings[clause.sentence], merger.own_node(subject)
    noun = wording.adapt(
        subject, without=articles, adding=[article] * is_counted, connectives=(language.comma,),
        kind="apposition", role="appos", governor=None,
        features=subject.features | {Feature.SUMS_UP: "Yes"},
    )  # fmt: skip
    merger.offer(host.node, subject, noun, label="appos", relation="appos", is_join=True, node=node)
    is_reduced = is_passive(clause) and can_be_participle(clause, language)
    is_reduced = is_reduced and not subject.dependents("acl")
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
    is_unique = _is_ranked(noun) or noun.dependents("appos")
    is_unique = is_unique or any(each.key in language.contrasting_words for each in noun.children)
    is_definite = noun.features.get(Feature.DETERMINER) == Determiner.DEFINITE
    return noun.upos == "NOUN" and is_definite and not is_unique


def _is_ranked(noun: Phrase) -> bool:
    return any(
        each.role == "amod:rank" or each.word.features.get("Degree") == "Sup"
        for each in noun.children
    )


def _is_verdict(merger: Merger, clause: Phrase, subject: Phrase) -> bool:
    """Whether it is as "It was the first fall since May", with an "it" that is no one thing."""
    is_loose = is_pronoun(subject) and len(merger.members[subject.node]) == 1
    is_neuter = subject.features.get(Feature.GENDER, "Neut") == "Neut"
    is_neuter &= subject.features.get(Feature.PERSON, "3") == "3"
    is_neuter &= subject.features.get(Feature.NUMBER) != "Plur"
    is_about_event = _is_ranked(clause) or (is_event(clause, merger.lexicon) and is_past(clause))
    return is_loose and is_neuter and is_about_event and can_be_apposition(clause, merger.language)
