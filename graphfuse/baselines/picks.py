"""Baselines that print inputs as they stand, cut off where a length limit falls."""

from collections import Counter
from collections.abc import Iterable, Sequence

from graphfuse.baselines.output import Output, excerpt_of, traced, words_of
from graphfuse.graph.schema import Word
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Sentence


def shortest(sentences: Sequence[Sentence], language: Language, limit: int) -> Output:
    lengths = [language.count_words(sentence) for sentence in sentences]
    return _copy([lengths.index(min(lengths))], sentences, language, limit)


def longest(sentences: Sequence[Sentence], language: Language, limit: int) -> Output:
    lengths = [language.count_words(sentence) for sentence in sentences]
    return _copy([lengths.index(max(lengths))], sentences, language, limit)


def central(sentences: Sequence[Sentence], language: Language, limit: int) -> Output:
    """The input whose words have the highest mean F with the other inputs' words."""
    bags = [
        Counter(token.form.casefold() for token in sentence.tokens if is_word(token.form))
        for sentence in sentences
    ]
    overlaps = [sum(_overlap(bag, other) for other in bags) for bag in bags]
    return _copy([overlaps.index(max(overlaps))], sentences, language, limit)


def concatenate(sentences: Sequence[Sentence], language: Language, limit: int) -> Output:
    return _copy(range(len(sentences)), sentences, language, limit)


def _overlap(ours: Counter[str], theirs: Counter[str]) -> float:
    return 2 * (ours & theirs).total() / max(ours.total() + theirs.total(), 1)


def _copy(
    numbers: Iterable[int], sentences: Sequence[Sentence], language: Language, limit: int
) -> Output:
    text = ""
    words: list[Word] = []
    room = limit
    for number in numbers:
        if room <= 0:
            break
        sentence = sentences[number]
        excerpt = excerpt_of(sentence, _first_words(sentence, room, language), language)
        text += " " if text and language.spaced else ""
        words += words_of(excerpt, sentence, number, offset=len(text))
        text += excerpt.text
        room -= language.count_words(sentence)
    return traced(text, words, sentences, language)


def _first_words(sentence: Sentence, count: int, language: Language) -> range:
    starts = sorted(language.word_starts(sentence))
    return range(starts[count] if count < len(starts) else len(sentence.tokens))
