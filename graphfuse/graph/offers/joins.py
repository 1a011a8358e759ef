"""Joining edges, by which one sentence can hold main clauses that do not align."""

from collections.abc import Sequence
from typing import Any

from graphfuse.alignment.words import WordMatcher
from graphfuse.analysis.clause_shapes import (
    can_be_apposition,
    can_be_relative,
    can_share_auxiliaries,
    can_share_subject,
    lone_subject,
)
from graphfuse.analysis.grammar import finite_verb, is_finite
from graphfuse.analysis.names import Reason
from graphfuse.analysis.punctuation import closing_marks
from graphfuse.analysis.scope import qualification
from graphfuse.analysis.tree import Phrase, Tree
from graphfuse.graph.merging import Merger

# A clause may join its nearest neighbours in the group, which keeps the graph linear in its size.
REACH = 3
# More clauses keep their order, since joins both ways make cycles that are slow to exclude.
_MOST_REORDERED = 6


def offer_joins(merger: Merger) -> None:
    words = WordMatcher(merger.language, merger.lexicon)
    clauses = [
        source[0]
        for tree, source in zip(merger.trees, merger.sources, strict=True)
        if _is_statement(tree)
    ]
    # Any of them may come to stand before another, so all must have the same auxiliaries.
    wordings = [each for clause in clauses for each in merger.members[clause.node]]
    shares_auxiliaries = can_share_auxiliaries(wordings, merger.language)
    ahead = REACH if len(clauses) <= _MOST_REORDERED else 0
    for at, clause in enumerate(clauses):
        neighbours = clauses[max(at - REACH, 0) : at + ahead + 1]
        hosts = [host for host in neighbours if _may_precede(merger, host, clause)]
        _offer_coordinations(merger, clause, hosts, shares_auxiliaries=shares_auxiliaries)
        _offer_modifiers(merger, clause, words)


def _is_statement(tree: Tree) -> bool:
    """A full stop counts as much as a verb, since parsers take some verbs for nouns."""
    marks = {mark.form for mark in closing_marks(tree.sentence)}
    has_predicate = finite_verb(tree.sentence.tokens) or is_finite(tree.root) or marks & {".", "。"}
    return bool(has_predicate) and marks.isdisjoint("?？")


def _may_precede(merger: Merger, host: Phrase, clause: Phrase) -> bool:
    """Whether the host does not open with an "if" or "In 1922" that would seem to cover both."""
    ours, theirs = (_openers(each) for each in (host, clause))
    if _shares_subject(merger, host, clause) and ours and not theirs:
        return False
    is_conditional = [
        any(qualification(opener, merger.language) == Reason.CONDITION for opener in openers)
        for openers in (ours, theirs)
    ]
    return is_conditional != [True, False]


def _openers(clause: Phrase) -> list[Phrase]:
    """The adverbial phrases that stand before a clause's subject."""
    subjects = [subject.word.index for subject in clause.dependents("nsubj")]
    return [
        child
        for child in clause.dependents("obl", "advcl")
        if subjects and child.word.index < min(subjects)
    ]


def _shares_subject(merger: Merger, *clauses: Phrase) -> bool:
    if not all(can_share_subject(clause, merger.language) for clause in clauses):
        return False
    return len({clause.fillers("nsubj")[0].node for clause in clauses}) == 1


def _offer_coordinations(
    merger: Merger, clause: Phrase, hosts: Sequence[Phrase], *, shares_auxiliaries: bool
) -> None:
    language = merger.language
    # A sentence that opens with "But" brings its own conjunction.
    own = [token for token in clause.helpers("cc") if token.index <= 1][:1]
    offered = set()
    for host in hosts:
        shares = _shares_subject(merger, host, clause)
        kind = "shared_subject" if shares else "clause"
        if (host.node, kind) in offered or _are_merged(merger, host, clause):
            continue
        offered.add((host.node, kind))
        joiner = language.predicate_joiner if shares else language.clause_joiner
        if shares and host.fillers("ccomp") and joiner[0] != language.comma:
            joiner = (language.comma, *joiner)
        marker = own[0].lemma.casefold() if own else joiner[-1]
        spared = clause.helpers("aux", "cop") if shares and shares_auxiliaries else []
        _offer(
            merger, host, clause, "conj", marker, kind=kind, place="last", without=spared,
            connectives=(language.comma,) if own else joiner, supplies=("nsubj",) if shares else (),
        )  # fmt: skip
        if shares and not own and len(hosts) > 2 and language.spaced:
            _offer(
                merger, host, clause, "conj", marker, kind=kind, place="middle", without=spared,
                connectives=(language.comma,), supplies=("nsubj",),
            )  # fmt: skip


def _offer_modifiers(merger: Merger, clause: Phrase, words: WordMatcher) -> None:
    """Offer the clause as a relative clause or apposition on another mention of its subject."""
    language, subject = merger.language, lone_subject(clause)
    mentions = merger.members[subject.node] if subject else []
    hosts = (m for m in mentions if m is not subject and can_be_relative(clause, m, language))
    host = next(hosts, None)
    if not host or not subject or not host.head:
        return
    if _are_merged(merger, merger.sources[host.sentence][0], clause):
        return
    is_person = any(words.is_person(mention) for mention in mentions)
    pronoun = language.relative_pronoun(host.word, is_person=is_person)
    # Two main subjects are better joined by "and".
    if pronoun and (host.role != "nsubj" or host.head.head):
        _offer(
            merger, host, clause, "acl:relcl", pronoun,
            kind="relative", connectives=(language.comma, pronoun), supplies=("nsubj",),
        )  # fmt: skip
    if can_be_apposition(clause, language):
        _offer(
            merger, host, clause, "appos", "", without=clause.helpers("cop"),
            kind="apposition", connectives=(language.comma,), supplies=("nsubj",),
        )  # fmt: skip


def _are_merged(merger: Merger, first: Phrase, second: Phrase) -> bool:
    """Whether either main clause is already a node of the other's sentence, and needs no join."""
    ours, theirs = (merger.graph.nodes[each.node]["sources"] for each in (first, second))
    return second.sentence in ours or first.sentence in theirs


def _offer(
    merger: Merger, host: Phrase, clause: Phrase, relation: str, marker: str, **changes: Any
) -> None:
    main_relation = relation.partition(":")[0]
    variant = merger.wordings[clause.sentence].adapt(clause, role=relation, **changes)
    merger.offer(
        host.node, clause, variant,
        label=f"{main_relation}:{marker}" if marker else relation,
        relation=relation, marker=marker, is_join=True,
    )  # fmt: skip
