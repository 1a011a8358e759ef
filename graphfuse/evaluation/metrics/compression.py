"""The two measures that come from work on sentence compression."""

from collections import Counter
from collections.abc import Sequence

from graphfuse.evaluation.metrics.base import Case, Metric, ratio
from graphfuse.evaluation.segmentation import Text


class RelationalF1(Metric):
    """F1 of (label, head, dependent) triples against the best reference, averaged over items.

    Outputs are parsed afresh: edges inherited from the input would hide broken grammar.
    """

    title = "Rel. F1"
    conventions = "case:lc|punct:no|root:yes|labels:ud-subtypes|refs:best"
    needs_trees = True

    def statistics(self, output: Text, case: Case) -> Sequence[float]:
        ours = _triples(output)
        best = max(
            ratio(2 * (ours & theirs).total(), ours.total() + theirs.total())
            for theirs in map(_triples, case.references)
        )
        return [best, 1]


def _triples(text: Text) -> Counter[tuple[str, str, str]]:
    tokens = text.tree.tokens if text.tree else ()
    forms: dict[int | None, str] = {token.index: token.form.lower() for token in tokens}
    return Counter(
        (token.relation, forms.get(token.head, ""), forms[token.index])
        for token in tokens
        if token.relation != "punct"
    )


class CompressionRate(Metric):
    """Words of all outputs over words of all inputs."""

    title = "Rate"
    conventions = "punct:no|over:set"
    decimals = 2

    def statistics(self, output: Text, case: Case) -> Sequence[float]:
        return [len(output.words), sum(len(text.words) for text in case.inputs)]

    def aggregate(self, sums: Sequence[float]) -> float:
        return ratio(sums[0], sums[1])
