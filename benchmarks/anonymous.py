"""A graph as JSON in which every word is an id."""

import json
import re
from collections import defaultdict
from typing import Any

import numpy as np

from graphfuse.graph.schema import Graph
from graphfuse.storage.json_files import to_json

_WORDS = frozenset({"form", "lemma", "concepts", "about", "values"})
_DIGITS = 6


class Anonymiser:
    """Gives a word the same id in each graph. An id is as long as its word, so offsets hold."""

    def __init__(self) -> None:
        self._ids: dict[int, dict[str, str]] = defaultdict(dict)

    def __call__(self, graph: Graph) -> str:
        document = self._replaced(json.loads(to_json(graph)))
        for sentence in document["graph"]["attributes"]["sentences"]:
            text = [" "] * len(sentence["text"])
            for token in sentence["tokens"]:
                width = token["end"] - token["start"]
                text[token["start"] : token["end"]] = token["form"][:width].ljust(width, "0")
            sentence["text"] = "".join(text)
        return json.dumps(document, separators=(",", ":"))

    def _replaced(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: self._replaced(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [self._replaced(each, key) for each in value]
        if isinstance(value, str) and key in _WORDS:
            return re.sub(r"[^\W_]+", self._id, value)
        return round(value, _DIGITS) if isinstance(value, float) else value

    def _id(self, word: re.Match[str]) -> str:
        length = len(word[0])
        known = self._ids[length]
        return known.setdefault(
            word[0].lower(), np.base_repr(len(known), 36).zfill(length)[-length:]
        )
