"""Summaries that cover concepts: Gillick and Favre (2009), and Berg-Kirkpatrick et al. (2011).

A concept is a pair of neighbouring words, worth the number of documents that have it. One model
chooses and compresses sentences so that the concepts printed, each counted once, are worth most.

Departures from the papers: words are lemmas and not stems, and function words are told by their
part of speech. The cuts are those that graphfuse's rules allow in a dependency tree, at one fixed
cost a word, where Berg-Kirkpatrick et al. cut phrase-structure trees and learn every weight. Only
the most promising sentences enter the model, and they are printed in the documents' order.

    python examples/concept_coverage.py a.txt b.txt
"""

import sys
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import pyomo.environ as pyo

import graphfuse as gf

CONTENT = {"ADJ", "ADV", "NOUN", "NUM", "PROPN", "VERB"}
CANDIDATES = 8
CUT_COST = 0.05


def concepts(sentence):
    """Each concept of the sentence, with the indices of its two tokens."""
    for first, second in pairwise(sentence.tokens):
        tags = {first.upos, second.upos}
        if tags & CONTENT and "PUNCT" not in tags:
            yield (first.lemma.lower(), second.lemma.lower()), (first.index, second.index)


def read(documents):
    """The parsed sentences in order, and the number of documents that have each concept."""
    sources = sorted(source for group in gf.group(documents) for source in group.sources)
    sentences = gf.parse([source.text for source in sources])
    mentions = {
        (concept, source.document)
        for source, sentence in zip(sources, sentences, strict=True)
        for concept, _ in concepts(sentence)
    }
    return sentences, Counter(concept for concept, _ in mentions)


def shortlist(sentences, worth):
    def promise(sentence):
        shared = sum(worth[concept] - 1 for concept in dict(concepts(sentence)))
        return shared / len(sentence.tokens) ** 0.5

    best = sorted(dict.fromkeys(sentences), key=promise, reverse=True)[:CANDIDATES]
    return sorted(best, key=sentences.index)


def summarize(documents, max_words=30):
    sentences, worth = read(documents)
    sentences = shortlist(sentences, worth)
    graphs = [gf.build_graph([each], task="compress", weights="zero") for each in sentences]

    model = pyo.ConcreteModel()
    model.sentence = pyo.Block(range(len(graphs)))
    model.mention = pyo.VarList(bounds=(0, 1))
    model.covered = pyo.VarList(bounds=(0, 1))
    model.rows = pyo.ConstraintList()
    blocks, mentions, score = list(model.sentence.values()), defaultdict(list), 0
    for sentence, graph, block in zip(sentences, graphs, blocks, strict=True):
        gf.build_model(graph, block=block, optional=True, settings={"articles.penalty": None})
        cut = len(sentence.text.split()) * block.node[graph.graph["root"]] - block.length
        score += block.score - CUT_COST * cut
        for concept, indices in concepts(sentence):
            mentions[concept].append(mention := model.mention.add())
            for index in indices:
                model.rows.add(mention <= block.token[0, index])
    for concept, its_mentions in mentions.items():
        covered = model.covered.add()
        model.rows.add(covered <= sum(its_mentions))
        score += worth[concept] * covered
    model.rows.add(sum(block.length for block in blocks) <= max_words)
    model.objective = pyo.Objective(expr=score, sense=pyo.maximize)

    gf.solve(model)
    fusions = (gf.realize(graph, block) for graph, block in zip(graphs, blocks, strict=True))
    return " ".join(fusion.text for fusion in fusions if fusion)


if __name__ == "__main__":
    print(summarize([Path(name).read_text(encoding="utf-8") for name in sys.argv[1:]]))
