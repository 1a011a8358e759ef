"""The best few sentences of one model."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from numbers import Integral
from typing import Any

import pyomo.core as pyo

from graphfuse.errors import OptionError
from graphfuse.fusion import Fusion, read_fusion, realize
from graphfuse.graph.schema import Graph
from graphfuse.model.characters import same_wordings
from graphfuse.model.choices import Choice, total
from graphfuse.model.rules import Model
from graphfuse.model.trials import Resolver, trial
from graphfuse.plugins import blame

_RERANKED = 10


def realize_best(
    graph: Graph,
    model: Model,
    *,
    n_best: int | None = None,
    rerank: Callable[[Fusion], float] | None = None,
) -> Fusion:
    """The best sentence of a solved model, with up to `n_best - 1` others as its `alternatives`.

    They come in order of objective or, with `rerank`, of its score, the highest first. A
    reranker chooses among ten, unless `n_best` says otherwise.
    """
    if n_best is None:
        n_best = _RERANKED if rerank else 1
    if not isinstance(n_best, Integral) or n_best < 1:
        raise OptionError(f"n_best must be a whole number, 1 or more, not {n_best!r}")
    fusions = [realize(graph, model)]
    if n_best > 1:
        with trial(model):
            fusions = _distinct(graph, model, fusions[0], n_best)
    if rerank:
        with blame("reranker", getattr(rerank, "__name__", repr(rerank)), rerank):
            fusions.sort(key=rerank, reverse=True)
    return replace(fusions[0], alternatives=tuple(fusions[1:]))


def _distinct(graph: Graph, model: Model, best: Fusion, count: int) -> list[Fusion]:
    found = {best.text: best}
    solve, wordings = Resolver(model), same_wordings(model)
    model.already_found = pyo.ConstraintList()
    while len(found) < count:
        model.already_found.add(_something_else(wordings))
        result = solve()
        if result.status == "timeout":
            message = f"the time limit passed after {len(found)} of {count} sentences"
            warnings.warn(f"{message}; raise time_limit for more", stacklevel=3)
        if not result.solved:
            break
        fusion = read_fusion(graph, model, result)
        found.setdefault(fusion.text, fusion)
    return list(found.values())


def _something_else(wordings: list[list[Choice]]) -> Any:
    """A row that rules out the loaded solution's set of wordings, and no other set.

    Ruling out single solutions would visit one sentence for each way to take its shared words
    from different inputs.
    """
    used: list[Choice] = []
    unused: list[Choice] = []
    size = 0
    for choices in wordings:
        is_used = any(choice.var.value > 0.5 for choice in choices)
        (used if is_used else unused).extend(choices)
        size += is_used
    return total(used) - total(unused) <= size - 1
