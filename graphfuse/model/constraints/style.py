"""Soft rules, which trade a sentence's score against how it reads."""

from collections import Counter, defaultdict

from graphfuse.graph.schema import Graph
from graphfuse.model.choices import total
from graphfuse.model.constraints.patterns import by_node
from graphfuse.model.rules import Model, Rows, constraint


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
