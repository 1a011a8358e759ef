"""Score systems against references, with intervals and paired tests."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from graphfuse.errors import OptionError
from graphfuse.evaluation.data import Data, Outputs, load_items, load_systems
from graphfuse.evaluation.metrics import METRICS
from graphfuse.evaluation.metrics.base import Metric
from graphfuse.evaluation.scorer import Scorer
from graphfuse.evaluation.segmentation import Segmenter
from graphfuse.evaluation.significance import (
    CONFIDENCE,
    Statistics,
    bootstrap_interval,
    randomization_test,
)
from graphfuse.evaluation.tables import Report, Table, number, p_value
from graphfuse.syntax.pipelines import Parser


@dataclass(frozen=True)
class Score:
    """A system's score, its 95% interval, and the p of its difference from the first system's."""

    value: float
    interval: tuple[float, float] | None
    p: float | None


@dataclass(frozen=True)
class Evaluation(Report):
    """`scores[system][metric]`, with each metric's signature and each system's failed items."""

    items: int
    samples: int
    seed: int
    failed: dict[str, int]
    scores: dict[str, dict[str, Score]]
    signatures: dict[str, str]

    def tables(self) -> list[Table]:
        rows = [
            [METRICS[name].title, *(_cell(name, scores[name]) for scores in self.scores.values())]
            for name in self.signatures
        ]
        rows.append(["Failed", *map(str, self.failed.values())])
        title = f"Scores on {self.items} items"
        if self.samples:
            title += f" [{CONFIDENCE:.0%} interval, {self.samples} resamples, seed {self.seed}]"
        notes = ["", *self.signatures.values()]
        return [Table(title, ["", *self.scores], rows, notes), self._differences()]

    def _differences(self) -> Table:
        (first, base), *others = self.scores.items()
        rows = [
            [METRICS[name].title, *(difference(name, scores, base) for _, scores in others)]
            for name in (self.signatures if others and self.samples else ())
        ]
        title = f"Difference from {first} (p by paired randomization)"
        return Table(title, ["", *(system for system, _ in others)], rows)


def _cell(metric: str, score: Score) -> str:
    decimals = METRICS[metric].decimals
    if score.interval is None:
        return number(score.value, decimals)
    low, high = (number(bound, decimals) for bound in score.interval)
    return f"{number(score.value, decimals)} [{low}, {high}]"


def difference(metric: str, scores: Mapping[str, Score], base: Mapping[str, Score]) -> str:
    """A table cell: how far one system's score lies from another's."""
    score = scores[metric]
    change = number(score.value - base[metric].value, METRICS[metric].decimals, sign="+")
    return change if score.p is None else f"{change} (p={p_value(score.p)})"


def evaluate(
    data: Data,
    systems: Mapping[str, Outputs],
    *,
    lang: str = "en",
    metrics: Iterable[str] | None = None,
    segmentation: str | None = None,
    parser: Parser = None,
    samples: int = 1000,
    seed: int = 0,
) -> Evaluation:
    """Score each system's outputs against the references in `data`.

    Args:
        data: The input file that the systems ran on, or its rows, with "references".
        systems: By name, a file of outputs, texts by id, or texts in the order of `data`.
            None stands for a failed item, which is scored as an empty text.
        lang: The language of the texts.
        metrics: Names of metrics; all by default.
        segmentation: "standard", "characters" (the default for Chinese), "parser" or "spaces".
        parser: The spaCy pipeline for relational F1; the language's own by default.
        samples: Resamples for each interval and paired test; 0 for neither.
        seed: Seeds the resampling.
    """
    if samples < 0 or seed < 0:
        raise OptionError(f"samples and seed must be 0 or more, not {samples} and {seed}")
    items = load_items(data)
    outputs = load_systems(systems, items)
    scorer = Scorer(items, metrics, Segmenter(lang, segmentation, parser))
    statistics = {system: scorer.statistics(texts) for system, texts in outputs.items()}
    first = next(iter(statistics.values()))
    return Evaluation(
        items=len(items),
        samples=samples,
        seed=seed,
        failed={system: texts.count("") for system, texts in outputs.items()},
        scores={
            system: {
                name: _score(metric, own[name], first[name], samples, seed)
                for name, metric in scorer.metrics.items()
            }
            for system, own in statistics.items()
        },
        signatures={name: metric.signature for name, metric in scorer.metrics.items()},
    )


def _score(metric: Metric, own: Statistics, first: Statistics, samples: int, seed: int) -> Score:
    value = metric.score(own)
    if not samples or len(own) < 2:
        return Score(value, None, None)
    interval = bootstrap_interval(own, metric.aggregate, samples, seed)
    p = None if own is first else randomization_test(own, first, metric.aggregate, samples, seed)
    return Score(value, interval, p)
