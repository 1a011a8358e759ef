"""The list of commands, and the entry point that runs one."""

import io
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Annotated

import typer

import graphfuse
from graphfuse.cli.groups import with_option_groups
from graphfuse.cli.reporting import reported

# What is typed, and the function in this package that it runs. Help lists them in this order.
COMMANDS = {
    "fuse": "fuse:fuse",
    "compress": "fuse:compress",
    "group": "group:group",
    "summarize": "summarize:summarize",
    "explain": "explain:explain",
    "export": "export:export",
    "constraints": "constraints:constraints",
    "train stats": "train:stats",
    "train lexicon": "train:lexicon",
    "solvers": "solvers:solvers",
    "bench": "bench:bench",
    "download": "download:download",
    "evaluate": "evaluate:evaluate",
    "ratings sheet": "ratings:sheet",
    "ratings report": "ratings:report",
    "train transducer": "train_transducer:transducer",
    "demo": "demo:demo",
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
    # Only the command that runs is loaded; help and suggestions need them all.
    called = [name for name in COMMANDS if name.split()[:1] == list(args[:1])]
    with reported():
        _build_app(called or list(COMMANDS))(args, prog_name="graphfuse")


def _build_app(names: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,  # Importing rich for it would double the time that help takes.
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    families = {"": app}
    for name in names:
        family, _, last_word = name.rpartition(" ")
        if family not in families:
            families[family] = typer.Typer(help=FAMILIES[family], no_args_is_help=True)
            app.add_typer(families[family], name=family)
        command = resolve_name(f"graphfuse.cli.{COMMANDS[name]}")
        families[family].command(last_word)(with_option_groups(command))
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
    """Fuse related sentences into one, or compress one into a shorter one."""
