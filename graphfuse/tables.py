"""The file format of lexicons, statistics, weights and transducers.

A file is a zip archive of `header.json` and some tables. A table is a sorted list of lines, each a
key and its fields between tabs, so it can be searched as soon as it is unpacked, with no parsing.
"""

import json
import unicodedata
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from graphfuse.codes import language_code
from graphfuse.errors import InputError

# The version in which each kind is written. Its reader also takes every earlier one.
VERSIONS = {
    "classes": 1,
    "genders": 1,
    "lexicon": 2,
    "library": 1,
    "statistics": 1,
    "transducer": 1,
    "vectors": 1,
    "weights": 2,
}
SHIPPED = Path(__file__).parent / "data"
_REMEMBERED_WORDS = 10_000

Rows = Mapping[str, Iterable[object]]


@lru_cache(_REMEMBERED_WORDS)
def fold(word: str) -> str:
    """The spelling under which a word is stored: caseless, composed, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", word).casefold().split())


def known_version(version: object, latest: int, name: str) -> int:
    """The format version that the file `name` states, if it is one from 1 to `latest`."""
    if type(version) is not int or not 1 <= version <= latest:
        raise InputError(
            f"{name} has format version {version!r}, and this graphfuse reads none after version "
            f"{latest}; upgrade graphfuse, or write the file again"
        )
    return version


class Table:
    """Fields by key."""

    def __init__(self, text: str) -> None:
        self._lines = tuple(text.split("\n"))  # The garbage collector would walk a list each time.
        self._recent: dict[str, tuple[str, ...]] = {}

    def __getitem__(self, key: str) -> list[str]:
        """The key's fields; none for an unknown key."""
        if (fields := self._recent.get(key)) is None:
            if len(self._recent) >= _REMEMBERED_WORDS:
                self._recent.clear()
            fields = self._recent[key] = self._search(key + "\t")
        return list(fields)

    def __iter__(self) -> Iterator[tuple[str, list[str]]]:
        for line in self._lines:
            key, *fields = line.split("\t")
            yield key, fields

    def _search(self, prefix: str) -> tuple[str, ...]:
        place = bisect_left(self._lines, prefix)
        if place < len(self._lines) and self._lines[place].startswith(prefix):
            return tuple(self._lines[place][len(prefix) :].split("\t"))
        return ()


class Archive:
    """A file of tables whose kind and version have been checked."""

    def __init__(self, path: str | PathLike[str], kind: str) -> None:
        self._path = Path(path)
        self._foreign = f"{path} is not a graphfuse {kind} file; `graphfuse train` writes them"
        try:
            self.header: dict[str, Any] = json.loads(self._read("header.json"))
        except json.JSONDecodeError as error:
            raise InputError(self._foreign) from error
        if not isinstance(self.header, dict) or self.header.get("kind") != kind:
            raise InputError(self._foreign)
        self.version = known_version(self.header.get("version"), VERSIONS[kind], str(path))

    def table(self, name: str) -> Table:
        return Table(self._read(f"{name}.tsv"))

    def _read(self, member: str) -> str:
        try:
            with ZipFile(self._path) as archive:
                return archive.read(member).decode()
        except OSError as error:
            raise InputError(f"cannot read {self._path}: {error.strerror}") from error
        except (BadZipFile, KeyError, UnicodeDecodeError, zlib.error) as error:
            raise InputError(self._foreign) from error


def write_archive(
    path: Path, kind: str, header: Mapping[str, object], tables: Mapping[str, Rows]
) -> None:
    """Write a file that `Archive` reads. The same content always gives the same bytes."""
    header = {"kind": kind, "version": VERSIONS[kind], **header}
    members = {"header.json": json.dumps(header, indent=1)}
    for name, rows in tables.items():
        lines = ("\t".join([key, *map(str, fields)]) for key, fields in rows.items())
        members[f"{name}.tsv"] = "\n".join(sorted(lines))
    with ZipFile(path, "w") as archive:
        for name, text in members.items():
            # A bare ZipInfo carries a fixed date in place of the current time.
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED, compresslevel=9)


def shipped_file(kind: str, lang: str) -> Path | None:
    """The file of that kind that comes with graphfuse, if the language has one."""
    path = SHIPPED / f"{kind}-{language_code(lang)}.zip"
    return path if path.is_file() else None
