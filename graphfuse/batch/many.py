"""`fuse` and `compress` for a stream of inputs."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Unpack

from graphfuse import pipeline
from graphfuse.batch.failures import Failure
from graphfuse.batch.items import Item, Task
from graphfuse.batch.job import Job
from graphfuse.batch.running import run_batch
from graphfuse.errors import InputError
from graphfuse.fusion import Fusion
from graphfuse.options import Options


def fuse_many(
    groups: Iterable[Any],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Iterator[Fusion | Failure]:
    """Fuse each group, lazily and in order. A group that fails gives a `Failure`.

    Args:
        groups: Lists of sentences, or rows such as `{"sentences": [...], "topic": "sport"}`,
            whose other keys reach constraints as `meta`.
        jobs: How many local processes share the work.
        scheduler: The address of a Dask scheduler whose workers do it instead.
        options: Those of `fuse`.
    """
    items = _items(groups, "fuse")
    done = run_batch(Job(fuse_item, options), items, jobs=jobs, scheduler=scheduler)
    return (result for _, result in done)


def compress_many(
    sentences: Iterable[Any],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Iterator[Fusion | Failure]:
    """Compress each sentence, lazily and in order. The arguments are as for `fuse_many`."""
    items = (each for item in _items(sentences, "compress") for each in item.each_sentence())
    done = run_batch(Job(compress_item, options), items, jobs=jobs, scheduler=scheduler)
    return (result for _, result in done)


def fuse_item(item: Item, **options: Any) -> Fusion:
    return pipeline.run("fuse", item.sentences, _with_meta(item, options))


def compress_item(item: Item, **options: Any) -> Fusion:
    return pipeline.run("compress", item.sentences[:1], _with_meta(item, options))


def _with_meta(item: Item, options: Mapping[str, Any]) -> Any:
    return {**options, "meta": {**(options.get("meta") or {}), **item.meta}}


def _items(inputs: Iterable[Any], task: Task) -> Iterator[Item]:
    if isinstance(inputs, str | Mapping):
        raise InputError(f"{task}_many takes many inputs; for one, call {task}")
    for number, given in enumerate(inputs, 1):
        if task == "fuse" and isinstance(given, str):
            raise InputError("fuse_many takes lists of sentences; for one such list, call fuse")
        sentences = [given] if task == "compress" else given
        row = given if isinstance(given, Mapping) else {"sentences": sentences}
        yield Item.from_row(row, number, task, f"item {number}")
