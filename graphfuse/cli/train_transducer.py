"""`graphfuse train transducer`."""

from typing import Annotated

from typer import Option

from graphfuse.cli.inputs import InputOptions
from graphfuse.cli.options import Lang, Parser
from graphfuse.cli.progress import progress_bar
from graphfuse.cli.reporting import tell
from graphfuse.cli.train import Output, check_output
from graphfuse.codes import language_code


def transducer(
    *,
    source: InputOptions,
    output: Output,
    lang: Lang = "en",
    parser: Parser = None,
    epochs: Annotated[int, Option(metavar="N", min=1, help="Passes over the pairs.")] = 3,
) -> None:
    """Train the tree transducer on sentences and their compressions."""
    from graphfuse.baselines.transducer.pairs import read_pairs
    from graphfuse.baselines.transducer.training import train

    check_output(output)
    pairs, rewrites = read_pairs(source.items("fuse"), lang, parser, source.limits)
    with progress_bar(lambda: epochs * len(pairs), 0, wanted=True) as advance:
        trained = train(pairs, language_code(lang), epochs, advance)
    trained.save(output)
    tell(
        f"{output}: {trained.grammar_size} rules from {len(pairs)} pairs; "
        f"{rewrites} references were left out as rewrites"
    )
