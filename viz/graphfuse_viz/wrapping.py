"""Breaks text into lines."""

import unicodedata
from collections.abc import Callable, Iterator

from graphfuse_viz.fonts import is_wide

_CLOSING_MARKS = "，。、；：！？）》」』”’"
_OPENING_MARKS = "（《「『“‘"


def lines(
    text: str, width_of: Callable[[str], float], measure: float, longest: float, after: str = "-…"
) -> Iterator[slice]:
    """The lines, each as full as `measure` allows and with no space at its ends.

    A line may end at a space, between full-width characters, or inside a word `after` one of
    these signs. Only a word that is wider than `longest` is cut anywhere else.
    """
    line = None
    for chunk in _chunks(text, width_of, longest, after):
        if line and width_of(text[line.start : chunk.stop]) <= measure:
            line = slice(line.start, chunk.stop)
            continue
        if line:
            yield line
        line = chunk
    yield line or slice(0, 0)


def _chunks(
    text: str, width_of: Callable[[str], float], longest: float, after: str
) -> Iterator[slice]:
    start = 0
    for index, character in enumerate(text + " "):
        if character == " ":
            if start < index:
                yield slice(start, index)
            start = index + 1
        elif start < index and not unicodedata.category(character).startswith("M"):
            is_full = width_of(text[start : index + 1]) > longest
            if is_full or _may_break(text[start:index], character, after):
                yield slice(start, index)
                start = index


def _may_break(before: str, character: str, after: str) -> bool:
    if is_wide(character):
        return character not in _CLOSING_MARKS and before[-1] not in _OPENING_MARKS
    return len(before) > 2 and before[-1] in after and character.isalnum()
