"""Compression by a language model: Clarke and Lapata (2008), with their significance score.

The words that stay keep their order, and the best sentence has the likeliest trigrams and the most
significant nouns and verbs.

Departures from the paper: its modifier and argument constraints are graphfuse's rules, which also
demand a dependency tree and guard negation, hedges and speakers. So trigrams get variables only
where that tree can make their words neighbours. The trigrams are graphfuse's own, from a small
corpus, and give the words' frequencies too. The sentence stands in for its document. The length
is fixed, where the paper has a lower bound. The supervised model is left out.

    python examples/clarke_lapata.py "A sentence to shorten."
"""

import sys
from collections import Counter, defaultdict

import pyomo.environ as pyo

import graphfuse as gf

TRIGRAMS = gf.Trigrams.shipped("en")
TOPIC_WORDS = {"NOUN", "PROPN", "VERB"}
CLAUSES = {"root", "ccomp", "xcomp", "advcl", "acl", "csubj", "parataxis"}


@gf.constraint
def source_order(model, graph):
    """Words are only deleted."""
    for first, second in model.follows:
        if first > second:
            yield model.follows[first, second] == 0


@gf.constraint
def trigram_variables(model, graph):
    """A printed token is the middle of one trigram. None stands for the start, or the end."""
    before, after = defaultdict(dict), defaultdict(dict)
    for first, second in model.follows:
        if first < second:
            before[second][first] = after[first][second] = model.follows[first, second]
    model.middle = pyo.VarList(bounds=(0, 1))
    model.trigrams = {}
    for token, printed in model.token.items():
        lefts = before[token] | {None: printed - sum(before[token].values())}
        rights = after[token] | {None: printed - sum(after[token].values())}
        around = {(left, token, right): model.middle.add() for left in lefts for right in rights}
        for left, follows in lefts.items():
            yield sum(around[left, token, right] for right in rights) == follows
        for right, precedes in rights.items():
            yield sum(around[left, token, right] for left in lefts) == precedes
        model.trigrams |= around


@gf.objective(requires=[trigram_variables])
def language_model(model, graph):
    """The log of the sentence's probability."""
    [sentence] = graph.graph["sentences"]
    for trigram, printed in model.trigrams.items():
        left, middle, right = (token and sentence.tokens[token[1]].form for token in trigram)
        if left:
            yield TRIGRAMS.log_next([left, middle], right) * printed
        else:
            yield (TRIGRAMS.log_next([], middle) + TRIGRAMS.log_next([middle], right)) * printed


@gf.objective
def significance(model, graph, *, weight=1.8):
    """A noun or verb is worth more the rarer it is, and the deeper its clause lies."""
    [sentence] = graph.graph["sentences"]
    counts = Counter(token.lemma for token in sentence.tokens)
    depths = [clauses_above(token, sentence) for token in sentence.tokens]
    for token, depth in zip(sentence.tokens, depths, strict=True):
        if token.upos in TOPIC_WORDS:
            information = -counts[token.lemma] * TRIGRAMS.log_probability([token.form])
            yield weight * depth / max(depths) * information * model.token[0, token.index]


def clauses_above(token, sentence):
    above = 0 if token.head is None else clauses_above(sentence.tokens[token.head], sentence)
    return above + (token.main_relation in CLAUSES)


def compress(sentence, words, **options):
    rules = [source_order, language_model, significance]
    options |= {"min_words": words, "max_words": words, "closest": True}
    options["settings"] = {"articles.penalty": None}  # A hard rule: no headline style.
    return gf.compress(sentence, weights="zero", order=True, constraints=rules, **options)


if __name__ == "__main__":
    print(compress(sys.argv[1], words=max(1, int(0.7 * len(sys.argv[1].split())))))
