"""What graphfuse knows of each language: word lists, connectives and word order."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from graphfuse.codes import language_code
from graphfuse.languages.base import Language
from graphfuse.languages.de import German
from graphfuse.languages.en import English
from graphfuse.languages.zh import Chinese

__all__ = ["Language", "get_language", "language_of"]

_PROFILES = {profile.code: profile for profile in (English, German, Chinese)}


@cache
def get_language(code: str) -> Language:
    """The profile for a language code; the generic one if the language has none."""
    code = language_code(code)
    return _PROFILES.get(code, Language)(code)


def language_of(attributes: Mapping[str, Any]) -> Language:
    """The language of the graph that has these attributes."""
    own: Language | None = attributes.get("language")
    return own or get_language(attributes["lang"])
