"""Hyponymy, meronymy and relatedness, read off a hierarchy of noun senses."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from graphfuse.lexicon.base import Lexicon


class Meaning(NamedTuple):
    """A sense, and the set of it and all that it is a kind of."""

    sense: str
    lineage: frozenset[str]


class Taxonomy(Lexicon, ABC):
    """A lexicon that needs only a word's senses and each sense's direct links.

    A sense is any string that identifies it. The links may form cycles.
    """

    person: str | None = None
    """The sense that every kind of human being falls under."""

    def __init__(self) -> None:
        self._lineages: dict[str, frozenset[str]] = {}

    @abstractmethod
    def senses(self, lemma: str) -> Sequence[str]:
        """The usual senses of a case-folded noun. Rare ones would relate almost any two words."""

    @abstractmethod
    def hypernyms(self, sense: str) -> Sequence[str]:
        """The senses that this one is directly a kind or an instance of."""

    @abstractmethod
    def holonyms(self, sense: str) -> Sequence[str]:
        """The senses that this one is directly a part or a member of."""

    def compound_head(self, lemma: str) -> str | None:
        """The known noun that an unknown compound is a kind of."""
        return None

    def is_hyponym(self, a: str, b: str) -> bool:
        general = {sense for sense, _ in self._meanings(b)}
        return self.key(a) != self.key(b) and any(
            general & (lineage - {sense}) for sense, lineage in self._meanings(a)
        )

    def is_meronym(self, a: str, b: str) -> bool:
        wholes = reachable((sense for sense, _ in self._meanings(a)), self.holonyms)
        # Parts are inherited: a wheel is part of a wheeled vehicle, and so of a car.
        return self.key(a) != self.key(b) and any(
            wholes & lineage for _, lineage in self._meanings(b)
        )

    def relatedness(self, a: str, b: str) -> float | None:
        """The share of their ancestors that the closest two senses have in common.

        Where each sense has one hypernym, this is Wu and Palmer's measure.
        """
        others = self._meanings(b)
        shares = (
            2 * len(first & second) / (len(first) + len(second))
            for _, first in self._meanings(a)
            for _, second in others
        )
        return max(shares, default=None)

    def is_person(self, lemma: str) -> bool:
        human = [self.person in lineage for _, lineage in self._meanings(lemma)]
        return 2 * sum(human) > len(human)

    def _meanings(self, lemma: str) -> list[Meaning]:
        lemma = self.key(lemma)
        if senses := self.senses(lemma):
            return [Meaning(sense, self._lineage(sense)) for sense in senses]
        if head := self.compound_head(lemma):
            # The compound is a sense of its own, just below its head.
            return [Meaning(lemma, self._lineage(sense) | {lemma}) for sense in self.senses(head)]
        return []

    def _lineage(self, sense: str) -> frozenset[str]:
        if sense not in self._lineages:
            self._lineages[sense] = frozenset({sense, *reachable([sense], self.hypernyms)})
        return self._lineages[sense]


def reachable(starts: Iterable[str], links: Callable[[str], Iterable[str]]) -> set[str]:
    """Every sense that one or more links lead to."""
    found: set[str] = set()
    pending = list(starts)
    while pending:
        new = set(links(pending.pop())) - found
        found |= new
        pending.extend(new)
    return found
