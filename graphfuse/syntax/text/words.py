"""The words of a line, as the parser is to see them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import TYPE_CHECKING

from graphfuse.syntax.text.boundaries import sentence_starts
from graphfuse.syntax.text.cleaning import EMOJI, clean
from graphfuse.syntax.text.segmentation import segment, widen_punctuation

if TYPE_CHECKING:
    from spacy.language import Language

_CLINGS_LEFT = frozenset([*",.;:!?)]}%", "n't", "'s"])
_CLINGS_RIGHT = frozenset("([{$£")
_SHOUTED_CONTRACTION = re.compile(r"\b[A-Z]+'(?:T|M|D|RE|VE|LL)\b")
_NUMBER_AND_STOP = re.compile(r"\d[\d.,/-]*\.")


@dataclass(slots=True)
class Word:
    """`text` is what the parser sees; `start` and `end` are offsets in the original line."""

    text: str
    start: int
    end: int
    norm: str = ""
    space_after: bool = False
    may_open: bool = False
    is_aside: bool = False
    """Emoji and a trailing link play no part in the grammar, so the parser does not see them."""

    @property
    def is_hint(self) -> bool:
        """Whether the word was added for the parser's sake, and so has an empty span."""
        return self.start == self.end


def read_words(line: str, nlp: "Language") -> list[Word]:
    copy = clean(line)
    if nlp.lang == "zh":
        copy = replace(copy, text=widen_punctuation(copy.text))
    starts = set(sentence_starts(copy.text, nlp))
    words: list[Word] = []
    for start, end, norm in _tokenize(copy.text, nlp):
        spaced = nlp.lang != "zh" and copy.text.startswith(" ", end)
        word = Word(copy.text[start:end], *copy.origin(start, end), norm, spaced, start in starts)
        if words and word.start < words[-1].end:
            # The cut fell inside one character of the original, such as a ligature.
            cut = words.pop()
            word = replace(word, text=cut.text + word.text, start=cut.start, norm="")
        words.append(word)
    words = list(_free_stops(words))
    _set_aside(words, nlp)
    _close_gaps([word for word in words if not word.is_aside])
    return words


def _tokenize(text: str, nlp: "Language") -> Iterator[tuple[int, int, str]]:
    """The offsets of each word, with the tokenizer's plain spelling of it ("not" for "n't")."""
    if nlp.lang == "zh":
        end = 0
        for word in segment(text, nlp):
            end = text.index(word, end) + len(word)
            yield end - len(word), end, ""
        return
    for token in nlp.make_doc(_SHOUTED_CONTRACTION.sub(lambda match: match[0].lower(), text)):
        if not token.is_space:
            yield token.idx, token.idx + len(token), token.norm_


def _free_stops(words: Sequence[Word]) -> Iterator[Word]:
    """The German tokenizer takes the end of "Er starb 1962." for an ordinal."""
    for word, following in zip_longest(words, words[1:]):
        if (following is None or following.may_open) and _NUMBER_AND_STOP.fullmatch(word.text):
            yield Word(word.text[:-1], word.start, word.end - 1, may_open=word.may_open)
            yield Word(".", word.end - 1, word.end, space_after=word.space_after)
        else:
            yield word


def _set_aside(words: Sequence[Word], nlp: "Language") -> None:
    for word in words:
        word.is_aside = word.text == EMOJI
    shown = [word for word in words if not word.is_aside]
    while len(shown) > 3 and shown[-1].text.startswith(("http://", "https://")):
        if shown[-2].text.lower() in nlp.Defaults.stop_words:
            break
        shown.pop().is_aside = True


def _close_gaps(words: Sequence[Word]) -> None:
    """Space tokenised text like any other, since the English model looks at the spaces."""
    quoting = False
    for word, following in pairwise(words):
        quoting ^= word.text == '"'
        inside_quote = quoting and '"' in (word.text, following.text)
        if inside_quote or word.text in _CLINGS_RIGHT or following.text in _CLINGS_LEFT:
            word.space_after = False
    words[-1].space_after = False
