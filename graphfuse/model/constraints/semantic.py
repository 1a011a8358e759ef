"""The rules on what may be coordinated. What a source itself coordinates is always allowed.

`model.pair[h, role, w, u]` is the paper's y: 1 if w and u both fill that role of h.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Any

import pyomo.core as pyo

from graphfuse.alignment.nouns import Noun, one_includes_other, relatedness
from graphfuse.graph.schema import JOINS, Graph, first_mention
from graphfuse.lexicon import lexicon_of
from graphfuse.model.choices import Choices, total
from graphfuse.model.constraints.patterns import by_node
from graphfuse.model.rules import Model, Rows, constraint

_NOUNS = frozenset({"NOUN", "PROPN", "PRON"})


@constraint(family="semantics", equation="10, 13, 14")
def conjunct_pairs(model: Model, graph: Graph) -> Rows:
    """y(w,u) is 1 exactly if w and u are kept in one role of one head.

    x(h,w,l) + x(h,u,l) ≥ 2·y(w,u);  (1 − x(h,w,l)) + (1 − x(h,u,l)) ≥ 1 − y(w,u)
    """
    fillers = cache(lambda head, role: by_node(model.choices.slots[head, role]))
    for (head, role, *nodes), together in _pairs(model).items():
        both = total(each for node in nodes for each in fillers(head, role)[node])
        yield both >= 2 * together
        yield both <= 1 + together


@constraint(family="semantics", equation=11)
def no_hyponym_conjuncts(model: Model, graph: Graph) -> Rows:
    """A noun is not coordinated with a kind or a part of itself: no "physics and sciences".

    hm(w,u) · y(w,u) = 0
    """
    for first, second, together in _noun_pairs(model, graph):
        if one_includes_other(first, second, lexicon_of(graph.graph)):
            yield together <= 0


@constraint(family="semantics", equation=12)
def related_conjuncts(model: Model, graph: Graph, *, threshold: float | None = None) -> Rows:
    """Coordinated nouns are related: no "with pleasure and Bohr". β defaults to the lexicon's.

    (rel(w,u) − β) · y(w,u) ≥ 0
    """
    for first, second, together in _noun_pairs(model, graph):
        lexicon = lexicon_of(graph.graph)
        least = lexicon.threshold if threshold is None else threshold
        if relatedness(first, second, lexicon) < least:
            yield together <= 0


@constraint(family="semantics")
def no_new_verb_conjuncts(model: Model, graph: Graph) -> Rows:
    """Verbs are coordinated only where an input does so.

    for verbs w, u that no source coordinates:  y(w,u) = 0
    """
    for (_, _, *nodes), together in _pairs(model).items():
        if any(graph.nodes[node]["upos"] in {"VERB", "AUX"} for node in nodes):
            yield together <= 0


def _pairs(model: Model) -> dict[tuple[int, str, int, int], Any]:
    """The variables y, which the first rule to need them declares."""
    if not hasattr(model, "pair"):
        keys = list(_new_pairs(model.choices, model.graph))
        model.pair = pyo.Var(pyo.SetOf(keys), domain=pyo.Binary) if keys else {}
    return dict(model.pair.items())


def _new_pairs(choices: Choices, graph: Graph) -> Iterator[tuple[int, str, int, int]]:
    """Fillers that could end up in one list although no source has them together."""
    for (head, role), slot in choices.slots.items():
        followers = {
            c.node for c in slot if c.variant.place != "first" and c.variant.kind not in JOINS
        }
        if not followers:
            continue
        fillers = by_node(choice for choice in slot if choice.variant.kind not in JOINS)
        sources = {node: {c.variant.sentence for c in each} for node, each in fillers.items()}
        # A source that names a thing again does not list it beside its first mention.
        for node in fillers:
            if (first := first_mention(graph, node)) != node and first in sources:
                sources[first] -= sources[node]
        if set.intersection(*sources.values()):
            continue
        for first, second in combinations(sources, 2):
            if followers & {first, second} and sources[first].isdisjoint(sources[second]):
                yield head, role, first, second


def _noun_pairs(model: Model, graph: Graph) -> Iterator[tuple[Noun, Noun, Any]]:
    for (_, role, *nodes), together in _pairs(model).items():
        if role != "conj" and all(graph.nodes[node]["upos"] in _NOUNS for node in nodes):
            first, second = (Noun.at(graph.nodes[node], lexicon_of(graph.graph)) for node in nodes)
            yield first, second, together
