"""Learn from references how likely each word of an input is to be kept."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from graphfuse.alignment.similarity import Similarity, get_similarity
from graphfuse.errors import InputError
from graphfuse.languages import Language, get_language
from graphfuse.languages.base import is_word
from graphfuse.lexicon import get_lexicon
from graphfuse.scoring.statistics import get_statistics
from graphfuse.scoring.token_features import group_features
from graphfuse.scoring.weight_files import Weights
from graphfuse.syntax.sentence import Sentence
from graphfuse.training import network, tagger
from graphfuse.training.tagger import Labelled
from graphfuse.training.targets import Example, kept_tokens

#: Each kind of weights trains for some number of epochs; progress is told in this many steps.
STEPS = network.EPOCHS


def train_weights(
    examples: Iterable[Example],
    lang: str,
    advance: Callable[[], None] = lambda: None,
    *,
    similarity: str | os.PathLike[str] = "encoder",
) -> Weights:
    """A tagger if `similarity` has an encoder, and else a network.

    They are weights for compression if every example has one sentence, and otherwise for fusion.
    """
    examples, language = list(examples), get_language(lang)
    task = "compress" if all(len(sentences) == 1 for sentences, _ in examples) else "fuse"
    _check_variety(examples)
    measure = get_similarity(similarity, language, get_lexicon(lang))
    if not measure.encoder:
        return network.fit_network(examples, task, language.code, advance)

    def after_epoch() -> None:
        for _ in range(STEPS // tagger.EPOCHS):
            advance()

    labelled = [
        each
        for sentences, references in examples
        for each in label(sentences, {"reference": references}, language, measure)
    ]
    return tagger.fit_tagger(labelled, task, language.code, measure.encoder, after_epoch)


def label(
    sentences: Sequence[Sentence],
    references: Mapping[str, Sequence[str]],
    language: Language,
    similarity: Similarity,
) -> Iterator[Labelled]:
    """A group's sentences as a tagger learns from them. `references` are by style."""
    sentences = [language.regularize(sentence) for sentence in sentences]
    features = group_features(sentences, language, get_statistics(language.code), similarity)
    for sentence, rows in zip(sentences, features, strict=True):
        kept = {
            style: [kept_tokens(sentence, text) for text in texts]
            for style, texts in references.items()
        }
        yield Labelled(sentence, rows, kept)


def _check_variety(examples: Sequence[Example]) -> None:
    outcomes: set[bool] = set()
    for sentences, references in examples:
        for sentence in sentences:
            words = [token.index for token in sentence.tokens if is_word(token.form)]
            for kept in (kept_tokens(sentence, reference) for reference in references):
                outcomes.update(index in kept for index in words)
        if len(outcomes) == 2:
            return
    raise InputError("there is nothing to learn: references must keep some words and drop some")
