"""How well each metric follows the ratings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from graphfuse.batch.items import Item
from graphfuse.evaluation.ratings.statistics import pearson
from graphfuse.evaluation.ratings.study import Study
from graphfuse.evaluation.scorer import Scorer
from graphfuse.evaluation.segmentation import Segmenter

Point = tuple[float, float]
MeanRatings = Mapping[str, Mapping[str, float]]
"""The mean rating of each output, by system and then by item id."""


@dataclass(frozen=True)
class Correlation:
    """Pearson's r of a metric with a criterion, and the (rating, score) points behind it."""

    over_systems: float | None
    over_outputs: float | None
    systems: dict[str, Point]
    outputs: dict[str, list[Point]]


class StudyScores:
    """Every metric's statistics for every output in a study."""

    def __init__(self, study: Study, metrics: Iterable[str] | None, segmenter: Segmenter) -> None:
        rows = study.rows.values()
        items = {r.id: Item(r.id, tuple(r.sentences), references=tuple(r.references)) for r in rows}
        texts = {(row.system, row.id): row.text for row in rows}
        scorer = Scorer(list(items.values()), metrics, segmenter)
        self.metrics = scorer.metrics
        self._place = {name: place for place, name in enumerate(items)}
        self._statistics = {
            system: scorer.statistics([texts[system, name] for name in items])
            for system in study.systems
        }

    def correlate(self, name: str, ratings: MeanRatings) -> Correlation:
        """A system's point is its score and its mean rating on the same items: those rated."""
        metric = self.metrics[name]
        systems, outputs = {}, {}
        for system, rated in ratings.items():
            rows = self._statistics[system][name][[self._place[item] for item in rated]]
            systems[system] = (fmean(rated.values()), metric.score(rows))
            scores = map(metric.aggregate, rows.tolist())
            outputs[system] = list(zip(rated.values(), scores, strict=True))
        every_output = [point for points in outputs.values() for point in points]
        return Correlation(pearson(list(systems.values())), pearson(every_output), systems, outputs)
