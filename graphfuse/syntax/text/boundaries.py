"""Where sentences end, judged from punctuation, abbreviations and the lie of the lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from graphfuse.syntax.wordlists import word_set

if TYPE_CHECKING:
    from spacy.language import Language

_CLOSERS = r"""(?:["'”“’‘»«)\]]|\ (?:''|[”)\]])|\[\d+\])*"""
_STOP = re.compile(
    rf"""
      [。！？]+[”’」』）》]*\s*
    | (?<=\ )[a-zäöüß]{{3,}}\.(?=["“]?[A-ZÄÖÜ]\w)  # Scraped pages lose the space.
    | (?<![\w.])(?P<word>[\w.]*)(?P<mark>[.!?…]){_CLOSERS}\s+(?=[^\w\s]*\s?(?P<next>\w+\.?))
    """,
    re.VERBOSE,
)
_FINISHED_LINE = re.compile(rf"[.!?…。！？]{_CLOSERS}$", re.VERBOSE)

# Abbreviations that spaCy's tokenizers do not list. A title never ends a sentence.
_TITLES = word_set(
    """Mr Mrs Ms Messrs Dr Prof St Mt Gen Gov Sen Rep Rev Adm Capt Cmdr Col Cpl Det Insp Lt Maj Pvt
    Sgt Spc Supt Pres Hon Fr Hr Hl Dipl Ing vs v bzw ca vgl sog geb gest z.B d.h u.a e.g i.e cf"""
)
_ABBREVIATIONS = word_set(
    """No Nos Vol Fig Art Ave Blvd Rd Ft Rs Rt Sr Jr Dept Univ Assn al approx est etc pp ed op vol
    no Abb Abs Aufl Bd Chr Hrsg Jh Mio Mrd Nr Str Tel ehem engl evtl frz ggf griech inkl ital lat rd
    russ usw verh"""
)
_ORDINAL = re.compile(r"(\d{1,2}\.)?\d{1,3}|[IVX]+")
_ORDINAL_LANGUAGES = word_set("cs da de et fi hr hu nb pl sk sl tr")
_FULL_LINE = 0.8


def split_text(text: str, nlp: "Language") -> list[str]:
    """The sentences of a document. Pieces with no word, such as rules of dashes, are left out."""
    sentences = []
    for paragraph in re.split(r"\n\s*\n", "\n".join(text.splitlines())):
        for line in _unwrap([line.strip() for line in paragraph.strip().split("\n")]):
            cuts = [0, *sentence_starts(line, nlp), len(line)]
            sentences += [line[start:end].strip() for start, end in pairwise(cuts)]
    return [sentence for sentence in sentences if has_word(sentence)]


def has_word(text: str) -> bool:
    return any(map(str.isalnum, text))


def sentence_starts(line: str, nlp: "Language") -> Iterator[int]:
    """The offsets at which the second and later sentences of a line begin."""
    uncased = line.islower()
    for stop in _STOP.finditer(line):
        if stop["mark"] is None or _ends_sentence(stop, nlp, uncased):
            yield stop.end()


def _ends_sentence(stop: re.Match[str], nlp: "Language", uncased: bool) -> bool:
    word, following = stop["word"], stop["next"]
    if following[0].islower() and not uncased:
        return False
    if stop["mark"] != ".":
        return True
    if word in _TITLES or (word.isdigit() and stop.start() == 0):
        return False
    if _may_take_period(word, nlp):
        # A function word in capitals opens a sentence: "in the U.S. The", but "the U.S. Army".
        return following.istitle() and following.lower() in nlp.Defaults.stop_words
    return True


def _may_take_period(word: str, nlp: "Language") -> bool:
    if nlp.lang in _ORDINAL_LANGUAGES and _ORDINAL.fullmatch(word):
        return True
    is_initials = word[-1:].isalpha() and all(len(part) == 1 for part in word.split("."))
    listed = getattr(nlp.tokenizer, "rules", None) or ()
    return is_initials or word.endswith(".") or word in _ABBREVIATIONS or f"{word}." in listed


def _unwrap(lines: Sequence[str]) -> list[str]:
    """Join the lines of a paragraph that was wrapped at a margin. A headline stops short of it."""
    if not any(_breaks_sentence(line, following) for line, following in pairwise(lines)):
        return list(lines)
    margin = _FULL_LINE * max(map(len, lines))
    joined = [lines[0]]
    for line, following in pairwise(lines):
        is_full = len(line) + len(following.partition(" ")[0]) >= margin
        if is_full or _breaks_sentence(line, following):
            joined[-1] += f" {following}"
        else:
            joined.append(following)
    return joined


def _breaks_sentence(line: str, following: str) -> bool:
    runs_on = following[:1].islower() or line.endswith((",", "，", "、"))
    return runs_on and not _FINISHED_LINE.search(line)
