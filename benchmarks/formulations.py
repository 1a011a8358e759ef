"""The formulations that exclude cycles, side by side."""

import argparse
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import geometric_mean

import networkx as nx
from devsets import DEV_SETS
from tabulate import tabulate

import graphfuse as gf
from graphfuse.batch.reading import read_items
from graphfuse.graph.schema import Graph
from graphfuse.model.formulations import DEFAULT_FORMULATION

FORMULATIONS = ("mtz", "flow", "cuts")
REPEATS = 3
TIME_LIMIT = 10


def suites(data: Path, groups: int) -> Iterator[tuple[str, list[Graph], dict[str, int]]]:
    for devset in (each for each in DEV_SETS if each.task == "fuse"):
        items = devset.parse(devset.read(data)[:groups])
        graphs = [gf.build_graph(i.sentences, lang=devset.lang, mode=devset.mode) for i in items]
        yield devset.name, graphs, {}
    topics = list(islice(read_items(data / "en/opinosis/dev.jsonl", task="summarize"), 6))
    graphs = [gf.build_graph(topic.documents[:12]) for topic in topics]
    yield "en/opinosis, 12 sentences, 30 words", graphs, {"max_words": 30}
    yield "en/opinosis, 50 sentences", [gf.build_graph(t.documents[:50]) for t in topics], {}
    yield "random_graph(8)", [gf.random_graph(8, seed=seed) for seed in range(10)], {}


def seconds(graph: Graph, formulation: str, options: dict[str, int]) -> float:
    """The least CPU time of a few runs, to build the model and solve it."""
    runs = []
    for _ in range(REPEATS):
        start = time.process_time()
        gf.solve(gf.build_model(graph, formulation=formulation, **options), time_limit=TIME_LIMIT)
        runs.append(time.process_time() - start)
    return min(runs)


def row(name: str, graphs: Sequence[Graph], options: dict[str, int]) -> list[object]:
    """On a graph without a cycle the formulations give one and the same model."""
    cyclic = [graph for graph in graphs if not nx.is_directed_acyclic_graph(graph)]
    times = [{each: seconds(graph, each, options) for each in FORMULATIONS} for graph in cyclic]
    ratios = [
        f"{geometric_mean(t[each] / t[DEFAULT_FORMULATION] for t in times):.2f}" if times else "-"
        for each in FORMULATIONS
    ]
    return [name, f"{len(cyclic)} of {len(graphs)}", *ratios]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--groups", type=int, default=100, help="of each dev set")
    args = parser.parse_args()
    rows = [row(*suite) for suite in suites(args.data, args.groups)]
    print(
        tabulate(rows, ("graphs", "with a cycle", *FORMULATIONS), "github", disable_numparse=True)
    )


if __name__ == "__main__":
    main()
