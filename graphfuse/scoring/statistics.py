"""Corpus counts behind Filippova and Strube's weights: P(l|h), and a word's information."""

from functools import cache
from math import log
from os import PathLike

from graphfuse.tables import Archive, Table, fold, shipped_file

# A head's part of speech counts for as much as this many occurrences of the head itself.
PRIOR_OCCURRENCES = 8


class Statistics:
    """What a corpus says about heads and words. With no corpus, all of them score alike."""

    def label_probability(self, label: str, lemma: str, upos: str) -> float:
        """P(l|h): the share of the head's occurrences that have a dependent with this label."""
        return 0.5

    def information(self, lemma: str) -> float:
        """log(F_A / F_i): how rare the word is, against all nouns and verbs of the corpus."""
        return 1.0

    @staticmethod
    def load(path: str | PathLike[str]) -> "Statistics":
        """Read a file that `graphfuse train stats` wrote."""
        return CountedStatistics(Archive(path, "statistics"))


class CountedStatistics(Statistics):
    """Smoothed estimates from the counts in a file."""

    def __init__(self, archive: Archive) -> None:
        self._topic_words: int = archive.header["topic_words"]
        self._lemmas = archive.table("lemmas")
        self._heads = archive.table("heads")
        self._labels = archive.table("labels")

    def label_probability(self, label: str, lemma: str, upos: str) -> float:
        head, label = f"{upos} {fold(lemma)}", fold(label)
        prior = (_count(self._labels, f"{upos}|{label}") + 0.5) / (_count(self._heads, upos) + 1)
        seen = _count(self._labels, f"{head}|{label}")
        return (seen + PRIOR_OCCURRENCES * prior) / (_count(self._heads, head) + PRIOR_OCCURRENCES)

    def information(self, lemma: str) -> float:
        return max(0.0, log((self._topic_words + 1) / (_count(self._lemmas, fold(lemma)) + 1)))


@cache
def get_statistics(lang: str) -> Statistics:
    """The shipped statistics of a language, or uniform ones."""
    path = shipped_file("statistics", lang)
    return Statistics.load(path) if path else Statistics()


def _count(table: Table, key: str) -> int:
    fields = table[key]
    return int(fields[0]) if fields else 0
