"""Fits the networks of `similarity=` on aligned English paraphrases.

python -m graphfuse.training.similarity TRAIN.jsonl lexicon similarity-lexicon.json
"""

import argparse
import json
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from graphfuse.alignment.similarity import FittedSimilarity
from graphfuse.alignment.similarity_evidence import context_evidence
from graphfuse.alignment.similarity_model import VERSION, Round
from graphfuse.alignment.similarity_words import Array
from graphfuse.errors import ResourceError
from graphfuse.languages import get_language
from graphfuse.lexicon import get_lexicon
from graphfuse.syntax.parsing import parse
from graphfuse.syntax.pipelines import load_pipeline
from graphfuse.training.corpus import read_text
from graphfuse.training.decoys import Aligned, Decoys
from graphfuse.training.related_decoys import RelatedDecoys

ROUNDS = 3
HIDDEN_UNITS = 32
EPOCHS = 10
#: The share that is trained on of the pairs that are plainly no match.
SAMPLED = 0.03


def read_aligned(path: Path) -> list[Aligned]:
    """Rows with two tokenised `sentences`, and the `sure` pairs of token indices."""
    from spacy.tokens import Doc

    rows = list(map(json.loads, read_text(path)))
    nlp = load_pipeline("en")
    texts = (text.split() for row in rows for text in row["sentences"])
    docs = (Doc(nlp.vocab, w, sent_starts=[at == 0 for at in range(len(w))]) for w in texts)
    parsed = parse(nlp.pipe(docs))
    pairs = []
    for row, first, second in zip(rows, parsed[::2], parsed[1::2], strict=True):
        links = np.zeros((len(first.tokens), len(second.tokens)), bool)
        for ours, theirs in row["sure"]:
            links[ours, theirs] = True
        pairs.append(Aligned(first, second, links))
    return pairs


def fit_rounds(similarity: FittedSimilarity, pairs: Sequence[Aligned]) -> list[Round]:
    """Fit each round on the evidence, and on the answers of the round before."""
    evidence, trees = [], []
    for first, second, _ in pairs:
        evidence.append(similarity.evidence(first, second).astype(np.float16))
        trees.append([similarity.words(s).heads for s in (first, second)])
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
        share = np.where(pair.links | (earlier > 0.02), 1, SAMPLED)
        taken = chance.random(share.shape) < share
        rows.append(features[:, taken].T)
        labels.append(pair.links[taken])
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
    examples = [*Decoys(pairs, lexicon), *RelatedDecoys(pairs, lexicon)]
    write_rounds(fit_rounds(similarity, examples), arguments.output)


if __name__ == "__main__":
    main()
