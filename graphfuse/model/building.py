"""From a weighted graph to a Pyomo model."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import pyomo.core as pyo
from pyomo.core.base.block import BlockData
from pyomo.core.expr import LinearExpression

from graphfuse.errors import OptionError
from graphfuse.graph.schema import Graph
from graphfuse.handmade.validation import checked
from graphfuse.model import selection
from graphfuse.model.budget import spend_budget
from graphfuse.model.characters import Characters
from graphfuse.model.choices import Choices, total
from graphfuse.model.closest import yielding
from graphfuse.model.constraints.lengths import tree_size
from graphfuse.model.formulations import DEFAULT_FORMULATION
from graphfuse.model.objective import REORDERING, gain, is_unweighted
from graphfuse.model.order.follows import Follows
from graphfuse.model.requests import dropped_choices, length_rules, word_rules
from graphfuse.model.rows import add_rows, add_terms, checked_rows, soften, trusted_rows
from graphfuse.model.rules import Applied, Constraint, Model, Objective, Rule
from graphfuse.model.tokens import Tokens
from graphfuse.modes import MODES


def build_model(
    graph: Graph,
    *,
    max_words: int | None = None,
    min_words: int | None = None,
    max_chars: int | None = None,
    rate: float | None = None,
    closest: bool = False,
    keep: Iterable[str] = (),
    drop: Iterable[str] = (),
    constraints: Iterable[Constraint | Rule] = (),
    without: Iterable[str] = (),
    settings: Mapping[str, Any] | None = None,
    formulation: str = DEFAULT_FORMULATION,
    tie_break: bool = True,
    order: bool = False,
    block: Model | None = None,
    optional: bool = False,
) -> Model:
    """State the best sentence in `graph` as an integer linear program.

    Args:
        max_words, min_words: Hard limits on the number of printed words.
        max_chars: A hard limit on the length of the text, with its spaces and punctuation.
        rate: A hard cap, as a share of the input's words; 1 keeps a lone input whole.
        closest: Where no sentence meets these limits, let `solve` find the nearest one.
        keep, drop: Words or phrases, matched by form or lemma in any case.
        constraints: Rules and objectives to add to the built-in ones.
        without: Names of rules to switch off.
        settings: Parameters of rules, as {"rule.name": value}.
        formulation: How to say "a tree": degree, mtz, flow or cuts.
        tie_break: Add a tiny fixed term for each variant, so that all solvers agree.
        order: Let the model choose the word order, and add `model.follows`.
        block: An empty block of your own model to build in. It gets `score` but no objective.
        optional: The sentence may be left out, and `model.node[root]` says whether it is printed.
    """
    graph, settings = checked(graph), settings or {}
    mode = MODES[graph.graph["mode"]]
    lengths = list(length_rules(max_words, min_words, rate, max_chars))
    requests = [*lengths, *word_rules(keep, drop)]
    built_in = selection.default_rules(mode.name, formulation)
    if lengths:
        built_in = [rule for rule in built_in if rule is not tree_size]
    own, off = selection.own_rules(constraints), selection.listed(without)
    if is_unweighted(graph):
        off += selection.unasked_penalties(built_in, own, settings)
    rules = selection.configured([*built_in, *own], off, settings)
    rules += [rule for _, rule in requests]

    model = pyo.ConcreteModel(name="graphfuse") if block is None else _empty(block)
    _add_variables(model, graph, optional=optional)
    model.labels = {rule.name: label for label, rule in requests}
    model.applied_rules = {rule.name: Applied.of(rule) for rule in rules}
    model.dropped = dropped_choices(model, requests)
    model.score_terms = {}
    fill = mode.fills_budget and rate is not None
    model.score = pyo.Expression(expr=gain(model, graph, tie_break=tie_break, fill=fill))
    if order:
        model.follows = Follows(model, formulation)
        model.score.expr -= tie_break * REORDERING * sum(model.follows.visits.unusual)
    own_names, limits = {rule.name for rule in own}, {rule.name for _, rule in lengths}
    is_capped = mode.fills_budget and not fill and block is None
    for rule in rules:
        if is_capped and rule.name in own_names | limits:  # The built-in rules are all stated.
            is_capped = False
            spend_budget(model, graph, max_words, max_chars)
        rows = (checked_rows if rule.name in own_names else trusted_rows)(rule, model, graph)
        if closest and rule.name in limits:
            rows = yielding(model, rule.name, rows)
        _add_rule(model, rule, rows)
    if block is None:
        model.objective = pyo.Objective(expr=model.score, sense=pyo.maximize)
    return model


def _empty(block: Model) -> Model:
    if not isinstance(block, BlockData) or not block.parent_component().is_constructed():
        raise OptionError("block must be one pyomo Block that is already part of a ConcreteModel")
    if block.component("variant") is not None:
        raise OptionError(f"the block {block.name} already holds a fusion; give each its own")
    return block


def _add_variables(model: Model, graph: Graph, *, optional: bool) -> None:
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
    if optional:
        model.is_printed = pyo.Var(domain=pyo.Binary)
    model.node = {node: total(choices.into[node]) for node in graph}
    model.node[graph.graph["root"]] = model.is_printed if optional else 1
    model.variable_groups = _variants_by_sentence
    model.token = Tokens(model)
    model.__dict__["characters"] = Characters(model)
    if events := graph.graph.get("events"):
        model.same_event = pyo.Var(pyo.SetOf(list(range(len(events)))), domain=pyo.Binary)
    model.length = LinearExpression(
        linear_coefs=[each.variant.words for each in choices],
        linear_vars=[each.var for each in choices],
    )


def _variants_by_sentence(model: Model) -> Iterable[list[Any]]:
    groups = defaultdict(list)
    for choice in model.choices:
        groups[choice.variant.sentence].append(choice.var)
    return groups.values()


def _add_rule(model: Model, rule: Constraint, rows: Iterable[Any]) -> None:
    if isinstance(rule, Objective):
        _add_to_score(model, rule, add_terms(model, rule.name, rows))
        return
    if rule.penalty is not None:
        rows, loss = soften(model, rule.name, rows, rule.penalty)
        _add_to_score(model, rule, loss)
    add_rows(model, rule.name, rows)


def _add_to_score(model: Model, rule: Constraint, term: Any) -> None:
    model.score_terms[rule.name] = term
    model.score.expr = model.score.expr + term
