"""Where a command's input comes from, and how large it may be."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Annotated

from typer import Argument, Option

from graphfuse.batch.items import Item, Task
from graphfuse.errors import OptionError
from graphfuse.limits import Limits

_DEFAULT = Limits()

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
    sizes: LimitOptions

    @property
    def limits(self) -> Limits:
        return Limits(**asdict(self.sizes))

    def items(
        self, task: Task, sentences: list[str] | None = None, *, strict: bool = True
    ) -> Iterator[Item]:
        """The items of --input, or else of the sentences typed on the command line."""
        from graphfuse.batch.reading import read_items

        if sentences and self.input:
            raise OptionError("give sentences or --input, not both")
        if self.input:
            return read_items(
                self.input,
                task=task,
                input_format=self.input_format,
                limits=self.limits,
                strict=strict,
            )
        if not sentences:
            raise OptionError("there is no input; give it as arguments, or use --input FILE")
        groups = [[sentence] for sentence in sentences] if task == "compress" else [sentences]
        return (Item(str(number), tuple(group)) for number, group in enumerate(groups, 1))
