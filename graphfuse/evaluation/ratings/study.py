"""A rating study, and the key file that says which system wrote each row of its sheet."""

import hashlib
import json
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from graphfuse.errors import InputError, OptionError
from graphfuse.evaluation.data import Data, Outputs, inputs_of, load_items, load_systems

_KIND = "graphfuse rating key"
_VERSION = 1

COLUMNS = ("code", "input", "output")
CRITERIA = ("readability", "informativity")
SCALE = range(1, 6)


@dataclass(frozen=True)
class Row:
    """One output to rate, with all that the report needs to score it."""

    system: str
    id: str
    text: str
    sentences: list[str]
    references: list[str]


@dataclass(frozen=True)
class Study:
    """`rows` holds the outputs by their codes, in the sheet's order."""

    lang: str
    systems: list[str]
    criteria: list[str]
    rows: dict[str, Row]


def design_study(
    data: Data,
    systems: Mapping[str, Outputs],
    *,
    lang: str = "en",
    criteria: Sequence[str] = CRITERIA,
    items: int | None = None,
    seed: int = 0,
) -> Study:
    """Shuffle every system's outputs for all items, or for a random sample of `items` of them."""
    _check_criteria(criteria)
    loaded = load_items(data)
    outputs = load_systems(systems, loaded)
    if items is not None and not 0 < items <= len(loaded):
        raise OptionError(f"items must be from 1 to {len(loaded)}, not {items}")
    rng = random.Random(seed)
    rows = [
        Row(system, str(item.id), texts[place], list(inputs_of(item)), list(item.references))
        for place, item in rng.sample(list(enumerate(loaded)), items or len(loaded))
        for system, texts in outputs.items()
    ]
    rng.shuffle(rows)
    coded = dict(zip(_codes(rows), rows, strict=True))
    return Study(lang, list(outputs), list(criteria), coded)


def _check_criteria(criteria: Sequence[str]) -> None:
    headings = [name.strip().casefold() for name in (*COLUMNS, *criteria)]
    if len(set(headings)) < len(headings) or not all(name[:1].isalpha() for name in criteria):
        raise OptionError(
            f"criteria must begin with a letter, and differ from each other and from "
            f"{', '.join(COLUMNS)}: {', '.join(criteria)}"
        )


def _codes(rows: Sequence[Row]) -> Iterator[str]:
    """Codes that no spreadsheet takes for a number, and that fit no other study's key."""
    study = hashlib.sha256(repr(rows).encode()).hexdigest()[:6]
    return (f"s{study}-{number:04}" for number in range(1, len(rows) + 1))


def write_key(study: Study, path: Path) -> None:
    fields = {"kind": _KIND, "version": _VERSION, **asdict(study)}
    path.write_text(json.dumps(fields, ensure_ascii=False, indent=1), encoding="utf-8")


def read_key(path: Path) -> Study:
    foreign = InputError(f"{path} is not a key that `graphfuse ratings sheet` wrote")
    try:
        fields = json.loads(path.read_bytes())
    except ValueError as error:
        raise foreign from error
    if not isinstance(fields, dict) or fields.get("kind") != _KIND:
        raise foreign
    if fields.get("version") != _VERSION:
        raise InputError(
            f"{path} has format version {fields.get('version')!r}, and this graphfuse reads "
            f"version {_VERSION}; upgrade graphfuse"
        )
    try:
        rows = {code: Row(**row) for code, row in fields["rows"].items()}
        return Study(fields["lang"], fields["systems"], fields["criteria"], rows)
    except (AttributeError, KeyError, TypeError) as error:
        raise foreign from error
