"""`graphfuse train transducer`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from graphfuse.cli.inputs import InputOptions
from graphfuse.cli.options import Lang, Parser
from graphfuse.cli.reporting import tell
from graphfuse.errors import OptionError


def transducer(
    *,
    source: InputOptions,
    output: Annotated[Path, Option(metavar="FILE", help="Where to write it.")],
    lang: Lang = "en",
    parser: Parser = None,
    epochs: Annotated[int, Option(metavar="N", min=1, help="Passes over the pairs.")] = 4,
) -> None:
    """Train the tree transducer on sentences and their compressions."""
    from graphfuse.baselines.transducer.pairs import read_pairs
    from graphfuse.baselines.transducer.training import train

    if output.exists() or not output.parent.is_dir():
        raise OptionError(f"--output must be a new file in a folder that exists, not {output}")
    pairs, rewrites = read_pairs(source.items("fuse"), lang, parser, source.limits)
    trained = train(pairs, lang, epochs)
    trained.save(output)
    tell(
        f"{output}: {trained.grammar_size} rules from {len(pairs)} pairs; "
        f"{rewrites} references were left out as rewrites"
    )
