"""A copy of a text in the plain typography that the parsers were trained on."""

import re
import unicodedata
from dataclasses import dataclass

EMOJI = "☺"
"""Stands in the copy for any row of emoji."""

# The gaps are circled digits. A lone surrogate is what is left of an emoji in text cut short.
_PICTURES = (
    r"\u231a-\u23ff\u2600-\u2775\u2794-\u27bf\u2b00-\u2bff\ud800-\udfff"
    r"\U0001f000-\U0001f0ff\U0001f10d-\U0001faff"
)
_ODDITIES = re.compile(
    rf"""
      (?P<emoji>[{_PICTURES}][{_PICTURES}\ufe0f\u200d\U000e0020-\U000e007f]*)
    | (?P<nothing>[\xad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]+
        | (?<=\w)\ (?=(?i:n['’]t|['’](?:s|m|d|re|ve|ll))(?![\w'’])))
    | (?P<space>[\s\x00-\x1f]{{2,}}|[^\S\ ]|[\x00-\x1f])
    | (?P<double_quote>``|''|[“”„«»])
    | (?P<single_quote>[‘’‚‹›`´])
    | (?P<hyphen>[\u2010\u2011])
    | (?P<opening>-LRB-) | (?P<closing>-RRB-)
    | (?P<letter>\w[\u0300-\u036f]+|[\ufb00-\ufb06])
    """,
    re.VERBOSE,
)
_REPLACEMENTS = {
    "emoji": f" {EMOJI} ",
    "nothing": "",
    "space": " ",
    "double_quote": '"',
    "single_quote": "'",
    "hyphen": "-",
    "opening": "(",
    "closing": ")",
}


@dataclass(frozen=True)
class CleanText:
    """The copy, with the span of the original that each of its characters stands for."""

    text: str
    spans: list[tuple[int, int]]

    def origin(self, start: int, end: int) -> tuple[int, int]:
        return self.spans[start][0], self.spans[end - 1][1]


def clean(text: str) -> CleanText:
    pieces: list[str] = []
    spans: list[tuple[int, int]] = []
    done = 0
    for match in _ODDITIES.finditer(text):
        plain = _REPLACEMENTS.get(str(match.lastgroup))
        if plain is None:
            plain = unicodedata.normalize("NFKC", match.group())
        pieces += text[done : match.start()], plain
        spans += _characters(done, match.start()) + [match.span()] * len(plain)
        done = match.end()
    return CleanText("".join(pieces) + text[done:], spans + _characters(done, len(text)))


def _characters(start: int, end: int) -> list[tuple[int, int]]:
    return [(index, index + 1) for index in range(start, end)]
