"""The time a figure takes beside NetworkX's own drawing, and whether its texts collide.

    python benchmarks/drawing.py --data DATA [--groups 10 | --fit]

Each side lays out the same solved graph and writes it to a file, PNG at 200 dots an inch.
NetworkX gets a figure of the same size, its spring layout and edge labels. Times are CPU time.

--fit lays every sentence-union pair out for a page, and the short ones for a column.
"""

import argparse
import gc
import json
import statistics
import tempfile
import time
from itertools import islice
from pathlib import Path

import networkx as nx
from matplotlib import pyplot

import graphfuse as gf
import graphfuse_viz

SETS = {
    "en/pyramid-fusion": "intersection",
    "en/sentence-union": "union",
    "de/translations": "intersection",
}
FORMATS = ("png", "svg", "pdf")
VIEWS = ("graph", "arcs", "alignment")
PAGE, COLUMN, SHORT_PAIR_WORDS = 455, 218, 30


def solved_graphs(data, name, count):
    with (data / name / "dev.jsonl").open(encoding="utf-8") as lines:
        groups = [json.loads(line)["sentences"] for line in islice(lines, count)]
    return [gf.fuse(group, lang=name[:2], mode=SETS[name]).graph for group in groups]


def save_with_networkx(graph, path, inches):
    # One straight arrow for each pair of words is NetworkX's quickest way with labels.
    simple = nx.DiGraph(graph)
    figure, ax = pyplot.subplots(figsize=inches)
    places = nx.spring_layout(simple, seed=0, weight=None)
    nx.draw_networkx(simple, places, ax=ax, labels=dict(graph.nodes(data="form")))
    labels = {(head, node): label for head, node, label in graph.edges}
    nx.draw_networkx_edge_labels(simple, places, labels, ax=ax)
    figure.savefig(path, dpi=200)
    pyplot.close(figure)


def seconds(function, *arguments):
    gc.collect()
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def time_ratio(graph, path):
    figure = graphfuse_viz.draw(graph).figure
    pyplot.close(figure)
    theirs = seconds(save_with_networkx, graph, path, figure.get_size_inches())
    return seconds(graphfuse_viz.save, graph, path) / theirs


def drawn(graph, **options):
    ax = graphfuse_viz.draw(graph, **options)
    ax.figure.draw_without_rendering()
    pyplot.close(ax.figure)
    return ax


def has_fault(ax):
    """Whether two measured text boxes overlap, or one sticks out of the figure."""
    boxes = [text.get_window_extent() for text in ax.texts]
    clipped = any(ax.figure.bbox.count_contains(box.corners()) < 4 for box in boxes)
    return clipped or any(box.count_overlaps(boxes) > 1 for box in boxes)


def report(name, graphs, folder):
    gc.freeze()  # or a collection that walks the parser's objects lands in one side's time
    cells = [name, f"{statistics.median(graph.number_of_edges() for graph in graphs):.0f}"]
    for extension in FORMATS:
        path = folder / f"figure.{extension}"
        time_ratio(graphs[0], path)  # warms up the imports and the fonts
        ratios = [time_ratio(graph, path) for graph in graphs]
        cells.append(f"{statistics.median(ratios):.2f} ({max(ratios):.2f})")
    faults = [has_fault(drawn(graph, view=view)) for graph in graphs for view in VIEWS]
    print("|", " | ".join([*cells, f"{sum(faults)} of {len(faults)}"]), "|", flush=True)


def report_fit(graphs, width):
    faults, sizes, heights = 0, [], []
    for graph in graphs:
        ax = drawn(graph, width=width)
        faults += has_fault(ax) or round(72 * ax.figure.get_figwidth()) != width
        sizes.append(min(text.get_fontsize() for text in ax.texts))
        heights.append(72 * ax.figure.get_figheight())
    print(
        f"{width} pt: {faults} of {len(graphs)} faulty, least text {min(sizes):.1f} pt,",
        f"median height {statistics.median(heights):.0f} pt, greatest {max(heights):.0f} pt",
        flush=True,
    )


def is_short(graph):
    return sum(len(each.text.split()) for each in graph.graph["sentences"]) <= SHORT_PAIR_WORDS


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--groups", type=int, default=10, help="the first so many of each set")
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    pyplot.switch_backend("agg")
    if arguments.fit:
        graphs = solved_graphs(arguments.data, "en/sentence-union", None)
        report_fit(list(filter(is_short, graphs)), COLUMN)
        report_fit(graphs, PAGE)
        return
    print("| set | median edges | PNG | SVG | PDF | figures with overlapping or clipped text |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in SETS:
            report(name, solved_graphs(arguments.data, name, arguments.groups), Path(folder))


if __name__ == "__main__":
    main()
