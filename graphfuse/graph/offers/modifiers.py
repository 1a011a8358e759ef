"""Joining edges, by which a main clause can describe another input's mention of its subject."""

from dataclasses import replace
from typing import Any

from graphfuse.alignment.referents import is_person
from graphfuse.analysis.clause_shapes import (
    can_be_apposition,
    can_be_participle,
    can_be_relative,
    can_lend_object,
    can_share_subject,
    ends_sentence,
    lone_subject,
    main_statement,
)
from graphfuse.analysis.grammar import is_name, is_passive
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers.joins import statements


def offer_modifiers(merger: Merger) -> None:
    for clause in statements(merger):
        if subject := lone_subject(clause):
            _offer_on_subject(merger, clause, subject)
            _offer_as_result(merger, clause, subject)
            _offer_in_topic_chain(merger, clause, subject)
        objects = clause.fillers("obj")
        if len(objects) == 1 and can_lend_object(clause, merger.language):
            _offer_relative(merger, clause, objects[0])


def _host(merger: Merger, clause: Phrase, noun: Phrase) -> Phrase | None:
    """Another input's mention of the noun, which the clause can follow."""
    mentions = (each for each in merger.members[noun.node] if each is not noun and each.head)
    fitting = (each for each in mentions if each.head and each.head.node != clause.node)
    return next((each for each in fitting if can_be_relative(clause, each, merger.language)), None)


def _offer_on_subject(merger: Merger, clause: Phrase, subject: Phrase) -> None:
    language, host = merger.language, _host(merger, clause, subject)
    if not host:
        return
    _offer_relative(merger, clause, subject)
    changes: dict[str, Any] = {"connectives": (language.comma,), "supplies": ("nsubj",)}
    if can_be_apposition(clause, language):
        spared = clause.helpers("cop")
        _offer(merger, host, clause, "appos", kind="apposition", without=spared, **changes)
    elif is_passive(clause) and can_be_participle(clause, language):
        spared = clause.helpers("aux")
        _offer(merger, host, clause, "acl", kind="participle", without=spared, **changes)


def _offer_relative(merger: Merger, clause: Phrase, noun: Phrase) -> None:
    language, host = merger.language, _host(merger, clause, noun)
    is_human = any(is_person(mention, merger.lexicon) for mention in merger.members[noun.node])
    pronoun = host and language.relative_pronoun(host.word, is_person=is_human)
    if host and pronoun and (noun.role == "nsubj" or not is_human):
        _offer(
            merger, host, clause, "acl:relcl", pronoun,
            kind="relative", connectives=(language.comma, pronoun), supplies=(noun.role,),
        )  # fmt: skip


def _offer_as_result(merger: Merger, clause: Phrase, subject: Phrase) -> None:
    """Offer "A bus crashed, killing four" for "The crash killed four"."""
    language = merger.language
    is_known = subject.features.get(Feature.DETERMINER) == Determiner.DEFINITE
    if not is_known or is_name(subject) or is_passive(clause) or clause.fillers("conj"):
        return
    form = language.present_participle(clause.word)
    if not form or not can_be_participle(clause, language):
        return
    for event in merger.alignment.events:
        host = event.first
        if event.second is subject and host is main_statement(merger.sources[host.sentence][0]):
            verb = replace(clause.word, form=form, features={"VerbForm": "Part", "Tense": "Pres"})
            _offer(
                merger, host, clause, "advcl", kind="participle", connectives=(language.comma,),
                without=[clause.word, *clause.helpers("aux")], adding=[verb], supplies=("nsubj",),
            )  # fmt: skip


def _offer_in_topic_chain(merger: Merger, clause: Phrase, subject: Phrase) -> None:
    """Offer 发生了火灾，造成3人受伤 for 火灾造成3人受伤."""
    language = merger.language
    if not language.has_topic_chains or not can_share_subject(clause, language):
        return
    for host in merger.members[subject.node]:
        if host.role == "obj" and host.sentence < clause.sentence and ends_sentence(host):
            _offer(
                merger, host, clause, "acl:relcl",
                kind="relative", connectives=(language.comma,), supplies=("nsubj",),
            )  # fmt: skip


def _offer(
    merger: Merger, host: Phrase, clause: Phrase, relation: str, marker: str = "", **changes: Any
) -> None:
    # Before the rest of its host's clause it breaks the thread, unless it is about the subject.
    if not (ends_sentence(host) or host.role == "nsubj" or host.is_clause):
        changes["features"] = clause.features | {Feature.INTERRUPTS: "Yes"}
    variant = merger.wordings[clause.sentence].adapt(clause, role=relation, **changes)
    merger.offer(
        host.node, clause, variant,
        label=f"{relation.partition(':')[0]}:{marker}" if marker else relation,
        relation=relation, marker=marker, is_join=True,
    )  # fmt: skip
