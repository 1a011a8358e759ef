"""Words that are broken at the end of a line."""

import re

from graphfuse.syntax.text.vocabulary import Vocabulary

BROKEN_WORD = re.compile(
    r"(?<!\w)(?P<left>\w+)(?P<hyphen>[-\u2010\xad¬])[ \t]*\r?\n\s*(?P<right>\w+)"
)
_NEARBY = 10_000


def mend(broken: re.Match[str], vocabulary: Vocabulary) -> str | None:
    """The word on one line: "transport", but "well-known". None for "pre-" before "and"."""
    left, right = broken["left"], broken["right"]
    joined, hyphenated = left + right, f"{left}-{right}"
    if broken["hyphen"] in "\xad¬":
        return joined
    if right in vocabulary.writing.suspends_before and not vocabulary.knows(joined):
        return None
    if not joined.isalpha() or (right[0].isupper() and not joined.isupper()):
        return hyphenated
    # The writer's own spelling elsewhere settles it.
    nearby = broken.string[max(broken.start() - _NEARBY, 0) : broken.end() + _NEARBY]
    if hyphenated in nearby:
        return hyphenated
    if joined in nearby or vocabulary.knows(joined):
        return joined
    if vocabulary.has_vector(hyphenated):
        return hyphenated
    are_words = all(len(part) > 2 and vocabulary.knows(part) for part in (left, right))
    return hyphenated if are_words and not vocabulary.writing.closes_compounds else joined
