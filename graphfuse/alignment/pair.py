"""Align two sentences: first their events, then their referents, then any words that are left."""

from collections.abc import Iterator
from itertools import product

from graphfuse.alignment.comparison import Comparison
from graphfuse.alignment.descriptions import can_describe, is_title, tells_more
from graphfuse.alignment.doubts import Judge, Verdict
from graphfuse.alignment.event_nouns import EventNouns
from graphfuse.alignment.events import Events
from graphfuse.alignment.likeness import LIKELY, Likeness
from graphfuse.alignment.noun_phrases import is_given
from graphfuse.alignment.referents import Match, Referents
from graphfuse.alignment.result import Alignment, Doubt, EventPair
from graphfuse.alignment.roles import (
    are_related_otherwise,
    bearer_of,
    is_mention,
    is_nominal,
    is_predicate,
    names_of,
)
from graphfuse.analysis.grammar import CORE_ROLES, SETTING, is_name, is_pronoun
from graphfuse.analysis.tree import Phrase, Source
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Token

# Inputs that have so many names and events in common tell one story.
_ANCHORS = 1


class PairAlignment:
    """`partners` maps each aligned phrase of either sentence to the other's.

    All else that is found goes to `found`. Without `anywhere`, a referent is aligned only within
    an aligned event.
    """

    def __init__(self, first: Source, second: Source, words: Likeness, *, anywhere: bool) -> None:
        self._first, self._second, self._words = first, second, words
        self._referents = Referents(words)
        self._events = Events(self._referents)
        self._judge = Judge(self._referents, self._events)
        self._anywhere = anywhere
        self.partners: dict[Phrase, Phrase] = {}
        self.found = Alignment([])
        self._apart: set[tuple[Phrase, Phrase]] = set()
        if _is_repeated(first, second):
            self.partners = dict(zip(first + second, second + first, strict=True))
        else:
            self._align_events()
            self._align_referents()
            EventNouns(words, self.partners, self.found).add(first, second)
        self.found.matches += self._matching_tokens()

    def rejects(self, first: Phrase, second: Phrase) -> bool:
        """Whether the two are known to be different things or events."""
        if self.partners.get(first) is second:
            return False
        if (first, second) in self._apart or not self._are_free(first, second):
            return True
        return not first.is_clause and self._referents.in_role(first, second) is Match.DISTINCT

    def _are_free(self, *phrases: Phrase) -> bool:
        return self.partners.keys().isdisjoint(phrases)

    def _align_events(self) -> None:
        clauses = (
            [each for each in side if is_predicate(each)] for side in (self._first, self._second)
        )
        likely = [each for pair in product(*clauses) if (each := self._events.compare(*pair))]
        judged = [(each, self._judge(each, is_nested=False)) for each in likely]
        judged.sort(key=lambda pair: (bool(pair[1].doubts), _depth(pair[0]) - pair[0].support))
        two_events = {
            (e.first, e.second) for e, verdict in judged if Doubt.REFERENT in verdict.doubts
        }
        settled: set[Phrase] = set()
        for found, verdict in judged:
            pair = found.first, found.second
            # What follows from two events is two events: "had surgery in 2019 and missed a year".
            if (found.first.head, found.second.head) in two_events and verdict.disagreements:
                verdict = Verdict(verdict.doubts | {Doubt.REFERENT}, ())
            if self._are_free(*pair) and settled.isdisjoint(pair):
                self._take(found, verdict)
                settled.update(pair)

    def _take(self, found: Comparison, verdict: Verdict) -> None:
        first, second = found.first, found.second
        self.found.events.append(EventPair(first, second, found.chance, verdict.doubts))
        self.found.disagreements += verdict.disagreements
        disputed = {side for each in verdict.disagreements for side in each.sides}
        if verdict.doubts:
            self._apart.update(product(first.subtree(), second.subtree()))
            return
        self._merge(first, second)
        if found.middle:
            self.found.middles.add(found.middle)
        for _, a, b, match in found.shared:
            if a.is_clause and (inner := self._events.compare(a, b)) and self._are_free(a, b):
                self._take(inner, self._judge(inner, is_nested=True))
            elif not a.is_clause and disputed.isdisjoint((a, b)) and not self._is_echo(a, b):
                self._align(a, b, match)
        for _, a, b, _ in found.compatible:
            self.found.additions |= {a, b}
        for _, a, b, _ in found.contrasts:
            self.found.contrasts |= {a, b}
            self._apart.update(product(a.subtree(), b.subtree()))

    def _is_echo(self, first: Phrase, second: Phrase) -> bool:
        """Whether one is a pronoun whose own input has the noun, which is the better partner."""
        if is_pronoun(first) == is_pronoun(second):
            return False
        if is_pronoun(first):
            pairs = [(each, second) for each in self._first if each.end < first.start]
        else:
            if second.head and second.head.role == "ccomp" and second.role == "nsubj":
                return True  # "The firm said it would".
            pairs = [(first, each) for each in self._second if each.end < second.start]
        return any(self._words.are_alike(*pair) for pair in pairs)

    def _merge(self, first: Phrase, second: Phrase) -> None:
        self.partners |= {first: second, second: first}
        if fuller := self._words.narrower(first, second) or self._words.within(first, second):
            self.found.fuller.add(fuller)

    def _align(self, first: Phrase, second: Phrase, match: Match = Match.SAME) -> None:
        """Align two mentions of one thing, and the modifiers that match below them."""
        if not self._are_free(first, second):
            return
        name, description = (first, second) if is_name(first) else (second, first)
        is_described = match is Match.DESCRIBED and can_describe(description)
        is_described = is_described and not is_title(description, name)
        if is_described and tells_more(description, self._words.lexicon):
            self.found.descriptions.append((name, description))
            return
        self._merge(first, second)
        if len(names_of(description)) > 1 and len(names_of(name)) == 1:
            self.found.fuller.add(description)
        elif match is Match.DESCRIBED or is_name(first) != is_name(second):
            self.found.fuller.add(description if is_pronoun(name) else name)
        self._align_modifiers(first, second)

    def _align_modifiers(self, first: Phrase, second: Phrase) -> None:
        pairs = sorted(
            product(first.children, second.children),
            key=lambda pair: (pair[0].role != pair[1].role, -self._words.of(*pair)),
        )
        for a, b in pairs:
            if not self._are_free(a, b):
                continue
            if is_predicate(a) and is_predicate(b):
                if inner := self._events.compare(a, b):
                    self._take(inner, self._judge(inner, is_nested=True))
            elif self._are_one_modifier(a, b):
                self._align(a, b)
        for a, b in pairs:
            if self._are_free(a, b) and a.role == b.role and self._can_both_stay(a, b):
                self.found.additions |= {a, b}

    def _can_both_stay(self, first: Phrase, second: Phrase) -> bool:
        """A noun has one count, and one phrase with each preposition."""
        return first.role != "nummod" and (not first.marker or first.role in SETTING)

    def _are_one_modifier(self, first: Phrase, second: Phrase) -> bool:
        if is_predicate(first) or is_predicate(second) or is_pronoun(first) != is_pronoun(second):
            return False
        if first.role != second.role and not self._words.are_alike(first, second):
            return False
        return self._referents.in_role(first, second) is Match.SAME

    def _align_referents(self) -> None:
        roots = self._first[0], self._second[0]
        # Headlines and other fragments have no clause to go by.
        if all(map(is_nominal, roots)) and self._referents.in_role(*roots) is Match.SAME:
            self._align(*roots)
        if not self._anywhere:
            return
        nouns = (
            [each for each in side if is_mention(each)] for side in (self._first, self._second)
        )
        pairs = sorted(
            product(*nouns), key=lambda pair: (-self._words.of(*pair), pair[1].role != "nsubj")
        )
        shared = sum(
            (is_name(a) or a.role == b.role == "time") and self._words.are_alike(a, b)
            for a, b in product(self._first, self._second)
        )
        for a, b in pairs:
            is_one_story = shared - is_name(a) >= _ANCHORS and (a, b) not in self._apart
            if (a, b) in self._apart and _is_other_thing(a, b):
                continue
            if self._are_free(a, b) and self._referents.anywhere(a, b, is_one_story=is_one_story):
                self._align(bearer_of(a), bearer_of(b))

    def _matching_tokens(self) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
        """One to one: within aligned phrases first, then wherever two words are alike."""
        events = {(each.first, each.second) for each in self.found.events if not each.doubts}
        disputed = {side for each in self.found.disagreements for side in each.sides}
        candidates: list[tuple[float, Token, Token]] = []
        for a, b in product(self._first, self._second):
            is_aligned = self.partners.get(a) is b
            if is_aligned or ((a, b) in events and a.is_clause != b.is_clause):
                candidates.append((3, *_counterparts(a, b)))
            elif (
                (a, b) in self._apart
                or not disputed.isdisjoint((a, b))
                or ((a, b) not in events and not self._may_repeat(a, b))
            ):
                continue
            for x, y in product(_said(a, is_aligned), _said(b, is_aligned)):
                if (chance := self._words.of_tokens(x, y)) >= LIKELY:
                    candidates.append((chance + is_aligned, x, y))
        taken: set[tuple[int, int]] = set()
        for _, x, y in sorted(candidates, key=lambda each: -each[0]):
            origins = (self._first[0].sentence, x.index), (self._second[0].sentence, y.index)
            if taken.isdisjoint(origins):
                taken.update(origins)
                yield origins

    def _may_repeat(self, first: Phrase, second: Phrase) -> bool:
        """Whether one could be left out for the other. A predicate in another event is news."""
        if first.is_clause and second.is_clause and is_predicate(first) != is_predicate(second):
            return self._words.are_alike(first, second)  # "Recalled toys" after "recalled them".
        if is_predicate(first) or is_predicate(second):
            return False
        if len(first.core) == len(second.core) == 1 and not self._words.are_alike(first, second):
            return False
        if self._tell_apart(first, second):
            return False
        is_argument = first.role in CORE_ROLES and second.role in CORE_ROLES
        return not is_argument or self._referents.in_role(first, second) is not Match.DISTINCT

    def _tell_apart(self, first: Phrase, second: Phrase) -> bool:
        """Whether they lie in phrases that say which one a noun is, by unlike prepositions."""
        ours, theirs = (
            [p for p in (each, *each.ancestors()) if p.main_relation == "nmod"]
            for each in (first, second)
        )
        return any(
            a.head and b.head and a.head.key == b.head.key
            and are_related_otherwise(a, b, self._words.language)
            for a, b in product(ours, theirs)
        )  # fmt: skip


