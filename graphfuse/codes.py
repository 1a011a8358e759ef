"""Language codes, as people write them."""

import re

from graphfuse.errors import OptionError

_TAG = re.compile(r"(?P<language>[a-z]+)([-_.].*)?")
# The names and ISO 639-2 codes of the languages that have a profile.
_SYNONYMS = {
    **dict.fromkeys(("eng", "english"), "en"),
    **dict.fromkeys(("deu", "ger", "german", "deutsch"), "de"),
    **dict.fromkeys(("zho", "chi", "cmn", "chinese"), "zh"),
}


def language_code(lang: str) -> str:
    """The bare code: "en" for "EN", "en-US", "en_GB.UTF-8" or "English"."""
    tag = _TAG.fullmatch(lang.strip().lower()) if isinstance(lang, str) else None
    if not tag:
        raise OptionError(f"lang must be a language's code, such as 'en' or 'de-AT', not {lang!r}")
    return _SYNONYMS.get(tag["language"], tag["language"])
