"""The questions that fusion asks of a lexicon."""

from collections.abc import Mapping

from graphfuse.tables import fold


class Lexicon:
    """A lexicon that knows no word. Subclass it and override what yours knows.

    Methods take lemmas in any case, and names with spaces. `upos` is a Universal Dependencies part
    of speech; the methods without it are about nouns and names, unless they say otherwise.
    """

    threshold: float = 0.0
    """The least relatedness at which two nouns may be coordinated."""

    def key(self, lemma: str) -> str:
        """The spelling under which the lexicon lists a word."""
        return fold(lemma)

    def synonyms(self, lemma: str, upos: str) -> frozenset[str]:
        """The other lemmas that mean the same, case-folded."""
        return frozenset()

    def are_synonyms(self, a: str, b: str, upos: str) -> bool:
        """Whether the two are one lemma, or either is a synonym of the other."""
        a, b = self.key(a), self.key(b)
        return a == b or b in self.synonyms(a, upos) or a in self.synonyms(b, upos)

    def derivations(self, lemma: str) -> frozenset[str]:
        """The words of any part of speech that are made from this one, or it from them."""
        return frozenset()

    def are_derived(self, a: str, b: str) -> bool:
        """Whether one word is made from the other: "die" and "death"."""
        a, b = self.key(a), self.key(b)
        return b in self.derivations(a) or a in self.derivations(b)

    def are_opposites(self, a: str, b: str, upos: str) -> bool:
        """Whether one says the contrary of the other: "pass" and "reject"."""
        return False

    def are_alternatives(self, a: str, b: str, upos: str) -> bool:
        """Whether the two exclude each other, as opposites do, and "silver" and "beige"."""
        return self.are_opposites(a, b, upos)

    def implies(self, a: str, b: str, upos: str) -> bool:
        """Whether the verb or adjective `b` holds wherever `a` does: "drown" and "die"."""
        return self.are_synonyms(a, b, upos)

    def category(self, lemma: str, upos: str) -> str | None:
        """The word's usual WordNet supersense, such as "verb.communication"."""
        return None

    def is_once_only(self, verb: str) -> bool:
        """Whether what the verb says can befall a person or thing only once."""
        return False

    def concepts(self, lemma: str, upos: str) -> tuple[Mapping[str, float], Mapping[str, float]]:
        """The word's senses, and those with their neighbours, each weighted from 0 to 1.

        Words that share some are alike in meaning, though they may be no synonyms.
        """
        return {}, {}

    def is_hyponym(self, a: str, b: str) -> bool:
        """Whether `a` is a kind or an instance of `b`."""
        return False

    def is_meronym(self, a: str, b: str) -> bool:
        """Whether `a` is a part or a member of `b`."""
        return False

    def relatedness(self, a: str, b: str) -> float | None:
        """How alike two nouns are, from 0 to 1; None if either is unknown."""
        return None

    def is_person(self, lemma: str) -> bool:
        """Whether the noun usually stands for a human being."""
        return False
