"""The readability upper bound of Filippova & Strube (2008), section 5.2."""

import random
from collections.abc import Sequence

from graphfuse.baselines.linearization import Forest, linearize
from graphfuse.baselines.output import Output
from graphfuse.languages import Language
from graphfuse.syntax.sentence import Sentence


def readability(sentences: Sequence[Sentence], language: Language, seed: int = 0) -> Output:
    """A random input, put in order again from its tree alone."""
    # Seeded by the texts too, so that the choice varies between groups but not between runs.
    rng = random.Random("\n".join([str(seed), *(sentence.text for sentence in sentences)]))
    forest = Forest(sentences, language)
    return linearize(forest.merge([]), rng.choice(forest.sources), precedence=False)
