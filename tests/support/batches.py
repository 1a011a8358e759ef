"""Input files for batches, and the command as a real process."""

import itertools
import json
import sys

import graphfuse as gf
from graphfuse.syntax.conll import to_conllu

GRAPHFUSE = [sys.executable, "-m", "graphfuse"]


def groups(count):
    """Small groups, of which no two in a row of eighty are the same."""
    parts = itertools.product(
        ["physics", "law", "music", "history", "medicine"],
        ["Paris", "Berlin", "London", "Vienna"],
        ["Bohr", "Curie", "Planck", "Meitner"],
    )
    return [
        [f"{name} studied {field} in {city}.", f"{name} studied mathematics."]
        for field, city, name in itertools.islice(itertools.cycle(parts), count)
    ]


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def write_groups(path, count):
    rows = ({"id": f"g{number}", "sentences": group} for number, group in enumerate(groups(count)))
    return write_rows(path, rows)


def write_trees(path, count):
    """The same groups as CoNLL-U, which spares each process that reads them the parser's start."""
    parsed = ("".join(map(to_conllu, gf.parse(group))) for group in groups(count))
    path.write_text("".join(f"# newpar\n{trees}" for trees in parsed), encoding="utf-8")
    return path


def read_rows(text):
    return [json.loads(line) for line in text.splitlines()]
