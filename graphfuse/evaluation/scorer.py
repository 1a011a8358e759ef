"""The chosen metrics, set up for one data set."""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from graphfuse.batch.items import Item
from graphfuse.errors import InputError, OptionError
from graphfuse.evaluation.data import inputs_of, name_some
from graphfuse.evaluation.metrics import METRICS
from graphfuse.evaluation.metrics.base import Case
from graphfuse.evaluation.segmentation import HAN_CHARACTER, Segmenter, Text
from graphfuse.evaluation.significance import Statistics


class Scorer:
    """Segments the references once, then measures any number of systems against them."""

    def __init__(
        self, items: Sequence[Item], metrics: Iterable[str] | None, segmenter: Segmenter
    ) -> None:
        if unscored := [item.id for item in items if not item.references]:
            raise InputError(f'these items have no "references": {name_some(unscored)}')
        names = choose_metrics(metrics)
        self._segmenter = segmenter
        self._with_trees = any(METRICS[name].needs_trees for name in names)
        _check_segmentation(items, segmenter)
        references = self._segment([item.references for item in items], self._with_trees)
        inputs = self._segment([inputs_of(item) for item in items], with_trees=False)
        self._cases = list(map(Case, references, inputs))
        self.metrics = {name: METRICS[name](self._cases, segmenter) for name in names}

    def statistics(self, outputs: Sequence[str]) -> dict[str, Statistics]:
        """For each metric, a row of statistics an item."""
        texts = self._segmenter.segment(outputs, with_trees=self._with_trees)
        return {
            name: np.array(list(map(metric.statistics, texts, self._cases)), dtype=float)
            for name, metric in self.metrics.items()
        }

    def _segment(self, groups: list[tuple[str, ...]], with_trees: bool) -> list[tuple[Text, ...]]:
        flat = (text for group in groups for text in group)
        texts = iter(self._segmenter.segment(flat, with_trees=with_trees))
        return [tuple(islice(texts, len(group))) for group in groups]


def choose_metrics(chosen: Iterable[str] | None) -> list[str]:
    """The metrics named, or else all."""
    names = [name.lower() for name in ([chosen] if isinstance(chosen, str) else chosen or METRICS)]
    for name in names:
        if name not in METRICS:
            raise OptionError.unknown("metric", name, METRICS)
    return names


def _check_segmentation(items: Sequence[Item], segmenter: Segmenter) -> None:
    """Cut at spaces, a Chinese sentence is one token, and every score would be near zero."""
    text = "".join(reference for item in items for reference in item.references)
    if segmenter.name == "standard" and 2 * len(HAN_CHARACTER.findall(text)) > len(text):
        raise InputError("the references are in Chinese characters: set lang to zh (--lang zh)")
