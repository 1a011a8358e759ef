"""Cutting text into the word pieces that a network reads."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from graphfuse.encoders.files import CONFIG, TOKENIZER

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_RESERVED_POSITIONS = 2  # RoBERTa counts its positions from 2.


def read_config(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = json.loads((folder / CONFIG).read_bytes())
    return config


def most_pieces(config: dict[str, Any]) -> int:
    return int(config["max_position_embeddings"]) - _RESERVED_POSITIONS


def read_tokenizer(folder: Path) -> "Tokenizer":
    """The model's tokenizer, which neither pads nor truncates."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True  # A user's "[SEP]" is text like any other.
    return tokenizer
