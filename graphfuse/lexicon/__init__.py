"""What words mean to each other: synonyms, hyponymy, meronymy and relatedness."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from graphfuse.lexicon.base import Lexicon
from graphfuse.lexicon.indexed import IndexedLexicon
from graphfuse.lexicon.taxonomy import Taxonomy
from graphfuse.lexicon.wordnet import WordNetLexicon
from graphfuse.tables import shipped_file

__all__ = ["IndexedLexicon", "Lexicon", "Taxonomy", "WordNetLexicon", "get_lexicon", "lexicon_of"]


@cache
def get_lexicon(lang: str) -> Lexicon:
    """The shipped lexicon of a language, or an empty one."""
    path = shipped_file("lexicon", lang)
    return IndexedLexicon(path) if path else Lexicon()


def lexicon_of(attributes: Mapping[str, Any]) -> Lexicon:
    """The lexicon of the graph that has these attributes."""
    own: Lexicon | None = attributes.get("lexicon")
    return own or get_lexicon(attributes["lang"])
