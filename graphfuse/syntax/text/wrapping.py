"""Lines that were wrapped at a margin, told from those that end where the writer ended them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from unicodedata import east_asian_width

from graphfuse.syntax.markup import Kind, find_markup
from graphfuse.syntax.text.boundaries import is_finished, sentence_starts
from graphfuse.syntax.text.vocabulary import Vocabulary

_FIRST_WORD = re.compile(r"[\u3400-\u9fff]|[^\s\u3400-\u9fff]*")
_GOES_ON = tuple(",，、")
_CANNOT_OPEN = tuple(",，、。；：！？）》”")
#: Shares of the longest line. In proportional type, full lines differ much in their letters.
_FULL, _BRIMFUL = 0.8, 0.95
_NARROWEST_MARGIN = 40


def unwrap(lines: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """Join the lines of a paragraph that was wrapped. A headline stops short of the margin."""
    margin = max(map(_width, lines))
    ends = [
        (line, following, _reach(line, following) / margin) for line, following in pairwise(lines)
    ]
    is_wrapped = any(
        _runs_on(line, following)
        or (reach >= _BRIMFUL and _fills_margin(line, following, lines[-1], vocabulary))
        for line, following, reach in ends
    )
    joined = [lines[0]]
    for line, following, reach in ends:
        is_cut = is_wrapped and (reach >= _FULL or _runs_on(line, following))
        if is_cut and not line.startswith("#") and not _opens_item(following, line, joined[-1]):
            needs_space = not (_is_wide(line[-1]) or _is_wide(following[0]))
            joined[-1] += " " * needs_space + following
        else:
            joined.append(following)
    return joined


def _runs_on(line: str, following: str) -> bool:
    if following.startswith(_CANNOT_OPEN):
        return True
    return (following[0].islower() or line.endswith(_GOES_ON)) and not is_finished(line)


def _fills_margin(line: str, following: str, last: str, vocabulary: Vocabulary) -> bool:
    """Whether a full line stops inside a sentence, though no small letter below it shows that."""
    opener = following.split()[0]
    if is_finished(line) or _width(line) < _NARROWEST_MARGIN or not is_finished(last):
        return False
    if opener.istitle() and vocabulary.is_function_word(opener):
        return False
    writing, closer = vocabulary.writing, line.split()[-1]
    capitals_tell = writing.cased and not writing.capitalizes_nouns
    dangles = closer.islower() and vocabulary.is_function_word(closer)
    return not capitals_tell or dangles or any(sentence_starts(line, vocabulary))


def _opens_item(following: str, line: str, block: str) -> bool:
    """In running text a number or a dash may come first on a line by chance: "am / 3. Mai"."""
    if not _has_marker(following):
        return False
    return following[0] in "#•*" or _has_marker(block) or line.endswith(":") or is_finished(line)


def _has_marker(line: str) -> bool:
    return any(each.kind is Kind.MARKER and each.start == 0 for each in find_markup(line))


def _reach(line: str, following: str) -> int:
    """How wide the line would be with the next word."""
    first_word = _FIRST_WORD.match(following)
    return _width(line) + _width(first_word[0] if first_word else "")


def _width(text: str) -> int:
    return len(text) if text.isascii() else len(text) + sum(map(_is_wide, text))


def _is_wide(character: str) -> bool:
    return east_asian_width(character) in "WF"
