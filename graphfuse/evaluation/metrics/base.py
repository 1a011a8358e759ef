"""What a metric is: numbers for each item that add up, and a score made from their sums."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from graphfuse.evaluation.segmentation import Segmenter, Text
from graphfuse.evaluation.significance import Statistics


@dataclass(frozen=True, slots=True)
class Case:
    """What one output is measured against."""

    references: tuple[Text, ...]
    inputs: tuple[Text, ...]

    @property
    def mean_reference_length(self) -> float:
        return sum(len(reference.tokens) for reference in self.references) / len(self.references)


class Metric(ABC):
    """Resampling needs only the sums, so a text is compared with its references once.

    Unless a metric says otherwise, it is 100 times the first sum over the second.
    """

    title: ClassVar[str]
    conventions: ClassVar[str]
    needs_trees: ClassVar[bool] = False
    decimals: ClassVar[int] = 1

    def __init__(self, cases: Sequence[Case], segmenter: Segmenter) -> None:
        self.cases = cases
        self.segmenter = segmenter

    @abstractmethod
    def statistics(self, output: Text, case: Case) -> Sequence[float]: ...

    def aggregate(self, sums: Sequence[float]) -> float:
        return 100 * ratio(sums[0], sums[1])

    def score(self, rows: Statistics) -> float:
        return self.aggregate(rows.sum(axis=0).tolist())

    @property
    def signature(self) -> str:
        """Everything that must be equal for two scores to be comparable."""
        counts = {len(case.references) for case in self.cases}
        references = counts.pop() if len(counts) == 1 else "var"
        parts = [self.title, f"nrefs:{references}", f"seg:{self.segmenter.name}", self.conventions]
        if self.needs_trees or self.segmenter.name == "parser":
            parts.append(f"parser:{self.segmenter.parser_name}")
        return "|".join(parts)


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def count_ngrams(tokens: Sequence[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(tokens[start : start + n]) for start in range(len(tokens) - n + 1))
