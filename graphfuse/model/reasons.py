"""A reason for every pruned edge, read off one solution with no solver.

Each says why the edge cannot simply be added to the sentence as it stands. What it would take to
keep the edge by changing other things is a question for `Fusion.why`.
"""

from collections import defaultdict
from typing import Any

import pyomo.core as pyo
from pyomo.repn.standard_repn import generate_standard_repn

from graphfuse.graph.schema import Edge
from graphfuse.model.clashes import label, listing
from graphfuse.model.formulations import TREE_RULES
from graphfuse.model.rules import Model
from graphfuse.model.solving import chosen_variants

TOLERANCE = 1e-6


def pruning_reasons(model: Model) -> dict[Edge, str]:
    """One sentence for each edge that the loaded solution leaves out."""
    graph, chosen = model.graph, chosen_variants(model)
    root, forms = graph.graph["root"], dict(graph.nodes(data="form"))
    kept_into = {edge[1]: edge for edge in chosen}
    obstacles = _obstacles(model)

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
        variables = (model.variant[head, node, key, at] for at in range(len(data["variants"])))
        if broken := min((obstacles[id(variable)] for variable in variables), key=len):
            return f"Added to this sentence, it would break {listing(list(broken))}."
        worth = data["weight"] + max(variant.bonus for variant in data["variants"])
        return f"No rule forbids it, but it does not earn its place: it is worth {worth:.3g}."

    return {edge: reason(*edge) for edge in graph.edges(keys=True) if edge not in chosen}


def _obstacles(model: Model) -> dict[int, dict[str, None]]:
    """By a variable's id, the rules that raising it by 1 would break."""
    obstacles: dict[int, dict[str, None]] = defaultdict(dict)
    for rule in model.model().component_objects(pyo.Constraint, active=True):
        if rule.local_name in TREE_RULES:
            continue
        is_soft = rule.parent_block().component(f"{rule.local_name}_slack") is not None
        name = f"the soft rule {label(rule)}" if is_soft else label(rule)
        for row in filter(lambda row: row.active, rule.values()):
            terms = generate_standard_repn(row.body, quadratic=False)
            level = pyo.value(row.body)
            for variable, step in zip(terms.linear_vars, terms.linear_coefs, strict=True):
                if breaks(row, level + step):
                    obstacles[id(variable)][name] = None
    return obstacles


def breaks(row: Any, level: float) -> bool:
    """Whether a row is broken when its body has this value."""
    lower, upper = row.lb, row.ub
    below = lower is not None and level < lower - TOLERANCE
    return below or (upper is not None and level > upper + TOLERANCE)
