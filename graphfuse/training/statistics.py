"""Counts what `Statistics` and `Trigrams` know, from any parsed corpus."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from graphfuse.analysis.transforms import transform
from graphfuse.analysis.tree import Phrase
from graphfuse.errors import InputError
from graphfuse.languages import Language
from graphfuse.syntax.sentence import Sentence
from graphfuse.tables import Rows, fold, write_archive
from graphfuse.training.trigrams import estimate_trigrams

TOPIC_WORDS = frozenset({"NOUN", "PROPN", "VERB"})


class Counts:
    """Tallies over the phrases of transformed trees, which are the nodes of a fusion graph."""

    def __init__(self) -> None:
        self.topic_words = 0
        self.lemmas: Counter[str] = Counter()
        self.heads: Counter[str] = Counter()
        self.labels: Counter[tuple[str, str]] = Counter()

    def add(self, phrase: Phrase) -> None:
        self.topic_words += phrase.upos in TOPIC_WORDS
        self.lemmas[fold(phrase.lemma)] += 1
        # Two dependents with one label count once, so that P(l|h) is a share of occurrences.
        labels = {fold(child.label) for child in phrase.children}
        for head in (phrase.upos, f"{phrase.upos} {fold(phrase.lemma)}"):
            self.heads[head] += 1
            self.labels.update((head, label) for label in labels)

    def tables(self) -> dict[str, Rows]:
        """Heads and lemmas that occur once are left out: they are many, and say little."""
        heads = {head: count for head, count in self.heads.items() if count > 1}
        labels = {"|".join(key): count for key, count in self.labels.items() if key[0] in heads}
        lemmas = {lemma: count for lemma, count in self.lemmas.items() if count > 1}
        return {"lemmas": _rows(lemmas), "heads": _rows(heads), "labels": _rows(labels)}


def write_statistics(corpus: Iterable[Sentence], language: Language, path: Path) -> dict[str, int]:
    """Write the file that `Statistics.load` and `Trigrams.load` read; return the corpus's size."""
    counts = Counts()
    forms = []
    for sentence in corpus:
        forms.append([sys.intern(token.form) for token in sentence.tokens])
        for phrase in transform(sentence, language).phrases:
            counts.add(phrase)
    if not forms:
        raise InputError("the corpus has no sentences")
    size = {"sentences": len(forms), "tokens": sum(map(len, forms))}
    header = {"lang": language.code, **size, "topic_words": counts.topic_words}
    write_archive(path, "statistics", header, counts.tables() | estimate_trigrams(forms))
    return size


def _rows(counts: Mapping[str, int]) -> Rows:
    return {key: [count] for key, count in counts.items()}
