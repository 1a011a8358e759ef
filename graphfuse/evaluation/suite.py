"""Fusion problems for the solver benchmark: the library, random graphs, and a user's own groups."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from graphfuse.errors import OptionError
from graphfuse.evaluation.library import FAMILIES, Library
from graphfuse.evaluation.library.frozen import thaw
from graphfuse.graph.schema import Graph
from graphfuse.handmade.synthetic import random_graph
from graphfuse.model.building import build_model
from graphfuse.model.formulations import FORMULATIONS
from graphfuse_solvers.bench import Instance


class _Shape(NamedTuple):
    sentences: int
    words: int
    vocabulary: int
    max_words: int | None


# A small vocabulary gives many cycles; a budget makes the relaxation fractional.
SUITES = {
    "small": (_Shape(2, 10, 20, None), _Shape(3, 12, 24, 12), _Shape(4, 15, 30, 20)),
    "medium": (_Shape(10, 15, 40, None), _Shape(12, 15, 60, 25), _Shape(20, 12, 30, 30)),
    "large": (_Shape(30, 15, 60, None), _Shape(40, 15, 100, 40), _Shape(60, 20, 200, 60)),
}
_SEEDS = (0, 1)
WHOLE_LIBRARY = "library"


@dataclass(frozen=True, slots=True)
class Case:
    """A graph, with the options of `build_model` that belong to it."""

    name: str
    graph: Graph
    options: Mapping[str, Any] = field(default_factory=dict)


def suite_cases(name: str) -> Iterator[Case]:
    if name not in SUITES:
        raise OptionError.unknown("suite", name, [WHOLE_LIBRARY, *FAMILIES, *SUITES])
    for sentences, words, vocabulary, max_words in SUITES[name]:
        budget = f"-b{max_words}" if max_words else ""
        for seed in _SEEDS:
            yield Case(
                f"{name}-s{sentences}-w{words}-v{vocabulary}{budget}-{seed}",
                random_graph(sentences, words=words, vocabulary=vocabulary, seed=seed),
                {"max_words": max_words},
            )


def suite_instances(
    name: str, formulations: Sequence[str], options: Mapping[str, Any], recipe: str
) -> Iterator[Instance]:
    """Those of the library, of one of its families, or of a suite of random graphs."""
    if name != WHOLE_LIBRARY and name not in FAMILIES:
        yield from instances(suite_cases(name), formulations, options, recipe)
        return
    _check_formulations(formulations)
    library = Library()
    for entry in (each for each in library.entries if name in (WHOLE_LIBRARY, each.family)):
        stored, digest = (library.graphs(entry), library.programme(entry)), _digest(recipe, entry)
        for formulation in formulations:
            build = partial(thaw, *stored, **{**options, "formulation": formulation})
            # Other options make another model, and so does "degree", which allows cycles.
            best = None if any(options.values()) or formulation == "degree" else entry.best
            yield Instance(entry.name, build, formulation, digest, entry.family, best, entry.proven)


def instances(
    cases: Iterable[Case], formulations: Sequence[str], options: Mapping[str, Any], recipe: str
) -> Iterator[Instance]:
    """Each case in each formulation. `recipe` is text that changes when `options` do."""
    _check_formulations(formulations)
    for case in cases:
        digest = _digest(recipe, *_content(case))
        for formulation in formulations:
            keywords = {**case.options, **options, "formulation": formulation}
            build = partial(build_model, case.graph, **keywords)
            yield Instance(case.name, build, formulation, digest)


def _check_formulations(formulations: Iterable[str]) -> None:
    for formulation in formulations:
        if formulation not in FORMULATIONS:
            raise OptionError.unknown("formulation", formulation, FORMULATIONS)


def _content(case: Case) -> tuple[object, ...]:
    texts = [sentence.text for sentence in case.graph.graph["sentences"]]
    edges = [(*edge, data["weight"]) for *edge, data in case.graph.edges(keys=True, data=True)]
    return case.options, case.graph.graph["meta"], texts, edges


def _digest(*content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:12]
