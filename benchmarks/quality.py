"""Run every mode and baseline on every development set, and rewrite the tables in the manual.

With --sets, the tables are printed and the manual is left alone.
"""

import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from devsets import DEV_SETS, DevSet, argument_parser, attempt
from tabulate import tabulate

import graphfuse as gf

PAGE = Path(__file__).parents[1] / "docs" / "quality.md"
START, END = "<!-- quality tables: start -->", "<!-- quality tables: end -->"
MODES = {
    "fuse": ("union", "intersection", "filippova"),
    "compress": ("gist", "skeleton", "filippova"),
}
PICKS = ("shortest", "longest", "central", "concatenate")
# The shipped transducers were trained on these sets alone, so the model is trained beside them.
TRAINED_ON = ("en/clarke-written", "zh/som-ncscm")
LEGEND = (
    "Each cell is unigram F / bigram F / compression rate. An item that fails scores zero, and a "
    "cell counts its failed items if it has any."
)

System = Callable[[Sequence[Any]], Any]


def systems_for(dev: DevSet, weights: Path | None) -> dict[str, System]:
    def baseline(name: str, **options: Any) -> System:
        return partial(gf.run_baseline, name, lang=dev.lang, **options)

    systems: dict[str, System] = {f"`{m}`": partial(dev.solve, mode=m) for m in MODES[dev.task]}
    if dev.task == "fuse":
        return systems | {
            f"`{name}`": baseline(name) for name in ("barzilay", "readability", *PICKS)
        }
    if weights:
        systems["`gist`, trained on this set alone"] = partial(dev.solve, weights=weights)
    if dev.lang in {name.partition("/")[0] for name in TRAINED_ON}:
        systems["`transducer`"] = baseline("transducer", **dev.lengths)
    if dev.rate:
        systems["any pick: the first words"] = baseline("longest", **dev.lengths)
    return systems | {
        "`barzilay`, no rate": baseline("barzilay"),
        "`readability`, no rate": baseline("readability"),
        "any pick, no rate: the input": baseline("longest"),
    }


def train_weights(dev: DevSet, data: Path, folder: Path) -> Path:
    file = folder / "weights.zip"
    pairs = data / dev.name / "train.jsonl"
    options = ["--input", pairs, "--lang", dev.lang, "--mode", dev.mode, "--output", file]
    subprocess.run([sys.executable, "-m", "graphfuse", "train", "weights", *options], check=True)
    return file


def measure(dev: DevSet, data: Path) -> dict[str, str]:
    """A column of the table: each system's cell."""
    items = dev.parse(dev.read(data))
    with TemporaryDirectory() as folder:
        weights = train_weights(dev, data, Path(folder)) if dev.name in TRAINED_ON else None
        outputs = {
            name: [(result := attempt(system, item)) and result.text for item in items]
            for name, system in systems_for(dev, weights).items()
        }
    metrics = ["rouge1", "rouge2", "rate"]
    found = gf.evaluate(items, outputs, lang=dev.lang, metrics=metrics, samples=0)
    print(f"measured {dev.name}", file=sys.stderr)
    return {
        name: "{:.1f} / {:.1f} / {:.2f}".format(*(score.value for score in scores.values()))
        + (f", {found.failed[name]} failed" if found.failed[name] else "")
        for name, scores in found.scores.items()
    }


def table(task: str, columns: dict[DevSet, dict[str, str]]) -> str:
    header = [task, *(dev.name + (f", rate {dev.rate}" if dev.rate else "") for dev in columns)]
    fullest_first = sorted(columns.values(), key=len, reverse=True)
    names = dict.fromkeys(name for column in fullest_first for name in column)
    rows = [[name, *(column.get(name, "") for column in columns.values())] for name in names]
    return tabulate(rows, header, "github")


def main() -> None:
    arguments = argument_parser(__doc__, DEV_SETS).parse_args()
    sets = [dev for dev in DEV_SETS if dev.name in arguments.sets]
    # HiGHS hangs in a forked process.
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        columns = dict(
            zip(sets, pool.map(partial(measure, data=arguments.data), sets), strict=True)
        )
    tasks = dict.fromkeys(dev.task for dev in sets)
    tables = [table(task, {d: c for d, c in columns.items() if d.task == task}) for task in tasks]
    text = "\n\n".join([LEGEND, *tables])
    print(text)
    if len(sets) == len(DEV_SETS):
        marked = re.compile(f"{START}.*{END}", re.DOTALL)
        page, found = marked.subn(lambda _: f"{START}\n{text}\n{END}", PAGE.read_text("utf-8"))
        if not found:
            sys.exit(f"{PAGE} has no {START} and {END} to put the tables between")
        PAGE.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
