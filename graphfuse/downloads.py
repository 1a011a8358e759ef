"""The user's cache of pretrained models, which pip cannot install as dependencies."""

import os
import shutil
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs
import portalocker

from graphfuse.errors import GraphfuseError, ResourceError

#: How long a server may stay silent.
STALL_SECONDS = 30
TRIES = 3
PAUSE_SECONDS = 1.0
_CHUNK_BYTES = 2**16


class UnavailableError(ResourceError):
    """A model is not in the cache, and cannot be fetched."""


def cached_folder(name: str, what: str, remedy: str, fill: Callable[[Path], Path]) -> Path:
    """The folder `name` in the cache. No one ever sees half of it.

    If it is missing, `fill` makes it inside an empty scratch folder, and returns where. Errors call
    the model `what`, and end with the `remedy`.
    """
    home = Path(os.environ.get("GRAPHFUSE_HOME") or platformdirs.user_cache_dir("graphfuse"))
    folder = home.expanduser() / "models" / name
    if folder.is_dir():
        return folder
    missing = f"{what} is not in {folder.parent}"
    if os.environ.get("GRAPHFUSE_OFFLINE") == "1":
        raise UnavailableError(f"{missing}, and GRAPHFUSE_OFFLINE=1 forbids downloads. {remedy}")
    try:
        _fill_alone(folder, fill)
    except Exception as error:  # Each client has errors of its own.
        failure = f"the download failed ({_cause(error)})"
        raise UnavailableError(f"{missing}, and {failure}. {remedy}") from error
    return folder


def fetch_file(url: str, path: Path, label: str, headers: Mapping[str, str] | None = None) -> None:
    """Stream a file to `path`, with a progress bar on standard error.

    The time-out is for silence, so a slow line is not cut off, and Ctrl-C is heard at once.
    """
    import requests
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    path.parent.mkdir(parents=True, exist_ok=True)
    with requests.get(url, headers=headers, stream=True, timeout=STALL_SECONDS) as response:
        response.raise_for_status()
        columns = f"Fetching {label}", BarColumn(), DownloadColumn()
        bar = Progress(*columns, console=Console(stderr=True), redirect_stdout=False)
        with bar, path.open("wb") as file:
            task = bar.add_task(label, total=int(response.headers.get("Content-Length", 0)) or None)
            for chunk in response.iter_content(_CHUNK_BYTES):
                bar.advance(task, file.write(chunk))


def damaged(folder: Path, error: Exception) -> ResourceError:
    return ResourceError(
        f"the model in {folder} is damaged or incomplete ({_cause(error)}). If graphfuse fetched "
        "it, delete that folder, and it is fetched again"
    )


def _cause(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _fill_alone(folder: Path, fill: Callable[[Path], Path]) -> None:
    """Of several workers one fetches, and the others wait for it."""
    locks = folder.parents[1] / "locks"
    for each in (locks, folder.parent):
        each.mkdir(parents=True, exist_ok=True)
    with portalocker.Lock(locks / folder.name, timeout=float("inf")):
        for tries_left in reversed(range(TRIES)):
            try:
                if not folder.is_dir():
                    _fill_once(folder, fill)
                return
            except Exception as error:
                if isinstance(error, GraphfuseError) or not tries_left:
                    raise
            time.sleep(PAUSE_SECONDS)


def _fill_once(folder: Path, fill: Callable[[Path], Path]) -> None:
    scratch = folder.with_name(f".partial-{folder.name}")
    shutil.rmtree(scratch, ignore_errors=True)  # A run that was killed leaves it behind.
    scratch.mkdir()
    try:
        fill(scratch).rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
