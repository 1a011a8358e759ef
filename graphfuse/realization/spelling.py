"""Write ordered pieces as text: contractions, capitals, articles and spaces."""

import re
from collections.abc import Sequence
from itertools import pairwise

from graphfuse.analysis.punctuation import QUOTES
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.realization.constituents import Piece
from graphfuse.syntax.sentence import Sentence, Token

_LETTER = re.compile("[A-HJ-Z]")  # Of "Class B".
_SEGMENTED = re.compile(r"[\u4e00-\u9fff]\s+[\u4e00-\u9fff，。]")


def spell(
    line: list[Piece], sentences: Sequence[Sentence], language: Language
) -> list[tuple[str, Piece]]:
    """Each piece in its final form, with the space that goes before it."""
    spaces = [""] + [_space(left, right, sentences, language) for left, right in pairwise(line)]
    for left, right in pairwise(line):
        if not left.is_followed_by(right) and left.token and left.token.upos == "DET":
            left.form = language.fit_to_next(left.form, right.form)
    spaced = _contracted(list(zip(spaces, line, strict=True)), sentences)
    _fix_capitals([piece for _, piece in spaced], sentences, language)
    return spaced


def _contracted(
    spaced: list[tuple[str, Piece]], sentences: Sequence[Sentence]
) -> list[tuple[str, Piece]]:
    """Print "in" and "dem" as the "im" that they were read from."""
    kept = spaced[:1]
    for space, piece in spaced[1:]:
        previous = kept[-1][1]
        ours, theirs = previous.token, piece.token
        if ours and theirs and previous.sentence == piece.sentence and _share_span(ours, theirs):
            previous.form = sentences[piece.sentence].text[ours.start : ours.end]
        else:
            kept.append((space, piece))
    return kept


def _share_span(first: Token, second: Token) -> bool:
    return (first.start, first.end) == (second.start, second.end)


def _fix_capitals(line: list[Piece], sentences: Sequence[Sentence], language: Language) -> None:
    openers = [next((t for t in each.tokens if is_word(t.form)), None) for each in sentences]
    first = next((piece for piece in line if is_word(piece.form)), line[0])
    opener = openers[first.sentence]
    if opener and first.token is not opener and not opener.form.islower() and first.form.islower():
        first.form = first.form[0].upper() + first.form[1:]
    for previous, piece in pairwise(line):
        token, opener = piece.token, openers[piece.sentence]
        if not previous.token and previous.form == language.full_stop:
            piece.form = piece.form[0].upper() + piece.form[1:]
            continue
        if piece is first or not token or not opener or token.index != opener.index:
            continue
        is_quoted = previous.form in QUOTES and previous.is_followed_by(piece)
        is_name = language.keeps_capital(token) or token.form in _inner_capitals(sentences)
        following = sentences[piece.sentence].tokens[token.index + 1 :][:1]
        is_label = token.upos == "NOUN" and any(_LETTER.fullmatch(t.form) for t in following)
        if not (is_quoted or is_name or is_label):
            piece.form = piece.form[0].lower() + piece.form[1:]


def _inner_capitals(sentences: Sequence[Sentence]) -> set[str]:
    """The nouns that an input writes in mid-sentence, where a capital shows a name."""
    pairs = (pair for sentence in sentences for pair in pairwise(sentence.tokens))
    return {
        token.form
        for before, token in pairs
        if token.upos in {"NOUN", "PROPN"} and before.form.islower() and len(token.form) > 1
    }


def _space(left: Piece, right: Piece, sentences: Sequence[Sentence], language: Language) -> str:
    source = sentences[right.sentence]
    is_as_written = left.is_followed_by(right) and (
        language.spaced or not _SEGMENTED.search(source.text)
    )
    if is_as_written and left.token and right.token:
        # Between a parted verb and its neighbour the source has the verb's other half.
        return "".join(filter(str.isspace, source.plain(left.token.end, right.token.start)))
    if not language.spaced:
        return " " if _is_latin(left.form[-1]) and _is_latin(right.form[0]) else ""
    if not is_word(right.form) and (not right.token or _clings_left(right.token, source)):
        return ""
    if not is_word(left.form) and left.token:
        return "" if _clings_right(left.token, sentences[left.sentence]) else " "
    return " "


def _clings_left(token: Token, source: Sentence) -> bool:
    return source.plain(0, token.start)[-1:].strip() != "" and token.upos != "SYM"


def _clings_right(token: Token, source: Sentence) -> bool:
    return not _clings_left(token, source) and source.plain(token.end)[:1].strip() != ""


def _is_latin(character: str) -> bool:
    return character.isalnum() and character < "\u2e80"  # Chinese characters start there.
