"""A user's aligner, read as a similarity that is sure of its answers."""

import numpy as np

from graphfuse.alignment.similarity_words import Array
from graphfuse.plugins import Aligner, blame
from graphfuse.syntax.sentence import Sentence


class OwnMatches:
    encoder = None

    def __init__(self, aligner: Aligner) -> None:
        self._aligner = aligner

    def scores(self, first: Sentence, second: Sentence) -> Array:
        chances = np.zeros((len(first.tokens), len(second.tokens)), np.float32)
        matches = self._aligner(first, second)
        with blame(self._aligner.kind, self._aligner.name, self._aligner.function):
            for ours, theirs, *chance in matches:
                if not (0 <= ours < len(first.tokens) and 0 <= theirs < len(second.tokens)):
                    raise IndexError(f"the two sentences have no tokens {ours} and {theirs}")
                if chance and not 0 <= chance[0] <= 1:
                    raise ValueError(f"a match's chance must be from 0 to 1, not {chance[0]}")
                chances[ours, theirs] = chance[0] if chance else 1
        return chances
