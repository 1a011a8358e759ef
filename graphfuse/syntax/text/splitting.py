"""A document cut into sentences, with its layout undone."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import pairwise

from graphfuse.syntax.markup import BLOCK_TAGS, Kind, Markup, without
from graphfuse.syntax.text.boundaries import has_word, sentence_starts
from graphfuse.syntax.text.cleaning import markup_of
from graphfuse.syntax.text.hyphenation import BROKEN_WORD, mend
from graphfuse.syntax.text.vocabulary import Vocabulary
from graphfuse.syntax.text.wrapping import unwrap

_PARAGRAPH_END = re.compile(
    rf"\n\s*\n|(?<! )</?(?:{'|'.join(BLOCK_TAGS.split())})(?:\s[^<>]*)?/?>", re.IGNORECASE
)
# A subtitle's number and times end a line but no paragraph, since sentences run on across them.
_LINE_END = re.compile(r"<br\s*/?>\n?|(?:\n\n?|^)(?:\d+\n)?[\d:.,]{9,} --> .*\n", re.IGNORECASE)
_NO_TEXT = re.compile(
    r"<(script|style)\b[^<>]*>(?:(?!<\1).)*?</\1>|<!--(?:(?!<!--).)*?-->"
    r"|<!doctype[^<>]*>|\AWEBVTT\b[^\n]*|^```\w*$",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)


def split_text(text: str, vocabulary: Vocabulary) -> list[str]:
    """The sentences of a document. Pieces with no word, such as rules of dashes, are left out."""
    text = _LINE_END.sub("\n", _NO_TEXT.sub("", "\n".join(text.splitlines())))
    text = BROKEN_WORD.sub(lambda broken: mend(broken, vocabulary) or broken[0], text)
    sentences: list[str] = []
    for paragraph in _PARAGRAPH_END.split(text):
        if lines := [line.strip() for line in paragraph.split("\n") if line.strip()]:
            for line in unwrap(lines, vocabulary):
                sentences += _split_line(line, vocabulary)
    return sentences


def _split_line(line: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Each sentence keeps its citations, and the links and tags that are whole within it."""
    markup = markup_of(line, vocabulary.writing)
    starts = sentence_starts(_masked(line, markup), vocabulary)
    openings = {each.stretches[0][1]: each.start for each in markup if each.kind is Kind.PAIR}
    cuts = [0, *(_before_openings(start, openings) for start in starts), len(line)]
    ahead, here = deque(markup), list[Markup]()
    for start, end in pairwise(cuts):
        here = [each for each in here if start < each.end]
        while ahead and ahead[0].start < end:
            here.append(ahead.popleft())
        layout = [each for each in here if not _travels(each, start, end)]
        if has_word(without(here, line, start, end)):
            yield without(layout, line, start, end).strip()


def _travels(markup: Markup, start: int, end: int) -> bool:
    is_inside = start <= markup.start and markup.end <= end
    return is_inside and markup.kind in (Kind.CITATION, Kind.PAIR)


def _masked(line: str, markup: list[Markup]) -> str:
    """The line with spaces for markup, and with no stop inside a verbatim word."""
    letters = list(line)
    for each in markup:
        for start, end in each.stretches:
            letters[start:end] = ("X" if each.kind is Kind.VERBATIM else " ") * (end - start)
    return "".join(letters)


def _before_openings(start: int, openings: Mapping[int, int]) -> int:
    """A sentence starts before the tags that open on its first word."""
    while start in openings:
        start = openings[start]
    return start
