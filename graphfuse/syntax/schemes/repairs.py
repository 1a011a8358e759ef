"""Mend what the English and German parsers often get wrong, where the word order shows it.

These rules run last, on relations of UD.
"""

from operator import attrgetter

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.wordlists import word_set

_THRESHOLDS = word_set("over under above below über unter ab oberhalb unterhalb")
_HAVING = word_set("with mit")
_SEQUENCE = word_set("after before")


def rejoin_conjunction(conjunction: Node) -> None:
    """An "and" that hangs on a word before it would stay when its conjunct goes."""
    head, following = conjunction.head, conjunction.after
    if conjunction.role != "cc" or not head or not following or head.index > conjunction.index:
        return
    for node in (following, *following.ancestors()):
        if node.index < conjunction.index:
            return
        if node.role in ("conj", "parataxis", "advcl") and not node.dependent("cc"):
            conjunction.move(node)
            return


def rejoin_unit(number: Node) -> None:
    """In "Ramipril 5 mg" the number counts the unit, and the two belong to the noun before them."""
    unit, noun = number.after, number.before
    if number.upos != "NUM" or number.entity == "DATE" or not unit or not noun:
        return
    is_loose = unit.upos == "NOUN" and unit.role == "appos" and not unit.dependent("nummod")
    if is_loose and number.head is noun and unit not in number.ancestors():
        unit.attach(noun, "nmod")
        number.attach(unit, "nummod")


def raise_article(article: Node) -> None:
    """An article belongs to the noun, never to an adjective before that."""
    adjective = article.head
    if article.role != "det" or not adjective or adjective.role != "amod" or not adjective.head:
        return
    if adjective.index < adjective.head.index and not adjective.head.dependent("det"):
        article.move(adjective.head)


def lower_threshold(amount: Node) -> None:
    """In "approved for adults over 65" the amount picks out the adults, and not the verb."""
    preposition = amount.dependent("case")
    noun = preposition and preposition.before
    if amount.role != "obl" or not preposition or not noun or noun.upos != "NOUN":
        return
    number = amount if amount.upos == "NUM" else amount.dependent("nummod")
    if not number or noun.dependent("det", "nummod") or amount in noun.ancestors():
        return
    is_bounded = preposition.word in _HAVING and number.dependent("advmod", "quantmod")
    is_duration = preposition.word == "over" and amount is not number and amount.entity == "DATE"
    if (preposition.word in _THRESHOLDS or is_bounded) and not is_duration:
        amount.attach(noun, "nmod")


def lower_interval(interval: Node) -> None:
    """In "left a year after the war" the year says how long after, and cannot stand alone."""
    if interval.role != "obl:unmarked" or not interval.dependent("nummod", "det"):
        return
    link = max(interval.subtree(), key=attrgetter("index")).after
    if not link or link.word not in _SEQUENCE or link.role not in ("case", "mark"):
        return
    is_measured = all(word.word in ("a", "an") for word in interval.dependents("det"))
    if is_measured and link.head and link.head.head is interval.head:
        interval.move(link.head)


REPAIRS = (rejoin_conjunction, rejoin_unit, raise_article, lower_threshold, lower_interval)
