"""`model.same_event[n]` is 1 if the n-th pair in `graph.graph["events"]` is told as one event."""

from collections.abc import Iterator

from graphfuse.graph.schema import Event, Graph
from graphfuse.model.choices import Choice, Choices
from graphfuse.model.constraints.patterns import by_node
from graphfuse.model.rules import Model, Rows


def crossings(choices: Choices, event: Event) -> Iterator[tuple[list[Choice], list[Choice]]]:
    """Each dependent of one predicate at the other's node, with the wordings that need no loan."""
    for node, (sentence, word) in zip(event.nodes, reversed(event.tokens), strict=True):
        if node not in choices.under:
            continue
        lent = (
            choice
            for choice in choices.under[node]
            if (choice.variant.sentence, choice.variant.governor) == (sentence, word)
        )
        other = event.tokens[0][0] + event.tokens[1][0] - sentence
        own = [each for each in choices.into[node] if each.variant.sentence != other]
        for wordings in by_node(lent).values():
            yield wordings, own


def kept_apart(model: Model, graph: Graph, rule: str) -> Rows:
    """Rows that keep two predicates from lending each other phrases, if this rule doubts them."""
    for number, event in enumerate(graph.graph.get("events", ())):
        if rule in event.doubts:
            yield model.same_event[number] <= 0
