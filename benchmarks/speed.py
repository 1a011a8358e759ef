"""The speed of the default path, as ratios within one run. docs/speed.md holds the figures."""

import argparse
import gc
import json
import subprocess
import sys
import tracemalloc
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import pyomo.environ as pyo
from stopwatch import Stopwatch
from tabulate import tabulate

import graphfuse as gf
from graphfuse.syntax.pipelines import default_model, load_pipeline, locate_pipeline
from graphfuse_solvers.bench import machine

SETS = {"pyramid-fusion": "intersection", "sentence-union": "union"}
LARGE_GROUP = 50
LONG_LIST = 80
GROCERIES = ("apples", "pears", "plums", "figs", "melons", "nuts", "beans", "peas", "eggs")
STARTS = 5
PARTS = ("solving", "fusing", "groups", "lists", "starting")
EXAMPLE = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]


class Ratio(NamedTuple):
    what: str
    beside: str
    ours: float
    theirs: float
    target: str
    unit: str = "ms"

    def cells(self) -> list[str]:
        scale = 1e3 if self.unit == "ms" else 1e-6
        ours, theirs = (f"{each * scale:,.1f} {self.unit}" for each in (self.ours, self.theirs))
        ratio = f"{self.ours / self.theirs:.2f}×"
        if "faster" in self.target:
            ratio = f"{self.theirs / self.ours:.1f}× faster"
        return [self.what, ours, self.beside, theirs, ratio, self.target]


def solving(name: str, graphs: list[Any], timed: Stopwatch) -> Iterator[Ratio]:
    """Both solve one model. Stock HiGHS stops within 1e-4 of the optimum, and never beats ours."""
    ours, stock = [], []
    for graph in [graphs[0], *graphs]:
        model = gf.build_model(graph)
        ours.append(timed(gf.solve, model))
        optimum = pyo.value(model.objective)
        stock.append(timed(lambda model: pyo.SolverFactory("highs").solve(model), model))
        if not -1e-6 <= optimum - pyo.value(model.objective) <= 1e-4 * abs(optimum) + 1e-6:
            raise SystemExit(f"the optima differ on {graph.graph['sentences'][0]}")
    del ours[0], stock[0]  # The first round only warms up.
    beside = '`SolverFactory("highs")`'
    yield Ratio(f"`gf.solve`, {name}, median", beside, median(ours), median(stock), "10× faster")
    yield Ratio(f"`gf.solve`, {name}, total", beside, sum(ours), sum(stock), "10× faster")


def after_parsing(name: str, groups: list[list[str]], timed: Stopwatch) -> Iterator[Ratio]:
    nlp = load_pipeline("en")
    fuse = partial(gf.fuse, mode=SETS[name])
    fuse(groups[0])
    ours = each_alone = 0.0
    for group in groups:
        each_alone += timed(list, nlp.pipe(group))
        ours += timed(fuse, gf.parse(group))
    together = timed(list, nlp.pipe(sentence for group in groups for sentence in group))
    what, count = f"all after parsing, {name}, mean", len(groups)
    yield Ratio(what, "spaCy on that group", ours / count, each_alone / count, "at most 2×")
    yield Ratio(what, "spaCy on the set in one batch", ours / count, together / count, "")


def gists(groups: list[list[str]], timed: Stopwatch) -> Ratio:
    first, *texts = (text for [text] in groups)
    gf.compress(first)
    ours = sum(timed(gf.compress, sentence) for sentence in gf.parse(texts)) / len(texts)
    spacy = timed(list, load_pipeline("en").pipe(texts)) / len(texts)
    return Ratio("a gist after parsing, mean", "spaCy in one batch", ours, spacy, "at most 2×")


def scaling(groups: list[list[gf.Sentence]], timed: Stopwatch) -> Iterator[Ratio]:
    def build(sentences: list[gf.Sentence]) -> Any:
        return gf.build_model(gf.build_graph(sentences))

    def peak_bytes(sentences: list[gf.Sentence]) -> float:
        gc.collect()
        tracemalloc.start()
        build(sentences)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak

    # The small groups are the tenths of the large ones, so both sides have the same sentences.
    size = LARGE_GROUP // 10
    tenths = [group[at : at + size] for group in groups for at in range(0, LARGE_GROUP, size)]
    for what, cost, unit in (("time", partial(timed, build), "ms"), ("memory", peak_bytes, "MB")):
        large, small = (sum(map(cost, each)) / len(each) for each in (groups, tenths))
        title = f"graph and model of {LARGE_GROUP} sentences, {what}"
        yield Ratio(title, f"of {size} sentences", large, small, "at most 15×", unit)


