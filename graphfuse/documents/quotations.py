"""Quotations that run over several sentences, of which a summary may print any one."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from graphfuse.analysis.punctuation import QUOTES, pairs
from graphfuse.documents.passages import Passage
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Sentence

# A quotation that is never closed is taken to reach this many sentences further.
_REACH = 4
_APOSTROPHES = frozenset("'’‘‚`")
_BEFORE_SPEECH, _STOPS = tuple(":,：，"), ".。"
_CLOSERS = {"“": "”", "„": "“", "‘": "’", "‚": "‘", "«": "»", "»": "«", "「": "」", "『": "』"}


class _Mark(NamedTuple):
    sentence: int
    at: int


def with_speakers(passages: Sequence[Passage]) -> Iterator[tuple[int, str | None]]:
    """Each sentence of a longer quotation as one of its own: `Ann said: "..."`.

    The text is None for a sentence that is someone's words, and cannot be made to say whose.
    """
    for _, run in groupby(range(len(passages)), lambda at: passages[at].source.document):
        texts = {number: passages[number].parsed.text for number in run}
        changes: dict[int, str | None] = {}
        for opener, closer in _quotations(texts):
            for number, text in _parts(texts, opener, closer):
                # One that ends a quotation and begins the next has two speakers to keep.
                changes[number] = None if number in changes else text
        yield from changes.items()


def quotes_a_clause(sentence: Sentence) -> bool:
    """Whether it has someone's own statement, and not just a quoted word or title."""
    return any(
        token.main_relation == "nsubj"
        for opener, closer in pairs(sentence)
        if opener.form in QUOTES
        for token in sentence.tokens[opener.index : closer.index]
    )


def _quotations(texts: dict[int, str]) -> Iterator[tuple[_Mark, _Mark | None]]:
    opener: _Mark | None = None
    for number, text in texts.items():
        for at in range(len(text)):
            if opener and _closes(text, at, texts[opener.sentence][opener.at]):
                yield opener, _Mark(number, at)
                opener = None
            elif not opener and _opens(text, at):
                opener = _Mark(number, at)
            elif opener and _opens(text, at) and text[at] == texts[opener.sentence][opener.at]:
                yield opener, None
                opener = _Mark(number, at)
    if opener:
        yield opener, None


def _opens(text: str, at: int) -> bool:
    mark, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    if mark in _APOSTROPHES:
        return mark != "’" and not is_word(before) and after.isupper()
    return mark in _CLOSERS or (mark == '"' and not is_word(before) and after != "")


def _closes(text: str, at: int, opener: str) -> bool:
    mark, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    if mark in _APOSTROPHES and is_word(after):
        return False
    starts_word = not before.strip() and is_word(after)
    return mark in QUOTES[opener] and not starts_word


def _parts(
    texts: dict[int, str], opener: _Mark, closer: _Mark | None
) -> Iterator[tuple[int, str | None]]:
    first = texts[opener.sentence]
    mark, lead_in = first[opener.at], first[: opener.at]
    if closer is None:
        yield opener.sentence, first + _CLOSERS.get(mark, mark) if is_word(lead_in) else None
        reached = range(opener.sentence + 1, opener.sentence + 1 + _REACH)
        yield from ((number, None) for number in reached if number in texts)
        return
    last = texts[closer.sentence]
    end, tag = last[closer.at], last[closer.at + 1 :]
    if closer.sentence == opener.sentence:
        if not is_word(lead_in + tag):
            yield opener.sentence, None
        return
    is_introduced = lead_in.rstrip().endswith(_BEFORE_SPEECH) and _is_frame(lead_in)
    is_tagged = "," in last[closer.at - 1 : closer.at + 2] and _is_frame(tag)
    for number in range(opener.sentence, closer.sentence + 1):
        start = opener.at + 1 if number == opener.sentence else 0
        speech = texts[number][start : closer.at if number == closer.sentence else None]
        if number == closer.sentence and is_tagged:
            yield number, mark + last
        elif is_introduced or (number == opener.sentence and is_word(lead_in)):
            yield number, lead_in + mark + speech + end
        elif is_tagged and speech[-1:] in _STOPS:
            comma = "," * (last[closer.at - 1] == ",")
            yield number, mark + speech[:-1] + comma + end + tag
        else:
            yield number, None


def _is_frame(text: str) -> bool:
    """Whether it can be said again with each sentence, having no quotation of its own."""
    return is_word(text) and not any(mark in QUOTES.keys() - _APOSTROPHES for mark in text)
