"""A stream of items in, and their results out in the same order, in bounded memory."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from typing import TypeVar

from graphfuse.batch.failures import Failure
from graphfuse.batch.items import Item
from graphfuse.batch.job import Job
from graphfuse.batch.pools import DaskPool, LocalPool, Pool, Receipt, WorkerLostError
from graphfuse.errors import InputError, OptionError

T = TypeVar("T")

# Characters in a chunk. The parser gains little beyond this.
_FULL_CHUNK = 16_000


def run_batch(
    job: Job[T], items: Iterable[Item], *, jobs: int = 1, scheduler: str | None = None
) -> Generator[tuple[Item, T | Failure], None, None]:
    """Each item with its result: from this process, `jobs` local ones, or a Dask cluster."""
    if jobs < 1:
        raise OptionError(f"jobs must be at least 1, not {jobs}")
    if scheduler and jobs > 1:
        raise OptionError("give jobs or scheduler, not both; a cluster has its own workers")
    faults: list[InputError] = []
    chunks = _chunks(_until_fault(items, faults))
    if scheduler or jobs > 1:
        with DaskPool(job, scheduler) if scheduler else LocalPool(job, jobs) as pool:
            yield from _run_on(pool, chunks)
    else:
        for chunk in chunks:
            yield from zip(chunk, job(chunk), strict=True)
    if faults:
        raise faults[0]


def _until_fault(items: Iterable[Item], faults: list[InputError]) -> Iterator[Item]:
    """Hold back an error in the file until the items above it are done."""
    try:
        yield from items
    except InputError as fault:
        faults.append(fault)


def _chunks(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Chunks start small, so that a first result comes at once and a short file is shared out."""
    chunk: list[Item] = []
    size, budget = 0, 1
    for item in items:
        chunk.append(item)
        size += item.size
        if size >= budget:
            yield chunk
            chunk, size, budget = [], 0, min(2 * size, _FULL_CHUNK)
    if chunk:
        yield chunk


def _run_on(pool: Pool[T], chunks: Iterator[list[Item]]) -> Iterator[tuple[Item, T | Failure]]:
    pending: deque[tuple[list[Item], Receipt[T]]] = deque()
    for chunk in chunks:
        pending.append((chunk, pool.submit(chunk)))
        while len(pending) > pool.capacity:
            yield from _collect(pool, *pending.popleft())
    while pending:
        yield from _collect(pool, *pending.popleft())


def _collect(
    pool: Pool[T], chunk: list[Item], receipt: Receipt[T]
) -> Iterator[tuple[Item, T | Failure]]:
    try:
        results = pool.results(receipt)
    except WorkerLostError:
        results = _retry(pool, chunk)
    return zip(chunk, results, strict=True)


def _retry(pool: Pool[T], chunk: list[Item]) -> list[T | Failure]:
    """Run a lost chunk again, halving it until an item that kills its worker stands alone."""
    # A death ends all the work in flight, so only the second try is sure to run undisturbed.
    for _ in range(2 if len(chunk) == 1 else 1):
        try:
            return pool.results(pool.submit(chunk))
        except WorkerLostError:
            continue
    if len(chunk) == 1:
        return [Failure("error", "each worker that took this item died; it may lack memory")]
    middle = len(chunk) // 2
    return _retry(pool, chunk[:middle]) + _retry(pool, chunk[middle:])