def lists(timed: Stopwatch) -> Iterator[Ratio]:
    def shopping(count: int, first: int = 0) -> str:
        *items, last = islice(cycle(GROCERIES), first, first + count)
        return f"She bought {', '.join(items)} and {last}."

    def seconds(task: str, texts: list[str]) -> float:
        sentences = gf.parse(texts)
        build = lambda: gf.build_model(gf.build_graph(sentences, task=task))  # noqa: E731
        return min(timed(build) for _ in range(3))

    for what, task, texts in (
        ("a list of {} items", "compress", lambda n: [shopping(n)]),
        ("two lists of {} items", "fuse", lambda n: [shopping(n), shopping(n, 7)]),
        ("{} nested articles", "compress", lambda n: [f"Bohr ran {'(a ' * n}{')' * n}."]),
    ):
        long, short = (seconds(task, texts(count)) for count in (LONG_LIST, LONG_LIST // 10))
        title = f"graph and model of {what.format(LONG_LIST)}"
        yield Ratio(title, f"of {LONG_LIST // 10}", long, short, "at most 15×")


def starting(timed: Stopwatch) -> Iterator[Ratio]:
    environ = "import pyomo.environ"
    spacy = f"import spacy; spacy.load({str(locate_pipeline(default_model('en')))!r})"
    commands = {
        "`import graphfuse`": ["-c", "import graphfuse"],
        "`graphfuse --help`": ["-m", "graphfuse", "--help"],
        "a first fusion, cold": ["-m", "graphfuse", "fuse", *EXAMPLE],
        environ: ["-c", environ],
        spacy: ["-c", spacy],
    }
    run = partial(subprocess.run, stdout=subprocess.DEVNULL, check=True)
    rounds = [
        {name: timed(run, [sys.executable, *words]) for name, words in commands.items()}
        for _ in range(STARTS)
    ]
    took = {name: median(each[name] for each in rounds) for name in commands}
    for name in ("`import graphfuse`", "`graphfuse --help`"):
        yield Ratio(name, f"`{environ}`", took[name], took[environ], "at most 0.5×")
    name = "a first fusion, cold"
    yield Ratio(name, "loading spaCy and its model", took[name], took[spacy], "at most 1.5×")


def read_groups(data: Path, name: str, field: str) -> list[list[str]]:
    with (data / "en" / name / "dev.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line)[field] for line in lines]


def large_groups(data: Path, most: int) -> list[list[str]]:
    topics = read_groups(data, "opinosis", "documents")
    return [topic[:LARGE_GROUP] for topic in topics if len(topic) >= LARGE_GROUP][:most]


def ratios(part: str, args: argparse.Namespace, timed: Stopwatch) -> Iterator[Ratio]:
    sets = {name: read_groups(args.data, name, "sentences")[: args.groups] for name in SETS}
    if part == "solving":
        for name, groups in sets.items():
            yield from solving(name, [gf.build_graph(g, mode=SETS[name]) for g in groups], timed)
    elif part == "fusing":
        for name, groups in sets.items():
            yield from after_parsing(name, groups, timed)
        yield gists(read_groups(args.data, "google-compression", "sentences")[: args.groups], timed)
    elif part == "groups":
        yield from scaling([*map(gf.parse, large_groups(args.data, args.large_groups))], timed)
    else:
        yield from {"lists": lists, "starting": starting}[part](timed)


def report(found: Iterable[Ratio], *, cpu: bool) -> None:
    headers = ("what", "takes", "beside", "which takes", "ratio", "target")
    print(tabulate([ratio.cells() for ratio in found], headers, "github", disable_numparse=True))
    print(f"\n{'CPU' if cpu else 'Wall'} time. {machine.hardware()}; {machine.software()}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--groups", type=int, help="of each dev set; by default all")
    parser.add_argument("--large-groups", type=int, default=10, help="of 50 sentences")
    parser.add_argument("--cpu", action="store_true", help="time by CPU, on a busy machine")
    args = parser.parse_args()
    timed = Stopwatch(cpu=args.cpu)
    report(chain.from_iterable(ratios(part, args, timed) for part in args.parts), cpu=args.cpu)


if __name__ == "__main__":
    main()
