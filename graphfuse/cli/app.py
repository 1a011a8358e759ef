"""The list of commands, and the entry point that runs one."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Annotated

import typer

import graphfuse
from graphfuse.batch.collector import collect_less_often
from graphfuse.cli.help import SectionedCommand
from graphfuse.cli.option_groups import with_option_groups
from graphfuse.cli.reporting import reported

# What is typed, the function in this package that it runs, and its line in the help.
COMMANDS = {
    "fuse": ("fuse:fuse", "Fuse related sentences into one."),
    "compress": ("fuse:compress", "Shorten each sentence."),
    "group": ("group:group", "Find the related sentences in documents."),
    "summarize": ("summarize:summarize", "Summarize documents by fusing their sentences."),
    "explain": ("explain:explain", "Say why a word was kept or pruned."),
    "export": ("export:export", "Write a model, a graph or a fused tree to a file."),
    "constraints": ("constraints:constraints", "List the constraints."),
    "solvers": ("solvers:solvers", "List the solvers, and what each supports."),
    "bench": ("bench:bench", "Compare solvers and formulations."),
    "evaluate": ("evaluate:evaluate", "Score outputs against references."),
    "download": ("download:download", "Fetch the parser's models ahead of their first use."),
    "demo": ("demo:demo", "Run examples in three languages, and draw one."),
    "train stats": ("train:stats", "Count labels, words and trigrams in a corpus."),
    "train weights": ("train_weights:weights", "Learn edge weights from references."),
    "train lexicon": ("train:lexicon", "Index WordNet for a language."),
    "train transducer": ("train_transducer:transducer", "Train the tree transducer."),
    "ratings sheet": ("ratings:sheet", "Write a blinded sheet for raters."),
    "ratings report": ("ratings:report", "Analyse the filled sheets."),
}

# The first words of the commands that have two.
FAMILIES = {
    "ratings": "Prepare a human study, and read its results.",
    "train": "Build tables and weights from your own data.",
}


def main(args: Sequence[str] | None = None) -> None:
    """Run a command, and exit with 0 (all done), 1 (an item failed) or 2 (an unusable call)."""
    args = sys.argv[1:] if args is None else args
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Searching all of spaCy's and Pyomo's objects for cycles at the exit would take a second.
    atexit.register(gc.freeze)
    collect_less_often()
    called = next((arg for arg in args if not arg.startswith("-")), None)
    with reported():
        _build_app(called)(args, prog_name="graphfuse")


def _build_app(called: str | None) -> typer.Typer:
    """Only the command that is called gets loaded. The others are there to be listed."""
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,  # Importing rich for it would double the time that help takes.
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    families = {"": app}
    for name, (target, summary) in COMMANDS.items():
        family, _, last_word = name.rpartition(" ")
        if family not in families:
            families[family] = typer.Typer(help=FAMILIES[family], no_args_is_help=True)
            app.add_typer(families[family], name=family)
        register = families[family].command(last_word, cls=SectionedCommand, short_help=summary)
        if called == (family or name):
            register(with_option_groups(resolve_name(f"graphfuse.cli.{target}")))
        else:
            register(lambda: None)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"graphfuse {graphfuse.__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Fuse related sentences into one, or compress one into a shorter one.

    Start with `graphfuse demo`. `graphfuse COMMAND --help` lists a command's options.
    """
