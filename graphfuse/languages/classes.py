"""Open classes of words, which no profile could list. `training/word_classes.py` derives them."""

from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path

from graphfuse.tables import Archive, Table, fold, shipped_file

#: Adjectives and adverbs are filed together, since German and Chinese do not tell them apart.
FILED_UNDER = {"NOUN": "n", "PROPN": "n", "NUM": "n", "VERB": "v", "ADJ": "a", "ADV": "a"}


class WordClass(StrEnum):
    PLAIN = "plain"
    """A modifier that is known, and in no other class."""
    HEDGE = "hedge"
    """A modifier without which the statement claims more: "seldom", "counterfeit", "deputy"."""
    DOUBT = "doubt"
    """A hedge that leaves open whether the event took place: "ostensibly"."""
    NEGATIVE = "negative"
    """A word that says "not" of its complement: "refuse", "ban", "absence", "unable"."""
    CONDITION = "condition"
    """A word that makes its complement a condition: "proviso", "contingent"."""
    SOURCE = "source"
    """A noun for what someone says or thinks: "estimate", "opinion"."""
    HEARSAY = "hearsay"
    """A source that is in doubt: "rumour", "allegation"."""
    SCALE = "scale"
    """A noun whose adjective gives its value: "risk", "price", "outcome"."""
    UNIT = "unit"
    FRACTION = "fraction"
    RELATIONAL = "relational"
    """A noun that says little until it is said whose, or of what: "grandson", "shortage"."""
    GENERAL = "general"
    """A noun that says little until it is said of what kind: "weather", "phenomenon"."""


class WordClasses:
    """The classes of a language's words, from a file that is unpacked on first use."""

    def __init__(self, path: Path) -> None:
        self._archive = Archive(path, "classes")

    def of(self, word: str, upos: str) -> frozenset[WordClass]:
        """The word's classes as this part of speech; none if it is not known."""
        return frozenset(map(WordClass, self._words[f"{fold(word)} {FILED_UNDER.get(upos)}"]))

    @cached_property
    def _words(self) -> Table:
        return self._archive.table("words")


@cache
def get_word_classes(lang: str) -> WordClasses | None:
    path = shipped_file("classes", lang)
    return WordClasses(path) if path else None
