"""What the filled sheets say about the systems, the annotators and the metrics."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import fmean

from graphfuse.errors import OptionError
from graphfuse.evaluation.metrics import METRICS
from graphfuse.evaluation.ratings.correlation import Correlation, MeanRatings, StudyScores
from graphfuse.evaluation.ratings.sheet import Ratings, read_sheet
from graphfuse.evaluation.ratings.statistics import fleiss_kappa, paired_t_test
from graphfuse.evaluation.ratings.study import SCALE, Study
from graphfuse.evaluation.segmentation import Segmenter
from graphfuse.evaluation.tables import Report, Table, number, p_value


@dataclass(frozen=True)
class Comparison:
    """A paired t-test of `first` minus `second`, over the items rated for both."""

    first: str
    second: str
    items: int
    difference: float | None
    t: float | None
    p: float | None


@dataclass(frozen=True)
class Findings:
    """The results for one criterion. `empty` counts the cells that annotators left blank."""

    means: dict[str, float]
    comparisons: list[Comparison]
    kappa: float | None
    ratings: int
    empty: int
    correlations: dict[str, Correlation]


@dataclass(frozen=True)
class RatingReport(Report):
    annotators: int
    systems: list[str]
    criteria: dict[str, Findings]
    signatures: dict[str, str]

    def tables(self) -> list[Table]:
        return [self._means(), self._comparisons(), self._agreement(), self._correlations()]

    def _means(self) -> Table:
        rows = [
            [system, *(number(found.means.get(system), 2) for found in self.criteria.values())]
            for system in self.systems
        ]
        return Table(f"Mean ratings, {SCALE[0]} to {SCALE[-1]}", ["", *self.criteria], rows)

    def _comparisons(self) -> Table:
        rows = [
            [
                f"{test.first} vs {test.second}",
                criterion,
                str(test.items),
                number(test.difference, 2, sign="+"),
                number(test.t, 2),
                p_value(test.p),
            ]
            for criterion, found in self.criteria.items()
            for test in found.comparisons
        ]
        return Table("Paired t-tests", ["", "criterion", "items", "difference", "t", "p"], rows)

    def _agreement(self) -> Table:
        rows = [
            [criterion, number(found.kappa, 3), str(found.ratings), str(found.empty)]
            for criterion, found in self.criteria.items()
        ]
        title = f"Agreement (annotators: {self.annotators})"
        return Table(title, ["", "Fleiss' kappa", "ratings", "left empty"], rows)

    def _correlations(self) -> Table:
        def cell(found: Correlation) -> str:
            return f"{number(found.over_systems, 3)} / {number(found.over_outputs, 3)}"

        rows = [
            [METRICS[name].title, *(cell(f.correlations[name]) for f in self.criteria.values())]
            for name in self.signatures
        ]
        title = "Pearson's r with the ratings, over systems / over outputs"
        return Table(title, ["", *self.criteria], rows, ["", *self.signatures.values()])


def report_ratings(
    study: Study,
    sheets: Sequence[Path],
    *,
    metrics: Iterable[str] | None = None,
    segmentation: str | None = None,
    parser: str | None = None,
) -> RatingReport:
    """Sum up the sheets, one for each annotator. Metrics need a study with references."""
    if len({path.resolve() for path in sheets}) < len(sheets):
        raise OptionError("a sheet is given twice; give each annotator's sheet once")
    annotators = [read_sheet(study, path) for path in sheets]
    scores = None
    if metrics or any(row.references for row in study.rows.values()):
        scores = StudyScores(study, metrics, Segmenter(study.lang, segmentation, parser))
    return RatingReport(
        annotators=len(annotators),
        systems=study.systems,
        criteria={name: _findings(study, annotators, name, scores) for name in study.criteria},
        signatures={name: m.signature for name, m in scores.metrics.items()} if scores else {},
    )


def _findings(
    study: Study, annotators: Sequence[Ratings], criterion: str, scores: StudyScores | None
) -> Findings:
    votes = {
        code: [sheet[code, criterion] for sheet in annotators if (code, criterion) in sheet]
        for code in study.rows
    }
    means = _mean_ratings(study, votes)
    given = sum(map(len, votes.values()))
    return Findings(
        means={system: fmean(rated.values()) for system, rated in means.items()},
        comparisons=[_compare(first, second, means) for first, second in combinations(means, 2)],
        kappa=fleiss_kappa([[row.count(value) for value in SCALE] for row in votes.values()]),
        ratings=given,
        empty=len(annotators) * len(votes) - given,
        correlations={name: scores.correlate(name, means) for name in scores.metrics}
        if scores
        else {},
    )


def _mean_ratings(study: Study, votes: dict[str, list[int]]) -> MeanRatings:
    means: dict[str, dict[str, float]] = defaultdict(dict)
    for code, row in study.rows.items():
        if votes[code]:
            means[row.system][row.id] = fmean(votes[code])
    return {system: means[system] for system in study.systems if system in means}


def _compare(first: str, second: str, means: MeanRatings) -> Comparison:
    ours, theirs = means[first], means[second]
    differences = [ours[item] - theirs[item] for item in ours if item in theirs]
    mean = fmean(differences) if differences else None
    return Comparison(first, second, len(differences), mean, *paired_t_test(differences))
