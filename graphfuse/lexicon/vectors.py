"""What common words mean out of context, as directions: those of like words are close.

An encoder takes any two words in one place of like sentences to be alike. These vectors were
made with no sentence, so they do not; and they know paraphrases that no wordnet lists.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from graphfuse.tables import Archive, Table, shipped_file, write_archive

Array = NDArray[np.float32]

DIMENSIONS = 128
#: A coordinate is stored as one of the letters from "a" to "o".
_ZERO, _FARTHEST = ord("h"), 7
_STEPS_PER_DEVIATION = 2
_TAGS = "NOUN", "VERB", "ADJ", "ADV"
_UNKNOWN = np.zeros(DIMENSIONS, np.float32)


def word_vector(lang: str, word: str, upos: str) -> Array:
    """Of length 1, or zero for a name, a function word or a rare one. `word` is case-folded."""
    if upos in _TAGS:
        table = _table(lang)
        for tag in (upos, *_TAGS):
            if fields := table[f"{word} {tag}"]:
                vector = np.frombuffer(fields[0].encode(), np.uint8).astype(np.float32) - _ZERO
                vector /= np.sqrt(vector @ vector)
                return vector
    return _UNKNOWN


def write_vectors(vectors: Mapping[tuple[str, str], Array], path: Path) -> None:
    """Write the vectors of words, each given with its part of speech."""
    rows = {}
    for entry, vector in vectors.items():
        steps = np.round(_STEPS_PER_DEVIATION * vector / np.sqrt(np.mean(vector**2)))
        letters = _ZERO + steps.clip(-_FARTHEST, _FARTHEST)
        rows[" ".join(entry)] = [letters.astype(np.uint8).tobytes().decode()]
    write_archive(path, "vectors", {}, {"vectors": rows})


@cache
def _table(lang: str) -> Table:
    path = shipped_file("vectors", lang)
    return Archive(path, "vectors").table("vectors") if path else Table("")
