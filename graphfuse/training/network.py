"""Fit the network that needs no encoder, with scikit-learn."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphfuse.analysis.transforms import transform
from graphfuse.errors import ResourceError
from graphfuse.graph.sources import source_phrases
from graphfuse.languages import get_language
from graphfuse.lexicon import get_lexicon
from graphfuse.modes import GIST, INTERSECTION, Mode
from graphfuse.scoring.features import lexical_features, structural_features
from graphfuse.scoring.network import BIAS, HEAD_DROPPED, Features, Network
from graphfuse.scoring.statistics import get_statistics
from graphfuse.scoring.weighing import set_probabilities
from graphfuse.training.targets import Example, kept_tokens

_MEMBERS, _EPOCHS_EACH = 3, 15
EPOCHS = _MEMBERS * _EPOCHS_EACH
_MODES = {"compress": GIST, "fuse": INTERSECTION}
_HIDDEN_UNITS, _BATCH, _LEARNING_RATE = 16, 256, 0.003
# The weight decay is this over the number of words, so that a small set is held in more firmly.
_PRIOR_WORDS = 10_000
_LEAST_OCCURRENCES = 8
# Every so many examples are shown without their words, as text in another language will be.
_WORDLESS_EVERY = 4


class _Word(NamedTuple):
    features: Features
    is_kept: bool


def fit_network(
    examples: Sequence[Example], task: str, lang: str, after_epoch: Callable[[], None]
) -> Network:
    words = [
        word
        for number, example in enumerate(examples, 1)
        for word in _words(example, lang, _MODES[task], with_lexical=number % _WORDLESS_EVERY > 0)
    ]
    counts = Counter(name for word in words for name in word.features)
    names = {BIAS, HEAD_DROPPED, *(n for n, count in counts.items() if count >= _LEAST_OCCURRENCES)}
    return _fit(words, sorted(names), task, get_language(lang).code, after_epoch)


def _words(example: Example, lang: str, mode: Mode, *, with_lexical: bool) -> Iterator[_Word]:
    sentences, references = example
    trees = [transform(each, get_language(lang), extra=mode.transforms) for each in sentences]
    graph, statistics = mode.merge(trees, get_lexicon(lang)), get_statistics(lang)
    set_probabilities(graph, statistics)
    phrases = source_phrases(graph)
    rows = structural_features(graph, phrases, statistics)
    for reference in references:
        kept = [kept_tokens(sentence, reference) for sentence in sentences]
        for phrase, row in zip(phrases, rows, strict=True):
            own = kept[phrase.sentence]
            features = row | (lexical_features(graph, phrase) if with_lexical else {})
            if phrase.head and phrase.head.word.index not in own:
                features[HEAD_DROPPED] = 1.0
            yield _Word(features, phrase.word.index in own)


def _fit(
    words: list[_Word], names: list[str], task: str, lang: str, after_epoch: Callable[[], None]
) -> Network:
    """Train a few small networks, and set them side by side as one that averages their logits."""
    try:
        from sklearn.feature_extraction import DictVectorizer
    except ImportError as error:
        raise ResourceError("training needs scikit-learn: install graphfuse[train]") from error

    vectorizer = DictVectorizer(dtype=np.float32).fit([dict.fromkeys(names, 1.0)])
    inputs = vectorizer.transform(word.features for word in words)
    targets = [word.is_kept for word in words]
    rows: dict[str, int] = vectorizer.vocabulary_
    members = [_fit_one(inputs, targets, rows[BIAS], seed, after_epoch) for seed in range(_MEMBERS)]
    hidden, outputs = zip(*members, strict=True)
    output = np.append([each[:-1] for each in outputs], sum(each[-1] for each in outputs))
    return Network(task, lang, rows, np.hstack(hidden), output / _MEMBERS)


def _fit_one(
    inputs: Any, targets: list[bool], bias_row: int, seed: int, after_epoch: Callable[[], None]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Train with Adam, and average the weights that the later epochs end on."""
    from sklearn.neural_network import MLPClassifier

    classifier = MLPClassifier(
        (_HIDDEN_UNITS,),
        alpha=_PRIOR_WORDS / max(len(targets), _PRIOR_WORDS),
        batch_size=min(_BATCH, len(targets) // 10 + 1),
        learning_rate_init=_LEARNING_RATE,
        random_state=np.random.RandomState(seed),
    )
    hidden, output = [], []
    for _ in range(_EPOCHS_EACH):
        classifier.partial_fit(inputs, targets, classes=[False, True])
        hidden.append(classifier.coefs_[0].astype(np.float64))
        hidden[-1][bias_row] += classifier.intercepts_[0]
        output.append(np.append(classifier.coefs_[1], classifier.intercepts_[1]))
        after_epoch()
    later = slice(_EPOCHS_EACH // 3, None)
    return np.mean(hidden[later], axis=0), np.mean(output[later], axis=0, dtype=np.float64)
