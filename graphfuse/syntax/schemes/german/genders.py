"""The gender of German nouns, which the tagger must guess after "des", "dem" and "ein"."""

from collections.abc import Callable, Sequence
from functools import cache

from graphfuse.syntax.nodes import Node
from graphfuse.tables import SHIPPED, Archive, Table, fold

GENDERS_FILE = SHIPPED / "genders-de.zip"
#: They share most forms of the article. A feminine shows in it, and is seldom mistaken.
_ALIKE = ("Masc", "Neut")
_SHORTEST_PART = 3


def mend_gender(noun: Node) -> None:
    # A rare noun passes for a name, but shows its article.
    has_article = any(child.tag == "ART" for child in (*noun.children, noun.before or noun))
    is_common = noun.upos == "NOUN" or (noun.upos == "PROPN" and has_article)
    if not is_common or noun.lemma.islower() or noun.features.get("Gender") not in _ALIKE:
        return
    listed = [gender for gender in genders_of(noun.lemma or noun.form) if gender in _ALIKE]
    if listed and noun.features["Gender"] not in listed:
        noun.features["Gender"] = listed[0]


def genders_of(lemma: str) -> Sequence[str]:
    """The genders that a noun can have, the usual one first; none if it is not known."""
    return by_last_part(fold(lemma), _shipped().__getitem__)


def by_last_part(word: str, look_up: Callable[[str], Sequence[str]]) -> Sequence[str]:
    """A compound has the gender of the longest noun that it ends with."""
    starts = (0, *range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1))
    return next(filter(None, (look_up(word[start:]) for start in starts)), ())


@cache
def _shipped() -> Table:
    return Archive(GENDERS_FILE, "genders").table("nouns")
