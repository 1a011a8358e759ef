"""Which row of a table is its header, and which columns hold the sentences."""

import re
import warnings
from collections.abc import Sequence
from itertools import takewhile, zip_longest
from statistics import median_high
from typing import NamedTuple

from graphfuse.batch.tables import Row
from graphfuse.errors import InputError, OptionError

# Matched against a name in lower case, less its spaces and marks. The first match holds.
_KINDS = {
    "id": re.compile(r"(group|item|row|sentence)?id|编号|序号"),
    "reference": re.compile(r"(references?|ref)(sentence)?\d*"),
    "text": re.compile(
        r"(first|second|third|other|source|input)?(sentences?|documents?|texts?)(\d*|[a-z])"
        r"|(s|sent|doc|satz)\d+|(句子|文本).?"
    ),
}
_NUMBERED = re.compile(r".*(\d|[ _-][A-Za-z]|[一二三四五六七八九十])$")
_LABEL = re.compile(r"\w[\w-]*( \d+| [A-Za-z])?")
# Four Chinese characters count as two words, and so as no label.
_WORD = re.compile(r"[\u3400-\u9fff]{2}|[^\W\d_\u3400-\u9fff][^\s\u3400-\u9fff]*")
_STOP = re.compile(r"[.!?…。！？]\W*$")
_NUMBER, _ONE_WORD, _PHRASE, _SENTENCE = range(4)
_LONGEST_PHRASE = 3


class Layout(NamedTuple):
    """Columns by their positions. `start` is the number of rows above the data."""

    start: int
    names: list[str]
    texts: list[int]
    references: list[int]
    id: int | None


def find_layout(sample: Sequence[Row], chosen: Sequence[str] = ()) -> Layout:
    """The layout of a table that begins with these rows. `chosen` names or numbers its texts."""
    header = _row_with(chosen, sample) if not all(map(str.isdecimal, chosen)) else _header(sample)
    start = _title_rows(sample) if header is None else header + 1
    names = [] if header is None else [cell.strip() for cell in sample[header].cells]
    for row in sample[: start if header is None else header]:
        if header is None or _has_sentence(row.cells):
            warnings.warn(f"{row.place}: skipped as a title: {row.filled[0]!r:.60}", stacklevel=2)
    data = sample[start:]
    if not data:
        raise InputError(f"{sample[-1].place}: the table has no rows below its header")
    columns = zip_longest(names, *(row.cells for row in data), fillvalue="")
    shapes = [_column_shape(cells) for _, *cells in columns]
    if chosen:
        texts = [_position(name, names, len(shapes)) for name in chosen]
    else:
        _refuse_doubtful_header([] if names else data)
        texts = _text_columns(names, shapes, sample[max(start - 1, 0)].place)
    kinds = {at: _kind(name) for at, name in enumerate(names) if at not in texts}
    ids = [at for at, kind in kinds.items() if kind == "id"]
    if not names and 0 not in texts and shapes[0] in (_NUMBER, _ONE_WORD):
        ids = [0]
    references = _by_number([at for at, kind in kinds.items() if kind == "reference"], names)
    return Layout(start, names, texts, references, ids[0] if ids else None)


def ends_sentence(text: str) -> bool:
    return bool(_STOP.search(text[-20:]))


def names_texts(cells: Sequence[str]) -> bool:
    """Whether these are plainly the names of a table's columns."""
    return len(cells) > 1 and "text" in map(_kind, cells) and not _has_sentence(cells)


def _header(sample: Sequence[Row]) -> int | None:
    """The row with the most names that we know, and then with the most labels."""
    scores, is_above_data = [], True
    for row in sample:
        known = sum(_kind(cell) is not None for cell in row.filled)
        has_stop = any(ends_sentence(cell) and _shape(cell) == _SENTENCE for cell in row.filled)
        is_above_data &= not (has_stop and len(row.filled) > 1)
        are_labels = len(row.filled) > 1 and all(map(_is_label, row.filled))
        can_be = (known > 1 and not has_stop) or (is_above_data and (known or are_labels))
        scores.append((known, len(row.filled)) if can_be else (0, 0))
    if not any(map(any, scores)):
        return None
    at = scores.index(max(scores))
    while scores[at + 1 : at + 2] == [scores[at]]:
        at += 1
    return at


