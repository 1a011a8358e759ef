"""Where a command's input comes from, and how large it may be."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from graphfuse.batch.items import Item, Task
from graphfuse.errors import InputError, OptionError
from graphfuse.limits import Limits

_DEFAULT = Limits()
_FILE_NAME = re.compile(r"-|\S+\.(jsonl|txt|conllu|csv|tsv|xlsx?)", re.IGNORECASE)

Sentences = Annotated[
    list[str] | None, Argument(metavar="SENTENCE", help="The input, in place of --input.")
]
InputFile = Annotated[
    str | None,
    Option(metavar="FILE", help="A .jsonl, .txt, .conllu, .csv or .tsv file; - is standard input."),
]
InputFormat = Annotated[
    str | None, Option(metavar="NAME", help="The input's format, where no extension tells it.")
]
Columns = Annotated[
    str | None,
    Option(metavar="A,B", help="A table's columns of sentences, by name or by number from 1."),
]


@dataclass(frozen=True)
class LimitOptions:
    max_sentence_words: Annotated[int, Option(metavar="N", help="Refuse a longer sentence.")] = (
        _DEFAULT.max_sentence_words
    )
    max_group_sentences: Annotated[int, Option(metavar="N", help="Refuse a larger group.")] = (
        _DEFAULT.max_group_sentences
    )
    max_line_bytes: Annotated[int, Option(metavar="N", help="Refuse a longer input line.")] = (
        _DEFAULT.max_line_bytes
    )


@dataclass(frozen=True, kw_only=True)
class InputOptions:
    input: InputFile = None
    input_format: InputFormat = None
    columns: Columns = None
    sizes: LimitOptions

    @property
    def limits(self) -> Limits:
        return Limits(**asdict(self.sizes))

    def items(self, task: Task, sentences: list[str] | None = None) -> Iterator[Item]:
        """The items of --input, or else of the typed sentences. A bad row is an error."""
        return iter(self._items(task, sentences, strict=True))

    def batch(self, task: Task, sentences: list[str] | None = None) -> Iterable[Item]:
        """The same for `BatchOptions.run`, in which a bad row fails alone."""
        return self._items(task, sentences, strict=False)

    def count(self, task: Task) -> int | None:
        """How many items --input has, if it can be read twice."""
        if not (self.input and Path(self.input).is_file()):
            return None
        try:
            with warnings.catch_warnings(action="ignore"):  # The batch gives them.
                return sum(1 for _ in self.batch(task))
        except InputError:
            return None  # The batch reports it, after the items above it.

    def _items(self, task: Task, sentences: list[str] | None, *, strict: bool) -> Iterable[Item]:
        from graphfuse.batch.reading import read_items

        if sentences and self.input:
            raise OptionError("give sentences or --input, not both")
        if self.input:
            return read_items(
                self.input,
                task=task,
                input_format=self.input_format,
                columns=_column_names(self.columns),
                limits=self.limits,
                strict=strict,
            )
        if self.columns is not None:
            raise OptionError("--columns needs a table as --input")
        return _typed_items(task, sentences or [])


def _column_names(listing: str | None) -> list[str]:
    if listing is None:
        return []
    names = [name.strip() for name in next(csv.reader([listing.replace("\n", " ")]))]
    if not names or not all(names):
        raise OptionError(f"--columns takes names or numbers between commas, not {listing!r}")
    return names


def _typed_items(task: Task, sentences: list[str]) -> list[Item]:
    if not sentences:
        raise OptionError("there is no input; give it as arguments, or use --input FILE")
    for sentence in sentences:
        if _FILE_NAME.fullmatch(sentence):
            raise OptionError(f"{sentence} is no sentence; to read a file, give --input {sentence}")
    groups = [[sentence] for sentence in sentences] if task == "compress" else [sentences]
    return [Item(str(number), tuple(group)) for number, group in enumerate(groups, 1)]
