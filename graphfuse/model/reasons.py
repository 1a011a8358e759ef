"""A reason for every pruned edge, read off one solution with no solver.

Each says why the edge cannot simply be added to the sentence as it stands. What it would take to
keep the edge by changing other things is a question for `Fusion.why`.
"""

from collections import defaultdict
from typing import TypeAlias

import pyomo.core as pyo
from pyomo.repn.standard_repn import generate_standard_repn

from graphfuse.graph.schema import Edge
from graphfuse.model.clashes import label, listing
from graphfuse.model.formulations import TREE_RULES
from graphfuse.model.rows import breaks, rule_components
from graphfuse.model.rules import Model
from graphfuse.model.solving import chosen_variants

# Keyed by id, since == on Pyomo variables builds a row.
_RulesByVariable: TypeAlias = dict[int, list[str]]


def pruning_reasons(model: Model) -> dict[Edge, str]:
    """One sentence for each edge that the loaded solution leaves out."""
    graph, chosen = model.graph, chosen_variants(model)
    root, forms = graph.graph["root"], dict(graph.nodes(data="form"))
    kept_into = {edge[1]: edge for edge in chosen}
    broken, doubtful = _obstacles(model)

    def reason(head: int, node: int, key: str) -> str:
        if head == root:
            top = next(edge[1] for edge in chosen if edge[0] == root)
            return f"The sentence has one main word, and it is “{forms[top]}”."
        if node in kept_into:
            other, _, role = kept_into[node]
            place = "the main word" if other == root else f"the {role} of “{forms[other]}”"
            return f"“{forms[node]}” is kept as {place} instead."
        if head not in kept_into:
            return f"Its head “{forms[head]}” is pruned."
        data = graph.edges[head, node, key]
        ids = [id(model.variant[head, node, key, at]) for at in range(len(data["variants"]))]
        best = min(ids, key=lambda each: (len(broken[each]), len(doubtful[each])))
        if broken[best]:
            return f"Added alone to this sentence, it would break {listing(broken[best])}."
        worth = f"It is worth {data['weight'] + data['variants'][ids.index(best)].bonus:.3g}"
        if doubtful[best]:
            return f"{worth}, and is subject to {listing(doubtful[best])}."
        return f"{worth}, and no rule stands against it."

    return {edge: reason(*edge) for edge in graph.edges(keys=True) if edge not in chosen}


def _obstacles(model: Model) -> tuple[_RulesByVariable, _RulesByVariable]:
    """The rules that raising a variable by 1 would break, and those that it might.

    A row with a helper variable only might break, as the helper could change too.
    """
    broken: _RulesByVariable = defaultdict(list)
    doubtful: _RulesByVariable = defaultdict(list)
    for rule in rule_components(model.model()):
        if rule.local_name in TREE_RULES:
            continue
        slack = rule.parent_block().component(f"{rule.local_name}_slack")
        name = label(rule) if slack is None else f"the soft rule {label(rule)}"
        for row in filter(lambda row: row.active, rule.values()):
            terms = generate_standard_repn(row.body, quadratic=False)
            owners = [variable.parent_component() for variable in terms.linear_vars]
            is_plain = all(each is slack or each.local_name == "variant" for each in owners)
            found, level = broken if is_plain else doubtful, pyo.value(row.body)
            for variable, step in zip(terms.linear_vars, terms.linear_coefs, strict=True):
                if breaks(row, level + step) and name not in found[id(variable)]:
                    found[id(variable)].append(name)
    return broken, doubtful
