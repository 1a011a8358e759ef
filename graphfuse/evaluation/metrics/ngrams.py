"""Metrics that count the n-grams an output shares with its references."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, reduce
from importlib.metadata import version
from operator import add, or_
from types import SimpleNamespace
from typing import ClassVar

from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics.bleu import BLEU, MAX_NGRAM_ORDER

from graphfuse.evaluation.metrics.base import Case, Metric, count_ngrams, ratio
from graphfuse.evaluation.segmentation import Text


class Bleu(Metric):
    """sacreBLEU's BLEU. Effective order matters only where no output has four tokens."""

    title = "BLEU"
    conventions = f"case:mixed|eff:yes|smooth:exp|sacrebleu:{version('sacrebleu')}"
    _bleu = BLEU(tokenize="none", effective_order=True)

    def statistics(self, output: Text, case: Case) -> Sequence[float]:
        references = [" ".join(reference.tokens) for reference in case.references]
        score = self._bleu.sentence_score(" ".join(output.tokens), references)
        return [score.sys_len, score.ref_len, *score.counts, *score.totals]

    def aggregate(self, sums: Sequence[float]) -> float:
        length, reference_length, *counts = map(int, sums)
        matched, total = counts[:MAX_NGRAM_ORDER], counts[MAX_NGRAM_ORDER:]
        return BLEU.compute_bleu(
            matched, total, length, reference_length, smooth_method="exp", effective_order=True
        ).score


class Nist(Metric):
    """NIST as mteval-v13a computes it. NLTK's differs when there are several references."""

    title = "NIST"
    conventions = "case:lc|n:5|clip:max|reflen:mean|mteval:v13a"
    decimals = 2
    _ORDERS = range(1, 6)
    # Chosen so that an output two thirds as long as the references scores half.
    _BREVITY = math.log(2) / math.log(1.5) ** 2

    @cached_property
    def _frequency(self) -> Counter[tuple[str, ...]]:
        """Counts over all references of the set. The empty n-gram counts their tokens."""
        frequency: Counter[tuple[str, ...]] = Counter()
        for case in self.cases:
            for reference in case.references:
                frequency[()] += len(reference.tokens)
                for n in self._ORDERS:
                    frequency.update(count_ngrams(reference.lower_tokens, n))
        return frequency

    def statistics(self, output: Text, case: Case) -> Sequence[float]:
        information, totals = [], []
        for n in self._ORDERS:
            ngrams = count_ngrams(output.lower_tokens, n)
            allowed = reduce(or_, (count_ngrams(text.lower_tokens, n) for text in case.references))
            matches = (ngrams & allowed).items()
            information.append(sum(count * self._information(ngram) for ngram, count in matches))
            totals.append(ngrams.total())
        return [case.mean_reference_length, *information, *totals]

    def _information(self, ngram: tuple[str, ...]) -> float:
        return math.log2(self._frequency[ngram[:-1]] / self._frequency[ngram])

    def aggregate(self, sums: Sequence[float]) -> float:
        reference_length, *rest = sums
        information, totals = rest[: len(self._ORDERS)], rest[len(self._ORDERS) :]
        length_ratio = min(1.0, ratio(totals[0], reference_length))
        if not length_ratio:
            return 0.0
        penalty = math.exp(-self._BREVITY * math.log(length_ratio) ** 2)
        return penalty * sum(map(ratio, information, totals))


class Gtm(Metric):
    """GTM with exponent 1: unigram F against the pooled references."""

    title = "GTM"
    conventions = "case:lc|exponent:1|refs:pooled|cap:mean-length"

    def statistics(self, output: Text, case: Case) -> Sequence[float]:
        pool = reduce(add, (Counter(reference.lower_tokens) for reference in case.references))
        hits = min((Counter(output.lower_tokens) & pool).total(), case.mean_reference_length)
        return [2 * hits, len(output.tokens) + case.mean_reference_length]


class Rouge(Metric):
    """rouge-score's F against the best reference, averaged over the items.

    It is handed our words, because its own tokenizer drops every letter outside a to z.
    """

    conventions = f"case:lc|punct:no|stem:no|f:1|refs:best|rouge-score:{version('rouge-score')}"
    kind: ClassVar[str]

    def statistics(self, output: Text, case: Case) -> Sequence[float]:
        scorer = RougeScorer([self.kind], tokenizer=SimpleNamespace(tokenize=list))
        best = scorer.score_multi([reference.words for reference in case.references], output.words)
        return [best[self.kind].fmeasure, 1]


class Rouge1(Rouge):
    title, kind = "ROUGE-1", "rouge1"


class Rouge2(Rouge):
    title, kind = "ROUGE-2", "rouge2"


class RougeL(Rouge):
    title, kind = "ROUGE-L", "rougeL"
