"""The inputs and the output, cut into pieces that know their nodes."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from graphfuse_viz.diagram import Cause, Edge, Phrase, Piece, Source
from graphfuse_viz.reading.words import printable, spans, whole_wording


class Written(NamedTuple):
    """A variant as its input has it, on its edge."""

    edge: Edge
    variant: Any
    cause: Cause | None


def read_output(attributes: Mapping[str, Any], ids: Mapping[Hashable, int]) -> tuple[Piece, ...]:
    words = (
        Piece(
            printable(word.form),
            word.start,
            ids.get(word.node),
            origins=tuple(tuple(span) for span in word.sources),
        )
        for word in attributes.get("words", ())
    )
    return _with_spaces(words, printable(attributes.get("text") or ""))


def read_source(
    number: int, sentence: Any, written: Iterable[Written], output: Sequence[Piece]
) -> Source:
    text = printable(sentence.text)
    # One occurrence may have several variants. The last one counts, so the printed one is last.
    own = sorted(
        (each for each in written if each.variant.sentence == number),
        key=lambda each: (each.edge.state == "kept", each.cause is None),
    )
    node_at = {token.start: edge.node for edge, variant, _ in own for token in variant.tokens}
    word_at = {token.start: variant.word for _, variant, _ in own for token in variant.tokens}
    printed = {
        offset
        for piece in output
        for origin, start, end in piece.origins
        if origin == number
        for offset in range(start, end)
    }
    words = (
        Piece(
            text[start:end],
            start,
            node_at.get(start),
            bool(output) and start not in printed,
            word=word_at.get(start),
        )
        for start, end in spans(sentence.tokens)
    )
    phrases = {
        v.word: Phrase(
            whole_wording(v, text), v.word, sentence.tokens[v.word].start, v.governor, edge, cause
        )
        for edge, v, cause in own
    }
    pieces = _with_spaces(_sparing_marks(words), text)
    return Source(number, pieces, tuple(phrases[word] for word in sorted(phrases)))


def _sparing_marks(words: Iterable[Piece]) -> Iterator[Piece]:
    """Punctuation counts as dropped only beside a dropped word."""
    for _, group in groupby(words, key=lambda word: word.dropped):
        run = list(group)
        has_word = any(piece.is_word for piece in run)
        yield from run if has_word else (replace(mark, dropped=False) for mark in run)


def _with_spaces(words: Iterable[Piece], text: str) -> tuple[Piece, ...]:
    """The words and what lies between them, which together spell the text."""
    pieces, end = [], 0
    for word in words:
        if word.start >= end:
            pieces += [Piece(text[end : word.start], end), word]
            end = word.end
    pieces.append(Piece(text[end:], end))
    return tuple(piece for piece in pieces if piece.text)
