"""Throughput of two jobs beside one, and memory at ten times the groups.

Each run is the real command, start-up included, timed by the clock: use an idle machine.
"""

import argparse
import filecmp
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

import psutil

SETS = ("en/pyramid-fusion", "en/sentence-union")


class Run(NamedTuple):
    groups: int
    jobs: int
    seconds: float
    megabytes: float
    output: Path


def measure(rows: list[str], groups: int, jobs: int, folder: Path) -> Run:
    source, output = folder / "in.jsonl", folder / f"out-{groups}-{jobs}.jsonl"
    source.write_text("".join(islice(cycle(rows), groups)), encoding="utf-8")
    command = [sys.executable, "-m", "graphfuse", "fuse", "--input", source, "--output", output]
    start = time.perf_counter()
    process = psutil.Popen([*command, "--jobs", str(jobs)])
    peak = 0
    while (code := process.poll()) is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, *(each.memory_info().rss for each in (process, *process.children())))
        time.sleep(0.2)
    if code:
        raise subprocess.CalledProcessError(code, command)
    return Run(groups, jobs, time.perf_counter() - start, peak / 1e6, output)


def read_rows(data: Path) -> list[str]:
    """The sets' rows in turn, so that the first tenth is like the rest."""
    sets = []
    for name in SETS:
        paths = sorted((data / name).glob("*.jsonl"))
        sets.append([row for path in paths for row in path.read_text("utf-8").split("\n") if row])
    return [f"{row}\n" for rows in zip_longest(*sets) for row in rows if row]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--groups", type=int, default=5000)
    args = parser.parse_args()
    rows = read_rows(args.data)
    with tempfile.TemporaryDirectory() as folder:
        plan = [(args.groups // 10, 1), (args.groups, 1), (args.groups, 2)]
        few, one, two = runs = [measure(rows, *sizes, Path(folder)) for sizes in plan]
        same = filecmp.cmp(one.output, two.output, shallow=False)

    print("| groups | jobs | seconds | groups a second | largest process, MB |")
    print("|---:|---:|---:|---:|---:|")
    for groups, jobs, seconds, megabytes, _ in runs:
        print(f"| {groups:,} | {jobs} | {seconds:.0f} | {groups / seconds:.0f} | {megabytes:.0f} |")
    print(f"\nThroughput of two jobs: {one.seconds / two.seconds:.2f}× (target: at least 1.6×)")
    print(f"Memory at 10× the groups: {one.megabytes / few.megabytes:.2f}× (target: at most 1.2×)")
    print(f"The two outputs are {'the same' if same else 'DIFFERENT'}.")


if __name__ == "__main__":
    main()
