"""A progress bar, for a person who is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(
    count: Callable[[], int | None], done: int, *, wanted: bool
) -> Iterator[Callable[[], None]]:
    """Yields the function to call after each item. `count` runs only if the bar is shown."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=count(), completed=done)
        yield lambda: bar.advance(task)
