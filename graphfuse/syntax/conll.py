"""Reading and writing CoNLL-U."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import conllu
from conllu.exceptions import ParseException

from graphfuse.errors import InputError
from graphfuse.syntax.nodes import Node, freeze, link, without_spaces
from graphfuse.syntax.schemes import convert
from graphfuse.syntax.sentence import Sentence, Token
from graphfuse.syntax.tags import ontonotes_entity, universal_tag

Row = Mapping[str, Any]
Metadata = dict[str, str | None]
COLUMNS = 10


def read_conllu(lines: Iterable[str], name: str) -> Iterator[tuple[Sentence, Metadata]]:
    """Each sentence of a file, with its comments. Errors cite the file by `name`."""
    comments: Metadata = {}
    for blank, numbered in groupby(enumerate(lines, 1), key=lambda item: not item[1].strip()):
        if blank:
            continue
        block = list(numbered)
        rows = []
        for number, line in block:
            if line.startswith("#"):
                comments.update(conllu.parser.parse_comment_line(line))
            else:
                rows.append(_read_row(line, f"{name}, line {number}"))
        if not rows:
            continue
        try:
            sentence = from_rows(rows, comments.get("text"))
        except InputError as error:
            raise InputError(f"{name}, line {block[0][0]}: {error}") from None
        yield sentence, comments
        comments = {}


def _read_row(line: str, place: str) -> Row:
    cells = line.strip().split("\t")
    if len(cells) != COLUMNS:
        raise InputError(
            f"{place}: CoNLL-U has {COLUMNS} columns separated by tabs, but this line has "
            f"{len(cells)}"
        )
    parsers = conllu.parser.DEFAULT_FIELD_PARSERS
    try:
        return {
            column: parsers[column](cells, index) if column in parsers else cells[index]
            for index, column in enumerate(conllu.parser.DEFAULT_FIELDS)
            if column != "deps"
        }
    except ParseException as error:
        raise InputError(f"{place}: {error}") from None


def from_rows(rows: Sequence[Row], text: str | None) -> Sentence:
    """The sentence in rows with CoNLL-U's columns.

    Its text is `text` if the forms spell that, and otherwise what the forms and `SpaceAfter` give.
    """
    words = [row for row in rows if not isinstance(row.get("id"), tuple)]
    _check_columns(words)
    written = _written_forms(rows)
    text, spans = _locate([row for row, _ in written], text)
    nodes = [_node(row) for row in words]
    for (row, ids), (start, end) in zip(written, spans, strict=True):
        _share_span([nodes[number - 1] for number in ids], row["form"], start, end)
    link(nodes, [row["head"] - 1 if row["head"] else None for row in words])
    nodes = without_spaces(nodes)
    convert(nodes)
    return freeze(text, nodes)


def _check_columns(words: Sequence[Row]) -> None:
    if all(str(row.get("form")).isspace() for row in words):
        raise InputError("the sentence has no words")
    for number, row in enumerate(words, 1):
        if row.get("id") != number:
            raise InputError(
                f"word {number} has the ID {row.get('id')}; IDs count from 1, and a blank line "
                "ends a sentence"
            )
        if not row.get("form"):
            raise InputError(f"word {number} has no form")
        if row.get("head") is None:
            raise InputError(f"word {number} has no head; parse the sentence, or pass its text")


def _written_forms(rows: Sequence[Row]) -> list[tuple[Row, range]]:
    """The rows that appear in the text, each with the IDs of the words that it stands for."""
    count = sum(isinstance(row["id"], int) for row in rows)
    written: list[tuple[Row, range]] = []
    covered = 0
    for row in rows:
        match row["id"]:
            case (first, "-", last):
                if first != covered + 1 or last > count:
                    raise InputError(f"the range {first}-{last} does not match the words after it")
            case int(first) if first > covered:
                last = first
            case _:
                continue
        written.append((row, range(first, last + 1)))
        covered = last
    return written


def _locate(rows: Sequence[Row], text: str | None) -> tuple[str, list[tuple[int, int]]]:
    forms = [row["form"] for row in rows]
    if text is None or _squeeze(text) != _squeeze("".join(forms)):
        gaps = ("" if _misc(row).get("SpaceAfter") == "No" else " " for row in rows)
        text = "".join(form + gap for form, gap in zip(forms, gaps, strict=True)).rstrip()
    letters = [index for index, character in enumerate(text) if not character.isspace()]
    spans, seen = [], 0
    for form in forms:
        length = len(_squeeze(form))
        spans.append((letters[seen], letters[seen + length - 1] + 1) if length else (0, 0))
        seen += length
    return text, spans


def _squeeze(text: str) -> str:
    return "".join(text.split())


def _misc(row: Row) -> Mapping[str, str]:
    return row.get("misc") or {}


def _share_span(nodes: Sequence[Node], form: str, start: int, end: int) -> None:
    """Cut "don't" between its words; give both words of "im" all of it."""
    can_cut = len(nodes) > 1 and "".join(node.form for node in nodes) == form
    for node in nodes:
        node.start = start
        node.end = start + len(node.form) if can_cut else end
        if can_cut:
            start = node.end


def _node(row: Row) -> Node:
    def cell(column: str) -> str:
        return "" if row.get(column) in (None, "_") else str(row[column])

    return Node(
        index=row["id"] - 1,
        form=row["form"],
        start=0,
        end=0,
        lemma=cell("lemma"),
        upos=universal_tag(cell("upos") or cell("xpos")),
        tag=cell("xpos") or cell("upos"),
        label=cell("deprel"),
        features={name: value for name, value in (row.get("feats") or {}).items() if value},
        entity=_entity(_misc(row)),
    )


def _entity(misc: Mapping[str, str]) -> str:
    """The type in `NER=PERSON`, `NER=B-PER` or Stanza's `ner=S-PERSON`. `O` means none."""
    tag = misc.get("NER") or misc.get("ner") or "O"
    return "" if tag == "O" else ontonotes_entity(re.sub("^[BIESLU]-", "", tag))


