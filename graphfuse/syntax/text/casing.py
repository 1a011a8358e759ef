"""Giving headlines the capitals of running text."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from graphfuse.syntax.text.frequency import frequency_rank
from graphfuse.syntax.text.words import Word
from graphfuse.syntax.wordlists import word_set

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

_SMALL_IN_TITLES = word_set("a an and as at but by for from in of on or the to with 's n't")
_SHORTEST_TITLE = 4
_LONGEST_ACRONYM = 3


def is_headline(words: Sequence[Word], lang: str) -> bool:
    """Whether the line is ALL IN CAPITALS, or in English Title Case."""
    cased = [word.text for word in words if word.text.lower() != word.text.upper()]
    if lang != "zh" and len(cased) > 1 and all(text.replace("ß", "").isupper() for text in cased):
        return True
    large = [text for text in cased if text not in _SMALL_IN_TITLES]
    return lang == "en" and len(large) >= _SHORTEST_TITLE and all(t[0].isupper() for t in large)


def restore_case(words: Sequence[Word], lowered: "Doc", nlp: "Language") -> None:
    """Recase the words, given the analysis of their lower-case forms."""
    for word, token in zip(words, lowered, strict=False):
        text = _usual_spelling(token.text, nlp) or _spelling_by_tag(word.text, token)
        opens = token.i == 0 or word.may_open
        word.text = text.capitalize() if opens and text.islower() else text


def _usual_spelling(lower: str, nlp: "Language") -> str | None:
    """The German tagger leans on capitals to find nouns, so frequency is the better guide."""
    if nlp.lang != "de":
        return None
    spellings = lower, lower.capitalize(), lower.upper()
    best = min(spellings, key=lambda spelling: frequency_rank(spelling, nlp))
    return best if frequency_rank(best, nlp) < math.inf else None


def _spelling_by_tag(written: str, token: "Token") -> str:
    if token.pos_ == "PROPN" or written == "I":
        is_shouted = written.isupper() and len(written) > _LONGEST_ACRONYM and written.isalpha()
        return written.capitalize() if is_shouted else written
    return written.capitalize() if token.lang_ == "de" else token.text
