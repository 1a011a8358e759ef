"""What news pages put in front of a sentence: a dateline, or the headline once more."""

import re
from collections.abc import Iterator, Sequence

from graphfuse.analysis.grammar import PLACES
from graphfuse.documents.passages import Passage
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Sentence

_DATELINE = re.compile(
    r"""
    (?P<place>\w[\w.' -]{3,25}?)? (,\ [\w. ]{1,25}?){0,3} \ ? (?P<agency>\([A-Za-z][\w. ]{1,15}\))?
    (\s*(?P<dash>[–—]|\s--?\s)|:) \s* (?=\w|["“„])
    """,
    re.VERBOSE,
)
# Datelines stand near the top, and further down the same shape is more likely part of the text.
_DEEPEST = 3


def without_bylines(passages: Sequence[Passage]) -> Iterator[tuple[int, str]]:
    """The number and new text of each sentence that changes."""
    for number, (source, sentence) in enumerate(passages):
        if source.sentence <= _DEEPEST:
            above = passages[number - 1].source.text if source.sentence else ""
            start = _after_headline(sentence.text, above) or _after_dateline(sentence)
            if start and is_word(rest := sentence.text[start:].strip()):
                yield number, rest


def _after_headline(text: str, above: str) -> int:
    is_repeated = " " in above and is_word(above[-1]) and text.startswith(f"{above} ")
    return len(above) if is_repeated and text[len(above) + 1].isupper() else 0


def _after_dateline(sentence: Sentence) -> int:
    """Where "LONDON, May 3 (Reuters) - " ends. A speaker, as in "NASA: ...", is no dateline."""
    found = _DATELINE.match(sentence.text)
    if not found or sentence.text[found.end()].islower():
        return 0
    if found["dash"] and found["agency"]:
        return found.end()
    is_place = found["dash"] or sentence.tokens[0].entity in PLACES
    return found.end() if is_place and (found["place"] or "").isupper() else 0
