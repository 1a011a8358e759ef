"""One spelling for words that a language writes in two scripts."""

from functools import cache
from pathlib import Path

_CHARACTERS = Path(__file__).parent / "data" / "simplified.tsv"


def simplified(text: str) -> str:
    """The text with each Traditional Chinese character in its Simplified form, for looking up.

    The length stays. No context is read, so a rare character gets the wrong one of its forms.
    """
    return text if text.isascii() else text.translate(_simplified_forms())


@cache
def _simplified_forms() -> dict[int, str]:
    rows = map(str.split, _CHARACTERS.read_text(encoding="utf-8").splitlines())
    return {ord(traditional): form for traditional, form in rows}
