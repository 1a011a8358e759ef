"""Soft rules, which trade a sentence's score against how it reads."""

from collections import Counter, defaultdict

from graphfuse.graph.schema import Graph, Variant
from graphfuse.graph.tree import is_mark
from graphfuse.model.choices import Choice, total
from graphfuse.model.constraints.patterns import by_node
from graphfuse.model.rules import Model, Rows, constraint

_CUT_COSTS = {
    "amod": 0.4, "advmod": 1.0, "advcl": 1.5, "appos": 1.5,
    "acl": 3.0, "compound": 3.0, "conj": 3.0, "nmod": 3.0, "obl": 3.0,
}  # fmt: skip


@constraint(family="style", penalty=0.3)
def one_source(model: Model, graph: Graph) -> Rows:
    """Each switch from one source to another costs the penalty.

    v(dependent) ≤ Σ v(its own source's wordings of the head)
    """
    choices = model.choices
    for head in choices.shared_heads:
        wordings = defaultdict(list)
        for wording in choices.into[head]:
            wordings[wording.variant.sentence].append(wording)
        for own in wordings.values() if len(wordings) > 1 else ():
            for dependent in by_node(choices.own_dependents(own[0])).values():
                yield total(dependent) <= total(own)


@constraint(family="style", penalty=1.5)
def said_once(model: Model, graph: Graph) -> Rows:
    """Saying a concept more often than any one source does costs the penalty.

    for each concept:  Σ x(nodes that stand for it) ≤ the most that one source has
    """
    nodes_of = defaultdict(list)
    for node, concepts in graph.nodes(data="concepts", default=()):
        for concept in concepts:
            nodes_of[concept].append(node)
    for nodes in nodes_of.values():
        if len(nodes) > 1:
            mentions = Counter(source for node in nodes for source in graph.nodes[node]["sources"])
            if (most := max(mentions.values())) < len(nodes):
                yield total(c for node in nodes for c in model.choices.into[node]) <= most


@constraint(family="style", penalty=1.0)
def whole_phrases(model: Model, graph: Graph) -> Rows:
    """Cutting into a phrase costs k times the penalty; k is 0 for a date, a place or an aside.

    k · v(wording) ≤ k · Σ v(its own dependent, or a rival in that role)
    """
    choices = model.choices
    for choice in choices:
        variant = choice.variant
        if variant.kind != "written" or not (cost := _cost_of_cutting(choice)):
            continue
        heads = choices.own_heads(choice)
        if not heads or ("argument", variant.word) in heads[0].variant.bonds:
            continue
        stand_ins = [
            each
            for each in choices.under[choice.head]
            if each.node == choice.node or _is_rival(each.variant, variant)
        ]
        yield cost * total(heads) <= cost * total(stand_ins)


def _cost_of_cutting(choice: Choice) -> float:
    variant = choice.variant
    relation = choice.relation.partition(":")[0]
    if variant.place != "first":
        return _CUT_COSTS["conj"]
    if variant.role in {"time", "place"} or "Discourse" in variant.features:
        return 0
    is_set_off = is_mark(variant.tokens[0]) or is_mark(variant.tokens[-1])
    return 0 if is_set_off and relation != "amod" else _CUT_COSTS.get(relation, 0)


def _is_rival(other: Variant, variant: Variant) -> bool:
    is_same_slot = (
        (other.role, other.place) == (variant.role, variant.place) == (other.role, "first")
    )
    return is_same_slot and other.sentence != variant.sentence
