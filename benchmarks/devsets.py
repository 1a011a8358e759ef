"""The development sets, and how graphfuse is run on each."""

import argparse
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

import graphfuse as gf
from graphfuse.batch.items import Item
from graphfuse.batch.reading import read_items


@dataclass(frozen=True)
class DevSet:
    """`mode` is the one that the references call for; `rate` is set where they were cut to one."""

    name: str
    task: str
    mode: str
    rate: float | None = None

    @property
    def lang(self) -> str:
        return self.name.partition("/")[0]

    @property
    def lengths(self) -> dict[str, float]:
        return {"rate": self.rate} if self.rate else {}

    def read(self, data: Path, split: str = "dev") -> list[Item]:
        return list(read_items(data / self.name / f"{split}.jsonl"))

    def parse(self, items: Sequence[Item]) -> list[Item]:
        texts = [text for item in items for text in item.sentences]
        parsed = iter(gf.parse(texts, lang=self.lang))
        return [replace(i, sentences=tuple(islice(parsed, len(i.sentences)))) for i in items]

    def solve(self, sentences: Sequence[Any], **options: Any) -> gf.Fusion:
        usual = {"lang": self.lang, "mode": self.mode, "closest": bool(self.rate)}
        settings: Mapping[str, Any] = usual | self.lengths | options
        if self.task == "fuse":
            return gf.fuse(sentences, **settings)
        return gf.compress(sentences[0], **settings)


DEV_SETS = (
    DevSet("en/sentence-union", "fuse", "union"),
    DevSet("en/pyramid-fusion", "fuse", "intersection"),
    DevSet("de/translations", "fuse", "intersection"),
    DevSet("en/google-compression", "compress", "gist"),
    DevSet("en/clarke-written", "compress", "gist", rate=0.7),
    DevSet("de/moss", "compress", "gist", rate=0.7),
    DevSet("zh/som-ncscm", "compress", "gist"),
)


def attempt(system: Callable[[Sequence[Any]], Any], item: Item) -> Any:
    """The system's result, or None if the item fails. A wrong call still ends the run."""
    try:
        return system(item.sentences)
    except (gf.InputError, gf.SolveError):
        return None


def write_rows(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows), "utf-8")


def argument_parser(description: str | None, default: Sequence[DevSet]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument(
        "--sets",
        nargs="+",
        choices=[dev.name for dev in DEV_SETS],
        default=[dev.name for dev in default],
        metavar="SET",
        help="some of %(choices)s",
    )
    return parser
