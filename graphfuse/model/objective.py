"""What each choice is worth."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from pyomo.core.expr import LinearExpression

from graphfuse.graph.schema import Graph
from graphfuse.model.choices import Choice
from graphfuse.model.rules import Model
from graphfuse.modes import mode_of
from graphfuse.syntax.sentence import Sentence

TIE_BREAK = 1e-4
#: With `order=True`, what it costs to move a phrase, so that none moves for nothing.
REORDERING = 1e-6


def is_unweighted(graph: Graph) -> bool:
    """Whether it was built with `weights="zero"`, so that nothing shipped may earn or cost."""
    return bool(graph.graph.get("weights") == "zero")


def gain(model: Model, graph: Graph, *, tie_break: bool, fill: bool) -> Any:
    """Σ (edge weight + variant bonus) · variant, before any penalty.

    With `fill`, each word earns its edge's `trim`, and then just enough that none is worth
    leaving out for its own sake, so that a cap on the length is used up, by the best words.
    """
    edges = graph.edges(keys=True, data=True)
    weights = {(head, node, label): data["weight"] for head, node, label, data in edges}
    choices = list(model.choices)
    gains = [weights[each.head, each.node, each.label] + each.variant.bonus for each in choices]
    if fill and not is_unweighted(graph):
        trims = {(head, node, label): data.get("trim", 0) for head, node, label, data in edges}
        gains = [
            value + trims[each.head, each.node, each.label] * each.variant.words
            for each, value in zip(choices, gains, strict=True)
        ]
        losses = [
            -value / each.variant.words
            for each, value in zip(choices, gains, strict=True)
            if each.variant.kind == "written" and each.variant.words
        ]
        reward = max([0.0, *losses])
        gains = [v + reward * each.variant.words for each, v in zip(choices, gains, strict=True)]
    if tie_break:
        # With no bonus to tell wordings apart, a tie goes to the one that an input has.
        rewording = float(is_unweighted(graph))
        texts = graph.graph["sentences"] if mode_of(graph).is_unordered else ()
        gains = [
            value + TIE_BREAK * tie(each, rewording, texts)
            for each, value in zip(choices, gains, strict=True)
        ]
    return LinearExpression(linear_coefs=gains, linear_vars=[each.var for each in choices])


def tie(choice: Choice, rewording: float, inputs: Sequence[Sentence] = ()) -> float:
    """A choice's own number in [0, 1), less `rewording` if it is not as written.

    Given the `inputs`, it rests on their texts, and not on their order.
    """
    variant, name = choice.variant, choice.var.index()
    if inputs:
        places = (token.index for token in variant.tokens)
        name = (inputs[variant.sentence].text, variant.kind, variant.governor, *places)
    return _stable_fraction(name) - rewording * (variant.kind != "written")


def _stable_fraction(name: tuple[object, ...]) -> float:
    """A number in [0, 1) that is the same in every process, as `hash` is not."""
    digest = blake2b(" ".join(map(str, name)).encode(), digest_size=4).digest()
    return int.from_bytes(digest) / 2**32
