"""Sentences that are word for word the same, but for one short stretch of each."""

from collections.abc import Iterable
from itertools import takewhile

from graphfuse.syntax.sentence import Sentence

_LONGEST_STRETCH = 4


def are_minimal_pair(first: Sentence, second: Sentence) -> bool:
    """Whoever paraphrases changes more, so that stretch is taken for another fact."""
    ours, theirs = ([token.form.casefold() for token in each.tokens] for each in (first, second))
    start = _count_alike(ours, theirs)
    end = _count_alike(reversed(ours[start:]), reversed(theirs[start:]))
    return all(0 < len(forms) - start - end <= _LONGEST_STRETCH for forms in (ours, theirs))


def _count_alike(ours: Iterable[str], theirs: Iterable[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, ours, theirs)))
