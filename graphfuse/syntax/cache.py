"""Fetching spaCy's models from conda-forge."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from graphfuse import downloads
from graphfuse.errors import ResourceError

if TYPE_CHECKING:
    from rattler import RepoDataRecord

CHANNEL = "conda-forge"
SPACY_SERIES = "3.8"
_CHUNK_BYTES = 2**16


def cached_model(name: str) -> Path:
    """The folder of the spaCy model `name`, which is fetched if it is not in the cache."""
    remedy = (
        f"With a network, run `graphfuse download --parser {name}`; GRAPHFUSE_HOME moves the "
        "cache, which can be copied between machines. CoNLL-U input needs no model"
    )
    what = f"the spaCy model {name} is not installed. It"
    return downloads.cached_folder(f"{name}-{SPACY_SERIES}", what, remedy, partial(_fetch, name))


def _fetch(name: str, scratch: Path) -> Path:
    import requests
    from rattler.package_streaming import extract
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    columns = f"Fetching {name}", BarColumn(), DownloadColumn()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        task = progress.add_task(name, total=None)
        record = _newest_release(name, scratch / "index")
        progress.update(task, total=record.size)
        archive = scratch / record.file_name
        # The time-out of rattler's client is for a whole file, so it would cut off a slow line.
        response = requests.get(record.url, stream=True, timeout=downloads.STALL_SECONDS)
        with response, archive.open("wb") as file:
            response.raise_for_status()
            for chunk in response.iter_content(_CHUNK_BYTES):
                progress.advance(task, file.write(chunk))
    sha256, _ = extract(archive, scratch / "package")
    if sha256 != record.sha256:
        raise ResourceError(f"{record.file_name} does not match its checksum")
    (config,) = scratch.glob(f"package/site-packages/{name}/*/config.cfg")
    return config.parent


def _newest_release(name: str, index: Path) -> "RepoDataRecord":
    package = f"spacy-model-{name} {SPACY_SERIES}.*"
    stop: Future[None] = Future()
    # A thread of its own, because a notebook's thread already runs an event loop.
    with ThreadPoolExecutor(1) as thread:
        try:
            records = thread.submit(asyncio.run, _releases(package, index, stop)).result()
        finally:
            stop.cancel()  # After Ctrl-C, leaving this block would else wait for the server.
    if not records:
        raise ResourceError(f"{CHANNEL} has no {package}")
    return max(records, key=lambda record: (record.version, record.build_number))


async def _releases(package: str, index: Path, stop: Future[None]) -> "list[RepoDataRecord]":
    from rattler import Gateway

    query = asyncio.create_task(
        Gateway(index).query([CHANNEL], ["noarch"], [package], recursive=False)
    )
    asyncio.wrap_future(stop).add_done_callback(lambda _: query.cancel())
    try:
        (records,) = await asyncio.wait_for(query, 2 * downloads.STALL_SECONDS)
    except TimeoutError:
        raise TimeoutError(f"the index of {CHANNEL} timed out") from None
    return list(records)
