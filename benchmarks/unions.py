"""Measure whether unions merge their inputs, or only copy or string them together.

A run with the default similarities rewrites the manual's table.
"""

import argparse
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from devsets import DEV_SETS
from manual import rewrite_section
from tabulate import tabulate

import graphfuse as gf
from graphfuse.batch.items import Item

UNIONS = next(dev for dev in DEV_SETS if dev.name == "en/sentence-union")
SIMILARITIES = ["encoder", "lexicon"]
NEARLY_ALL = 0.85


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def is_glued(text: str, inputs: Sequence[str]) -> bool:
    """Whether each input has nearly all of its word pairs in the text, none shared with another."""
    free = Counter(pairwise(words(text)))
    for own in (Counter(pairwise(words(each))) for each in inputs):
        if (own & free).total() < NEARLY_ALL * own.total():
            return False
        free -= own
    return True


def added(text: str, inputs: Sequence[str]) -> Counter[str]:
    """The stems of the longer words and the numbers that the longest input lacks."""
    ours, longest = (
        Counter(word[:5] for word in each if len(word) > 3 or word[0].isdigit())
        for each in (words(text), max(map(words, inputs), key=len))
    )
    return ours - longest


def measure(items: Sequence[Item], similarity: str) -> dict[str, str]:
    fusions = [UNIONS.solve(item.sentences, similarity=similarity) for item in items]
    cases = [
        (fusion.text, item.references[0], list(map(str, item.sentences)))
        for fusion, item in zip(fusions, items, strict=True)
    ]
    additions = [(added(text, inputs), added(wanted, inputs)) for text, wanted, inputs in cases]
    right = sum((ours & theirs).total() for ours, theirs in additions)
    both = sum(ours.total() + theirs.total() for ours, theirs in additions)
    shares = {
        "glued": [is_glued(text, inputs) > is_glued(ref, inputs) for text, ref, inputs in cases],
        "copied": [words(text) in map(words, inputs) for text, _, inputs in cases],
        "no shared node": [not has_shared_node(fusion) for fusion in fusions],
        "with omissions": [bool(fusion.omitted) for fusion in fusions],
    }
    row = {"similarity": similarity, "added F": f"{200 * right / both:.1f}"}
    return row | {name: f"{fmean(values):.0%}" for name, values in shares.items()}


def has_shared_node(fusion: gf.Fusion) -> bool:
    nodes = fusion.graph.nodes(data="sources")
    return any(len(sources) > 1 for node, sources in nodes if node != fusion.graph.graph["root"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--similarities", nargs="+", default=SIMILARITIES, metavar="NAME")
    arguments = parser.parse_args()
    items = UNIONS.parse(UNIONS.read(arguments.data))
    rows = [measure(items, similarity) for similarity in arguments.similarities]
    table = tabulate(rows, "keys", "github", disable_numparse=True)
    print(table)
    if arguments.similarities == SIMILARITIES:
        rewrite_section("quality.md", "unions table", table)


if __name__ == "__main__":
    main()
