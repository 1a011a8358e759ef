"""Errors and warnings as one plain line on standard error, and the exit codes that go with them."""

import os
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import partial

from graphfuse.errors import GraphfuseError, SolveError

_WARNINGS_A_KIND = 3


class ExitCode(IntEnum):
    DONE = 0
    ITEM_FAILED = 1
    UNUSABLE = 2


def tell(message: object) -> None:
    """Say something that is not a result."""
    print(message, file=sys.stderr)


@contextmanager
def reported() -> Iterator[None]:
    """Turn what a user can put right into a message. A bug keeps its traceback."""
    with warnings.catch_warnings():
        warnings.showwarning = partial(_show_warning, Counter())
        try:
            try:
                yield
            finally:
                _flush_results()
        except BrokenPipeError:
            sys.exit(ExitCode.ITEM_FAILED)  # The reader has left, as `head` does.
        except GraphfuseError as error:
            tell(f"error: {error}")
            sys.exit(ExitCode.ITEM_FAILED if isinstance(error, SolveError) else ExitCode.UNUSABLE)
        except OSError as error:
            path = f"{error.filename}: " if error.filename else ""
            tell(f"error: {path}{error.strerror or error}")
            sys.exit(ExitCode.UNUSABLE)


def _show_warning(
    shown: Counter[object], message: Warning | str, *origin: object, **_: object
) -> None:
    """A long file can earn the same kind of warning on every page, so only the first few show."""
    shown[origin] += 1
    if shown[origin] <= _WARNINGS_A_KIND:
        tell(f"warning: {message}")
    if shown[origin] == _WARNINGS_A_KIND + 1:
        tell("warning: more of that kind follow, and are not shown")


def _flush_results() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would print a traceback of the same error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
