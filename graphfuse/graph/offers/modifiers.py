"""Joining edges, by which a main clause becomes an apposition or a participle clause."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from graphfuse.alignment.noun_phrases import is_definite, one_number
from graphfuse.alignment.roles import is_predicate
from graphfuse.analysis.clause_shapes import (
    can_be_apposition,
    can_be_participle,
    can_be_relative,
    can_host,
    lone_subject,
    main_statement,
    opening_phrase,
    what_follows,
)
from graphfuse.analysis.grammar import finite_verb, is_name, is_passive, is_time
from graphfuse.analysis.names import Feature, Reason, Scope
from graphfuse.analysis.punctuation import QUOTES
from graphfuse.analysis.scope import is_past, qualification
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers.joins import keeps_thread, statements
from graphfuse.languages import Language

# In content words. A longer clause loses the thread of the sentence that it interrupts.
_LONGEST_INTERRUPTION = 11


def offer_modifiers(merger: Merger) -> None:
    for clause in statements(merger):
        if subject := lone_subject(clause):
            _offer_on_subject(merger, clause, subject)


def hosts_of(
    merger: Merger, clause: Phrase, noun: Phrase, *, is_participle: bool = False
) -> Iterator[Phrase]:
    """The first of the other inputs' mentions of the noun that the clause can follow, if any.

    A participle finds its noun past another, where a "which" would not.
    """
    # Parallel clauses read best side by side: "A sued B, and B sued A".
    pairs = ((each.first, each.second) for each in merger.alignment.events if each.doubts)
    parallel = {each for pair in pairs if clause in pair for each in pair}
    for host in merger.members[merger.referent(noun)]:
        is_parallel = host.head in parallel and (host.role == noun.role or not is_passive(clause))
        if is_parallel or _is_enclosed(merger, host):
            continue
        if not keeps_thread(merger, host, clause) or _anticipates(host, clause):
            continue
        if host.sentence == clause.sentence or not host.head or host.head.node == clause.node:
            continue
        has_aside = any(each.is_finite and each.is_set_off for each in clause.subtree()[1:])
        is_short = len(clause.content) <= _LONGEST_INTERRUPTION and not has_aside
        main = main_statement(merger.sources[host.sentence][0])
        is_deep = next((head for head in host.ancestors() if head.is_clause), main) is not main
        # An earlier input can give the background of what the next one opens with.
        if host.sentence > clause.sentence and not _opens(host, main, clause.sentence + 1):
            continue
        may_interrupt = is_short and not is_deep and not _would_strand(merger, host)
        is_fit = can_host(host) and (is_participle or not _would_mislead(merger, host))
        if is_fit and (may_interrupt or not _is_inside(merger, host)):
            yield host
            return


def can_be_reduced(clause: Phrase, subject: Phrase, language: Language) -> bool:
    """Whether it can follow its subject as a bare participle: "a suit filed in May"."""
    is_participle = is_passive(clause) and can_be_participle(clause, language)
    return is_participle and not subject.dependents("acl")


def holds_clause(noun: Phrase) -> bool:
    """Whether it ends in a clause that a further one would seem to belong to."""
    asides = {
        e
        for aside in noun.children
        if aside.is_set_off and not aside.is_finite
        for e in aside.subtree()
    }
    return any(map(is_predicate, set(noun.subtree()) - asides))


def offer_modifier(
    merger: Merger, host: Phrase, clause: Phrase, relation: str, marker: str = "",
    *, marks: Mapping[str, str] | None = None, **changes: Any,
) -> None:  # fmt: skip
    """Offer the clause under the host, with `marks` added to its features."""
    features = clause.features | dict(marks or {})
    if _is_inside(merger, host) and not host.is_clause:
        features[Feature.INTERRUPTS] = "Yes"
    wording = merger.wordings[clause.sentence]
    variant = wording.adapt(clause, role=relation, features=features, **changes)
    merger.offer(
        host.node, clause, variant,
        label=f"{relation.partition(':')[0]}:{marker}" if marker else relation,
        relation=relation, marker=marker, is_join=True,
    )  # fmt: skip


def subordinated(clause: Phrase, language: Language) -> dict[str, Any]:
    """The changes by which a German verb that moves to the end takes up its particle."""
    verb, particles = finite_verb(clause.core), clause.helpers("compound")
    if not (language.moves_verbs and verb and particles):
        return {}
    whole = replace(verb, form=particles[0].form + verb.form)
    return {"without": [verb, particles[0]], "adding": [whole]}


def _is_enclosed(merger: Merger, noun: Phrase) -> bool:
    """Whether a quotation, a speaker or an "if" would seem to cover a clause after it."""
    heads = list(noun.ancestors())
    before = (child for head in heads for child in head.children if child.end < noun.start)
    is_quoted = any(m.form in QUOTES and m.index < noun.start for h in heads for m in h.marks)
    is_reported = Scope.TAG in noun.scope and noun.role != "nsubj"
    limits = {qualification(each, merger.language) for each in before}
    return is_quoted or is_reported or not limits.isdisjoint({Reason.ATTRIBUTION, Reason.CONDITION})


def _anticipates(noun: Phrase, clause: Phrase) -> bool:
    """Whether the clause would take up something before its host's input has named it."""
    later = {each.node for each in what_follows(noun) if not each.is_clause and each.role != "time"}
    return noun.sentence < clause.sentence and any(each.node in later for each in clause.subtree())


