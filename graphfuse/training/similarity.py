"""Fits the networks of `similarity=` on aligned English paraphrases.

python -m graphfuse.training.similarity TRAIN.jsonl lexicon similarity-lexicon.json
"""

import argparse
import json
import random
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphfuse.alignment.similarity import FittedSimilarity
from graphfuse.alignment.similarity_evidence import context_evidence
from graphfuse.alignment.similarity_model import VERSION, Round
from graphfuse.alignment.similarity_words import Array
from graphfuse.errors import ResourceError
from graphfuse.languages import get_language
from graphfuse.lexicon import Lexicon, get_lexicon
from graphfuse.syntax.parsing import parse
from graphfuse.syntax.pipelines import load_pipeline
from graphfuse.syntax.sentence import Sentence, Token
from graphfuse.training.corpus import read_text

ROUNDS = 3
HIDDEN_UNITS = 32
EPOCHS = 12
#: The share that is trained on of the pairs that are plainly no match.
SAMPLED = 0.06
#: The share of a decoy's content words that are replaced.
REPLACED = 0.2
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})


class Aligned(NamedTuple):
    """Two sentences, and for each pair of their tokens whether it is a sure or a possible match."""

    first: Sentence
    second: Sentence
    sure: NDArray[np.bool_]
    possible: NDArray[np.bool_]


def read_aligned(path: Path) -> list[Aligned]:
    """Rows with two tokenised `sentences`, and `sure` and `possible` pairs of token indices."""
    from spacy.tokens import Doc

    rows = list(map(json.loads, read_text(path)))
    nlp = load_pipeline("en")
    texts = (text.split() for row in rows for text in row["sentences"])
    docs = (Doc(nlp.vocab, w, sent_starts=[at == 0 for at in range(len(w))]) for w in texts)
    parsed = parse(nlp.pipe(docs))
    pairs = []
    for row, first, second in zip(rows, parsed[::2], parsed[1::2], strict=True):
        links = np.zeros((2, len(first.tokens), len(second.tokens)), bool)
        for marks, kind in zip(links, ("sure", "possible"), strict=True):
            for pair in row[kind]:
                marks[tuple(pair)] = True
        pairs.append(Aligned(first, second, *links))
    return pairs


def decoys(pairs: Sequence[Aligned], lexicon: Lexicon) -> Iterator[Aligned]:
    """Pairs in which some words are swapped for others of their kind, and so match nothing.

    In paraphrases, two words in the same place nearly always say the same. In the inputs of a
    fusion they often do not, and a model that had seen only paraphrases would merge them.
    """
    chance = random.Random(0)

    def kind(token: Token) -> tuple[object, ...]:
        return token.upos, lexicon.category(token.lemma, token.upos), *token.features.items()

    kinds = defaultdict(list)
    for token in (token for pair in pairs for token in pair.first.tokens):
        kinds[kind(token)].append(token)
    for number, (first, second, sure, possible) in enumerate(pairs):
        if number % 2:
            second, sure = first, np.eye(len(first.tokens), dtype=bool)
            possible = np.zeros_like(sure)
        tokens, kept = list(second.tokens), np.ones(len(second.tokens), bool)
        present = {token.lemma for token in (*first.tokens, *second.tokens)}
        for at, token in enumerate(second.tokens):
            if token.upos in _CONTENT and chance.random() < REPLACED:
                other = chance.choice(kinds[kind(token)] or [token])
                if not (
                    other.lemma in present or lexicon.implies(token.lemma, other.lemma, token.upos)
                ):
                    tokens[at], kept[at] = replace(token, form=other.form, lemma=other.lemma), False
        yield Aligned(first, replace(second, tokens=tuple(tokens)), sure & kept, possible & kept)


def fit_rounds(similarity: FittedSimilarity, pairs: Sequence[Aligned]) -> list[Round]:
    """Fit each round on the evidence, and on the answers of the round before."""
    evidence, trees = [], []
    for first, second, _, _ in pairs:
        evidence.append(similarity.evidence(first, second).astype(np.float16))
        # Only the heads are read again, and the rest would fill the memory.
        trees.append(
            [similarity.words(s)._replace(indexes={}, letters=np.empty(0)) for s in (first, second)]
        )
    chances = [own[1].astype(np.float32) for own in evidence]  # Whether the lemmas are the same.
    rounds: list[Round] = []

    def features(at: int) -> Array:
        context = [context_evidence(chances[at], *trees[at])] if rounds else []
        return np.concatenate([evidence[at], *context], dtype=np.float32)

    for _ in range(ROUNDS):
        fitted = _fit((features(at), chances[at], pair) for at, pair in enumerate(pairs))
        chances = [fitted(features(at)) for at in range(len(pairs))]
        rounds.append(fitted)
    return rounds


def _fit(examples: Iterator[tuple[Array, Array, Aligned]]) -> Round:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier

    chance = np.random.default_rng(0)
    rows, labels, weights = [], [], []
    for features, earlier, pair in examples:
        share = np.where(pair.sure | (earlier > 0.02), 1, SAMPLED)
        taken = chance.random(share.shape) < share
        rows.append(features[:, taken].T)
        labels.append(pair.sure[taken])
        weights.append(1 / share[taken])
    network = MLPClassifier(
        (HIDDEN_UNITS,), batch_size=1024, learning_rate_init=0.004, max_iter=EPOCHS, random_state=0
    )
    data = np.concatenate(rows), np.concatenate(labels), np.concatenate(weights)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit(*data)
        # Smaller steps at the end leave the chances calibrated.
        network.set_params(warm_start=True, learning_rate_init=0.0004, max_iter=3).fit(*data)
    (hidden, output), (hidden_bias, output_bias) = network.coefs_, network.intercepts_
    return Round(hidden.T, hidden_bias, output[:, 0], output_bias)


def write_rounds(rounds: Sequence[Round], path: Path) -> None:
    stored = [
        {name: array.astype(float).round(4).tolist() for name, array in each._asdict().items()}
        for each in rounds
    ]
    path.write_text(json.dumps({"version": VERSION, "rounds": stored}) + "\n", encoding="utf-8")


def main() -> None:
    options = argparse.ArgumentParser(description="Fit the networks of `similarity=`.")
    options.add_argument("pairs", type=Path)
    options.add_argument("similarity", choices=["lexicon", "encoder"])
    options.add_argument("output", type=Path)
    arguments = options.parse_args()
    lexicon = get_lexicon("en")
    similarity = FittedSimilarity(arguments.similarity, get_language("en"), lexicon)
    if arguments.similarity == "encoder" and not similarity.encoder:
        raise ResourceError("there is no encoder to fit on; run `graphfuse download`")
    pairs = read_aligned(arguments.pairs)
    write_rounds(fit_rounds(similarity, [*pairs, *decoys(pairs, lexicon)]), arguments.output)


if __name__ == "__main__":
    main()
