"""How a command runs a batch: its workers, its output and its exit code."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TextIO, get_args

from typer import Option

from graphfuse.batch.failures import Failure
from graphfuse.batch.items import Item
from graphfuse.batch.job import Job
from graphfuse.cli.progress import progress_bar
from graphfuse.cli.reporting import ExitCode, tell
from graphfuse.cli.results import Answer, Format, Writer, reserved_stdout
from graphfuse.errors import OptionError

Watcher = Callable[[Item, Answer | Failure, TextIO], None]


@dataclass(frozen=True)
class BatchOptions:
    format: Annotated[
        Format | None,
        Option(
            metavar="NAME", help="text, jsonl, csv or tsv; by default as --output ends, or text."
        ),
    ] = None
    output: Annotated[
        Path | None, Option(metavar="FILE", help="A new file for the results.", readable=False)
    ] = None
    resume: Annotated[bool, Option("--resume", help="Finish an interrupted --output.")] = False
    jobs: Annotated[int, Option(metavar="N", help="Local processes that share the work.")] = 1
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="A running Dask cluster to do the work.")
    ] = None

    def __post_init__(self) -> None:
        if self.resume and not (self.output and self.chosen_format == "jsonl"):
            raise OptionError("--resume needs --output and --format jsonl, whose rows have ids")

    @property
    def chosen_format(self) -> Format:
        suffix = self.output.suffix.lower() if self.output else ""
        named = (name for name in get_args(Format) if suffix == f".{name}")
        return self.format or next(named, "text")

    def run(
        self,
        job: Job[Answer],
        items: Iterable[Item],
        *,
        options: str,
        count: Callable[[], int | None] = lambda: None,
        watcher: Watcher | None = None,
    ) -> ExitCode:
        """Write each item's result, and then hand it and the output to `watcher`.

        `items` is a list where they were typed, and a stream where they come from a file.
        `count` gives their number for the progress bar, and `options` is the digest of the call's.
        """
        from graphfuse.batch.output import open_output, skip_finished
        from graphfuse.batch.running import run_batch

        is_alone = isinstance(items, Sized) and len(items) == 1
        remaining: Iterator[Item] = iter(items)
        done = failed = 0
        with ExitStack() as stack:
            file = stack.enter_context(reserved_stdout())
            if self.output:
                # Excel reads UTF-8 only after a byte order mark.
                encoding = "utf-8-sig" if self.chosen_format in ("csv", "tsv") else "utf-8"
                opened = open_output(self.output, resume=self.resume, encoding=encoding)
                file = stack.enter_context(opened)
            if self.resume:
                done, failed = skip_finished(file.buffer, remaining, options)
            writer = Writer(file, self.chosen_format, is_alone, options)
            # Results that scroll past on the terminal are progress enough.
            bar = progress_bar(count, done, wanted=not (is_alone or file.isatty()))
            advance = stack.enter_context(bar)
            results = run_batch(job, remaining, jobs=self.jobs, scheduler=self.scheduler)
            if self.output and self.chosen_format == "jsonl":
                stack.enter_context(_offering_resume())
            for item, result in stack.enter_context(closing(results)):
                writer.write(item, result)
                if watcher:
                    watcher(item, result, file)
                done, failed = done + 1, failed + isinstance(result, Failure)
                advance()
        if failed and not is_alone:
            tell(f"{failed:,} of {done:,} items failed")
        return ExitCode.ITEM_FAILED if failed else ExitCode.DONE


@contextmanager
def _offering_resume() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        tell("interrupted; run the same command with --resume to finish")
        raise
