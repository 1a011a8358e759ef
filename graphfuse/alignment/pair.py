"""Align two sentences: first clauses that tell of one event, then subjects with one referent."""

from collections.abc import Iterator
from itertools import product

from graphfuse.alignment.events import EventMatcher, Likeness, deep_role
from graphfuse.alignment.referents import shared_subject
from graphfuse.alignment.result import ConflictKind, Disagreement
from graphfuse.alignment.values import values_differ
from graphfuse.alignment.words import WordMatcher, is_nominal
from graphfuse.analysis.grammar import CORE_ROLES, is_pronoun
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.scope import REPORTED, stance_of
from graphfuse.analysis.tree import Phrase, Source

# Roles whose filler says which event or thing is meant.
_IDENTIFYING = frozenset({"nsubj", "obj", "iobj", "nummod", "time", "place"})
_DESCRIBING = ("amod", "compound")


class PairAlignment:
    """`partners` maps each aligned phrase of either sentence to the other's."""

    def __init__(self, first: Source, second: Source, words: WordMatcher) -> None:
        self._words = words
        self._events = EventMatcher(words)
        self.partners: dict[Phrase, Phrase] = {}
        self.disagreements: list[Disagreement] = []
        self.contrasts: set[Phrase] = set()
        self.news: set[Phrase] = set()
        if _is_repeated(first, second):
            self.partners = dict(zip(first + second, second + first, strict=True))
            return
        self._align_clauses(first, second)
        mentions = shared_subject(first, second, words)
        if mentions and self._are_free(*mentions):
            self._align(*mentions)
        for ours in first:
            if ours in self.partners:
                self._compare_fillers(ours, self.partners[ours])
        self._note_news(first, second)

    def _are_free(self, *phrases: Phrase) -> bool:
        return self.partners.keys().isdisjoint(phrases)

    def _align_clauses(self, first: Source, second: Source) -> None:
        ours, theirs = (
            [each for each in source if each.is_clause and each.scope <= REPORTED]
            for source in (first, second)
        )
        # Were two side clauses merged, the main clauses could not both be said without a gap.
        pairs = [pair for pair in product(ours, theirs) if any(map(_is_main, pair))]
        # One who "worked" in a side clause may well have worked at another time than in a main one.
        scored = [
            (self._events.evidence(*pair, least_shared=1 if all(map(_is_main, pair)) else 2), pair)
            for pair in pairs
        ]
        likely = [pair for score, pair in sorted(scored, key=lambda each: -each[0]) if score]
        for pair in likely:
            if self._are_free(*pair) and self._events.same_stance(*pair):
                self._align(*pair)
        for pair in likely:
            if self._are_free(*pair) and self._events.evidence(*pair, slack=0):
                self._compare_stances(pair)
        for pair in pairs:
            if self._are_free(*pair):
                self.news.update(self._events.news(*pair))
                if self._events.are_opposites(*pair):
                    self.disagreements.append(Disagreement("polarity", pair[0], pair))
        # Headlines and other fragments have no clause to go by.
        roots = first[0], second[0]
        if all(map(is_nominal, roots)) and self._words.same_phrase(*roots):
            self._align(*roots)

    def _compare_stances(self, clauses: tuple[Phrase, Phrase]) -> None:
        if len({stance_of(each, self._words.language).negated for each in clauses}) > 1:
            self.disagreements.append(Disagreement("polarity", clauses[0], clauses))
        elif clauses[0].scope == clauses[1].scope:
            self.disagreements.append(Disagreement("modality", clauses[0], clauses))
        else:  # That someone said it would happen does not clash with its having happened.
            self.news.update(clauses)

    def _note_news(self, first: Source, second: Source) -> None:
        # That it happened is news beside "planned to" or "failed to".
        for main, other in ((first[0], second), (second[0], first)):
            supposed = (each for each in other if each.role == "xcomp")
            if self._are_free(main) and any(each.key == main.key for each in supposed):
                self.news.add(main)
        if not self._words.literal:
            return
        # "Opened the bridge" and "praised the bridge" are two facts, and each needs its bridge.
        ours, theirs = first[0], second[0]
        if self._are_free(ours, theirs) and _each_adds(ours, theirs):
            for earlier, later in self._rivals(ours, theirs):
                if earlier.content & later.content:
                    self.news.update(later.subtree())

    def _align(self, first: Phrase, second: Phrase) -> None:
        """Align two phrases, and the dependents that match below them."""
        self.partners |= {first: second, second: first}
        heads = [(first, second)]
        for ours, theirs in heads:
            candidates = sorted(
                product(ours.children, theirs.children),
                key=lambda pair: (
                    deep_role(pair[0]) != deep_role(pair[1]),
                    pair[0].key != pair[1].key,
                ),
            )
            for a, b in candidates:
                if self._are_free(a, b) and self._dependents_match(a, b):
                    self.partners |= {a: b, b: a}
                    heads.append((a, b))

    def _dependents_match(self, first: Phrase, second: Phrase) -> bool:
        words, same_role = self._words, deep_role(first) == deep_role(second)
        if first.is_clause or second.is_clause:
            is_one_event = same_role and self._events.evidence(first, second)
            return bool(is_one_event) and self._events.same_stance(first, second)
        if same_role:
            refers = words.may_refer_to(first, second) or words.may_refer_to(second, first)
            return refers or words.same_phrase(first, second)
        if {first.role, second.role} <= CORE_ROLES or is_pronoun(first):
            return False
        return is_nominal(first) and is_nominal(second) and words.same_phrase(first, second)

    def _compare_fillers(self, first: Phrase, second: Phrase) -> None:
        for ours, theirs in self._rivals(first, second):
            if kind := self._conflict(first, ours, theirs):
                self.disagreements.append(Disagreement(kind, first, (ours, theirs)))
            is_indefinite = first.features.get(Feature.DETERMINER) in {
                Determiner.INDEFINITE,
                Determiner.NONE,
            }
            identifies = (
                deep_role(ours) in _IDENTIFYING
                or ours.role.startswith("nmod:")
                or (ours.role.startswith(_DESCRIBING) and is_indefinite)
            )
            is_distinct = self._events.likeness([ours], [theirs]) is Likeness.DISTINCT
            if kind or (identifies and is_distinct):
                self.contrasts |= {ours, theirs}
            if is_distinct and self._words.literal and ours.content & theirs.content:
                self.news.update(theirs.subtree())

    def _rivals(self, first: Phrase, second: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
        """Unaligned dependents that fill the same role of two aligned heads."""
        for ours, theirs in product(first.children, second.children):
            if deep_role(ours) == deep_role(theirs) and self._are_free(ours, theirs):
                yield ours, theirs

    def _conflict(self, head: Phrase, ours: Phrase, theirs: Phrase) -> ConflictKind | None:
        language = self._words.language
        if values_differ(ours, theirs, language):
            return "time" if ours.role == "time" else "number"
        if ours.role == "place" and head.key in language.once_only_verbs:
            is_distinct = self._events.likeness([ours], [theirs]) is Likeness.DISTINCT
            return "place" if is_distinct else None
        return None


def _is_main(clause: Phrase) -> bool:
    """Whether it is the main clause, one coordinated with it, or what it reports."""
    above: Phrase | None = clause
    while above and above.role in {"conj", "parataxis", "ccomp"}:
        above = above.head
    return above is not None and above.role == "root"


def _each_adds(first: Phrase, second: Phrase) -> bool:
    return bool(first.content - second.content and second.content - first.content)


def _is_repeated(first: Source, second: Source) -> bool:
    """Whether the two have the same words in the same tree, so that context has nothing to add."""
    ours, theirs = (
        [(each.role, len(each.children), [t.form for t in each.tokens]) for each in source]
        for source in (first, second)
    )
    return ours == theirs
