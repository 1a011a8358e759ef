"""One spelling for words that a language writes in two scripts."""

import re
from functools import cache
from pathlib import Path

_CHARACTERS = Path(__file__).parent / "data" / "simplified.tsv"
#: Characters of both scripts, which in these words are only Traditional: 看著, but 著名.
_IN_WORDS = re.compile(
    r"(?<![显名专原巨论编土卓昭所合遗译新])著(?![名作称述书者有录])|瞭(?=解)|(?<=[答回反重])覆|藉(?=[口由此助])"
)
_FORMS_IN_WORDS = dict(zip("著瞭覆藉", "着了复借", strict=True))


def simplified(text: str) -> str:
    """The text with each Traditional Chinese character in its Simplified form, for looking up.

    The length stays. Little context is read, so a rare character gets the wrong one of its forms.
    """
    if text.isascii():
        return text
    return _IN_WORDS.sub(lambda found: _FORMS_IN_WORDS[found[0]], text.translate(_forms()))


@cache
def _forms() -> dict[int, str]:
    rows = map(str.split, _CHARACTERS.read_text(encoding="utf-8").splitlines())
    return {ord(traditional): form for traditional, form in rows}
