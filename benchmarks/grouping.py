"""How well, and in how much memory, `graphfuse group` groups sentences.

Quality: the sentences of each news topic in en/pyramid-fusion are pooled and grouped, and the
pairs that share a group are compared with those that the annotators gave one content unit.
Memory: the command runs on 1,000 and on 10,000 sentences of German biographies.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import graphfuse

THRESHOLDS = (0.02, 0.03, 0.05, 0.07, 0.1, 0.2)
MOST_MEGABYTES = 2000


def pairs(groups):
    return {pair for group in groups for pair in combinations(sorted(set(group)), 2)}


def report_quality(data):
    topics = defaultdict(list)
    for line in (data / "en/pyramid-fusion/dev.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        topics[row["id"].split("/")[1]].append(row["sentences"])
    gold = pairs(group for groups in topics.values() for group in groups)
    pools = [graphfuse.parse(sorted({s for g in groups for s in g})) for groups in topics.values()]
    print("threshold  precision  recall")
    for threshold in THRESHOLDS:
        found = pairs(g for pool in pools for g in graphfuse.group([pool], threshold=threshold))
        right = len(found & gold)
        print(f"{threshold:9}  {right / len(found):9.2f}  {right / len(gold):6.2f}")


def measure(sentences):
    """The command's peak memory in MB, its CPU seconds and the size of each group."""
    with tempfile.TemporaryDirectory() as folder:
        feed, output = Path(folder, "feed.txt"), Path(folder, "groups.jsonl")
        feed.write_text("\n\n".join(sentences), "utf-8")
        arguments = ["group", feed, "--lang", "de", "--output", output]
        process = subprocess.Popen([sys.executable, "-m", "graphfuse", *arguments])
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit("graphfuse group failed")
        rows = map(json.loads, output.read_text("utf-8").splitlines())
        sizes = [len(row["sentences"]) for row in rows]
    return usage.ru_maxrss / 1000, usage.ru_utime + usage.ru_stime, sizes


def report_memory(data):
    lines = (data / "de/text/biographies.txt").read_text("utf-8").splitlines()
    print("sentences  groups  largest  peak MB  CPU s")
    for count in (1_000, 10_000):
        megabytes, seconds, sizes = measure(lines[:count])
        print(f"{sum(sizes):9}  {len(sizes):6}  {max(sizes):7}  {megabytes:7.0f}  {seconds:5.0f}")
    return megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    data = parser.parse_args().data
    # Memory comes first: a child's peak is never below that of its parent when it started.
    megabytes = report_memory(data)
    report_quality(data)
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"grouping took more than {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()
