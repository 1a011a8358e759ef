"""Keeps small matrix products on one thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

# The limit holds for the whole process, so threads take turns in setting it.
_TURN = threading.RLock()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """BLAS's helper threads cost more than they save here, and spin long after each product."""
    with _TURN, _blas().limit(limits=1):
        yield


@cache
def _blas() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
