"""What words mean to each other: synonyms, hyponymy, meronymy and relatedness."""

from functools import cache

from graphfuse.lexicon.base import Lexicon
from graphfuse.lexicon.indexed import IndexedLexicon
from graphfuse.lexicon.taxonomy import Taxonomy
from graphfuse.lexicon.wordnet import WordNetLexicon
from graphfuse.tables import shipped_file

__all__ = ["IndexedLexicon", "Lexicon", "Taxonomy", "WordNetLexicon", "get_lexicon"]


@cache
def get_lexicon(lang: str) -> Lexicon:
    """The shipped lexicon of a language, or an empty one."""
    path = shipped_file("lexicon", lang)
    return IndexedLexicon(path) if path else Lexicon()
