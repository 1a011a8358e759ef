"""Which words of an input a reference keeps."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from graphfuse.syntax.sentence import Sentence

#: A group's parsed sentences, and its references.
Example = tuple[Sequence[Sentence], Sequence[str]]

# Texts are compared in pieces that do not depend on the parser's segmentation.
_PIECE = re.compile(r"[\u4e00-\u9fff]|[^\W_\u4e00-\u9fff]+")


def kept_tokens(sentence: Sentence, reference: str) -> set[int]:
    """The tokens of which the reference has at least half of the letters and digits."""
    pieces = list(_PIECE.finditer(sentence.text))
    ours = [piece[0].casefold() for piece in pieces]
    matched = _tile(ours, [piece.casefold() for piece in _PIECE.findall(reference)])
    kept = {
        place: number in matched
        for number, piece in enumerate(pieces)
        for place in range(*piece.span())
    }
    marks = {
        token.index: [kept[place] for place in range(token.start, token.end) if place in kept]
        for token in sentence.tokens
    }
    return {index for index, own in marks.items() if 2 * sum(own) >= len(own) > 0}


def _tile(ours: Sequence[str], theirs: Sequence[str]) -> set[int]:
    """Our places that have a partner: the longest common stretches first, in any order."""
    left: list[object] = list(ours)
    right: list[object] = list(theirs)
    matched: set[int] = set()
    while True:
        start, other, size = SequenceMatcher(None, left, right, autojunk=False).find_longest_match()
        if not size:
            return matched
        matched.update(range(start, start + size))
        # Fresh objects equal nothing, so no word is matched twice.
        left[start : start + size] = [object() for _ in range(size)]
        right[other : other + size] = [object() for _ in range(size)]
