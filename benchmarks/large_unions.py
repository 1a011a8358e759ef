"""Unions of 50 sentences in 40 words, beside the first release. docs/speed.md holds the figures.

Each version runs in a process of its own, and solves its own model of the same sentences.
"""

import argparse
import json
import math
import os
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from stopwatch import Stopwatch
from tabulate import tabulate

import graphfuse as gf

SENTENCES, WORDS, BRIEF = 50, 40, 0.5


def trial(texts: list[str], limit: float, timed: Stopwatch) -> dict[str, Any]:
    sentences = gf.parse(texts)
    building, model = timed.run(lambda: gf.build_model(gf.build_graph(sentences), max_words=WORDS))
    proving, result = timed.run(gf.solve, model, time_limit=limit * timed.stretch())
    # The release does not say when it found a solution, so its answer counts once it is given.
    incumbents = getattr(result, "incumbents", None)
    waited = result.solver_seconds - incumbents[-1][0] if incumbents else 0.0
    wall = BRIEF * result.seconds / proving
    briefly, brief = timed.run(gf.solve, model, time_limit=wall)
    return {
        "build": building,
        "found": proving * (1 - waited / result.seconds),
        "proved": proving,
        "optimal": result.status == "optimal",
        "share": (brief.objective or 0.0) / result.objective,
        "brief": briefly,
    }


def measured(tree: Path) -> list[dict[str, Any]]:
    """The trials of the graphfuse that is unpacked there."""
    paths = os.pathsep.join(str(tree.absolute() / each) for each in (".", "solvers", "viz"))
    command = [sys.executable, __file__, *sys.argv[1:], "--worker"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": paths}, text=True)
    return [json.loads(line) for line in output.splitlines()]


def column(trials: list[dict[str, Any]]) -> dict[str, Any]:
    means = {name: geometric_mean(t[name] for t in trials) for name in ("build", "found", "proved")}
    shares = sorted(each["share"] for each in trials)
    return {
        "seconds to build": means["build"],
        "seconds to the last solution": means["found"],
        "seconds to the proof, or the limit": means["proved"],
        "proved optimal": sum(each["optimal"] for each in trials),
        f"with time_limit={BRIEF}, mean share of the best": math.fsum(shares) / len(shares),
        "least share": shares[0],
        "groups with 90%": sum(share >= 0.9 for share in shares),
        "seconds that this took, mean": math.fsum(t["brief"] for t in trials) / len(trials),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--release", type=Path, required=True, help="a checkout of 413fddb")
    parser.add_argument("--groups", type=int, default=10)
    parser.add_argument("--time-limit", type=float, default=10)
    parser.add_argument("--cpu", action="store_true", help="time by CPU, on a busy machine")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if not args.worker:
        ours, theirs = (column(measured(t)) for t in (Path(__file__).parents[1], args.release))
        rows = [(name, value, theirs[name]) for name, value in ours.items()]
        print(tabulate(rows, ("", "now", "release"), "github", floatfmt=".2f"))
        for name in ("seconds to the last solution", "seconds to the proof, or the limit"):
            print(f"{name}: {theirs[name] / ours[name]:.1f}× sooner; the target is 3×")
        return
    with (args.data / "en/opinosis/dev.jsonl").open(encoding="utf-8") as lines:
        topics = [json.loads(line)["documents"][:SENTENCES] for line in lines]
    gf.fuse(topics[-1][:3])  # Loads the tables and the encoder.
    for texts in [each for each in topics if len(each) == SENTENCES][: args.groups]:
        print(line := json.dumps(trial(texts, args.time_limit, Stopwatch(cpu=args.cpu))))
        print(line, file=sys.stderr)


if __name__ == "__main__":
    main()
