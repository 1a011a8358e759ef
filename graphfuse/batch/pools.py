"""Other processes to run a job in: on this machine, or on a Dask cluster."""

import os
import pickle
import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import contextmanager
from typing import Generic, Self, TypeAlias, TypeVar

from graphfuse.batch import worker
from graphfuse.batch.failures import Failure
from graphfuse.batch.items import Item
from graphfuse.batch.job import Job
from graphfuse.errors import OptionError, ResourceError

T = TypeVar("T")

Receipt: TypeAlias = Future[tuple[list[T | Failure], list[Warning | str]]]

# Results leave in order, so the other workers need chunks in hand while one is slow.
_CHUNKS_A_WORKER = 4
_CONNECT_SECONDS = 10
# Each worker has one core; a linear algebra library would start a thread for every core.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class WorkerLostError(Exception):
    """A worker died, and a chunk's results with it."""


class Pool(ABC, Generic[T]):
    """Sends chunks to an executor, and brings back their results and warnings."""

    _executor: Executor
    _death: type[Exception]

    def __init__(self, job: Job[T]) -> None:
        import cloudpickle

        try:
            # Unlike pickle, this carries rules that were defined in a script or a notebook.
            self._packed_job = cloudpickle.dumps(job)
        except (pickle.PicklingError, TypeError) as error:
            raise OptionError(f"an option cannot be sent to the workers: {error}") from error
        self._warned: set[str] = set()

    @property
    @abstractmethod
    def capacity(self) -> int:
        """How many chunks to keep in flight."""

    @abstractmethod
    def close(self, *, abruptly: bool) -> None:
        """Let the workers go, or with `abruptly` stop them in the middle of their chunks."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self.close(abruptly=error_type is not None)

    def submit(self, chunk: Sequence[Item]) -> Receipt[T]:
        return self._executor.submit(worker.run_chunk, self._packed_job, chunk)

    def results(self, receipt: Receipt[T]) -> list[T | Failure]:
        try:
            results, caught = receipt.result()
        except self._death as error:
            raise WorkerLostError from error
        for warning in caught:
            if str(warning) not in self._warned:
                self._warned.add(str(warning))
                warnings.warn(warning, stacklevel=2)
        return results


class LocalPool(Pool[T]):
    """Fresh interpreters, since HiGHS hangs in a forked copy of a process that has used it."""

    def __init__(self, job: Job[T], workers: int) -> None:
        from loky.process_executor import TerminatedWorkerError

        super().__init__(job)
        self._workers = workers
        self._death = TerminatedWorkerError
        self._start()

    @property
    def capacity(self) -> int:
        return _CHUNKS_A_WORKER * self._workers

    def submit(self, chunk: Sequence[Item]) -> Receipt[T]:
        try:
            return super().submit(chunk)
        except BrokenExecutor:
            self.close(abruptly=True)
            self._start()
            return super().submit(chunk)

    def close(self, *, abruptly: bool) -> None:
        self._processes.shutdown(kill_workers=abruptly)

    def _start(self) -> None:
        from loky import ProcessPoolExecutor

        self._executor = self._processes = ProcessPoolExecutor(
            self._workers, initializer=worker.start, initargs=(os.getpid(),), env=_ONE_THREAD
        )


class DaskPool(Pool[T]):
    """A cluster that someone else runs. It replaces its own workers."""

    def __init__(self, job: Job[T], address: str) -> None:
        try:
            from distributed import Client, KilledWorker
        except ImportError as error:
            raise ResourceError("a scheduler needs Dask: pip install distributed") from error

        super().__init__(job)
        self._address = address
        try:
            with self._connection():
                self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            raise OptionError(f"{address!r} is no scheduler's address: {error}") from error
        self._executor = self._client.get_executor(pure=False)
        self._death = KilledWorker
        if not self._client.nthreads():
            warnings.warn(f"the scheduler at {address} has no workers yet; waiting", stacklevel=2)

    @property
    def capacity(self) -> int:
        with self._connection():
            return _CHUNKS_A_WORKER * max(1, len(self._client.nthreads()))

    def results(self, receipt: Receipt[T]) -> list[T | Failure]:
        with self._connection():
            return super().results(receipt)

    def close(self, *, abruptly: bool) -> None:
        self._client.close()  # The scheduler then drops whatever is unfinished.

    @contextmanager
    def _connection(self) -> Iterator[None]:
        try:
            yield
        except (OSError, CancelledError) as error:
            raise ResourceError(f"no answer from a Dask scheduler at {self._address}") from error
