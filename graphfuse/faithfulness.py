"""Checks, from a printed tree and its inputs alone, that the tree claims only what they do.

Every printed link between a head and a dependent must be one that an input asserts, under the
same negation, modality, condition and speaker, or a graft within one event or referent.
"""

from collections.abc import Iterator, Mapping

from graphfuse.alignment.result import Origin
from graphfuse.alignment.roles import arguments, is_predicate, modals_differ, scope_of, speakers_of
from graphfuse.alignment.values import values_differ
from graphfuse.analysis.description import describe
from graphfuse.analysis.grammar import is_name
from graphfuse.analysis.names import Reason, Scope
from graphfuse.analysis.scope import REPORTED, is_announced, is_negated, qualification, stance_of
from graphfuse.analysis.transforms import transform
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.facts import facts_of
from graphfuse.graph.schema import JOINS, Edge, Graph
from graphfuse.languages import language_of
from graphfuse.lexicon import lexicon_of
from graphfuse.modes import mode_of
from graphfuse.realization.constituents import Constituent, chosen_tree

_LIMITS = (Reason.NEGATION, Reason.MODALITY, Reason.CONDITION)


def false_claims(graph: Graph, chosen: Mapping[Edge, int]) -> Iterator[str]:
    """What the tree says and no input does. A mode with no truth rules promises nothing."""
    if "negation" in mode_of(graph).rules:
        yield from _Reading(graph, chosen_tree(graph, chosen)).faults()


class _Reading:
    """The inputs, analysed afresh, beside the printed tree."""

    def __init__(self, graph: Graph, root: Constituent) -> None:
        self._language, self._lexicon = language_of(graph.graph), lexicon_of(graph.graph)
        self._root, mode = root, mode_of(graph)
        self._keeps_tags = mode.settings.get("attribution.keep_tags", not mode.frees_claims)
        trees = [
            transform(sentence, self._language, extra=mode.transforms)
            for sentence in graph.graph["sentences"]
        ]
        self._phrases = {
            (phrase.sentence, token.index): phrase
            for source in describe(trees, self._lexicon)
            for phrase in source
            for token in phrase.tokens
        }
        printed = {
            (each.variant.sentence, token.index)
            for each in root.subtree()
            for token in (*each.variant.tokens, *each.variant.elided)
        }
        said = (fact.tokens for fact in facts_of(graph) if not printed.isdisjoint(fact.tokens))
        self._told: set[Origin] = printed.union(*said)

    def faults(self) -> Iterator[str]:
        for constituent in self._root.subtree():
            if not (phrase := self._phrase(constituent)):
                continue
            yield from self._lost_limits(phrase)
            head = self._phrase(constituent.head) if constituent.head else None
            if not head or constituent.variant.kind in JOINS:
                yield from self._unasserted(phrase, head)
            elif phrase.head and head.sentence != phrase.sentence:
                for fault in self._misfits(phrase, phrase.head, head):
                    yield f"{phrase.lemma!r} is said of {head.lemma!r}, {fault}"

    def _phrase(self, constituent: Constituent) -> Phrase | None:
        return self._phrases.get((constituent.variant.sentence, constituent.variant.word))

    def _lost_limits(self, phrase: Phrase) -> Iterator[str]:
        for reason, word in phrase.bonds:
            if reason in _LIMITS and (phrase.sentence, word) not in self._told:
                limit = self._phrases[phrase.sentence, word]
                yield f"{phrase.lemma!r} has lost its {reason}, {limit.lemma!r}"

    def _unasserted(self, clause: Phrase, host: Phrase | None) -> Iterator[str]:
        scope = scope_of(clause, self._language) - (host.scope if host else frozenset())
        scope = frozenset({Scope.TAG}) if scope and is_announced(clause, self._language) else scope
        if clause.is_clause and (scope := scope - (set() if self._keeps_tags else {Scope.TAG})):
            yield f"{clause.lemma!r} is asserted, but its input has it under a {min(scope)}"

    def _misfits(self, phrase: Phrase, own: Phrase, host: Phrase) -> Iterator[str]:
        """Why the head that a phrase is printed under cannot stand for its own."""
        language = self._language
        if not (is_predicate(own) and is_predicate(host)):
            if is_negated(own, language) != is_negated(host, language):
                yield "of which only one input denies it"
            yield from self._other_referent(own, host)
            return
        if stance_of(own, language).negated != stance_of(host, language).negated:
            yield "which its input has with the other polarity"
        if own.key != host.key and self._lexicon.are_opposites(own.key, host.key, own.upos):
            yield f"but its input says {own.lemma!r}"
        if modals_differ(own, host, language):
            yield "which its input has with another modality"
        if bool(scope_of(own, language) - REPORTED) > bool(host.scope - REPORTED):
            yield "which its input does not assert"
        conditions = (c for c in own.children if qualification(c, language) == Reason.CONDITION)
        for limit in (*conditions, *speakers_of(own, language)[: self._keeps_tags]):
            if limit.origin not in self._told:
                yield f"without {limit.lemma!r}, on which it rests"
        yield from self._other_event(phrase, own, host)

    def _other_referent(self, own: Phrase, host: Phrase) -> Iterator[str]:
        for ours in own.dependents("amod", "compound"):
            for theirs in host.fillers(ours.role):
                are_rivals = ours.key != theirs.key and theirs.origin in self._told
                if are_rivals and self._lexicon.are_alternatives(ours.key, theirs.key, ours.upos):
                    yield f"but one is {ours.lemma!r} and the other {theirs.lemma!r}"

    def _other_event(self, phrase: Phrase, own: Phrase, host: Phrase) -> Iterator[str]:
        """A detail needs its own input's participants, where the other input names others."""
        ours, theirs = arguments(own), arguments(host)
        for role in ours.keys() & theirs.keys():
            for first, second in zip(ours[role], theirs[role], strict=False):
                are_named_apart = is_name(first) and is_name(second) and not first.is_clause
                if are_named_apart and first.origin not in self._told and first is not phrase:
                    is_value = values_differ(first, second, self._language) or role == "place"
                    if not is_value and second.origin in self._told:
                        yield f"but its input has {first.lemma!r} for {second.lemma!r}"
        if (subject := ours.get("nsubj")) and (objects := theirs.get("obj")):
            others = {each.key for each in theirs.get("nsubj", ())}
            if (
                subject[0].key == objects[0].key
                and is_name(subject[0])
                and others - {subject[0].key}
            ):
                yield f"in which {subject[0].lemma!r} has the other role"
