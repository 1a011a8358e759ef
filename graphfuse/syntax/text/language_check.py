"""A cheap warning for text that is plainly in another language."""

import re
import warnings
from collections.abc import Sequence

from graphfuse.syntax.wordlists import word_set

# Frequent words that are no common word in the other languages here.
_TELLTALES = {
    "en": word_set(
        """the and of to is are were has have had been that this with from for which who not it he
        she they his their its by at on be would said you we"""
    ),
    "de": word_set(
        """der das und ist sind nicht ein eine einen einem einer mit zu zum zur für auf dem im
        sich auch wurde wurden wird werden er sie ich wir nach bei aus über dass haben hatte"""
    ),
    "fr": word_set("le les la et est sont une dans pour qui que pas sur au aux avec il elle été"),
    "es": word_set("el los las la y que una por con para del está fue se como pero muy su"),
    "it": word_set("il gli la che della di è sono una per con non nel alla più anche"),
    "nl": word_set("het een van en niet zijn op voor dat werd naar hij ook"),
    "pt": word_set("os uma não que com para em foi são ao é na"),
}
_LETTERS = re.compile(r"[^\W\d_]+")
_FIRST_WORD = re.compile(r"^[^\w\n]*(\w+)", re.MULTILINE)
_LATIN = re.compile(r"[a-zA-Z\xc0-\u024f]")
_HAN = re.compile(r"[\u3400-\u9fff]")
_ENOUGH = 2


class LanguageWarning(UserWarning):
    """The text does not look like the language that `lang` names."""


def check_language(texts: Sequence[str], lang: str) -> None:
    """Warn once if a text looks foreign, or if short texts do when taken together."""
    for text in [*texts, "\n".join(texts)]:
        if guess := _other_language(text, lang):
            warnings.warn(
                f"{text[:60]!r} looks like {guess}, but lang is {lang!r}; set `lang` (--lang) to "
                "the language of the text",
                LanguageWarning,
                stacklevel=3,
            )
            return


def _other_language(text: str, lang: str) -> str | None:
    found = _LETTERS.findall(text)
    if lang == "zh":
        return (
            "another language"
            if len(text.split()) > 1 and len(found) > 1 and not _HAN.search(text)
            else None
        )
    if lang not in _TELLTALES or not found:
        return None
    if len(_LATIN.findall(text)) < sum(map(len, found)) / 4:
        return "'zh'" if _HAN.search(text) else "another language"
    # Capitals inside a sentence mark names, which say nothing of the language around them.
    plain = {*found, *map(str.lower, _FIRST_WORD.findall(text))}
    hits = {code: len(plain & telltales) for code, telltales in _TELLTALES.items()}
    best = max(hits, key=hits.__getitem__)
    return repr(best) if hits[best] >= _ENOUGH + 3 * hits[lang] else None
