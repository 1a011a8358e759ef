"""Joint bigrams and dependencies, with learned weights: Thadani and McKeown (2013).

One model chooses the tokens, their order and their tree, and a perceptron weighs the features of
all three. Trained on single sentences it compresses, as in "Sentence Compression with Joint
Structural Inference"; on groups it fuses, as in "Supervised Sentence Fusion with Single-Stage
Inference".

Departures from the papers: their trees may join tokens that no input joins, and their fusions may
have any order. Here the tree is one of graphfuse's graph, and the order one that its grammar
allows. Function words are part of their head's edge. The target of learning is the oracle's
sentence, since most references are out of reach. The features are fewer.

    python examples/thadani_mckeown.py train.jsonl "One sentence." ["Another one." ...]
"""

import json
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import graphfuse as gf

TRIGRAMS = gf.Trigrams.shipped("en")
# With zero weights a soft rule is off, unless a setting names it.
HARD = {"articles.penalty": None, "said_once.penalty": None}


def features(model, graph):
    sentences = graph.graph["sentences"]
    tokens = {(n, token.index): token for n, each in enumerate(sentences) for token in each.tokens}
    lemmas = [[token.lemma.lower() for token in each.tokens] for each in sentences]
    inputs_with = Counter(gram for each in lemmas for gram in {*each, *pairwise(each)})

    def support(gram):
        """The share of the other inputs that have this lemma, or pair of lemmas."""
        return max(inputs_with[gram] - 1, 0) / max(len(sentences) - 1, 1)

    for (number, index), token in tokens.items():
        lemma, place = lemmas[number][index], 4 * index // len(lemmas[number])
        names = ["token", f"tag {token.upos}", f"lemma {lemma}", f"quarter {place}"]
        shared = {name: support(lemma) for name in ("support", f"support {token.upos}")}
        yield model.token[number, index], dict.fromkeys(names, 1) | shared
    for first, second in model.follows:
        left, right = tokens[first], tokens[second]
        seam = "none" if second == (first[0], first[1] + 1) else "gap" if first < second else "turn"
        names = [f"seam {seam}", f"seam {seam} {left.upos} {right.upos}"]
        names += [f"seam {seam} after {left.form.lower()}", f"seam {seam} before {right.relation}"]
        fluency = TRIGRAMS.log_probability([left.form, right.form])
        fluency -= TRIGRAMS.log_probability([left.form]) + TRIGRAMS.log_probability([right.form])
        pair = left.lemma.lower(), right.lemma.lower()
        values = {"fluency": fluency / 5, "bigram support": support(pair)}
        yield model.follows[first, second], dict.fromkeys(names, 1) | values
    for choice in model.choices:
        wording, word = choice.variant, choice.variant.main_token
        head = tokens.get((wording.sentence, wording.governor))
        arc = f"{head.upos if head else 'root'} {choice.relation} {word.upos}"
        names = [f"label {choice.label}", f"arc {arc}", f"wording {wording.kind}"]
        yield choice.var, dict.fromkeys(names, 1)


def build(sentences, words, **options):
    """A compression has so many words, and a fusion at least so many."""
    task, mode = ("fuse", "intersection") if sentences[1:] else ("compress", "gist")
    graph = gf.build_graph(sentences, task=task, mode=mode, weights="zero")
    most = None if sentences[1:] else max(words, 1)
    lengths = {"min_words": words, "max_words": most, "closest": True}
    return gf.build_model(graph, order=True, settings=HARD, **lengths, **options)


def count_words(text):
    return sum(any(map(str.isalnum, piece)) for piece in str(text).split())


def train(items):
    """Learn from (sentences, reference) pairs. A compression is as long as its reference."""
    perceptron = gf.Perceptron(features)
    examples = ((build(each, 0 if each[1:] else count_words(text)), text) for each, text in items)
    perceptron.fit(examples, epochs=3, margin=3)
    return perceptron


def predict(perceptron, sentences, words):
    model = build(sentences, words, constraints=[perceptron.objective])
    gf.solve(model)
    return gf.realize(model.graph, model)


if __name__ == "__main__":
    rows = map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
    learned = train((row["sentences"], row["references"][0]) for row in rows)
    print(predict(learned, sys.argv[2:], int(0.7 * min(map(count_words, sys.argv[2:])))))
