"""A copy of a text as the parsers were trained on it: in plain typography, and with no markup."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from graphfuse.syntax.markup import Kind, Markup, find_markup, removals, without
from graphfuse.syntax.text.boundaries import has_word
from graphfuse.syntax.text.hyphenation import BROKEN_WORD, mend
from graphfuse.syntax.text.vocabulary import Vocabulary

if TYPE_CHECKING:
    from graphfuse.languages.writing import Writing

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
_ENTITY = re.compile(r"&(?:[a-zA-Z]\w+|#\d+|#[xX][\da-fA-F]+);")
_LAST_WORD = re.compile(r"\w*$")
_FIRST_WORD = re.compile(r"\w*")

Edit = tuple[int, int, str]


@dataclass(frozen=True)
class CleanText:
    """The copy, with the span of the original that each of its characters stands for."""

    text: str
    spans: list[tuple[int, int]]

    def origin(self, start: int, end: int) -> tuple[int, int]:
        return self.spans[start][0], self.spans[end - 1][1]

    def edited(self, edits: Iterable[Edit]) -> "CleanText":
        """The copy with stretches of it replaced. They come in order."""
        pieces: list[str] = []
        spans: list[tuple[int, int]] = []
        done = 0
        for start, end, new in edits:
            pieces += self.text[done:start], new
            spans += self.spans[done:start] + [self.origin(start, end)] * len(new)
            done = end
        return CleanText("".join(pieces) + self.text[done:], spans + self.spans[done:])


@dataclass(frozen=True)
class CleanLine:
    """A line's copy, and what it takes to get from the words of that back to the line."""

    line: str
    copy: CleanText
    markup: list[Markup]
    #: By their spans in the line, the words that no tokenizer may cut, as they are to be printed.
    whole_words: dict[tuple[int, int], str]

    def form(self, start: int, end: int) -> str:
        if (start, end) in self.whole_words:
            return self.whole_words[start, end]
        return without(self.markup, self.line, start, end) if self.markup else self.line[start:end]

    def uncut(self) -> Iterator[tuple[int, int]]:
        """Where the whole words stand in the copy."""
        at = 0
        for span, letters in groupby(self.copy.spans) if self.whole_words else ():
            start, at = at, at + len(list(letters))
            if span in self.whole_words:
                yield start, at


def clean(line: str, vocabulary: Vocabulary) -> CleanLine:
    markup = markup_of(line, vocabulary.writing)
    if not has_word(without(markup, line, 0, len(line))):
        markup = []
    whole_words = {
        (each.start, each.end): line[each.start : each.end]
        for each in markup
        if each.kind is Kind.VERBATIM
    }
    shown = [(*span, "".join(word.strip("`<>").split())) for span, word in whole_words.items()]
    copy = CleanText(line, [(at, at + 1) for at in range(len(line))])
    copy = copy.edited(sorted([*removals(markup), *shown]))
    if "\n" in line:
        mended = [
            (*broken.span(), word)
            for broken in BROKEN_WORD.finditer(copy.text)
            if (word := mend(broken, vocabulary))
        ]
        whole_words |= {copy.origin(start, end): word for start, end, word in mended}
        copy = copy.edited(mended)
    if "&" in line:
        entities = _ENTITY.finditer(copy.text)
        copy = copy.edited((*entity.span(), html.unescape(entity[0])) for entity in entities)
    copy = copy.edited((*odd.span(), _plain(odd)) for odd in _ODDITIES.finditer(copy.text))
    return CleanLine(line, copy, markup, whole_words)


def _plain(oddity: re.Match[str]) -> str:
    plain = _REPLACEMENTS.get(str(oddity.lastgroup))
    return unicodedata.normalize("NFKC", oddity[0]) if plain is None else plain


def markup_of(line: str, writing: "Writing") -> list[Markup]:
    """The markup that `find_markup` sees, less what this language reads as a word."""
    found = []
    for markup in find_markup(line):
        start, end = markup.start, markup.end
        before, mark, after = (
            line[max(start - 20, 0) : start],
            line[start:end],
            line[end : end + 20],
        )
        if markup.kind is Kind.CITATION and _is_noun(before, mark, after, writing):
            found.append(Markup(Kind.VERBATIM, ((end - len(mark.lstrip()), end),)))
        elif not (markup.kind is Kind.MARKER and _is_ordinal(mark, after, writing)):
            found.append(markup)
    return found


def _is_noun(before: str, citation: str, after: str, writing: "Writing") -> bool:
    """As in "[3] shows it", or "as shown in [3]"."""
    if not before:
        return after.lstrip()[:1].islower()
    last = _LAST_WORD.findall(before)[0]
    return citation.startswith(" [") and last.lower() in writing.cites_after


def _is_ordinal(marker: str, after: str, writing: "Writing") -> bool:
    return marker.rstrip().endswith(".") and _FIRST_WORD.findall(after)[0] in writing.ranked_nouns
