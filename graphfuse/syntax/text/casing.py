"""Giving headlines the capitals of running text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from graphfuse.syntax.text.vocabulary import Vocabulary
from graphfuse.syntax.text.words import Word

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

    from graphfuse.languages.writing import Writing

_SHORTEST_TITLE = 4
_LONGEST_ACRONYM = 3


def is_headline(words: Sequence[Word], writing: "Writing") -> bool:
    """Whether the line is ALL IN CAPITALS, or in Title Case."""
    cased = [word.text for word in words if word.text.lower() != word.text.upper()]
    if writing.cased and len(cased) > 1 and all(text.replace("ß", "").isupper() for text in cased):
        return True
    large = [text for text in cased if text not in writing.small_in_titles]
    is_titled = len(large) >= _SHORTEST_TITLE and all(text[0].isupper() for text in large)
    return is_titled and bool(writing.small_in_titles)


def restore_case(words: Sequence[Word], lowered: "Doc", vocabulary: Vocabulary) -> None:
    """Recase the words, given the analysis of their lower-case forms."""
    for word, token in zip(words, lowered, strict=False):
        text = _as_name(word.text, token)
        if vocabulary.writing.capitalizes_nouns:
            # The tagger then leans on capitals to find nouns, so frequency is the better guide.
            text = _usual_spelling(token.text, vocabulary) or text or word.text.capitalize()
        text = text or token.text
        opens = token.i == 0 or word.may_open
        word.text = text.capitalize() if opens and text.islower() else text


def _usual_spelling(lower: str, vocabulary: Vocabulary) -> str | None:
    best = min(lower, lower.capitalize(), lower.upper(), key=vocabulary.rank)
    return best if vocabulary.has_vector(best) else None


def _as_name(written: str, token: "Token") -> str | None:
    if token.pos_ != "PROPN" and written != "I":
        return None
    is_shouted = written.isupper() and len(written) > _LONGEST_ACRONYM and written.isalpha()
    return written.capitalize() if is_shouted else written
