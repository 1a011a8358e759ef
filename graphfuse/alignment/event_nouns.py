"""Find the nouns by which one input speaks of another's event: "the launch" beside "launched"."""

from collections.abc import Mapping
from itertools import chain, product

from graphfuse.alignment.likeness import Likeness
from graphfuse.alignment.noun_phrases import (
    is_concrete,
    is_event,
    is_known,
    is_mass,
    is_person,
    is_pointed_at,
)
from graphfuse.alignment.result import Alignment, EventPair
from graphfuse.alignment.roles import arguments, is_passive, modals_differ, scope_of
from graphfuse.analysis.clause_shapes import is_topic, lone_subject, main_statement
from graphfuse.analysis.grammar import SETTING, is_reflexive
from graphfuse.analysis.scope import ASSERTED, REPORTED, is_negated, is_past, stance_of
from graphfuse.analysis.tree import Phrase, Source

_LONGEST_SUFFIX = 5


class EventNouns:
    """Adds to `found`, once `partners` holds the pair's events and referents."""

    def __init__(
        self, words: Likeness, partners: Mapping[Phrase, Phrase], found: Alignment
    ) -> None:
        self._words, self._language = words, words.language
        self._partners, self._found = partners, found

    def add(self, first: Source, second: Source) -> None:
        for a, b in product(first, second):
            verb, noun = (a, b) if a.upos == "VERB" else (b, a)
            is_free = noun.upos == "NOUN" and not noun.is_clause and noun not in self._partners
            if verb.upos == "VERB" and is_free and self._are_one(a, b) and self._fits(noun, verb):
                self._found.events.append(EventPair(a, b, self._words.of(a, b)))
                if frame := self._frame_of(noun, verb):
                    pair = (verb, frame) if verb is a else (frame, verb)
                    self._found.events.append(EventPair(*pair, self._words.of(a, b)))
                    self._found.idle.add(frame)
        told, clause = main_statement(first[0]), main_statement(second[0])
        subject = lone_subject(clause)
        is_parallel = any(event.second is clause for event in self._found.events)
        if subject and not is_parallel and self._sums_up(subject, told):
            if self._only_adds_details(clause, told):
                self._found.events.append(EventPair(told, clause, self._words.of(told, subject)))
                self._found.idle |= {clause, subject}
            self._found.summaries.append((told, subject))

    def _are_one(self, first: Phrase, second: Phrase) -> bool:
        verb, noun = (first, second) if first.upos == "VERB" else (second, first)
        is_taken_up = noun is second and (is_known(noun) or (is_mass(noun) and is_topic(noun)))
        is_meant = is_taken_up or self._frame_of(noun, verb)
        is_listed = bool(is_meant) and self._words.can_name(noun, verb)
        is_compound = len(noun.key) > len(verb.key) + _LONGEST_SUFFIX  # "Versicherungssumme".
        return is_listed or (self._words.are_alike(first, second) and not is_compound)

    def _frame_of(self, noun: Phrase, verb: Phrase) -> Phrase | None:
        """The "gave" of "gave Leeds a win", beside "Leeds won": it tells the noun's own event."""
        frame, language = noun.head, self._language
        if not frame or frame in self._partners or verb in self._partners:
            return None
        if noun.main_relation not in {"obj", "obl"} or frame.key not in language.staging_verbs:
            return None
        if noun.marker and (frame.fillers("obj") or not is_passive(frame)):
            return None
        # "Had a goal disallowed".
        if frame.dependents("xcomp", "ccomp") or any(not e.marker for e in noun.dependents("acl")):
            return None
        is_plain = stance_of(frame, language) == ASSERTED and not frame.scope
        ours, theirs = (chain(*arguments(each).values()) for each in (frame, verb))
        is_shared = not {self._partners.get(each) for each in ours}.isdisjoint(theirs)
        return frame if is_plain and is_shared else None

    def _fits(self, noun: Phrase, verb: Phrase) -> bool:
        language = self._language
        if noun.role == "compound" or is_negated(noun, language):
            return False
        if scope_of(verb, language) - REPORTED or stance_of(verb, language) != ASSERTED:
            return False
        own = arguments(verb)
        holders = (noun, self._frame_of(noun, verb) or noun)
        return not any(
            a.content != b.content
            for role, holder in product(SETTING, holders)
            for a, b in product(holder.fillers(role), own.get(role, ()))
        )

    def _sums_up(self, subject: Phrase, clause: Phrase) -> bool:
        """Whether a later subject stands for what the whole clause tells."""
        if subject.upos != "NOUN" or subject.entity or is_negated(subject, self._language):
            return False
        if stance_of(clause, self._language).negated and not is_pointed_at(subject):
            return False
        if any(each.key == subject.key for each in clause.fillers("nsubj")):
            return False  # "The first culture grew ...", "the second culture".
        completing = (e for e in subject.children if e.marker in self._language.genitive_markers)
        if any(each.marker and each.content - clause.content for each in completing):
            return False
        is_abstract = is_event(subject, self._words.lexicon)
        if partner := self._partners.get(subject):
            is_staged = self._words.entry(clause) in self._language.staging_verbs
            return is_abstract and is_staged and partner in clause.fillers("obj")
        verbs = (clause, *clause.fillers("xcomp"))
        if any(verb.upos == "VERB" and self._are_one(verb, subject) for verb in verbs):
            return is_known(subject) or not subject.function_words
        lexicon = self._words.lexicon
        is_thing = is_concrete(subject, lexicon) or is_person(subject, lexicon)
        is_next = subject.sentence == clause.sentence + 1
        is_named = any(each.key == subject.key for each in clause.subtree())
        return is_next and is_pointed_at(subject) and not (is_thing or is_named)

    def _only_adds_details(self, clause: Phrase, told: Phrase) -> bool:
        """As "the blast occurred at noon" does, and "the survey was conducted online"."""
        language = self._language
        verbs = language.performing_verbs if is_passive(clause) else language.occurrence_verbs
        if self._words.entry(clause) not in verbs or clause.scope or told.scope - REPORTED:
            return False
        if stance_of(clause, language).negated or modals_differ(told, clause, language):
            return False
        if is_past(clause) != is_past(told):
            return False
        return all(map(is_reflexive, clause.dependents("obj", "conj", "xcomp")))
