"""The sentence that the rules allow which is closest to a reference."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pyomo.core as pyo

from graphfuse.errors import OptionError
from graphfuse.fusion import Fusion, realize
from graphfuse.graph.schema import Graph
from graphfuse.learning.reference import Reference
from graphfuse.model.building import build_model
from graphfuse.model.rules import Model
from graphfuse.model.solving import solve
from graphfuse.stages import Stages, split_options

# Small enough that all preferences together are worth less than any gain in F.
_PREFERENCE = 1e-5


def oracle(graph: Graph, reference: str, **options: Any) -> Fusion:
    """The fusion with the best unigram F against `reference`, among all that the rules allow.

    Takes the options of `build_model` and `solve`. Weights and soft rules play no part. The
    result's `objective` is its F, from 0 to 1.
    """
    stages = stages_after_graph(options)
    model = build_model(graph, **stages.model)
    score = approach(model, reference, stages.solve)
    fusion = realize(graph, model)
    return replace(fusion, objective=score)


def stages_after_graph(options: Mapping[str, Any]) -> Stages:
    stages = split_options(options)
    for name in (name for name, value in (stages.graph | stages.rank).items() if value):
        raise OptionError(f"{name}={options[name]!r} is no option of build_model or solve")
    return stages


def approach(model: Model, text: str, solving: Mapping[str, Any]) -> float:
    """Solve for the best F against `text` in place of the model's score, and return that F.

    F is a ratio, so each round asks for a better one than the last found (Dinkelbach, 1967).
    """
    reference = Reference(model, text)
    shared, printed = reference.shared_words(), reference.printed_words()
    preference = _PREFERENCE * reference.preference()
    score = 1.0
    while True:
        model.score.expr = 2 * shared - score * printed + preference
        if not solve(model, **solving).solved:
            return 0.0
        found = 2 * round(pyo.value(shared)) / (pyo.value(printed) + len(reference.words))
        if found == score or 0 < found < score < 1:  # Only a gap or a time limit makes it fall.
            return float(found)
        score = found
