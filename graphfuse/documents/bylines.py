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
# Datelines stand near the top. Further down, only a place with an agency is taken for one.
_DEEPEST = 3


def without_bylines(passages: Sequence[Passage]) -> Iterator[tuple[int, str]]:
    """The number and new text of each sentence that changes."""
    for number, (source, sentence) in enumerate(passages):
        is_near_top = source.sentence <= _DEEPEST
        above = passages[number - 1].source.text if is_near_top and source.sentence else ""
        start = _after_headline(sentence.text, above) or _after_dateline(sentence, is_near_top)
        if start and is_word(rest := sentence.text[start:].strip()):
            yield number, rest


def _after_headline(text: str, above: str) -> int:
    is_repeated = " " in above and is_word(above[-1]) and text.startswith(f"{above} ")
    return len(above) if is_repeated and text[len(above) + 1].isupper() else 0


def _after_dateline(sentence: Sentence, is_near_top: bool) -> int:
    """Where "LONDON, May 3 (Reuters) - " ends. A speaker, as in "NASA: ...", is no dateline."""
    found = _DATELINE.match(sentence.text)
    if not found or sentence.text[found.end()].islower():
        return 0
    has_agency = bool(found["dash"] and found["agency"])
    is_place = found["dash"] or sentence.tokens[0].entity in PLACES
    has_place = bool(is_place) and (found["place"] or "").isupper()
    return found.end() if has_agency + has_place >= (1 if is_near_top else 2) else 0
