"""The `graphfuse` command: one thin module for each subcommand."""

from graphfuse.cli.app import main

__all__ = ["main"]