def _row_with(chosen: Sequence[str], sample: Sequence[Row]) -> int:
    wanted = {_plain(name) for name in chosen if not name.isdecimal()}
    for at, row in enumerate(sample):
        if wanted <= set(map(_plain, row.cells)):
            return at
    top = sample[_header(sample) or 0]
    raise OptionError(
        f"{top.place}: --columns names {', '.join(chosen)}, but the columns are {top.filled!r:.300}"
    )


def _title_rows(sample: Sequence[Row]) -> int:
    """How many lone labels stand above the first full row of a table with no header."""
    lone = list(takewhile(lambda row: len(row.filled) == 1, sample))
    is_title = len(lone) < len(sample) and not any(ends_sentence(row.filled[0]) for row in lone)
    return len(lone) if is_title else 0


def _refuse_doubtful_header(rows: Sequence[Row]) -> None:
    """A row of short phrases above rows of full sentences could be either."""
    if len(rows) < 2 or len(rows[0].filled) < 2 or any(map(ends_sentence, rows[0].filled)):
        return
    if not _has_sentence(rows[0].cells) and all(
        any(map(ends_sentence, row.filled)) for row in rows[1:]
    ):
        raise InputError(
            f"{rows[0].place}: {rows[0].filled!r:.100} may be a header or sentences; give "
            "--columns with the columns' names if it is a header, or else with their numbers"
        )


def _text_columns(names: Sequence[str], shapes: Sequence[int | None], place: str) -> list[int]:
    """Those named like "sentence"; or else a numbered series; or else those most like sentences."""
    kinds = dict(enumerate(map(_kind, names)))
    if named := [at for at, kind in kinds.items() if kind == "text" and shapes[at] != _NUMBER]:
        return _by_number(named, names)
    free = {at: shape for at, shape in enumerate(shapes) if shape != _NUMBER and not kinds.get(at)}
    if not (best := max(filter(None, free.values()), default=None)):
        raise InputError(f"{place}: no column holds sentences; choose some with --columns")
    series = [
        at for at in kinds if free.get(at, _ONE_WORD) != _ONE_WORD and _NUMBERED.match(names[at])
    ]
    texts = _by_number(series, names)
    if len(series) < 2:
        texts = [at for at, shape in free.items() if shape == best or not (shape or names)]
    if names or len(texts) < len(shapes):
        taken = ", ".join(
            repr(names[at]) if any(names[at : at + 1]) else str(at + 1) for at in texts
        )
        warnings.warn(f"{place}: reading columns {taken}; --columns chooses others", stacklevel=2)
    return texts


def _position(name: str, names: Sequence[str], width: int) -> int:
    if name.isdecimal() and not 1 <= int(name) <= width:
        raise OptionError(f"--columns has {name}, but the table's columns run from 1 to {width}")
    if name.isdecimal():
        return int(name) - 1
    if (plain := list(map(_plain, names))).count(_plain(name)) > 1:
        raise OptionError(f"several columns are named {name!r}; give --columns their numbers")
    return plain.index(_plain(name))


def _by_number(columns: Sequence[int], names: Sequence[str]) -> list[int]:
    return sorted(columns, key=lambda at: int(re.findall(r"\d*$", names[at])[0] or 0))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold()) or name.strip()


def _kind(name: str) -> str | None:
    plain = "" if ends_sentence(name) else _plain(name[:100])
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(plain)), None)


def _is_label(cell: str) -> bool:
    return bool(_LABEL.fullmatch(cell)) and (
        cell.isascii() or " " in cell or _shape(cell) < _PHRASE
    )


def _has_sentence(cells: Sequence[str]) -> bool:
    return _SENTENCE in map(_shape, cells)


def _column_shape(cells: Sequence[str]) -> int | None:
    shapes = [_shape(cell) for cell in cells if cell.strip()]
    return median_high(shapes) if shapes else None


def _shape(cell: str) -> int:
    words = len(_WORD.findall(cell[:200]))
    if words > _LONGEST_PHRASE or (words > 1 and ends_sentence(cell)):
        return _SENTENCE
    return min(words, _PHRASE)
