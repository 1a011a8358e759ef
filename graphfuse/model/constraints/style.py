"""The rules of style. Most are soft, and trade a sentence's score against how it reads."""

from collections import Counter, defaultdict

from graphfuse.graph.schema import Graph, Variant, concepts_by_sentence
from graphfuse.graph.tree import is_mark
from graphfuse.model.choices import Choice, total
from graphfuse.model.constraints.patterns import by_node, grafts_need
from graphfuse.model.rules import Model, Rows, constraint

# What cutting a dependent costs, in content words: so much that repeating it is the lesser evil.
_CUT_COST, _SET_OFF_CUT_COSTS = 20.0, {"appos": 0.0, "obl": 0.5, "acl": 1.0, "advcl": 1.0}
_MOST_REPEATED_SHARE = 0.25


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
        return _CUT_COST
    if "Discourse" in variant.features or (
        variant.role in {"time", "place"} and relation != "nmod"
    ):
        return 0
    is_set_off = is_mark(variant.tokens[0]) or is_mark(variant.tokens[-1])
    if is_set_off and (relation != "acl" or choice.relation == "acl:relcl"):
        return _SET_OFF_CUT_COSTS.get(relation, _CUT_COST)
    return _CUT_COST


def _is_rival(other: Variant, variant: Variant) -> bool:
    is_same_slot = (
        (other.role, other.place) == (variant.role, variant.place) == (other.role, "first")
    )
    return is_same_slot and other.sentence != variant.sentence


@constraint(family="style")
def clean_grafts(model: Model, graph: Graph) -> Rows:
    """A phrase is added to another source's head only if it is self-contained and says something new.

    v(phrase) ≤ Σ v(wordings of its head whose source lacks its content, or has a rival to replace)
    """
    choices = model.choices
    said = concepts_by_sentence(graph)

    def fits(dependent: Choice, wording: Choice) -> bool:
        own = choices.own_dependents(wording)
        if any(each.node == dependent.node for each in own):
            return True
        if "Anchored" in dependent.variant.features:
            return False
        if any(_is_rival(each.variant, dependent.variant) for each in own):
            return True
        content = _concepts_below(model, graph, dependent)
        return len(content & said[wording.variant.sentence]) <= _MOST_REPEATED_SHARE * len(content)

    yield from grafts_need(choices, fits)


def _concepts_below(model: Model, graph: Graph, top: Choice) -> set[str]:
    below = [top]
    for choice in below:
        below += (c for c in model.choices.own_dependents(choice) if c.variant.kind == "written")
    return {concept for choice in below for concept in graph.nodes[choice.node].get("concepts", ())}
