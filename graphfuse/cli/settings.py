"""The options of a call that bear on its results."""

from dataclasses import fields
from pathlib import Path

from typer import Context

from graphfuse.batch.origins import digest
from graphfuse.cli.batches import BatchOptions
from graphfuse.cli.figures import FigureOptions

_INPUT = (
    "sentences",
    "files",
    "input",
    "input_format",
    "columns",
)  # Each row has a digest of its own.
_OUTPUT = tuple(field.name for group in (BatchOptions, FigureOptions) for field in fields(group))
_FILES = "weights", "statistics", "transducer", "plugin"


def settings_digest(context: Context) -> str:
    """Defaults are left out, so that a new option changes no digest. A file counts by content."""
    defaults = {parameter.name: parameter.default for parameter in context.command.params}
    settings = {
        name: _content(value) if name in _FILES else value
        for name, value in context.params.items()
        if name not in _INPUT + _OUTPUT and value not in (defaults[name], None, (), [])
    }
    return digest([context.info_name, settings])


def _content(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_content, value))
    path = Path(str(value))
    return digest(path.read_bytes()) if path.is_file() else value
