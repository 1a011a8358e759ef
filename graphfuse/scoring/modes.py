"""The weights of each mode."""

from os import PathLike
from pathlib import Path

from graphfuse.errors import InputError, OptionError
from graphfuse.graph.schema import Graph
from graphfuse.scoring.coverage import weigh_for_coverage
from graphfuse.scoring.filippova import weigh_as_published
from graphfuse.scoring.learned import chances_by, weigh_gist, weigh_intersection
from graphfuse.scoring.network import Network, load_network
from graphfuse.scoring.skeleton import weigh_for_skeleton
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.weighing import set_probabilities


def weigh(graph: Graph, statistics: Statistics, weights: str | PathLike[str] | None) -> None:
    """Set every edge's weight. `weights` names a user's own learned ones."""
    mode = graph.graph["mode"]
    own = None if weights is None else _own_network(Path(weights), graph.graph["task"], mode)
    set_probabilities(graph, statistics)
    if mode == "filippova":
        weigh_as_published(graph, statistics)
    elif mode == "skeleton":
        weigh_for_skeleton(graph)
    elif mode == "union":
        weigh_for_coverage(graph, chances_by(graph, statistics, own) if own else None)
    elif mode == "intersection":
        weigh_intersection(graph, statistics, own)
    else:
        weigh_gist(graph, statistics, own)


def _own_network(path: Path, task: str, mode: str) -> Network:
    if mode in {"filippova", "skeleton"}:
        raise OptionError(f"the {mode} mode has no learned weights; choose another mode for {path}")
    network = load_network(path)
    if network.task != task:
        raise InputError(f"{path} holds weights for {network.task}, not for {task}")
    return network
