"""Where the sentences of a line end, judged from its stops and abbreviations."""

import re
from collections.abc import Iterator

from graphfuse.syntax.markup import find_markup, without
from graphfuse.syntax.text.vocabulary import Vocabulary

_CLOSERS = r"""(?:["'”“’‘»«)\]]|\ +(?:''|[”)\]]))*"""
_STOP = re.compile(
    rf"""
      [。！？]+[”’」』）》]*\s*
    | (?<![\w.])(?P<word>[\w.]*)(?P<mark>[.!?…]){_CLOSERS}\s+(?=[^\w\s]*\s*(?P<next>\w+\.?))
    # Scraped pages lose the space.
    | (?<![\w./@\\])(?P<glued>[\w-]*\w|\d[\d.,]*\d%?|)[%)]?(?P<glue>[.!?])(?:["”](?=[^\W\d]))??
      (?=["“„]?(?P<opener>[^\W\d_]+)(?:[\s,:’']|$))
    """,
    re.VERBOSE,
)
_FINISHED = re.compile(rf"[.!?…。！？]{_CLOSERS}\s*$", re.VERBOSE)
_ORDINAL = re.compile(r"(\d{1,2}\.)?\d{1,3}|[IVX]+")
_CONSONANTS = re.compile(r"[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xz]+")
_CLIPPED = re.compile(r"[A-Za-z][a-z]{2,5}[b-df-hj-np-tv-xz]")
_LONGEST_LABEL = 3
_LONGEST_ABBREVIATION = 8


def has_word(text: str) -> bool:
    return any(map(str.isalnum, text))


def is_finished(line: str) -> bool:
    return bool(_FINISHED.search(without(find_markup(line), line, 0, len(line))[-40:]))


def sentence_starts(line: str, vocabulary: Vocabulary) -> Iterator[int]:
    """The offsets at which the second and later sentences of a line with no markup begin."""
    uncased = line.islower()
    for stop in _STOP.finditer(line):
        if stop["glue"]:
            ends = _ends_without_space(stop, vocabulary)
        else:
            ends = stop["mark"] is None or _ends_sentence(stop, vocabulary, uncased)
        if ends:
            yield stop.end()


def _ends_without_space(stop: re.Match[str], vocabulary: Vocabulary) -> bool:
    word, opener = stop["glued"], stop["opener"]
    if not opener[0].isupper() or not has_word(stop.string[max(stop.end() - 3, 0) : stop.end()]):
        return False
    if stop["glue"] == "." and _may_take_period(word, opener, vocabulary):
        return False
    # Names in code have such dots too: "ASP.Net", "Console.WriteLine".
    is_code = not word.islower() and word.isalpha() and not (word.istitle() and opener.istitle())
    return vocabulary.is_function_word(opener) or (len(opener) > 1 and not is_code)


def _ends_sentence(stop: re.Match[str], vocabulary: Vocabulary, uncased: bool) -> bool:
    word, following = stop["word"], stop["next"]
    if following[0].islower() and not uncased:
        return False
    if stop["mark"] != ".":
        return True
    if word in vocabulary.writing.titles or (word.isdigit() and stop.start() == 0):
        return False
    # A function word in capitals opens a sentence: "in the U.S. The", but "the U.S. Army".
    if following.istitle() and vocabulary.is_function_word(following):
        return True
    return not _may_take_period(word, following, vocabulary)


def _may_take_period(word: str, following: str, vocabulary: Vocabulary) -> bool:
    writing = vocabulary.writing
    if writing.dots_ordinals and _ORDINAL.fullmatch(word):
        return True
    if word.endswith(".") or word in writing.titles or word in writing.abbreviations:
        return True
    if not word[-1:].isalpha():
        return False
    is_initials = all(len(part) == 1 for part in word.split("."))
    return is_initials or _looks_abbreviated(word, following, vocabulary)


def _looks_abbreviated(word: str, following: str, vocabulary: Vocabulary) -> bool:
    """Whether a word that is on none of our lists is an abbreviation all the same."""
    if vocabulary.lists_with_stop(word):
        return True
    if len(word) > _LONGEST_ABBREVIATION or word.isupper():
        return False
    labels_number = word.istitle() and len(word) <= _LONGEST_LABEL and following[0].isdigit()
    return bool(
        labels_number  # "Eq. 4"
        or _CONSONANTS.fullmatch(word)  # "Mfg."
        or (_CLIPPED.fullmatch(word) and vocabulary.is_clipped(word))
    )
