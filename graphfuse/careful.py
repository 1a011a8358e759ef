"""Check a union with an entailment model, and solve again if it seems to have lost something."""

from typing import Any

import pyomo.core as pyo

from graphfuse.encoders.entailment import Entailment
from graphfuse.fusion import read_fusion, realize
from graphfuse.graph.schema import Graph
from graphfuse.model.rules import Model
from graphfuse.model.solving import solve
from graphfuse.model.tokens import TokenId
from graphfuse.model.trials import Resolver, trial

_ROUNDS = 3
_ENTAILED = 0.5

# Tokens of which one must be printed. A row would not outlive its trial's variables.
_Cut = list[TokenId]


def insist_on_inputs(graph: Graph, model: Model, judge: Entailment, **options: Any) -> None:
    """Leave a solved model with the cuts, in `model.careful`, that make it entail more inputs.

    A cut asks for one more of an input's own words, where another word had stood in for it.
    """
    fusion = realize(graph, model)
    excused = {each.sentence for each in fusion.omitted if each.reason != "no sound place"}
    inputs = {n: s.text for n, s in enumerate(graph.graph["sentences"]) if n not in excused}

    def lost(text: str) -> list[int]:
        verdicts = judge.judge((text, each) for each in inputs.values())
        return [n for n, each in zip(inputs, verdicts, strict=True) if each.entailment < _ENTAILED]

    missing = fewest = lost(fusion.text)
    tried: list[_Cut] = []
    helpful: list[_Cut] = []
    with trial(model):
        resolve = Resolver(model)
        model.careful = pyo.ConstraintList()
        for _ in range(_ROUNDS):
            printed = {word.form.casefold() for word in fusion.words}
            cuts = [cut for number in missing if (cut := _unsaid(graph, number, printed))]
            _add(model, cuts)
            if not cuts or not (result := resolve()).solved:
                break
            tried += cuts
            fusion = read_fusion(graph, model, result)
            if len(missing := lost(fusion.text)) < len(fewest):
                fewest, helpful = missing, list(tried)
    if helpful:
        model.careful = pyo.ConstraintList()
        _add(model, helpful)
        solve(model, **options)


def _unsaid(graph: Graph, number: int, printed: set[str]) -> _Cut:
    notable = {origin for fact in graph.graph["facts"] if fact.is_notable for origin in fact.tokens}
    return [
        (number, token.index)
        for token in graph.graph["sentences"][number].tokens
        if (number, token.index) in notable and token.form.casefold() not in printed
    ]


def _add(model: Model, cuts: list[_Cut]) -> None:
    for cut in cuts:
        model.careful.add(sum(model.token[token] for token in cut) >= 1)
