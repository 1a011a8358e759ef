"""The rows that give a coordination its first and last conjunct, in a size linear in its length."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import pyomo.core as pyo
from pyomo.core.expr import LinearExpression

from graphfuse.graph.schema import JOINS
from graphfuse.model.choices import Choice, total
from graphfuse.model.constraints.patterns import by_node
from graphfuse.model.rows import define
from graphfuse.model.rules import Model, Rows

_LONGEST_SUM = 8


def list_rows(model: Model, slot: list[Choice]) -> Rows:
    """Those of one role of one head."""
    if all(choice.variant.place == "first" for choice in slot):
        return
    fillers = by_node(slot)
    lists: dict[tuple[int, int | None], dict[int, list[Choice]]] = defaultdict(dict)
    for choice in slot:
        variant = choice.variant
        if variant.kind not in JOINS and (variant.leader is not None or variant.role == "conj"):
            lists[variant.sentence, variant.leader].setdefault(variant.word, []).append(choice)
            continue
        if variant.place != "first" and variant.role != "conj":
            yield choice.var <= total(_newcomers(choice, slot, "first"))
        if variant.place == "middle":
            yield choice.var <= total(_newcomers(choice, slot, "last"))
    for by_word in lists.values():
        yield from _written_list(model, [by_word[word] for word in sorted(by_word)], fillers)


def _written_list(
    model: Model, conjuncts: list[list[Choice]], fillers: dict[int, list[Choice]]
) -> Rows:
    """`conjuncts` has the wordings of each, in the order in which their source lists them."""

    def placed(wordings: list[Choice], place: str) -> list[Choice]:
        anyones = (each for node in by_node(wordings) for each in fillers[node])
        return [each for each in anyones if each.variant.place == place]

    firsts = _sums_before(model, (placed(each, "first") for each in conjuncts))
    lasts = _sums_before(model, (placed(each, "last") for each in reversed(conjuncts)))
    endings = [[c for c in each if _ends_early(c)] for each in conjuncts]
    ended = _sums_before(model, endings)
    for wordings, first, last, ending in zip(conjuncts, firsts, [*lasts][::-1], ended, strict=True):
        for own in by_node(wordings).values():
            later = [each for each in own if each.variant.place != "first"]
            if later and own[0].variant.role != "conj":
                yield total(later) <= _sum(first)
            if middles := [each for each in own if each.variant.place == "middle"]:
                yield total(middles) <= _sum(last)
            if ending:
                yield _sum([*ending, *(each.var for each in own)]) <= model.node[own[0].head]


def _ends_early(choice: Choice) -> bool:
    return choice.variant.place == "last" and choice.variant.kind == "reworded"


def _sums_before(model: Model, steps: Iterable[list[Choice]]) -> Iterator[list[Any]]:
    """For each step, the terms of all earlier ones. A long sum goes on as one variable."""
    terms: list[Any] = []
    for choices in steps:
        if len(terms) > _LONGEST_SUM:
            if model.component("conjuncts_so_far") is None:
                model.conjuncts_so_far = pyo.VarList(domain=pyo.NonNegativeReals)
            so_far = model.conjuncts_so_far.add()
            define(model, [so_far == _sum(terms)])
            terms = [so_far]
        yield terms
        terms = [*terms, *(each.var for each in choices)]


def _sum(variables: list[Any]) -> Any:
    return LinearExpression(list(variables)) if variables else 0


def _newcomers(choice: Choice, slot: list[Choice], place: str) -> list[Choice]:
    """What can be the first, or the last, conjunct of a list that no source has."""
    variant = choice.variant
    others = [c for c in slot if c.variant.place == place and c.node != choice.node]
    if variant.kind in JOINS:
        joins = (c for c in others if c.variant.kind in JOINS and c.relation == "conj")
        return [c for c in joins if bool(c.variant.supplies) == bool(variant.supplies)]
    return [c for c in others if c.label == choice.label and c.variant.sentence != variant.sentence]
