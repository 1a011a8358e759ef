"""How well each `similarity=` finds the words that people aligned, and what it costs.

    python benchmarks/word_alignment.py --data DATA [--similarity lexicon]

DATA holds en/word-alignment. A pair is found if its chance is over a half; the sure links are the
truth. The calibration error is the mean gap between chance and truth over ten bins, among pairs
with a chance over 0.05. Time is that of scoring sentences not seen before, over that of parsing.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from graphfuse.alignment.similarity import get_similarity
from graphfuse.encoders import MULTILINGUAL
from graphfuse.languages import get_language
from graphfuse.lexicon import get_lexicon
from graphfuse.syntax.pipelines import load_pipeline
from graphfuse.training.similarity import read_aligned

COLUMNS = "precision", "recall", "F", "F, unlike words", "calibration error", "time / spaCy"


def percentages(found, truth):
    right = 100 * (found & truth).sum()
    return right / found.sum(), right / truth.sum(), 2 * right / (found.sum() + truth.sum())


def calibration_error(chances, truth):
    likely = chances > 0.05
    bins = np.minimum(chances[likely] * 10, 9).astype(int)
    return np.abs(np.bincount(bins, chances[likely] - truth[likely])).sum() / likely.sum()


def parsing_seconds(pairs):
    nlp = load_pipeline("en")
    start = time.process_time()
    for pair in pairs:
        list(nlp.pipe([pair.first.text, pair.second.text]))
    return time.process_time() - start


def measure(choice, pairs, spacy_seconds):
    similarity = get_similarity(choice, get_language("en"), get_lexicon("en"))
    if choice != "lexicon" and similarity.encoder is None:
        raise SystemExit("there is no encoder to measure; run `graphfuse download`")
    similarity.scores(pairs[0].first, pairs[0].second)  # Unpacks the lexicon.
    start = time.process_time()
    scores = [similarity.scores(pair.first, pair.second) for pair in pairs]
    seconds = time.process_time() - start
    chances = np.concatenate(scores, axis=None)
    truth = np.concatenate([pair.links for pair in pairs], axis=None)
    unlike = np.array(
        [a.form != b.form for p in pairs for a in p.first.tokens for b in p.second.tokens]
    )
    found = chances > 0.5
    shares = *percentages(found, truth), percentages(found & unlike, truth & unlike)[-1]
    error, ratio = calibration_error(chances, truth), seconds / spacy_seconds
    return [*(f"{share:.1f}" for share in shares), f"{error:.3f}", f"{ratio:.2f}"]


def main():
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--similarity", action="append")
    arguments = options.parse_args()
    pairs = read_aligned(arguments.data / "en" / "word-alignment" / "dev.jsonl")
    spacy_seconds = parsing_seconds(pairs)
    print(f"| similarity | {' | '.join(COLUMNS)} |\n{'|---' * (len(COLUMNS) + 1)}|")
    for choice in arguments.similarity or ("lexicon", "encoder", MULTILINGUAL):
        print(f"| {choice} | {' | '.join(measure(choice, pairs, spacy_seconds))} |", flush=True)


if __name__ == "__main__":
    main()
