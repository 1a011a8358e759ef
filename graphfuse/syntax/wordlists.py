"""Word lists and tables, written as strings so that they read like lists in a grammar."""

from collections.abc import Mapping


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def table(groups: Mapping[str, str]) -> dict[str, str]:
    """Invert lists of words: `table({"Def": "the", "Ind": "a an"})` maps "an" to "Ind"."""
    return {word: value for value, text in groups.items() for word in text.split()}
