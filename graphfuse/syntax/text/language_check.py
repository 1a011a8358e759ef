"""A cheap warning for text that is plainly in another language."""

import re
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from graphfuse.languages.writing import Writing

_LETTERS = re.compile(r"[^\W\d_]+")
_FIRST_WORD = re.compile(r"^[^\w\n]*(\w+)", re.MULTILINE)
_LATIN = re.compile(r"[a-zA-Z\xc0-\u024f]")
_HAN = re.compile(r"[\u3400-\u9fff]")
_ENOUGH = 2


class LanguageWarning(UserWarning):
    """The text does not look like the language that `lang` names."""


def check_language(texts: Sequence[str], lang: str, writings: "Mapping[str, Writing]") -> None:
    """Warn once if a text looks foreign, or if short texts do when taken together."""
    for text in [*texts, "\n".join(texts)]:
        if guess := _other_language(text, lang, writings):
            warnings.warn(
                f"{text[:60]!r} looks like {guess}, but lang is {lang!r}; set `lang` (--lang) to "
                "the language of the text",
                LanguageWarning,
                stacklevel=3,
            )
            return


def _other_language(text: str, lang: str, writings: "Mapping[str, Writing]") -> str | None:
    found = _LETTERS.findall(text)
    if lang not in writings or not found:
        return None
    if not writings[lang].spaced:
        is_foreign = len(text.split()) > 1 and len(found) > 1 and not _HAN.search(text)
        return "another language" if is_foreign else None
    if not writings[lang].telltales:
        return None
    if len(_LATIN.findall(text)) < sum(map(len, found)) / 4:
        return "'zh'" if _HAN.search(text) else "another language"
    # Capitals inside a sentence mark names, which say nothing of the language around them.
    plain = {*found, *map(str.lower, _FIRST_WORD.findall(text))}
    hits = {code: len(plain & writing.telltales) for code, writing in writings.items()}
    best = max(hits, key=hits.__getitem__)
    return repr(best) if hits[best] >= _ENOUGH + 3 * hits[lang] else None
