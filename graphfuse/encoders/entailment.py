"""Whether one English text follows from another."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from graphfuse.encoders.bert import Bert
from graphfuse.encoders.files import SAFETENSORS, reading
from graphfuse.encoders.pieces import most_pieces, read_config, read_tokenizer

_REMEMBERED_PAIRS = 4096


class Verdict(NamedTuple):
    """The chances that a hypothesis follows from a premise, is left open, or is denied by it."""

    entailment: float
    neutral: float
    contradiction: float


class Entailment:
    """A network for natural language inference in a folder. Threads may share it."""

    def __init__(self, folder: Path) -> None:
        with reading(folder):
            config = read_config(folder)
            labels = {name.lower(): int(n) for n, name in config["id2label"].items()}
            self._order = [labels[name] for name in Verdict._fields]
            self._network = Bert(folder / SAFETENSORS, config, [config["num_hidden_layers"]])
            self._tokenizer = read_tokenizer(folder)
            self._tokenizer.enable_truncation(most_pieces(config))
        self._verdict = lru_cache(_REMEMBERED_PAIRS)(self._compute)

    def judge(self, pairs: Iterable[tuple[str, str]]) -> list[Verdict]:
        """A verdict for each premise and hypothesis.

        Of a pair that is too long for the network, some 400 words, the longer text loses its end.
        """
        return [self._verdict(premise, hypothesis) for premise, hypothesis in pairs]

    def _compute(self, premise: str, hypothesis: str) -> Verdict:
        pieces = self._tokenizer.encode(premise, hypothesis)
        chances = self._network.classify(self._network(pieces.ids, pieces.type_ids)[-1, 0])
        return Verdict(*chances[self._order].tolist())
