"""What a baseline returns, and how chosen tokens become its text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from graphfuse.graph.schema import Conflict, Omission, Span, Word
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Sentence, Token


@dataclass(frozen=True, slots=True)
class Output:
    """A baseline's sentence, under the names that a `Fusion` has for the same things."""

    text: str
    words: tuple[Word, ...]
    coverage: tuple[float, ...]

    # A baseline runs to its end, maximises nothing comparable, and tracks no facts.
    status: ClassVar[str] = "optimal"
    objective: ClassVar[None] = None
    conflicts: ClassVar[tuple[Conflict, ...]] = ()
    omitted: ClassVar[tuple[Omission, ...]] = ()

    def __str__(self) -> str:
        return self.text


def traced(
    text: str, words: Iterable[Word], sentences: Sequence[Sentence], language: Language
) -> Output:
    """The output with these words, and the share of each input's words that they cover."""
    words = tuple(words)
    kept = {(span.sentence, span.start) for word in words for span in word.sources}
    coverage = []
    for number, sentence in enumerate(sentences):
        starts = [sentence.tokens[index].start for index in language.word_starts(sentence)]
        coverage.append(sum((number, start) in kept for start in starts) / max(len(starts), 1))
    return Output(text, words, tuple(coverage))


def excerpt_of(sentence: Sentence, kept: Iterable[int], language: Language) -> Sentence:
    """The kept tokens, in source order and spaced as there. Each keeps its index."""
    text = ""
    tokens: list[Token] = []
    previous: Token | None = None
    for index in sorted(kept):
        token = sentence.tokens[index]
        if previous and previous.start == token.start:  # The second word of "im".
            start, end = tokens[-1].start, tokens[-1].end
        else:
            text += _gap(sentence, previous, token, language) if previous else ""
            start, end = len(text), len(text) + token.end - token.start
            text += sentence.text[token.start : token.end]
        tokens.append(replace(token, start=start, end=end))
        previous = token
    return Sentence(text, tuple(tokens))


def _gap(sentence: Sentence, left: Token, right: Token, language: Language) -> str:
    text = sentence.text
    if right.index == left.index + 1:
        return " " if right.start > left.end else ""
    clings_back = not text[right.start - 1].isspace() and not right.form[0].isalnum()
    clings_on = not text[left.end].isspace() and not is_word(left.form)
    return "" if clings_back or clings_on or not language.spaced else " "


def words_of(excerpt: Sentence, source: Sentence, number: int, offset: int = 0) -> list[Word]:
    """The words of what `excerpt_of` made of input `number`, printed `offset` characters in."""
    words = {}
    for token in excerpt.tokens:
        origin = source.tokens[token.index]
        span = Span(number, origin.start, origin.end)
        form = excerpt.text[token.start : token.end]
        words[token.start] = Word(form, (span,), None, offset + token.start)
    return list(words.values())
