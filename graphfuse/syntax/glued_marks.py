"""Free a bracket or quote from a token that holds only half of the pair: "):", "（士"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from graphfuse.syntax.nodes import Node, freeze, thaw
from graphfuse.syntax.sentence import Sentence

BRACKETS = dict(zip("([{（【《〈", ")]}）】》〉", strict=True))
_QUOTES = '"“”„「」'
# A German tokeniser takes the end of "31:29." for an ordinal.
_SCORE_AND_STOP = re.compile(r"\d+:\d+\.")


def free_marks(sentence: Sentence) -> Sentence:
    """The sentence with each such mark as a token of its own, which can go with its partner."""
    partners = paired_marks(sentence.text)
    cuts = {
        token.index: halves
        for token in sentence.tokens
        if len(token.form) > 1 and token.form == sentence.text[token.start : token.end]
        if (halves := _halves(token.start, token.end, partners))
    }
    last = sentence.tokens[-1]
    if _SCORE_AND_STOP.fullmatch(last.form):
        cuts[last.index] = [last.end - 1]
    if not cuts:
        return sentence
    nodes = [part for node in thaw(sentence) for part in _parts(node, cuts.get(node.index, []))]
    return freeze(sentence.text, nodes)


def paired_marks(text: str) -> dict[int, int]:
    """The offset of each bracket and double quote that has a partner, with that partner's."""
    found, unclosed = [], []
    for at, mark in enumerate(text):
        if mark in BRACKETS:
            unclosed.append(at)
        elif unclosed and mark == BRACKETS[text[unclosed[-1]]]:
            found.append((unclosed.pop(), at))
    quotes = [at for at, mark in enumerate(text) if mark in _QUOTES]
    if len(quotes) % 2 == 0:
        found += zip(quotes[::2], quotes[1::2], strict=True)
    return dict(found) | {closer: opener for opener, closer in found}


def _halves(start: int, end: int, partners: dict[int, int]) -> list[int]:
    return [at for at in range(start, end) if not start <= partners.get(at, start) < end]


def _parts(node: Node, marks: list[int]) -> Iterator[Node]:
    """The node keeps its place in the tree and its longest word; the rest hangs on it."""
    if not marks:
        yield node
        return
    offsets = sorted({node.start, node.end, *marks, *(at + 1 for at in marks)})
    spans = {(a, b): node.form[a - node.start : b - node.start] for a, b in pairwise(offsets)}
    main = max(spans, key=lambda span: sum(map(str.isalnum, spans[span])))
    is_mark = not any(map(str.isalnum, node.form))
    for (start, end), form in spans.items():
        if (start, end) == main:
            node.form, node.lemma, node.start, node.end = form, form, start, end
            if is_mark and node.head and not node.children:
                node.upos, node.relation = "PUNCT", "punct"
            yield node
        elif not form.isspace():
            part = Node(node.index, form, start, end, form)
            is_word = any(map(str.isalnum, form))
            part.upos = node.upos if is_word else "PUNCT"
            host = node.head if is_mark and node.head else node
            part.attach(host, "flat" if is_word else "punct")
            yield part
