"""The words of a line, as the parser is to see them."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from graphfuse.scripts import simplified
from graphfuse.syntax.glued_marks import paired_marks
from graphfuse.syntax.text.boundaries import sentence_starts
from graphfuse.syntax.text.cleaning import EMOJI, CleanLine
from graphfuse.syntax.text.segmentation import latin_names, segment, widen_punctuation
from graphfuse.syntax.text.vocabulary import Vocabulary

_CLINGS_LEFT = frozenset([*",.;:!?)]}%", "n't", "'s"])
_CLINGS_RIGHT = frozenset("([{$£")
_SHOUTED_CONTRACTION = re.compile(r"\b[A-Z]+'(?:T|M|D|RE|VE|LL)\b")
_SIGN_AND_STOP = re.compile(r"(?:\d[\d.,/-]*|\d*[A-Za-z])\.")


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


def read_words(line: CleanLine, vocabulary: Vocabulary) -> list[Word]:
    text, spaced = line.copy.text, vocabulary.writing.spaced
    uncut = list(line.uncut())
    if not spaced:
        text = simplified(widen_punctuation(text))
        uncut += latin_names(text)
    inside = {at for start, end in uncut for at in range(start + 1, end)}
    starts = set(sentence_starts(text, vocabulary)) - inside
    # The tokenizer would miss the cut in "2019.The", and those around a whole word.
    cuts = {at for at in starts if spaced and not text[at - 1].isspace()}
    cuts |= {at for span in uncut for at in span} - inside
    if not spaced:
        cuts |= {at + side for at in paired_marks(text) if text[at] in "（）()" for side in (0, 1)}
        cuts -= inside
    words: list[Word] = []
    for start, end, norm in _tokenize(text, sorted(cuts), inside, vocabulary):
        space_after = spaced and text.startswith(" ", end)
        word = Word(
            text[start:end], *line.copy.origin(start, end), norm, space_after, start in starts
        )
        if words and word.start < words[-1].end:
            # The cut fell inside one character of the original, such as a ligature.
            cut = words.pop()
            word = replace(word, text=cut.text + word.text, start=cut.start, norm="")
        words.append(word)
    words = list(_free_stops(words))
    _set_aside(words, vocabulary)
    _close_gaps([word for word in words if not word.is_aside])
    return words


def _tokenize(
    text: str, cuts: Sequence[int], inside: Set[int], vocabulary: Vocabulary
) -> Iterator[tuple[int, int, str]]:
    """The offsets of each word, with the tokenizer's plain spelling of it ("not" for "n't")."""
    for start, end in pairwise([0, *cuts, len(text)]):
        if start < end and start + 1 in inside:
            yield start, end, ""
        elif vocabulary.writing.spaced:
            piece = _SHOUTED_CONTRACTION.sub(lambda match: match[0].lower(), text[start:end])
            for token in vocabulary.nlp.make_doc(piece):
                if not token.is_space:
                    yield start + token.idx, start + token.idx + len(token), token.norm_
        else:
            for word in segment(text[start:end], text, vocabulary):
                start = text.index(word, start) + len(word)
                yield start - len(word), start, ""


def _free_stops(words: Sequence[Word]) -> Iterator[Word]:
    """Tokenizers take a closing "1962." for an ordinal, and the "B." of a hall for an initial."""
    for word, following in zip_longest(words, words[1:]):
        if (following is None or following.may_open) and _SIGN_AND_STOP.fullmatch(word.text):
            yield Word(word.text[:-1], word.start, word.end - 1, may_open=word.may_open)
            yield Word(".", word.end - 1, word.end, space_after=word.space_after)
        else:
            yield word


def _set_aside(words: Sequence[Word], vocabulary: Vocabulary) -> None:
    for word in words:
        word.is_aside = word.text == EMOJI
    shown = [word for word in words if not word.is_aside]
    while len(shown) > 3 and shown[-1].text.startswith(("http://", "https://")):
        if vocabulary.is_function_word(shown[-2].text):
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
