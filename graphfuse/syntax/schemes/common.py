"""Rewrites that several schemes need."""

from collections.abc import Iterable, Sequence

from graphfuse.syntax.nodes import Node

NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM", "DET", "SYM", "X"})
VERBAL = frozenset({"VERB", "AUX"})


def flatten_conjuncts(node: Node) -> None:
    """Hang every conjunct on the first, unless it shares the subject of the one before it."""
    while node.role == "conj" and node.head and node.head.role == "conj" and node.head.head:
        if _has_subject(node.head) and not _has_subject(node):
            return
        node.move(node.head.head)


def _has_subject(node: Node) -> bool:
    return any(child.role.startswith(("nsubj", "csubj")) for child in node.children)


def lower_conjunction(node: Node) -> None:
    """Hang "and" on the conjunct that follows it."""
    if node.role == "cc" and node.head and node.head.index < node.index:
        later = (child for child in node.head.dependents("conj") if child.index > node.index)
        node.move(next(later, node.head))


def head_first(last: Node, earlier: Sequence[Node], relation: str) -> None:
    """Turn a head-final name around, so that its first word heads the others."""
    first, *middle = earlier
    last.promote(first, relation)
    for node in middle:
        node.attach(first, relation)


def run_before(head: Node, candidates: Iterable[Node]) -> list[Node]:
    """Those of the candidates that stand in an unbroken row just before `head`."""
    allowed, run = set(candidates), []
    node = head.before
    while node is not None and node in allowed:
        run.append(node)
        node = node.before
    return run[::-1]


def match_words(first: Node, expression: Sequence[str]) -> list[Node]:
    """The nodes from `first` on if they spell the expression, else none."""
    nodes: list[Node] = []
    node: Node | None = first
    for word in expression:
        if node is None or node.word != word:
            return []
        nodes.append(node)
        node = node.after
    return nodes


def highest(nodes: Sequence[Node]) -> Node:
    return min(nodes, key=lambda node: sum(1 for _ in node.ancestors()))


def fix_expression(nodes: Sequence[Node], label: str) -> None:
    """Make the words one unit, headed by the first, in the place of the highest of them."""
    first, head = nodes[0], highest(nodes).head
    for node in nodes:
        node.move(None)
    first.move(head)
    first.label = label if head else "root"
    for node in nodes[1:]:
        first.adopt(node.children)
        node.attach(first, "fixed")


def is_clause(node: Node, signs: Sequence[str]) -> bool:
    """Whether the node is a verb, or has a dependent with one of the roles that show a clause."""
    return node.upos in VERBAL or node.dependent(*signs) is not None