def _is_other_thing(first: Phrase, second: Phrase) -> bool:
    """In parallel clauses another noun is another thing: "the lessee", "the lessor"."""
    if is_name(first) and is_name(second):
        return False
    return first.key != second.key or (is_given(first) and bool(second.content - first.content))


def _counterparts(first: Phrase, second: Phrase) -> tuple[Token, Token]:
    """Their main words; but parsers differ on which part of a name that is."""
    if first.word.form == second.word.form or not (is_name(first) and is_name(second)):
        return first.word, second.word
    same = ((a, b) for a, b in product(first.core, second.core) if a.form == b.form)
    return next(same, (first.word, second.word))


def _said(phrase: Phrase, with_determiners: bool) -> list[Token]:
    tokens = [*phrase.core, *(phrase.helpers("det") if with_determiners else ())]
    return [token for token in tokens if is_word(token.form)]


def _depth(found: Comparison) -> float:
    """A tenth for each head above either clause, so that outer clauses are aligned first."""
    return sum(1 for each in (found.first, found.second) for _ in each.ancestors()) / 10


def _is_repeated(first: Source, second: Source) -> bool:
    """Whether the two have the same words in the same tree, so that context has nothing to add."""
    ours, theirs = (
        [(each.role, len(each.children), [t.form for t in each.tokens]) for each in source]
        for source in (first, second)
    )
    return ours == theirs
