"""The weights of each mode."""

from functools import cache
from os import PathLike
from pathlib import Path

from graphfuse.errors import InputError, OptionError
from graphfuse.graph.schema import Graph
from graphfuse.scoring.coverage import weigh_for_coverage
from graphfuse.scoring.filippova import weigh_as_published
from graphfuse.scoring.learned import predict, set_trims, weigh_by_chance
from graphfuse.scoring.network import Network, load_network
from graphfuse.scoring.skeleton import weigh_for_skeleton
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.weighing import set_probabilities
from graphfuse.tables import SHIPPED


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
        weigh_for_coverage(graph, predict(graph, statistics, [own])[0] if own else None)
    elif mode == "gist" and not own:
        main_point, trimmed = predict(graph, statistics, [_shipped("gist"), _shipped("trim")])
        weigh_by_chance(graph, main_point)
        set_trims(graph, main_point, trimmed)
    else:
        weigh_by_chance(graph, predict(graph, statistics, [own or _shipped(mode)])[0])


def _own_network(path: Path, task: str, mode: str) -> Network:
    if mode in {"filippova", "skeleton"}:
        raise OptionError(f"the {mode} mode has no learned weights; choose another mode for {path}")
    network = load_network(path)
    if network.task != task:
        raise InputError(f"{path} holds weights for {network.task}, not for {task}")
    return network


@cache
def _shipped(name: str) -> Network:
    return load_network(SHIPPED / f"weights-{name}.zip")
