"""The weights of each mode."""

from os import PathLike

from graphfuse.graph.schema import Graph
from graphfuse.scoring.coverage import weigh_for_coverage
from graphfuse.scoring.filippova import weigh_as_published
from graphfuse.scoring.skeleton import weigh_for_skeleton
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.weighing import set_probabilities


def weigh(graph: Graph, statistics: Statistics, weights: str | PathLike[str] | None) -> None:
    set_probabilities(graph, statistics)
    if graph.graph["mode"] == "filippova":
        weigh_as_published(graph, statistics)
    elif graph.graph["mode"] == "skeleton":
        weigh_for_skeleton(graph)
    else:
        weigh_for_coverage(graph)
