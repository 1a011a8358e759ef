"""Run every mode and baseline on every development set, and rewrite the tables in the manual.

With --sets, the tables are printed and the manual is left alone.
"""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from devsets import DEV_SETS, DevSet, argument_parser, attempt, write_rows
from manual import rewrite_section
from tabulate import tabulate

import graphfuse as gf
from graphfuse.batch.items import Item
from graphfuse.scoring.weight_files import save_weights
from graphfuse.training.weights import train_weights

MODES = {
    "fuse": ("union", "intersection", "filippova"),
    "compress": ("gist", "skeleton", "filippova"),
}
FUSION_BASELINES = ("barzilay", "readability", "shortest", "longest", "central", "concatenate")
# The shipped transducers were trained on these sets alone, so the model is trained beside them.
TRANSDUCER_SETS = {"en": "en/clarke-written", "zh": "zh/som-ncscm"}
METRICS = ("rouge1", "rouge2", "rate")

System = Callable[[Sequence[Any]], Any]
Column = dict[str, str]


def baseline(dev: DevSet, name: str, **options: Any) -> System:
    return partial(gf.run_baseline, name, lang=dev.lang, **options)


def compression_baselines(dev: DevSet, items: Sequence[Item]) -> dict[str, System]:
    references = {"references": [item.references[0] for item in items]}
    found = gf.evaluate(items, references, lang=dev.lang, metrics=["rate"], samples=0)
    rate = dev.rate or found.scores["references"]["rate"].value
    trained = {"transducer": baseline(dev, "transducer", **dev.lengths)}
    return (trained if dev.lang in TRANSDUCER_SETS else {}) | {
        "first words": baseline(dev, "longest", rate=rate),
        "barzilay": baseline(dev, "barzilay"),
        "readability": baseline(dev, "readability"),
        "whole input": baseline(dev, "longest"),
    }


def retrained(dev: DevSet, data: Path, folder: Path) -> System:
    """The model, with weights learned from this set's training split alone."""
    items = dev.parse(dev.read(data, "train"))
    file = folder / "weights.zip"
    examples = [(item.sentences, item.references) for item in items]
    save_weights(train_weights(examples, dev.lang), file)
    return partial(dev.solve, weights=file)


def systems_for(dev: DevSet, items: Sequence[Item], data: Path, folder: Path) -> dict[str, System]:
    systems: dict[str, System] = {mode: partial(dev.solve, mode=mode) for mode in MODES[dev.task]}
    if dev.task == "fuse":
        return systems | {name: baseline(dev, name) for name in FUSION_BASELINES}
    if dev.name in TRANSDUCER_SETS.values():
        systems["gist, retrained"] = retrained(dev, data, folder)
    return systems | compression_baselines(dev, items)


def measure(dev: DevSet, data: Path, keep_in: Path | None) -> Column:
    items = dev.parse(dev.read(data))
    with TemporaryDirectory() as folder:
        outputs = {
            name: {item.id: (result := attempt(system, item)) and result.text for item in items}
            for name, system in systems_for(dev, items, data, Path(folder)).items()
        }
    if keep_in:
        for name, texts in outputs.items():
            rows = ({"id": item_id, "text": text} for item_id, text in texts.items())
            write_rows(keep_in / dev.name / f"{name}.jsonl", rows)
    found = gf.evaluate(items, outputs, lang=dev.lang, metrics=METRICS, samples=0)
    print(f"measured {dev.name}", file=sys.stderr)
    return {
        name: "{:.1f} / {:.1f} / {:.2f}".format(*(score.value for score in scores.values()))
        + (f", {found.failed[name]} failed" if found.failed[name] else "")
        for name, scores in found.scores.items()
    }


def table(task: str, columns: dict[DevSet, Column]) -> str:
    header = [task, *(dev.name + (f", rate {dev.rate}" if dev.rate else "") for dev in columns)]
    fullest_first = sorted(columns.values(), key=len, reverse=True)
    names = dict.fromkeys(name for column in fullest_first for name in column)
    rows = [[name, *(column.get(name, "") for column in columns.values())] for name in names]
    return tabulate(rows, header, "github")


def main() -> None:
    parser = argument_parser(__doc__, DEV_SETS)
    parser.add_argument("--outputs", type=Path, help="a folder to keep every system's outputs in")
    arguments = parser.parse_args()
    sets = [dev for dev in DEV_SETS if dev.name in arguments.sets]
    run = partial(measure, data=arguments.data, keep_in=arguments.outputs)
    # HiGHS hangs in a forked process.
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        columns = dict(zip(sets, pool.map(run, sets), strict=True))
    text = "\n\n".join(
        table(task, {dev: column for dev, column in columns.items() if dev.task == task})
        for task in dict.fromkeys(dev.task for dev in sets)
    )
    print(text)
    if len(sets) == len(DEV_SETS):
        rewrite_section("quality.md", "quality tables", text)


if __name__ == "__main__":
    main()
