"""`graphfuse demo`."""

import shlex
from importlib.resources import as_file, files
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import graphfuse
from graphfuse.batch.items import Item
from graphfuse.cli.figures import Drawing
from graphfuse.cli.reporting import tell

if TYPE_CHECKING:
    from graphfuse.fusion import Fusion


def demo(
    draw: Annotated[
        Path, Option(metavar="FILE", help="Where to write a figure of the first example.")
    ] = Path("demo.svg"),
) -> None:
    """Run a few examples in three languages, and draw one."""
    from graphfuse.batch.reading import read_items

    Drawing().check(draw)
    with as_file(files("graphfuse") / "data" / "examples.jsonl") as path:
        fusions = [_run(example) for example in read_items(path)]
    Drawing().save(fusions[0].graph_with_reasons(), draw)
    tell(f"The first example is drawn in {draw}.")


def _run(example: Item) -> "Fusion":
    """Print the example as the command that repeats it, and then its result."""
    task, options = example.meta["task"], example.meta["options"]
    flags = [f"--{name.replace('_', '-')} {value}" for name, value in options.items()]
    print("#", example.meta["about"])
    print("$ graphfuse", task, *flags, shlex.join(map(str, example.sentences)), flush=True)
    if task == "fuse":
        fusion = graphfuse.fuse(example.sentences, **options)
    else:
        fusion = graphfuse.compress(example.sentences[0], **options)
    print(fusion.text, end="\n\n", flush=True)
    return fusion
