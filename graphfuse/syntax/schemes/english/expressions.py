"""Fixed expressions: several words that work as one preposition, conjunction or adverb."""

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes.common import fix_expression, highest, match_words

# Each expression under the label that it takes, with the labels that show it is used that way:
# "is due to arrive" and "did it as well as she could" are ordinary phrases.
_EXPRESSIONS = [
    (
        "prep",
        "prep pcomp agent amod advmod advcl conj",
        "according to, as of, as opposed to, because of, due to, instead of, owing to, prior to, "
        "regardless of, such as",
    ),
    ("cc", "cc", "as well as, rather than, instead of, let alone"),
    ("mark", "mark", "as if, as though, so that"),
    ("advmod", "advmod prep", "at least, of course, as well, kind of, sort of"),
]
_BOUNDS = "more than, less than, fewer than, up to, at least, at most, as many as, as much as"


def _by_opening() -> dict[str, list[tuple[list[str], str, list[str]]]]:
    index: dict[str, list[tuple[list[str], str, list[str]]]] = {}
    for label, signs, expressions in [("quantmod", "", _BOUNDS), *_EXPRESSIONS]:
        for expression in map(str.split, expressions.split(", ")):
            index.setdefault(expression[0], []).append((expression, label, signs.split()))
    return index


_BY_OPENING = _by_opening()


def join_expression(first: Node) -> None:
    if first.word == "in":
        _join_in_order(first)
    for expression, label, signs in _BY_OPENING.get(first.word, ()):
        nodes = match_words(first, expression)
        if not nodes or any(node.relation for node in nodes):
            continue
        if label == "quantmod" and (number := _bounded_number(nodes)):
            fix_expression(nodes, label)
            first.move(number)
            return
        top = highest(nodes)
        if _fits(nodes, top, label, signs):
            fix_expression(nodes, "conj" if top.label == "conj" else label)
            return


def _bounded_number(nodes: list[Node]) -> Node | None:
    """The number that the words modify, unless it hangs below one of them."""
    for number in (node.head for node in nodes):
        if number and number.upos == "NUM" and number.index > nodes[-1].index:
            return None if set(nodes) & set(number.ancestors()) else number
    return None


def _fits(nodes: list[Node], top: Node, label: str, signs: list[str]) -> bool:
    has_object = any(
        child not in nodes for node in nodes for child in node.dependents("pobj", "pcomp")
    )
    if not any(node.label in signs for node in (top, nodes[-1])):
        return False
    return has_object == (label == "prep")


def _join_in_order(first: Node) -> None:
    """The verb of "in order to win" heads the phrase."""
    order = first.after
    if order and order.word == "order" and order.head is first:
        verb = order.dependent("acl", "relcl")
        if verb is not None:
            first.promote(verb, "mark")
            verb.label = "advcl"
            fix_expression([first, order], "mark")
            first.settle("mark")
