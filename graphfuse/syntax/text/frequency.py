"""Word frequencies that a spaCy model carries anyway."""

import math
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language


def frequency_rank(word: str, nlp: "Language") -> float:
    """1 for the most frequent word; infinite for one without a vector.

    The German and Chinese models store their vectors in order of frequency. The English do not.
    """
    return _ranks(nlp).get(nlp.vocab.strings[word], math.inf)


@cache
def _ranks(nlp: "Language") -> dict[int, int]:
    return {key: rank for rank, key in enumerate(nlp.vocab.vectors.key2row, 1)}
