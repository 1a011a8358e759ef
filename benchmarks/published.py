"""Score the systems in examples/ beside graphfuse and its oracle, for the manual."""

import runpy
from functools import partial
from pathlib import Path

from devsets import DEV_SETS, argument_parser, attempt, write_rows
from manual import rewrite_section
from tabulate import tabulate

import graphfuse as gf

EXAMPLES = Path(__file__).parents[1] / "examples"
SETS = [dev for dev in DEV_SETS if dev.name in {"en/clarke-written", "en/pyramid-fusion"}]
TRAINING_ITEMS, TEST_ITEMS = 100, 100

clarke = runpy.run_path(str(EXAMPLES / "clarke_lapata.py"))
thadani = runpy.run_path(str(EXAMPLES / "thadani_mckeown.py"))


def sample(dev, data, split, count):
    """Items at even steps through the split."""
    items = dev.read(data, split)
    return dev.parse([items[at * len(items) // count] for at in range(count)])


def words(sentences):
    """In both training sets the median reference is about 0.7 of its shortest input."""
    return max(1, int(0.7 * min(map(thadani["count_words"], sentences))))


def lengths(sentences):
    most = None if sentences[1:] else words(sentences)
    return {"min_words": words(sentences), "max_words": most, "closest": True}


def systems_for(dev, data):
    training = sample(dev, data, "train", TRAINING_ITEMS)
    learned = thadani["train"]((item.sentences, item.references[0]) for item in training)
    systems = {"Thadani & McKeown": lambda s: thadani["predict"](learned, s, words(s))}
    if dev.task == "compress":
        systems["Clarke & Lapata"] = lambda s: clarke["compress"](s[0], words(s))
    return systems | {"graphfuse": lambda s: dev.solve(s, **lengths(s))}


def oracle(dev, reference, sentences):
    graph = gf.build_graph(sentences, task=dev.task, mode=dev.mode)
    return gf.oracle(graph, reference, **lengths(sentences))


def measure(dev, data, keep_in):
    items = sample(dev, data, "dev", TEST_ITEMS)
    results = {
        name: [attempt(system, item) for item in items]
        for name, system in systems_for(dev, data).items()
    }
    results["oracle"] = [attempt(partial(oracle, dev, i.references[0]), i) for i in items]
    texts = {name: [each and each.text for each in found] for name, found in results.items()}
    if keep_in:
        rows = ({name: texts[name][at] for name in texts} for at in range(len(items)))
        write_rows(keep_in / f"{dev.name}.jsonl", rows)
    found = gf.evaluate(items, texts, metrics=("rouge1", "rouge2", "rate"), samples=0)
    return {
        name: "{:.1f} / {:.1f} / {:.2f}".format(*(score.value for score in scores.values()))
        + (f", {found.failed[name]} failed" if found.failed[name] else "")
        for name, scores in found.scores.items()
    }


def main():
    parser = argument_parser(__doc__, SETS)
    parser.add_argument("--outputs", type=Path, help="a folder to keep the sentences in")
    arguments = parser.parse_args()
    sets = [dev for dev in SETS if dev.name in arguments.sets]
    columns = [measure(dev, arguments.data, arguments.outputs) for dev in sets]
    names = max(columns, key=len)
    rows = [[name, *(column.get(name, "") for column in columns)] for name in names]
    print(text := tabulate(rows, ["", *(dev.name for dev in sets)], "github"))
    if sets == SETS:
        rewrite_section("quality.md", "published table", text)


if __name__ == "__main__":
    main()
