"""From a weighted graph to a Pyomo model."""

from collections.abc import Iterable, Mapping
from typing import Any

import pyomo.core as pyo
from pyomo.core.base.block import BlockData
from pyomo.core.expr import LinearExpression

from graphfuse.errors import OptionError
from graphfuse.graph.schema import Graph
from graphfuse.handmade.validation import checked
from graphfuse.model import selection
from graphfuse.model.choices import Choices, total
from graphfuse.model.constraints.lengths import tree_size
from graphfuse.model.formulations import DEFAULT_FORMULATION
from graphfuse.model.objective import gain
from graphfuse.model.rows import add_rows, checked_rows, soften, trusted_rows
from graphfuse.model.rules import Constraint, Model, Rule
from graphfuse.modes import MODES


def build_model(
    graph: Graph,
    *,
    max_words: int | None = None,
    min_words: int | None = None,
    rate: float | None = None,
    keep: Iterable[str] = (),
    drop: Iterable[str] = (),
    constraints: Iterable[Constraint | Rule] = (),
    without: Iterable[str] = (),
    settings: Mapping[str, Any] | None = None,
    formulation: str = DEFAULT_FORMULATION,
    tie_break: bool = True,
    block: Model | None = None,
) -> Model:
    """State the best sentence in `graph` as an integer linear program.

    Args:
        max_words, min_words: Hard limits on the number of printed words.
        rate: A hard cap, as a share of the input's words; 1 keeps a lone input whole.
        keep, drop: Words or phrases, matched by form or lemma in any case.
        constraints: Rules to add to the built-in ones.
        without: Names of rules to switch off.
        settings: Parameters of rules, as {"rule.name": value}.
        formulation: How to say "a tree": degree, mtz, flow or cuts.
        tie_break: Add a tiny fixed term for each variant, so that all solvers agree.
        block: An empty block of your own model to build in. It gets `score` but no objective.
    """
    graph = checked(graph)
    mode = graph.graph["mode"]
    lengths = list(selection.length_rules(max_words, min_words, rate))
    requests = [*lengths, *selection.word_rules(keep, drop)]
    built_in = selection.default_rules(mode, formulation)
    if lengths:
        built_in = [rule for rule in built_in if rule is not tree_size]
    own = selection.own_rules(constraints)
    rules = selection.configured([*built_in, *own], without, settings or {})

    model = pyo.ConcreteModel(name="graphfuse") if block is None else _empty(block)
    _add_variables(model, graph)
    model.labels = {rule.name: label for label, rule in requests}
    model.score = pyo.Expression(
        expr=gain(
            model, graph, tie_break=tie_break, fill=MODES[mode].fills_budget and rate is not None
        )
    )
    own_names = {rule.name for rule in own}
    for rule in (*rules, *(rule for _, rule in requests)):
        make_rows = checked_rows if rule.name in own_names else trusted_rows
        _add_rule(model, rule, make_rows(rule, model, graph))
    if block is None:
        model.objective = pyo.Objective(expr=model.score, sense=pyo.maximize)
    return model


def _empty(block: Model) -> Model:
    if not isinstance(block, BlockData) or not block.parent_component().is_constructed():
        raise OptionError("block must be one pyomo Block that is already part of a ConcreteModel")
    if block.component("variant") is not None:
        raise OptionError(f"the block {block.name} already holds a fusion; give each its own")
    return block


def _add_variables(model: Model, graph: Graph) -> None:
    edges = graph.edges(keys=True, data=True)
    counts = {(head, node, label): len(data["variants"]) for head, node, label, data in edges}
    indices = [(*edge, number) for edge, count in counts.items() for number in range(count)]
    model.graph = graph
    model.variant = variant = pyo.Var(pyo.SetOf(indices), domain=pyo.Binary)
    model.choices = choices = Choices(graph, variant)
    # Plain sums, not Expression components: those are slower to build and to hand to a solver.
    model.edge = {
        edge: LinearExpression([variant[*edge, number] for number in range(count)])
        for edge, count in counts.items()
    }
    model.node = {node: total(choices.into[node]) for node in graph} | {graph.graph["root"]: 1}
    model.length = LinearExpression(
        linear_coefs=[each.variant.words for each in choices],
        linear_vars=[each.var for each in choices],
    )


def _add_rule(model: Model, rule: Constraint, rows: Iterable[Any]) -> None:
    if rule.penalty is not None:
        rows, loss = soften(model, rule.name, rows, rule.penalty)
        model.score.expr = model.score.expr + loss
    add_rows(model, rule.name, rows)
