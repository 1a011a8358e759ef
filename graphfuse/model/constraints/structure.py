"""The rules that make the kept edges a tree, whatever the formulation.

In the formulas x(h,w,l) is 1 if the edge from h to w with label l is kept, and W is the set of
nodes without the root.
"""

from graphfuse.graph.schema import Graph
from graphfuse.model.choices import total
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="structure", equation=6)
def one_head(model: Model, graph: Graph) -> Rows:
    """A word has at most one head, and one wording.

    for each w in W:  Σ_{h,l} x(h,w,l) ≤ 1
    """
    for node in graph:
        if len(model.choices.into[node]) > 1:
            yield model.node[node] <= 1


@constraint(family="structure")
def single_root(model: Model, graph: Graph) -> Rows:
    """Exactly one edge leaves the root, so that there is one sentence.

    Σ_{w,l} x(root,w,l) = 1
    """
    root = graph.graph["root"]
    yield total(model.choices.under[root]) == model.node[root]
