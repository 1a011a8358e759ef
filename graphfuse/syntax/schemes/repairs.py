"""Mend what parsers often get wrong, where the word order shows it.

These rules run last, on relations of UD.
"""

from collections.abc import Iterator
from itertools import takewhile
from operator import attrgetter

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.wordlists import word_set

_THRESHOLDS = word_set("over under above below über unter ab oberhalb unterhalb")
_HAVING = word_set("with mit")
_DOSE_UNITS = word_set("mg mcg µg μg g ml iu ie mmol meq units 毫克 微克 克 毫升 单位")
_SCHEDULES = word_set(
    "once twice daily nightly weekly monthly po iv qd bid tid qid qhs prn einmal zweimal täglich"
)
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


def join_dose(number: Node) -> None:
    """In "aspirin 81 mg daily" the amount belongs to the drug, and how often to the amount."""
    drug, unit = number.before, number.after
    if not unit or not is_dose(number):
        return
    if number.head is unit.head:
        number.attach(unit, "nummod")
    schedule = list(takewhile(lambda node: node.word in _SCHEDULES, _following(unit)))
    following = unit.after
    measures_next = following and (following.word == "of" or following.upos in ("NOUN", "PROPN"))
    if measures_next and not schedule:
        return
    if drug and _may_be_drug(drug):
        _gather(drug, [number, unit, *schedule])
        unit.settle("nmod")
    else:
        _gather(unit, [number, *schedule])
    number.attach(unit, "nummod")
    for word in schedule:
        word.attach(*((unit, "advmod") if word is schedule[0] else (schedule[0], "flat")))
    unit.upos = "NOUN"


def _gather(noun: Node, parts: list[Node]) -> None:
    """Make it the head of the parts and of their dependents, in the place of the highest."""
    if above := [node for node in noun.ancestors() if node in parts]:
        noun.take_place_of(above[-1])
    noun.adopt(parts)
    for part in parts:
        noun.adopt(part.children)
        part.entity = ""
    noun.upos, noun.entity = "NOUN", ""


def is_dose(number: Node) -> bool:
    return number.upos == "NUM" and number.after is not None and number.after.word in _DOSE_UNITS


def _may_be_drug(word: Node) -> bool:
    """The name of a drug is often tagged wrongly, but has no article and receives nothing."""
    is_nominal = word.upos in ("NOUN", "PROPN") or word.role in ("obj", "obl", "dobj")
    is_recipient = word.role in ("iobj", "dative", "da", "nsubj", "nsubj:pass")
    return is_nominal and not (is_recipient or word.dependent("det") or word.entity == "DATE")


def _following(node: Node) -> Iterator[Node]:
    while node.after:
        node = node.after
        yield node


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


def join_label(number: Node) -> None:
    """In "the man in bed 4" the number names the bed."""
    noun = number.before
    if number.upos != "NUM" or number.role not in ("appos", "dep") or number.children:
        return
    if noun and noun.upos == "NOUN" and noun.head is number.head and not noun.dependent("det"):
        number.attach(noun, "flat")
        number.entity = ""


REPAIRS = (
    rejoin_conjunction, join_dose, join_label, raise_article, lower_threshold, lower_interval,
)  # fmt: skip