def _opens(noun: Phrase, clause: Phrase, sentence: int) -> bool:
    is_source = any(bond == (Reason.ATTRIBUTION, noun.word.index) for bond in clause.bonds)
    is_first = noun is opening_phrase(clause) or (
        noun is lone_subject(clause) and noun.end < clause.word.index
    )
    return noun.sentence == sentence and is_first and not is_source


def _is_inside(merger: Merger, noun: Phrase) -> bool:
    """Whether its sentence goes on after it, with more than a verb that a clause can follow."""
    return bool(what_follows(noun)) or (not merger.language.moves_verbs and _is_before_verb(noun))


def _is_before_verb(noun: Phrase) -> bool:
    return any(head.word.index > noun.end for head in noun.ancestors())


def _would_strand(merger: Merger, noun: Phrase) -> bool:
    """After "found a fish, which is red," a closing "in a well" has lost its verb."""
    language = merger.language
    if language.moves_verbs or _is_before_verb(noun):
        return False
    closing = [each for each in what_follows(noun) if each.marker or each.role == "time"]
    # A date can move to the front, but would there cover any third input too.
    can_move = len(merger.sources) == 2 and all(is_time(each, language) for each in closing)
    return bool(closing) and not can_move


def _would_mislead(merger: Merger, noun: Phrase) -> bool:
    """After "a fish from a well", a clause would seem to be on the well."""
    language = merger.language
    if language.moves_verbs or noun.role == "nsubj":
        return False
    phrases = (each for mention in merger.members[noun.node] for each in mention.subtree()[1:])
    loose = (e for e in phrases if e.marker not in {"", *language.name_markers} and not e.is_clause)
    last = max((each for top in loose for each in top.subtree()), key=_position, default=None)
    if last is None or not last.word.form.isalpha() or not one_number(last, noun):
        return False
    # A known place needs no comment: "a stone in the left kidney, which ...".
    is_known = is_definite(last) and not is_name(last)
    return not (is_known and last.marker in language.locating_markers)


def _position(phrase: Phrase) -> int:
    return phrase.word.index


def _offer_on_subject(merger: Merger, clause: Phrase, subject: Phrase) -> None:
    language = merger.language
    if not can_be_relative(clause, language):
        return
    changes: dict[str, Any] = {"connectives": (language.comma,), "supplies": ("nsubj",)}
    is_participle = can_be_reduced(clause, subject, language)
    for host in hosts_of(merger, clause, subject, is_participle=is_participle):
        if holds_clause(host):
            continue
        is_background = host.role == "nsubj" and is_past(clause)
        if can_be_apposition(clause, language):
            changes |= {"kind": "apposition", "without": clause.helpers("cop")}
            offer_modifier(merger, host, clause, "appos", **changes)
            if host.sentence > clause.sentence and host.role == "nsubj":
                offer_in_place_of(merger, subject, host)
        elif is_participle and (is_background or _would_mislead(merger, host)):
            changes |= {"kind": "participle", "without": clause.helpers("aux")}
            offer_modifier(merger, host, clause, "acl", **changes)


def offer_in_place_of(merger: Merger, name: Phrase, mention: Phrase) -> None:
    """Offer "Ann Lee, a nurse, lives here" for "She lives here"."""
    assert mention.head
    variant = merger.wordings[name.sentence].adapt(
        name, kind="graft", role=mention.role, governor=None
    )
    merger.offer(
        mention.head.node, name, variant,
        label=mention.label, relation=mention.relation, is_join=True,
    )  # fmt: skip
