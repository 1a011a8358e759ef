"""The shapes of row that the linguistic rules share."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from graphfuse.analysis.names import Reason
from graphfuse.graph.schema import Graph
from graphfuse.model.choices import Choice, Choices, total
from graphfuse.model.rules import Rows


def same_wording(choices: Choices, reason: Reason) -> Rows:
    """A word with this bond is printed only with the word that it needs, from the same source."""
    for wordings, needed in choices.bonds(reason):
        yield total(wordings) <= total(needed)


def same_word(choices: Choices, reason: Reason) -> Rows:
    """A word with this bond is printed only with the word that it needs, in any wording."""
    for wordings, needed in choices.bonds(reason):
        yield total(wordings) <= total(in_any_wording(choices, needed))


def qualified(choices: Choices, reason: Reason) -> Rows:
    """As `same_word`, and what only the qualified source says of the head needs the word too."""
    for wordings, needed in choices.bonds(reason):
        qualifier = in_any_wording(choices, needed)
        yield total(wordings) <= total(qualifier)
        for dependent in said_only_by(choices, wordings[0]):
            if dependent[0].node != needed[0].node:
                yield total(dependent) <= total(qualifier)


def in_any_wording(choices: Choices, occurrence: list[Choice]) -> list[Choice]:
    heads = {choice.head for choice in occurrence}
    return [c for node in by_node(occurrence) for c in choices.into[node] if c.head in heads]


def said_only_by(choices: Choices, wording: Choice) -> list[list[Choice]]:
    """The dependents of a merged word in this wording's source, if another source words it too."""
    sentence = wording.variant.sentence
    if all(other.variant.sentence == sentence for other in choices.into[wording.node]):
        return []
    return list(by_node(choices.own_dependents(wording)).values())


def grafts_need(choices: Choices, fits: Callable[[Choice, Choice], bool]) -> Rows:
    """A dependent hangs from another source's wording of its head only if `fits(it, wording)`."""
    for head in choices.shared_heads:
        wordings = choices.into[head]
        misfits: dict[tuple[int, tuple[Choice, ...]], list[Choice]] = defaultdict(list)
        for dependent in choices.under[head]:
            variant = dependent.variant
            if variant.governor is None:
                continue
            fitting = tuple(
                wording
                for wording in wordings
                if wording.variant.sentence == variant.sentence or fits(dependent, wording)
            )
            if len(fitting) < len(wordings):
                misfits[dependent.node, fitting].append(dependent)
        for (_, fitting), dependents in misfits.items():
            yield total(dependents) <= total(fitting)


def are_rivals(graph: Graph, first: Choice, second: Choice) -> bool:
    """Whether each could take the other's place: one role, and no source that has both."""
    ours, theirs = first.variant, second.variant
    if ours.role != theirs.role or not ours.place == theirs.place == "first":
        return False
    return set(graph.nodes[first.node]["sources"]).isdisjoint(graph.nodes[second.node]["sources"])


def by_node(choices: Iterable[Choice]) -> dict[int, list[Choice]]:
    found = defaultdict(list)
    for choice in choices:
        found[choice.node].append(choice)
    return found
