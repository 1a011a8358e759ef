"""Attaching punctuation as UD does, so that a mark goes with the phrase that it sets off."""

from collections.abc import Sequence

from graphfuse.syntax.nodes import Node, dissolve

_BRACKETS = dict(zip(")]}）】》〉」』", "([{（【《〈「『", strict=True))
_QUOTES = dict.fromkeys([*'"“”„«»', "``", "''"], '"') | dict.fromkeys("'‘’‚‹›`", "'")
_STOPS = frozenset(".!?。！？")
_SERIAL = ("conj", "parataxis", "list")


def attach_punctuation(nodes: Sequence[Node]) -> None:
    words = [node for node in nodes if not _is_mark(node)]
    marks = [node for node in nodes if _is_mark(node)]
    if not words:
        return
    for mark in marks:
        dissolve(mark)
        mark.settle("punct")
    for node in words:
        if node.relation == "punct":
            node.settle("cc" if node.upos == "CCONJ" else "dep")
    _attach_pairs(marks, words)
    left = None
    following = iter(words)
    right = next(following, None)
    for node in nodes:
        if node is right:
            left, right = node, next(following, None)
        elif node.head is None:
            node.move(_host(node, left, right))


def _is_mark(node: Node) -> bool:
    if any(map(str.isalnum, node.form)):
        return False
    return node.relation == "punct" or (node.upos == "PUNCT" and node.relation != "cc")


def _attach_pairs(marks: Sequence[Node], words: Sequence[Node]) -> None:
    """Both brackets or quotes go to the head of what they enclose."""
    opened: dict[str, list[Node]] = {}
    for mark in marks:
        kind = _QUOTES.get(mark.form) or _BRACKETS.get(mark.form, mark.form)
        waiting = opened.setdefault(kind, [])
        if waiting and (mark.form in _QUOTES or mark.form in _BRACKETS):
            opening = waiting.pop()
            inside = range(opening.index, mark.index)
            tops = [
                word
                for word in words
                if word.index in inside and (word.head is None or word.head.index not in inside)
            ]
            if tops:
                max(tops, key=lambda top: len(top.subtree())).adopt([opening, mark])
        else:
            waiting.append(mark)


def _host(mark: Node, left: Node | None, right: Node | None) -> Node:
    before, after = _side(left, mark), _side(right, mark)
    if not before or not after:
        return (before or after)[-1]
    if mark.form in _STOPS:
        return before[-1]
    ending, starting = before[-1], after[-1]
    if starting.head is not None and starting.relation in _SERIAL:
        return starting
    if aside := next((node for node in before if _opens_with(node, mark.form)), None):
        return aside
    # Of the phrase that ends here and the one that starts, the mark goes with the dependent.
    return starting if starting.head in before else ending


def _side(neighbour: Node | None, mark: Node) -> list[Node]:
    """A mark's neighbour and its ancestors, as far as they stay on that side of the mark."""
    path = []
    node = neighbour
    while node and neighbour and (node.index < mark.index) == (neighbour.index < mark.index):
        path.append(node)
        node = node.head
    return path


def _opens_with(node: Node, form: str) -> bool:
    """Whether the phrase began with such a mark, and has not been closed by another."""
    marks = [child for child in node.dependents("punct") if child.form == form]
    return node.relation not in _SERIAL and len(marks) == 1 and marks[0].index < node.index
