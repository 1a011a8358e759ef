"""A cap on the length as a budget: where the best sentence is too long, the room is filled."""

import pyomo.core as pyo
from pyomo.core.expr import LinearExpression

from graphfuse.graph.schema import Graph
from graphfuse.model.rules import Model
from graphfuse.model.solving import solve
from graphfuse.model.trials import trial


def spend_budget(model: Model, graph: Graph, max_words: int | None, max_chars: int | None) -> None:
    """Add each edge's `budget` to the score, if the model's best sentence so far is over a cap.

    That is settled here, so that the finished model is one plain program for any solver.
    """
    gains = [graph.edges[c.head, c.node, c.label].get("budget", 0) for c in model.choices]
    if (max_words or max_chars) and any(gains) and _is_too_long(model, max_words, max_chars):
        variables = [choice.var for choice in model.choices]
        model.score.expr += LinearExpression(linear_coefs=gains, linear_vars=variables)


def _is_too_long(model: Model, max_words: int | None, max_chars: int | None) -> bool:
    with trial(model):
        model.unlimited = pyo.Objective(expr=model.score, sense=pyo.maximize)
        is_solved = solve(model).solved
        del model.last_solve
        caps = (model.length, max_words), (model.characters, max_chars)
        return is_solved and any(cap and round(length()) > cap for length, cap in caps)
