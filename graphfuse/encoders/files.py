"""Finding, fetching and checking the files of a pretrained model."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from graphfuse.downloads import cached_folder, damaged, fetch_file
from graphfuse.errors import GraphfuseError, ResourceError

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"

CONFIG, TOKENIZER = "config.json", "tokenizer.json"
SAFETENSORS, QUANTIZED = "model.safetensors", "onnx/model_quantized.onnx"
_WEIGHTS = SAFETENSORS, QUANTIZED, "onnx/model.onnx"
_MODEL_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)


class Release(NamedTuple):
    """A revision of a model, and the SHA-256 of each file if it is known."""

    revision: str
    files: Mapping[str, str | None]


PINNED = {
    ENGLISH: Release(
        "751bff37182d3f1213fa05d7196b954e230abad9",
        {
            CONFIG: "7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7",
            TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
            QUANTIZED: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        },
    ),
    MULTILINGUAL: Release(
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        {
            CONFIG: "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
            TOKENIZER: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
            SAFETENSORS: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        },
    ),
    ENTAILMENT: Release(
        "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
        {
            CONFIG: "8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3",
            TOKENIZER: "82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6",
            SAFETENSORS: "ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35",
        },
    ),
}
_LATEST = Release("main", dict.fromkeys((CONFIG, TOKENIZER, SAFETENSORS)))


def locate_model(name: str) -> Path:
    """The folder that `name` is, or else that of the model so named, fetched if need be."""
    if name not in PINNED and Path(name).is_dir():
        return Path(name).resolve()
    if not _MODEL_NAME.fullmatch(name):
        raise ResourceError(
            f"{name!r} is neither 'encoder', 'lexicon', a folder nor a model's name like {ENGLISH}"
        )
    release = PINNED.get(name, _LATEST)
    folder = cached_folder(
        name.replace("/", "--"),
        f"the model {name}",
        f"With a network, run `graphfuse download --encoder {name}`",
        partial(_download, name, release),
    )
    with reading(folder):
        _verify(folder, release)
    return folder


def weights_file(folder: Path) -> Path:
    for name in _WEIGHTS:
        if (folder / name).is_file():
            return folder / name
    raise FileNotFoundError(f"it has none of {', '.join(_WEIGHTS)}")


def model_name(folder: Path) -> str:
    """What identifies a model wherever it lies: its name if it is pinned, or else a checksum."""
    checksum = _checksum(weights_file(folder))
    pinned = (name for name, release in PINNED.items() if checksum in release.files.values())
    return next(pinned, f"sha256:{checksum[:16]}")


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Report a failure to read a model as damage to its folder."""
    try:
        yield
    except GraphfuseError:
        raise
    except Exception as error:  # The readers of these formats raise bare exceptions.
        raise damaged(folder, error) from error


def _download(name: str, release: Release, scratch: Path) -> Path:
    from huggingface_hub import constants, hf_hub_url
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    if constants.HF_HUB_OFFLINE:
        raise ResourceError("HF_HUB_OFFLINE forbids it")
    for file in release.files:
        url = hf_hub_url(name, file, revision=release.revision)
        fetch_file(
            url, scratch / file, f"{name.partition('/')[2]}: {Path(file).name}", build_hf_headers()
        )
    _verify(scratch, release)
    return scratch


def _verify(folder: Path, release: Release) -> None:
    for file, expected in release.files.items():
        if expected and _checksum(folder / file) != expected:
            raise ValueError(f"{file} does not match its checksum")


def _checksum(path: Path) -> str:
    status = path.stat()
    return _checksum_of_version(path, status.st_size, status.st_mtime_ns)


@lru_cache
def _checksum_of_version(path: Path, size: int, modified: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
