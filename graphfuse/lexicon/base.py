"""The questions that fusion asks of a lexicon."""

from graphfuse.tables import fold


class Lexicon:
    """A lexicon that knows no word. Subclass it and override what yours knows.

    Methods take lemmas in any case, and names with spaces. `upos` is a Universal Dependencies part
    of speech; the methods without it are about nouns and names.
    """

    threshold: float = 0.0
    """The least relatedness at which two nouns may be coordinated."""

    def synonyms(self, lemma: str, upos: str) -> frozenset[str]:
        """The other lemmas that mean the same, case-folded."""
        return frozenset()

    def are_synonyms(self, a: str, b: str, upos: str) -> bool:
        """Whether the two are one lemma, or either is a synonym of the other."""
        a, b = fold(a), fold(b)
        return a == b or b in self.synonyms(a, upos) or a in self.synonyms(b, upos)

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
