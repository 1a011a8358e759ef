"""The speed of the default path, as ratios within one run. docs/speed.md holds the figures."""

import argparse
import gc
import json
import os
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import pyomo.environ as pyo
from tabulate import tabulate

import graphfuse as gf
from graphfuse.syntax.pipelines import default_model, load_pipeline, locate_pipeline
from graphfuse_solvers.bench import machine

SETS = {"pyramid-fusion": "intersection", "sentence-union": "union"}
LARGE_GROUP = 50
STARTS = 5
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


class Stopwatch:
    def __init__(self, *, cpu: bool) -> None:
        self._now = _cpu_time if cpu else time.perf_counter

    def __call__(self, work: Callable[..., Any], *args: Any, **keywords: Any) -> float:
        started = self._now()
        work(*args, **keywords)
        return self._now() - started


def _cpu_time() -> float:
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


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
    yield Ratio(f"`gf.solve`, {name}, median", beside, median(ours), median(stock), "3× faster")
    yield Ratio(f"`gf.solve`, {name}, total", beside, sum(ours), sum(stock), "(faster)")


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


def ratios(data: Path, most: int | None, most_large: int, timed: Stopwatch) -> Iterator[Ratio]:
    sets = {name: read_groups(data, name, "sentences")[:most] for name in SETS}
    topics = (
        each for each in read_groups(data, "opinosis", "documents") if len(each) >= LARGE_GROUP
    )
    large = [gf.parse(topic[:LARGE_GROUP]) for topic in list(topics)[:most_large]]
    for name, groups in sets.items():
        yield from solving(name, [gf.build_graph(each, mode=SETS[name]) for each in groups], timed)
    for mode in SETS.values():
        graphs = [gf.build_graph(group, mode=mode) for group in large]
        yield from solving(f"{LARGE_GROUP} sentences, {mode}", graphs, timed)
    for name, groups in sets.items():
        yield from after_parsing(name, groups, timed)
    yield from scaling(large, timed)
    yield from starting(timed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--groups", type=int, help="of each dev set; by default all")
    parser.add_argument("--large-groups", type=int, default=10, help="of 50 sentences")
    parser.add_argument("--cpu", action="store_true", help="time by CPU, on a busy machine")
    args = parser.parse_args()
    found = ratios(args.data, args.groups, args.large_groups, Stopwatch(cpu=args.cpu))
    headers = ("what", "takes", "beside", "which takes", "ratio", "target")
    print(tabulate([ratio.cells() for ratio in found], headers, "github", disable_numparse=True))
    print(f"\n{'CPU' if args.cpu else 'Wall'} time. {machine.hardware()}; {machine.software()}.")


if __name__ == "__main__":
    main()
