"""How well each `similarity=` finds the words that people aligned, and keeps others apart.

    python benchmarks/word_alignment.py --data DATA [--similarity lexicon]

DATA holds en/word-alignment. A pair is found if its chance is over a half; the sure links are the
truth. The calibration error is the mean gap between chance and truth over ten bins, among pairs
with a chance over 0.05.

same_place.txt is model-written and model-labelled. A line has a language, "=" or "!" for whether
the two words in brackets say the same, and two sentences. A cell counts the pairs that are found
of those that say the same, and of those that do not.
"""

import argparse
from pathlib import Path

import numpy as np
from tabulate import tabulate

import graphfuse as gf
from graphfuse.alignment.similarity import get_similarity
from graphfuse.encoders import MULTILINGUAL, get_encoder
from graphfuse.languages import get_language
from graphfuse.lexicon import get_lexicon
from graphfuse.training.similarity import read_aligned

COLUMNS = "similarity", "precision", "recall", "F", "F, unlike words", "calibration error"
LANGUAGES = "en", "de", "zh"
SAME_PLACE = Path(__file__).with_name("same_place.txt")


def percentages(found, truth):
    right = 100 * (found & truth).sum()
    return right / found.sum(), right / truth.sum(), 2 * right / (found.sum() + truth.sum())


def calibration_error(chances, truth):
    likely = chances > 0.05
    bins = np.minimum(chances[likely] * 10, 9).astype(int)
    return np.abs(np.bincount(bins, chances[likely] - truth[likely])).sum() / likely.sum()


def on_paraphrases(similarity, pairs):
    chances = np.concatenate([similarity.scores(p.first, p.second) for p in pairs], axis=None)
    truth = np.concatenate([pair.links for pair in pairs], axis=None)
    unlike = np.array(
        [a.form != b.form for p in pairs for a in p.first.tokens for b in p.second.tokens]
    )
    found = chances > 0.5
    shares = *percentages(found, truth), percentages(found & unlike, truth & unlike)[-1]
    return [*(f"{share:.1f}" for share in shares), f"{calibration_error(chances, truth):.3f}"]


def in_one_place(similarity, lang):
    found = {"=": [], "!": []}
    for line in SAME_PLACE.read_text(encoding="utf-8").splitlines():
        code, label, case = line.split(" ", 2)
        if code == lang:
            marked = case.split(" | ")
            parsed = gf.parse([t.replace("[", "").replace("]", "") for t in marked], lang=lang)
            place = tuple(
                next(token.index for token in sentence.tokens if token.end > text.index("["))
                for sentence, text in zip(parsed, marked, strict=True)
            )
            found[label].append(similarity.scores(*parsed)[place] > 0.5)
    return ", ".join(f"{sum(each)}/{len(each)}" for each in found.values())


def measure(choice, pairs):
    if choice != "lexicon" and get_encoder(choice, "en") is None:
        raise SystemExit("there is no encoder to measure; run `graphfuse download`")
    own = {c: get_similarity(choice, get_language(c), get_lexicon(c)) for c in LANGUAGES}
    return [choice, *on_paraphrases(own["en"], pairs), *map(in_one_place, own.values(), own)]


def main():
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--similarity", action="append")
    arguments = options.parse_args()
    pairs = read_aligned(arguments.data / "en" / "word-alignment" / "dev.jsonl")
    choices = arguments.similarity or ("lexicon", "encoder", MULTILINGUAL)
    rows = [measure(choice, pairs) for choice in choices]
    print(tabulate(rows, (*COLUMNS, *LANGUAGES), "github", disable_numparse=True))


if __name__ == "__main__":
    main()
