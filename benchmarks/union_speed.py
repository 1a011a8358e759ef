"""What a union costs with each `similarity=`, beside parsing. docs/speed.md holds the figures.

    python benchmarks/union_speed.py --data DATA

Each choice runs in a fresh process, set up as a worker of `fuse_many` is, and sees each pair of
en/sentence-union once. Parsing and fusing take turns, so a busy machine slows both alike.
"""

import argparse
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tabulate import tabulate

import graphfuse as gf
from graphfuse.batch.collector import collect_less_often
from graphfuse.batch.reading import read_items
from graphfuse.encoders import get_encoder
from graphfuse.syntax.pipelines import load_pipeline

TARGETS = {"lexicon": 1.2, "encoder": 2}
#: The first pairs load the tables and the solver, and are not timed.
WARM_UP = 10


def cpu_seconds(work, *args, **keywords):
    started = time.process_time()
    work(*args, **keywords)
    return time.process_time() - started


def measure(choice, groups):
    if choice != "lexicon" and get_encoder(choice, "en") is None:
        raise SystemExit("there is no encoder to measure; run `graphfuse download`")
    collect_less_often()
    nlp = load_pipeline("en")
    seconds = [
        (cpu_seconds(list, nlp.pipe(g)), cpu_seconds(gf.fuse, gf.parse(g), similarity=choice))
        for g in groups
    ][WARM_UP:]
    parsing, fusing = (1e3 * sum(each) / len(each) for each in zip(*seconds, strict=True))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6
    times = f"{fusing:.1f} ms", f"{parsing:.1f} ms", f"{fusing / parsing:.2f}×"
    return choice, *times, f"{TARGETS[choice]}×", f"{megabytes:,.0f} MB"


def main():
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--groups", type=int, help="by default all")
    arguments = options.parse_args()
    items = read_items(arguments.data / "en" / "sentence-union" / "dev.jsonl")
    groups = [item.sentences for item in items][: arguments.groups]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as workers:
        rows = [workers.submit(measure, choice, groups).result() for choice in TARGETS]
    headers = "similarity", "all after parsing", "spaCy", "ratio", "target", "peak memory"
    print(tabulate(rows, headers, "github"))


if __name__ == "__main__":
    main()
