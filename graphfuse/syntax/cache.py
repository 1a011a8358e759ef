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


def cached_model(name: str) -> Path:
    """The folder of the spaCy model `name`, which is fetched if it is not in the cache."""
    remedy = (
        f"With a network, run `graphfuse download --parser {name}`; GRAPHFUSE_HOME moves the "
        "cache, which can be copied between machines. CoNLL-U input needs no model"
    )
    what = f"the spaCy model {name} is not installed. It"
    return downloads.cached_folder(f"{name}-{SPACY_SERIES}", what, remedy, partial(_fetch, name))


def _fetch(name: str, scratch: Path) -> Path:
    from rattler.package_streaming import extract

    record = _newest_release(name, scratch / "index")
    archive = scratch / record.file_name
    downloads.fetch_file(record.url, archive, name)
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
