"""Tunes Python's garbage collector, in the processes that are graphfuse's own."""

import gc

#: About what five unions leave behind.
_YOUNG_OBJECTS = 10_000


def collect_less_often() -> None:
    """Let a fusion's objects die young.

    At the default threshold, those in use count as long-lived, and soon set off a search of all
    that spaCy and Pyomo hold.
    """
    gc.set_threshold(max(_YOUNG_OBJECTS, gc.get_threshold()[0]))
