"""Acronyms of one sentence that stand for names in another."""

import re
from collections.abc import Iterator, Sequence

from graphfuse.syntax.sentence import Token

_ACRONYM = re.compile(r"(?:[^\W\d_]\.?){2,6}")


def expansions(first: Sequence[Token], second: Sequence[Token]) -> Iterator[tuple[int, list[int]]]:
    """Each acronym of `first`, with the capitalised words of `second` that spell it out."""
    acronyms = [t for t in first if t.form.isupper() and _ACRONYM.fullmatch(t.form)]
    names = _names(second) if acronyms else []
    for acronym in acronyms:
        letters = acronym.form.replace(".", "").casefold()
        for name in names:
            if _abbreviates(letters, [token.form.casefold() for token in name]):
                yield acronym.index, [token.index for token in name]


def _names(tokens: Sequence[Token]) -> list[list[Token]]:
    """The runs of capitalised words, with and without those that an "of" or "and" adds."""
    shape = "".join(
        "A" if token.form.istitle() and token.upos != "DET" else
        "-" if token.upos in {"ADP", "CCONJ"} or token.form == "-" else " "
        for token in tokens
    )  # fmt: skip
    runs = {match.span() for name in ("AA+", "A(?:-?A)+") for match in re.finditer(name, shape)}
    return [[tokens[at] for at in range(*run) if shape[at] == "A"] for run in sorted(runs)]


def _abbreviates(letters: str, words: Sequence[str]) -> bool:
    """By initials, and one letter from inside a compound: "EZB", "Europäische Zentralbank"."""
    initials = [word[0] for word in words]
    return letters == "".join(initials) or any(
        letters == "".join([*initials[: at + 1], inner, *initials[at + 1 :]])
        for at, word in enumerate(words)
        for inner in word[3:-3]
    )
