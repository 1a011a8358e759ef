"""The rows of `--format jsonl`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from graphfuse.graph.schema import Conflict, Omission, Word

VERSION = 2
ROW_STARTS = tuple(f'{{"version": {version}, "id": ' for version in range(1, VERSION + 1))


class Result(Protocol):
    """A fusion, or a baseline's output."""

    @property
    def text(self) -> str: ...
    @property
    def status(self) -> str: ...
    @property
    def objective(self) -> float | None: ...
    @property
    def coverage(self) -> Sequence[float]: ...
    @property
    def conflicts(self) -> "Sequence[Conflict]": ...
    @property
    def omitted(self) -> "Sequence[Omission]": ...
    @property
    def words(self) -> "Sequence[Word]": ...


def result_fields(result: Result) -> dict[str, Any]:
    return {
        "status": result.status,
        "text": result.text,
        "objective": result.objective,
        "coverage": result.coverage,
        "conflicts": [asdict(conflict) for conflict in result.conflicts],
        "omitted": [asdict(omission) for omission in result.omitted],
        "words": [
            {"form": word.form, "sources": [span._asdict() for span in word.sources]}
            for word in result.words
        ],
    }


def format_row(item_id: str | int, fields: Mapping[str, Any], version: int = VERSION) -> str:
    row = json.dumps({"version": version, "id": item_id, **fields}, ensure_ascii=False)
    # JSON allows these in a string, but many readers of lines take them for line ends.
    for mark in "\x85\u2028\u2029":
        row = row.replace(mark, f"\\u{ord(mark):04x}")
    return row
