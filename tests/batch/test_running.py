"""The machinery of a batch, with work that needs no parser."""

import itertools
import os
import signal
import socket
import threading
import warnings

import pytest

from graphfuse import (
    Failure,
    InfeasibleError,
    InputError,
    OptionError,
    ResourceError,
    TimeLimitError,
)
from graphfuse.batch.items import Item
from graphfuse.batch.job import Job
from graphfuse.batch.running import run_batch


def items(count):
    return [Item(number, documents=("word " * 400,)) for number in range(count)]


def results(work, given, **where):
    return [result for _, result in run_batch(Job(work, {}), given, **where)]


@pytest.fixture(params=["here", "processes", "cluster"])
def where(request):
    if request.param == "cluster":
        return {"scheduler": request.getfixturevalue("scheduler")}
    return {"jobs": 2 if request.param == "processes" else 1}


def test_results_keep_their_order_and_failures_their_place(where):
    errors = {3: InfeasibleError("clash"), 50: TimeLimitError("late"), 51: KeyError("bug")}

    def work(item):
        if item.id in errors:
            raise errors[item.id]
        return item.id

    done = results(work, [*items(200), Item("bad", error="unreadable")], **where)
    assert done.pop() == Failure("error", "unreadable")
    assert "unexpected KeyError" in done.pop(51).error
    assert done.pop(50) == Failure("timeout", "late")
    assert done.pop(3) == Failure("infeasible", "clash")
    assert done == [number for number in range(200) if number not in errors]


def test_an_unusable_option_ends_the_batch(where):
    def work(item):
        raise OptionError("no such mode")

    with pytest.raises(OptionError, match="no such mode"):
        results(work, items(50), **where)


def test_an_endless_input_is_read_only_as_far_as_needed(where):
    numbers = itertools.count()
    endless = (Item(number, documents=("word " * 400,)) for number in numbers)
    batch = run_batch(Job(lambda item: item.id, {}), endless, **where)
    assert [result for _, result in itertools.islice(batch, 100)] == list(range(100))
    batch.close()
    assert next(numbers) < 200


def test_a_fault_in_the_file_comes_after_the_items_above_it():
    def cut_short():
        yield from items(30)
        raise InputError("line 31")

    batch = run_batch(Job(lambda item: item.id, {}), cut_short(), jobs=2)
    assert [result for _, result in itertools.islice(batch, 30)] == list(range(30))
    with pytest.raises(InputError, match="line 31"):
        next(batch)


def test_a_warning_from_the_workers_arrives_once():
    def work(item):
        warnings.warn("wrong language", stacklevel=1)
        return os.getpid()

    with pytest.warns(UserWarning, match="wrong language") as caught:
        workers = set(results(work, items(100), jobs=2))
    assert len(caught) == 1
    assert os.getpid() not in workers


@pytest.mark.parametrize("where", ["processes", "cluster"], indirect=True)
def test_the_items_of_a_killed_worker_are_run_again(where, tmp_path):
    fuse_blown = tmp_path / "killed"

    def work(item):
        if item.id == 20 and not fuse_blown.exists():
            fuse_blown.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return item.id

    assert results(work, items(100), **where) == list(range(100))
    assert fuse_blown.exists()


def test_an_item_that_kills_every_worker_fails_alone():
    def work(item):
        if item.id == 2:
            os.kill(os.getpid(), signal.SIGKILL)
        return item.id

    done = results(work, items(60), jobs=2)
    assert "died" in done.pop(2).error
    assert done == [0, 1, *range(3, 60)]


def test_an_option_that_cannot_travel_is_refused():
    with pytest.raises(OptionError, match="cannot be sent"):
        next(run_batch(Job(print, {"lock": threading.Lock()}), items(1), jobs=2))


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("graphfuse.batch.pools._CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(ResourceError, match=address):
            results(print, items(1), scheduler=address)