def to_conllu(sentence: Sentence, sent_id: str = "1") -> str:
    """The sentence as a block of CoNLL-U, with the blank line that ends it.

    The format has no place for markup, since its text must be what its forms spell.
    """
    groups = [list(group) for _, group in groupby(sentence.tokens, key=lambda t: (t.start, t.end))]
    rows, text = [], ""
    for group, following in zip(groups, [*groups[1:], None], strict=True):
        first, last = group[0], group[-1]
        gap = sentence.plain(last.end, following[0].start) if following else " "
        gap = " " * sum(map(str.isspace, gap))
        form = _cell(first.form if first is last else sentence.text[first.start : first.end])
        text += form + gap
        spacing = {} if gap else {"SpaceAfter": "No"}
        if first is last:
            rows.append(_row(first, spacing))
            continue
        span = {"id": (first.index + 1, "-", last.index + 1), "form": form, "misc": spacing or None}
        rows.append(conllu.Token(dict.fromkeys(conllu.parser.DEFAULT_FIELDS) | span))
        rows.extend(_row(token, {}) for token in group)
    metadata = conllu.Metadata(sent_id=sent_id, text=text.strip())
    return conllu.TokenList(rows, metadata).serialize()


def _cell(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _row(token: Token, spacing: dict[str, str]) -> conllu.Token:
    entity = {"NER": token.entity} if token.entity else {}
    return conllu.Token(
        id=token.index + 1,
        form=_cell(token.form),
        lemma=_cell(token.lemma) or None,
        upos=token.upos,
        xpos=None,
        feats=dict(sorted(token.features.items(), key=lambda item: item[0].lower())) or None,
        head=0 if token.head is None else token.head + 1,
        deprel=token.relation,
        deps=None,
        misc=entity | spacing or None,
    )
