"""Joining edges, by which one main clause can follow another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from graphfuse.alignment.result import Doubt
from graphfuse.alignment.values import value_of
from graphfuse.analysis.clause_shapes import (
    can_be_gapped,
    can_share_auxiliaries,
    can_share_subject,
    is_statement,
    is_topic,
    lone_subject,
    main_statement,
    opens_with_participle,
    reaches_over,
)
from graphfuse.analysis.grammar import CORE_ROLES, is_in_attribute
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.scope import is_past, stance_of
from graphfuse.analysis.tree import Phrase, is_mark
from graphfuse.graph.merging import Merger
from graphfuse.graph.wording import outer_separators
from graphfuse.languages import Language

# A clause may join its nearest neighbours in the group, which keeps the graph linear in its size.
REACH = 3
# More clauses keep their order, since joins both ways make cycles that are slow to exclude.
_MOST_REORDERED = 6


def offer_joins(merger: Merger) -> None:
    clauses = statements(merger)
    # Any of them may come to stand before another, so all must have the same auxiliaries.
    wordings = [each for clause in clauses for each in merger.members[clause.node]]
    shares_auxiliaries = can_share_auxiliaries(wordings, merger.language)
    for clause, neighbours in _with_neighbours(clauses):
        joins = _Joins(merger, is_list=len(clauses) > 2)
        for host in neighbours:
            joins.offer_clause(host, clause)
            # A bare 表示 between two commas is no clause.
            is_speaker = merger.language.has_topic_chains and _pauses_to_report(merger, clause)
            if is_speaker or not keeps_thread(merger, host, clause):
                continue
            joins.offer_comment(host, clause)
            if main_statement(host) is host:
                joins.offer_predicate(host, clause, shares_auxiliaries)
            elif host.node == clause.node and (inner := main_statement(clause)) is not clause:
                # Under "X, police said" goes only what the police said.
                joins.offer_predicate(main_statement(host), inner, shares_auxiliaries)
                joins.offer_clause(main_statement(host), inner)


def offer_questions(merger: Merger) -> None:
    """Offer "He is new; can you add him?", since a question can only come last."""
    hosts, semicolon = statements(merger), (merger.language.semicolon,)
    for question in (tree.root for tree in merger.trees if tree.root.is_finite):
        joins = _Joins(merger, is_list=False)
        for host in hosts[:REACH] if question not in hosts else ():
            joins.offer(
                host, question, "parataxis", "", kind="clause", place="last", connectives=semicolon
            )


def offer_new_sentences(merger: Merger) -> None:
    for clause, neighbours in _with_neighbours(statements(merger)):
        joins = _Joins(merger, is_list=False)
        for host in neighbours:
            joins.offer(
                host, clause, "parataxis", "",
                kind="sentence", place="last", connectives=(merger.language.full_stop,),
            )  # fmt: skip


def statements(merger: Merger) -> list[Phrase]:
    return [tree.root for tree in merger.trees if is_statement(tree)]


def previous_statement(merger: Merger, clause: Phrase) -> Phrase:
    return main_statement(merger.sources[clause.sentence - 1][0])


def keeps_thread(merger: Merger, host: Phrase, clause: Phrase) -> bool:
    """Whether the clause can move up to its host, past inputs that it may refer back to."""
    skipped = [source[0] for source in merger.sources[host.sentence + 1 : clause.sentence]]
    subject = lone_subject(main_statement(clause))
    if all(subject and merger.referent(subject) in _topics(merger, each) for each in skipped):
        return True
    language = merger.language
    dates = (token.lemma.casefold() for each in clause.fillers("time") for token in each.core)
    has_steps = any(_is_step(each, language) and each.node != host.node for each in skipped)
    is_relative = not language.time_adverbs.isdisjoint(dates)  # "An hour later".
    if is_relative or (has_steps and _is_step(clause, language)):
        return False
    return language.has_articles and not any(
        each.features.get(Feature.DETERMINER) == Determiner.DEFINITE
        and host.sentence not in merger.graph.nodes[merger.referent(each)]["sources"]
        for each in clause.subtree()
    )


def _is_step(clause: Phrase, language: Language) -> bool:
    """Whether it is an event that only its place in the story dates."""
    dates = (value_of(each, language).keys() - {"number"} for each in clause.fillers("time"))
    return clause.upos == "VERB" and is_past(clause) and not any(dates)


def _topics(merger: Merger, root: Phrase) -> set[int]:
    if merger.language.has_topic_chains:
        return {merger.referent(each) for each in root.subtree() if is_topic(each)}
    subject = lone_subject(main_statement(root))
    return {merger.referent(subject)} if subject else set()


def _pauses_to_report(merger: Merger, clause: Phrase) -> bool:
    following = merger.trees[clause.sentence].sentence.tokens[clause.word.index + 1 :][:1]
    return bool(clause.fillers("ccomp")) and any(map(is_mark, following))


def _with_neighbours(clauses: Sequence[Phrase]) -> Iterator[tuple[Phrase, list[Phrase]]]:
    ahead = len(clauses) if len(clauses) <= _MOST_REORDERED else 0
    for at, clause in enumerate(clauses):
        near = dict.fromkeys([clauses[0], *clauses[max(at - REACH, 0) : at + ahead + 1]])
        yield clause, [host for host in near if host is not clause]


class _Joins:
    """Offers one clause under its hosts, each wording once though hosts may share a node."""

    def __init__(self, merger: Merger, *, is_list: bool) -> None:
        self._merger, self._language, self._is_list = merger, merger.language, is_list
        self._offered: set[tuple[object, ...]] = set()

    def offer_clause(self, host: Phrase, clause: Phrase) -> None:
        """Offer "A, and B", and "A; B" for where "and" has been used or would mislead."""
        language = self._language
        changes: dict[str, Any] = {"kind": "clause", "place": "last"}
        is_misread = opens_with_participle(clause) or _is_order(host) != _is_order(clause)
        if not (is_misread or reaches_over(host, clause, language, shares_subject=False)):
            self._offer_conjunct(host, clause, language.clause_joiner, **changes)
        if language.clause_joiner != (language.semicolon,):
            self.offer(host, clause, "parataxis", "", connectives=(language.semicolon,), **changes)

    def offer_comment(self, host: Phrase, clause: Phrase) -> None:
        """Offer 患者62岁，有高血压, since the host's topic goes without saying."""
        subject = lone_subject(clause)
        if not subject or Feature.TOPIC not in subject.features or not clause.is_finite:
            return
        if reaches_over(host, clause, self._language, shares_subject=False):
            return
        openers = takewhile(
            lambda each: not each.is_clause,
            sorted(host.subtree(), key=lambda each: each.word.index),
        )
        topics = (each for each in openers if not (each.marker or is_in_attribute(each)))
        if any(each.node == subject.node for each in topics):
            self._offer_conjunct(
                host, clause, self._language.predicate_joiner,
                kind="shared_subject", place="last", supplies=("nsubj",),
            )  # fmt: skip

    def offer_predicate(self, host: Phrase, clause: Phrase, shares_auxiliaries: bool) -> None:
        """Offer "S did A and did B", and "S did A on Monday and B on Tuesday"."""
        language, subjects = self._language, [lone_subject(each) for each in (host, clause)]
        if not all(can_share_subject(each, language) for each in (host, clause)):
            return
        if len({each and self._merger.referent(each) for each in subjects}) > 1:
            return
        if reaches_over(host, clause, language, shares_subject=True):
            return
        joiner = language.predicate_joiner
        has_inner_clause = any(
            each.is_clause for each in host.subtree()[1:] if each.role != "xcomp"
        )
        if has_inner_clause and joiner[0] != language.comma and not language.sets_off_clauses:
            joiner = (language.comma, *joiner)
        # It brings the last "and" of the list: "was named chief, joins in May and will lead it".
        if any(each.marker in language.additive_conjunctions for each in clause.fillers("conj")):
            joiner = (language.comma,) if _goes_on_alike(host, clause) else joiner
        is_denial = stance_of(host, language).negated != stance_of(clause, language).negated
        if is_denial and Doubt.NEGATION in self._doubts(host, clause) and language.contrast_joiner:
            joiner = language.contrast_joiner
        spared = clause.helpers("aux", "cop") if shares_auxiliaries else []
        self._offer_conjunct(
            host, clause, joiner,
            kind="shared_subject", place="last", without=spared, supplies=("nsubj",),
        )  # fmt: skip
        if self._are_parallel(host, clause) and can_be_gapped(host, clause, language):
            shared = {each.node for each in host.children}
            roles = {c.role for c in clause.children if c.node in shared and c.role in CORE_ROLES}
            verb = [*clause.core, *clause.helpers("aux", "cop", "compound", "expl")]
            self._offer_conjunct(
                host, clause, joiner, kind="gapped", place="last",
                without=verb, elided=tuple(verb), supplies=tuple(sorted(roles)),
            )  # fmt: skip

    def _are_parallel(self, host: Phrase, clause: Phrase) -> bool:
        doubts = self._doubts(host, clause)
        return bool(doubts) and doubts <= {Doubt.REFERENT, Doubt.CONDITION}

    def _doubts(self, host: Phrase, clause: Phrase) -> frozenset[Doubt]:
        events = self._merger.alignment.events
        pair = (each for each in events if {each.first, each.second} == {host, clause})
        return next((each.doubts for each in pair), frozenset())

    def _offer_conjunct(
        self, host: Phrase, clause: Phrase, joiner: tuple[str, ...], **changes: Any
    ) -> None:
        comma = (self._language.comma,)
        # A sentence that opens with "But" brings its own conjunction.
        if own := [token for token in clause.helpers("cc") if token.index <= 1]:
            self.offer(host, clause, "conj", own[0].lemma.casefold(), connectives=comma, **changes)
            return
        if _has_contrast(clause, self._language):
            joiner = self._language.contrast_joiner
            self.offer(host, clause, "conj", joiner[-1], connectives=joiner, **changes)
            return
        self.offer(host, clause, "conj", joiner[-1], connectives=joiner, **changes)
        if self._is_list and not opens_with_participle(clause):
            # Whole clauses with only a comma between them are a run-on, unless that is the custom.
            is_custom = self._language.sets_off_clauses or self._language.has_topic_chains
            mark = (
                comma if is_custom or changes["kind"] != "clause" else (self._language.semicolon,)
            )
            changes["place"] = "middle"
            self.offer(host, clause, "conj", joiner[-1], connectives=mark, **changes)

    def offer(
        self, host: Phrase, clause: Phrase, relation: str, marker: str, **changes: Any
    ) -> None:
        merger = self._merger
        if clause.head:
            changes["without"] = [*changes.get("without", ()), *outer_separators(clause)]
        variant = merger.wordings[clause.sentence].adapt(clause, role="conj", **changes)
        variant = replace(variant, governor=None)
        for head in merger.nodes_of(host):
            for node in merger.nodes_of(clause):
                key = head, node, variant.kind, variant.place, variant.connectives
                if head != node and key not in self._offered and not self._is_told(head, node):
                    self._offered.add(key)
                    merger.offer(
                        head, clause, variant, label=f"{relation}:{marker}" if marker else relation,
                        relation=relation, marker=marker, is_join=True, node=node,
                    )  # fmt: skip

    def _is_told(self, head: int, node: int) -> bool:
        """Whether the host is a second mention of the clause, which must not come before it."""
        return bool(self._merger.graph.nodes[head].get("mention_of") == node)


def _is_order(clause: Phrase) -> bool:
    return any(token.features.get("Mood") == "Imp" for token in clause.tokens)


def _goes_on_alike(host: Phrase, clause: Phrase) -> bool:
    """Whether the predicates of both make one list."""
    are_full = all(each.is_finite for each in clause.fillers("conj"))
    return are_full and not any(each.is_clause for each in host.subtree()[1:])


def _has_contrast(clause: Phrase, language: Language) -> bool:
    return any(
        Feature.DISCOURSE in each.features and each.key in language.contrast_words
        for each in clause.children
    )
