"""The user's cache of spaCy models, which pip cannot install as dependencies."""

import asyncio
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, BinaryIO

import platformdirs

from graphfuse.errors import ResourceError

if TYPE_CHECKING:
    from rattler import RepoDataRecord

CHANNEL = "conda-forge"
SPACY_SERIES = "3.8"


def cached_model(name: str) -> Path:
    """The folder of the spaCy model `name`, which is fetched if it is not in the cache."""
    home = os.environ.get("GRAPHFUSE_HOME") or platformdirs.user_cache_dir("graphfuse")
    folder = Path(home).expanduser() / "models" / f"{name}-{SPACY_SERIES}"
    if folder.is_dir():
        return folder
    if os.environ.get("GRAPHFUSE_OFFLINE") == "1":
        raise _unavailable(name, folder, "GRAPHFUSE_OFFLINE=1 forbids downloads")
    # A thread of its own, because a notebook's thread already runs an event loop.
    with ThreadPoolExecutor(1) as thread:
        failure = thread.submit(asyncio.run, _fetch(name, folder)).exception()
    # Workers may race to fetch a model. The losers fail to rename theirs, and use the winner's.
    if not folder.is_dir():
        raise _unavailable(name, folder, f"the download failed ({failure})") from failure
    return folder


def _unavailable(name: str, folder: Path, reason: str) -> ResourceError:
    return ResourceError(
        f"the spaCy model {name} is neither installed nor in {folder.parent}, and {reason}. "
        f"With a network, run `graphfuse download --parser {name}`; GRAPHFUSE_HOME moves the "
        "cache, which can be copied between machines. CoNLL-U input needs no model"
    )


async def _fetch(name: str, folder: Path) -> None:
    """Unpack the model beside `folder` and rename it, so that no one ever sees half of it."""
    from rattler.package_streaming import extract

    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as temporary:
        scratch = Path(temporary)
        record = await _newest_release(name, scratch / "index")
        archive = scratch / record.file_name
        with archive.open("wb") as file:
            await _download(record, file, f"Fetching {name}")
        sha256, _ = extract(archive, scratch / "package")
        if sha256 != record.sha256:
            raise ResourceError(f"{record.file_name} does not match its checksum")
        (config,) = scratch.glob(f"package/site-packages/{name}/*/config.cfg")
        config.parent.rename(folder)


async def _newest_release(name: str, index: Path) -> "RepoDataRecord":
    from rattler import Gateway

    package = f"spacy-model-{name} {SPACY_SERIES}.*"
    (records,) = await Gateway(index).query([CHANNEL], ["noarch"], [package], recursive=False)
    if not records:
        raise ResourceError(f"{CHANNEL} has no {package}")
    return max(records, key=lambda record: (record.version, record.build_number))


async def _download(record: "RepoDataRecord", file: BinaryIO, title: str) -> None:
    from rattler.networking import Client
    from rattler.package_streaming import download_to_writer
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    columns = title, BarColumn(), DownloadColumn()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        task = progress.add_task(title, total=record.size)
        writer = SimpleNamespace(write=lambda chunk: progress.advance(task, file.write(chunk)))
        await download_to_writer(Client(), record.url, writer)
