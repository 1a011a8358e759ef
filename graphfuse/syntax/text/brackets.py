"""Bracketed remarks, which the Chinese model reads as part of the sentence around them."""

from collections.abc import Sequence

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.text.words import Word


def split_remarks(words: Sequence[Word]) -> list[list[Word]]:
    """The sentence without its remarks, then each remark with its brackets."""
    sentence: list[Word] = []
    remarks = []
    opening = None
    for word in words:
        sentence.append(word)
        if word.text in ("（", "("):
            opening = len(sentence) - 1
        elif word.text in ("）", ")") and opening and _has_word(sentence[:opening]):
            remarks.append(sentence[opening:])
            del sentence[opening:]
            opening = None
    return [sentence, *remarks]


def attach_remark(remark: list[Node], sentence: Sequence[Node]) -> list[Node]:
    """Hang a parsed remark on the word that it follows."""
    earlier = (node for node in sentence if node.start < remark[0].start)
    host = max(earlier, key=lambda node: (node.relation != "punct", node.start))
    for node in remark:
        if node.head is None:
            node.attach(host, "punct" if node.upos == "PUNCT" else "parataxis")
    return remark


def _has_word(words: Sequence[Word]) -> bool:
    return any(character.isalnum() for word in words for character in word.text)
