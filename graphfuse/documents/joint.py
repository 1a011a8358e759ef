"""One model for a whole summary: a block for each sentence, and each term rewarded once.

After Gillick and Favre (2009) and Berg-Kirkpatrick et al. (2011).
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pyomo.core as pyo
from pyomo.repn import generate_standard_repn

from graphfuse.graph.schema import Graph
from graphfuse.model.building import build_model
from graphfuse.model.choices import Choice, total
from graphfuse.model.rows import add_rows
from graphfuse.model.rules import Model, Rows
from graphfuse.model.selection import own_rules

# What any term earns beside its worth, so that room is used, and what saying it again costs.
NEWS, REPETITION = 0.1, 0.5
# What each sentence costs, so that one fused sentence is worth more than its two sources.
SENTENCE = 0.25


class Offer(NamedTuple):
    """A sentence that the summary may have.

    Attributes:
        term_at: For each input of the graph, the term of each content word, by its index.
        appeal: What the worth of a term is multiplied by, if this sentence says it.
        options: Those of `build_model`.
    """

    graph: Graph
    term_at: Sequence[Mapping[int, str]]
    appeal: float
    options: Mapping[str, Any]


def joint_model(offers: Sequence[Offer], worths: Mapping[str, float], max_words: int) -> Model:
    """maximise  Σ_t worth(t) · max appeal(sentences that say t)  +  Σ_s score(s)  −  costs"""
    model = pyo.ConcreteModel(name="summary")
    model.sentence = pyo.Block(range(len(offers)))
    blocks = list(model.sentence.values())
    for offer, block in zip(offers, blocks, strict=True):
        build_model(offer.graph, block=block, optional=True, **offer.options)
        for rule in own_rules(offer.options.get("constraints", ())):
            _bind_only_if_printed(block, rule.name)
    count = pyo.quicksum(block.is_printed for block in blocks)
    add_rows(model, "max_words", [pyo.quicksum(block.length for block in blocks) <= max_words])
    add_rows(model, "some_sentence", [count >= 1])

    gains = [block.score for block in blocks]
    model.said = pyo.Var(pyo.Any, dense=False, bounds=(0, 1))
    rows: list[Any] = []
    for term, mentions in _mentions(offers, blocks).items():
        choices = [choice for each in mentions.values() for choice in each]
        if len({(choice.var.parent_block(), choice.node) for choice in choices}) == 1:
            gains.append((NEWS + worths[term] * max(mentions)) * total(choices))
            continue
        for appeal in mentions:
            gains.append((NEWS + worths[term] * appeal + REPETITION) * model.said[term, appeal])
        gains.append(-REPETITION * total(choices))
        rows += _said_once(model, term, mentions)
    add_rows(model, "rewarded_once", rows)
    model.score = pyo.Expression(expr=pyo.quicksum(gains) - SENTENCE * count)
    model.objective = pyo.Objective(expr=model.score, sense=pyo.maximize)
    return model


def _mentions(
    offers: Sequence[Offer], blocks: Sequence[Model]
) -> dict[str, dict[float, list[Choice]]]:
    """The choices that print each term, by the appeal of their sentences."""
    found: dict[str, dict[float, list[Choice]]] = defaultdict(lambda: defaultdict(list))
    for offer, block in zip(offers, blocks, strict=True):
        for choice in block.choices:
            term_at, tokens = offer.term_at[choice.variant.sentence], choice.variant.tokens
            for term in dict.fromkeys(term_at[t.index] for t in tokens if t.index in term_at):
                found[term][offer.appeal].append(choice)
    return found


def _said_once(model: Model, term: str, mentions: Mapping[float, list[Choice]]) -> Rows:
    for appeal, choices in mentions.items():
        yield model.said[term, appeal] <= total(choices)
    if len(mentions) > 1:
        yield pyo.quicksum(model.said[term, appeal] for appeal in mentions) <= 1


def _bind_only_if_printed(block: Model, name: str) -> None:
    """A user's rule is about a sentence. One that demands a word must not demand the sentence."""
    rule = block.component(name)
    for row in rule.values() if isinstance(rule, pyo.Constraint) else ():
        lower, body, upper = row.to_bounded_expression(evaluate_bounds=True)
        empty = generate_standard_repn(body).constant
        if lower is not None and empty < lower:
            row.set_value((lower, body + (lower - empty) * (1 - block.is_printed), upper))
        elif upper is not None and empty > upper:
            row.set_value((lower, body + (upper - empty) * (1 - block.is_printed), upper))
