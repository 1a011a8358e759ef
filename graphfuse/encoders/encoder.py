"""A vector for each word of a sentence, in its context."""

import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from cachetools import LRUCache, cached

from graphfuse.encoders.bert import Bert, Vectors
from graphfuse.encoders.exported import ExportedBert
from graphfuse.encoders.files import model_name, reading, weights_file
from graphfuse.encoders.pieces import most_pieces, read_config, read_tokenizer
from graphfuse.syntax.sentence import Sentence

Spans = tuple[tuple[int, int], ...]

CACHE_BYTES = 128 * 2**20
_WINDOW = 128  # Sentence encoders are trained on no more pieces than this.
_DEPTHS = 1 / 3, 1 / 2, 2 / 3, 1
_MIDDLE = _DEPTHS.index(1 / 2)


class Encoder:
    """A BERT-like network in a folder. Threads may share it.

    Attributes:
        name: What identifies the model: its name if graphfuse pins it, or else a checksum.
        layers: The numbers of the layers whose states `encode` gives.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with reading(folder):
            config, path = read_config(folder), weights_file(folder)
            depth = config.get("num_hidden_layers", 1)
            self.name = model_name(folder)
            self.layers = tuple(max(1, round(share * depth)) for share in _DEPTHS)
            self._network = (
                ExportedBert(path, self.layers)
                if path.suffix == ".onnx"
                else Bert(path, config, self.layers)
            )
            self._tokenizer = read_tokenizer(folder)
            window = min(_WINDOW, most_pieces(config))
            self._tokenizer.enable_truncation(window, stride=window // 4)
            self._compute("a", ((0, 1),))  # A missing weight shows only when it is used.
        cache: LRUCache[object, Vectors] = LRUCache(CACHE_BYTES, getsizeof=lambda v: v.nbytes)
        self._vectors = cached(cache, lock=threading.Lock())(self._compute)

    def __repr__(self) -> str:
        return f"<Encoder {self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        from graphfuse.encoders.loading import encoder_in

        return encoder_in, (self.folder,)

    def encode(self, sentences: Sequence[Sentence]) -> list[Vectors]:
        """For each sentence, a read-only array [layers, tokens, dimensions].

        A token's vector is the mean of its pieces', and zero if it has none. Recent sentences are
        remembered, and no result depends on the other sentences.
        """
        return [self._vectors(*_spell(sentence)) for sentence in sentences]

    def middle(self, sentence: Sentence) -> Vectors:
        """The middle layer, which tells best what words are alike: [tokens, dimensions]."""
        vectors: Vectors = self.encode([sentence])[0][_MIDDLE]
        return vectors

    def _compute(self, text: str, spans: Spans) -> Vectors:
        first = self._tokenizer.encode(text)
        windows = [first, *first.overflowing]
        states = np.concatenate([self._network(w.ids, w.type_ids) for w in windows], axis=1)
        pieces = tuple(offsets for window in windows for offsets in window.offsets)
        vectors = _pool(states, pieces, spans)
        vectors.flags.writeable = False
        return vectors


def _pool(states: Vectors, pieces: Spans, tokens: Spans) -> Vectors:
    """For each token, the mean state of the pieces that it overlaps."""
    piece_starts, piece_ends = np.reshape(pieces, (-1, 2)).T
    starts, ends = np.reshape(tokens, (-1, 2)).T
    overlaps = (piece_starts < ends[:, None]) & (piece_ends > starts[:, None])
    vectors: Vectors = states.take(overlaps.argmax(axis=1), axis=1)  # Most tokens are one piece.
    counts = overlaps.sum(axis=1)
    for at in np.flatnonzero(counts != 1):
        vectors[:, at] = states[:, overlaps[at]].sum(axis=1) / max(int(counts[at]), 1)
    return vectors


def _spell(sentence: Sentence) -> tuple[str, Spans]:
    """The tokens as a text, with none of the markup between them, and where each one stands."""
    text, spans, previous_end = "", [], None
    for token in sentence.tokens:
        if text and token.start != previous_end:
            text += " "
        spans.append((len(text), len(text) + len(token.form)))
        text += token.form
        previous_end = token.end
    return text, tuple(spans)
