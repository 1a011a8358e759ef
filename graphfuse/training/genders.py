"""Rebuild the shipped genders of German nouns: `python -m graphfuse.training.genders nouns.csv`."""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from graphfuse.syntax.schemes.german.genders import GENDERS_FILE, by_last_part
from graphfuse.tables import fold, write_archive

_NAMES = {"m": "Masc", "f": "Fem", "n": "Neut"}
_COLUMNS = ("genus", "genus 1", "genus 2", "genus 3", "genus 4")


def list_genders(rows: Iterable[Mapping[str, str]]) -> dict[str, list[str]]:
    """The genders of each common noun, but for compounds whose last part tells them."""
    genders: dict[str, dict[str, None]] = defaultdict(dict)
    for row in rows:
        if row["pos"] == "Substantiv" and row["lemma"].isalpha():
            own = (_NAMES[row[column]] for column in _COLUMNS if row[column] in _NAMES)
            genders[fold(row["lemma"])] |= dict.fromkeys(own)
    listed: dict[str, list[str]] = {}
    for noun in sorted(genders, key=len):
        if genders[noun] and [*genders[noun]] != by_last_part(noun, lambda w: listed.get(w, ())):
            listed[noun] = [*genders[noun]]
    return listed


if __name__ == "__main__":
    with Path(sys.argv[1]).open(encoding="utf-8", newline="") as lines:
        write_archive(GENDERS_FILE, "genders", {}, {"nouns": list_genders(csv.DictReader(lines))})
