"""Chinese words: the writer's own if spaces mark them, else the segmenter's, mended."""

import math
import re
from collections.abc import Sequence, Set
from itertools import accumulate, pairwise

from graphfuse.languages.closed_words import (
    ZH_CLASSIFIERS,
    ZH_COUNTERS,
    ZH_DEGREE_ADVERBS,
    ZH_MODALS,
    ZH_PREPOSITIONS,
    ZH_SUBJECT_AND_COPULA,
    ZH_UNITS,
)
from graphfuse.syntax.text.vocabulary import Vocabulary

_HAN = re.compile(r"[\u3400-\u9fff]+")
_SPACED_HAN = re.compile(r"[\u3400-\u9fff] +[\u3400-\u9fff]")
_WORD_OR_MARK = re.compile(r"\w+(?:[-.·']\w+|,\d+)*%?|(\S)\1*")
_FULL_WIDTH = str.maketrans(",;:?!().", "，；：？！（）。")
_MARK_AFTER_HAN = re.compile(r"(?<=[\u3400-\u9fff]) ?[,;:?!().]")
_QUOTATION = re.compile(r'"([^"]*)"')
# No cut falls inside a row of Latin letters and digits, or inside the title of a work.
_UNCUT = re.compile(r"[A-Za-z\d]+(?:[-.][A-Za-z\d]+)*|(?<=《)[^《》]+(?=》)")
_LONGEST_MEAN_WORD = 3
_LATIN = r"A-Za-z\xc0-\xd6\xd8-\xf6\xf8-\u024f"
_LATIN_WORD = rf"[{_LATIN}][{_LATIN}\d.&'+#-]*(?<![.'-])"
# A number belongs to the name before it, unless it counts what follows: "NBA 30 支球队".
_MODEL_NUMBER = rf"\d[A-Za-z\d.]*+(?<!\.)(?! ?[%{''.join(ZH_UNITS | ZH_CLASSIFIERS)}])"
_LATIN_NAME = re.compile(
    rf"(?<![A-Za-z\d]){_LATIN_WORD}(?:(?: &|\.)? (?:{_LATIN_WORD}|{_MODEL_NUMBER}))+"
)
_LONGEST_WORD = 6
_UNKNOWN_RANK = 1e8
_ODDS = 5


def widen_punctuation(text: str) -> str:
    """The text with the full-width marks that the model was trained on. Offsets do not move."""
    text = _QUOTATION.sub(r"“\1”", text)
    return _MARK_AFTER_HAN.sub(lambda mark: mark[0].translate(_FULL_WIDTH), text)


def segment(text: str, whole: str, vocabulary: Vocabulary) -> list[str]:
    """The words of `text`, which is a part of the line `whole`."""
    if _is_segmented(whole):
        return [match.group() for match in _WORD_OR_MARK.finditer(text)]
    nlp = vocabulary.nlp
    pieces = [[token.text for token in nlp.make_doc(piece)] for piece in text.split()]
    if segmenter := getattr(nlp.tokenizer, "pkuseg_seg", None):
        trusted = segmenter.feature_extractor.unigram
        pieces = [_mend(piece, trusted, vocabulary) for piece in pieces]
    return [word for piece in pieces for word in _rejoin(piece)]


def latin_names(text: str) -> list[tuple[int, int]]:
    """Where several words in Latin letters stand together, as one word of the Chinese sentence."""
    return [name.span() for name in _LATIN_NAME.finditer(text)] if _HAN.search(text) else []


def _is_segmented(text: str) -> bool:
    """Whether spaces stand between words, not just between clauses or around Latin letters."""
    runs = _HAN.findall(text)
    spaced = _SPACED_HAN.search(text) is not None
    return spaced and sum(map(len, runs)) <= _LONGEST_MEAN_WORD * len(runs)


def _rejoin(words: Sequence[str]) -> list[str]:
    text = "".join(words)
    inside = {at for match in _UNCUT.finditer(text) for at in range(match.start() + 1, match.end())}
    cuts = [at for at in accumulate(map(len, words), initial=0) if at not in inside]
    return [text[start:end] for start, end in pairwise(cuts)]


def _mend(words: Sequence[str], trusted: Set[str], vocabulary: Vocabulary) -> list[str]:
    """Look again at all cuts but those between `trusted` words, which were met in training."""
    stretches = [[words[0]]]
    for previous, word in pairwise(words):
        is_sure = {previous, word} <= trusted or not _HAN.fullmatch(previous + word)
        if is_sure:
            stretches.append([])
        stretches[-1].append(word)
    mended = [word for stretch in stretches for word in _recut(stretch, vocabulary)]
    pairs = pairwise(["", *mended])
    return [part for previous, word in pairs for part in _split_prefix(word, previous, trusted)]


def _recut(words: Sequence[str], vocabulary: Vocabulary) -> Sequence[str]:
    """The likeliest row of words for the same text, with the odds in favour of those given."""
    text = "".join(words)
    if not _HAN.fullmatch(text):
        return words
    given = set(pairwise(accumulate(map(len, words), initial=0)))
    longest = max(_LONGEST_WORD, *map(len, words))

    def rarity(start: int, end: int) -> float:
        # By Zipf's law, a word's rank is inverse to its probability.
        rank = vocabulary.rank(text[start:end])
        return math.log(min(rank, _UNKNOWN_RANK) if (start, end) in given else rank * _ODDS)

    best: list[tuple[float, list[str]]] = [(0, [])]
    for end in range(1, len(text) + 1):
        starts = range(max(end - longest, 0), end)
        total, start = min((best[start][0] + rarity(start, end), start) for start in starts)
        best.append((total, [*best[start][1], text[start:end]]))
    return best[-1][1]


def _split_prefix(word: str, previous: str, trusted: Set[str]) -> list[str]:
    """Cut off a subject (这是), number (一家), modal (应向), adverb (真美) or classifier."""
    prefix, rest = word[0], word[1:]
    if word in ZH_SUBJECT_AND_COPULA or (prefix in ZH_COUNTERS and rest in ZH_CLASSIFIERS):
        return [prefix, rest]
    if word[:-1] in ZH_MODALS and word[-1] in ZH_PREPOSITIONS:
        return [word[:-1], word[-1]]
    if word in trusted or rest not in trusted:
        return [word]
    is_counted = prefix in ZH_CLASSIFIERS and previous.endswith(ZH_COUNTERS)
    return [prefix, rest] if is_counted or prefix in ZH_DEGREE_ADVERBS else [word]
