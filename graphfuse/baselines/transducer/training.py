"""Large-margin training: the reference must beat each other output by that output's loss."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import chain

from graphfuse.baselines.transducer.chart import Chart, Derivation
from graphfuse.baselines.transducer.features import TRIGRAM_SCALE, TRIGRAMS, fate_log_probabilities
from graphfuse.baselines.transducer.grammar import Grammar, Pair, extract_grammar
from graphfuse.baselines.transducer.model import Transducer
from graphfuse.scoring.trigrams import Trigrams, get_trigrams

Vector = dict[str, float]

# The cap on a passive-aggressive step, chosen on the development sets.
_MAX_STEP = 0.01


def asymmetric_hamming(output: Collection[int], reference: Collection[int]) -> int:
    """One for each token that the reference lacks, and one for each token of length short of it."""
    return sum(token not in reference for token in output) + max(len(reference) - len(output), 0)


def train(pairs: Sequence[Pair], lang: str, epochs: int, advance: Callable[[], None]) -> Transducer:
    """Extract the grammar, then learn weights by averaged passive-aggressive updates.

    `advance` is called after each update.
    """
    grammar, trigrams = extract_grammar(pairs), get_trigrams(lang)
    rng = random.Random(0)
    schedule = [pair for _ in range(epochs) for pair in rng.sample(pairs, len(pairs))]
    # A margin makes all wrong deletions cost about the same. Under a word limit some must be made,
    # and the frequencies that the weights start from say which: adjectives, not prepositions.
    weights: Vector = defaultdict(float, fate_log_probabilities(pairs))
    average = weights.copy()
    for done, pair in enumerate(schedule):
        for feature, change in _update(pair, grammar, weights, trigrams).items():
            weights[feature] += change
            average[feature] += change * (1 - done / len(schedule))
        advance()
    return Transducer(lang, grammar, dict(average))


def _update(pair: Pair, grammar: Grammar, weights: Vector, trigrams: Trigrams) -> Vector:
    """The least change to the weights that mends the worst violation of the margin."""
    tree, kept = pair

    def weight(feature: str) -> float:
        return weights.get(feature, 0.0)

    def surplus(token: int) -> float:
        return token not in kept

    def with_loss(derivation: Derivation) -> float:
        return derivation.score + max(len(kept) - len(derivation.tokens), 0)

    # Many derivations print the reference; the one that scores best stands for it.
    [gold] = Chart(tree, grammar, weight, trigrams, forced=kept).derivations()
    rival = max(Chart(tree, grammar, weight, trigrams, bonus=surplus).derivations(), key=with_loss)
    ours, theirs = _vector(pair, gold, trigrams), _vector(pair, rival, trigrams)
    direction = {name: ours.get(name, 0) - theirs.get(name, 0) for name in ours | theirs}
    margin = sum(weight(name) * value for name, value in direction.items())
    violation = asymmetric_hamming(rival.tokens, kept) - margin
    norm = sum(value**2 for value in direction.values())
    if violation <= 0 or not norm:
        return {}
    step = min(_MAX_STEP, violation / norm)
    return {name: step * value for name, value in direction.items() if value}


def _vector(pair: Pair, derivation: Derivation, trigrams: Trigrams) -> Vector:
    forms = [pair.tree.sentence.tokens[index].form for index in derivation.tokens]
    fluency = TRIGRAM_SCALE * trigrams.log_probability(forms, opens=True, closes=True)
    return {**Counter(chain.from_iterable(derivation.features)), TRIGRAMS: fluency}
