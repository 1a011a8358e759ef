"""Tie what one source alone says of an event to that source's own participants and values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from graphfuse.graph.alignment import Alignment
from graphfuse.graph.grammar import is_name
from graphfuse.graph.occurrence import Occurrence
from graphfuse.graph.schema import Bond

#: For each occurrence that is merged with others, all of them.
_Merged = Mapping[Occurrence, list[Occurrence]]


def referent_bonds(alignment: Alignment) -> dict[Occurrence, list[Bond]]:
    merged = {each: group for group in alignment.groups if len(group) > 1 for each in group}
    disputed = {side for disagreement in alignment.disagreements for side in disagreement.sides}
    bonds = defaultdict(list)
    for contrast in sorted(alignment.contrasts, key=lambda each: each.phrase.word.index):
        for each in _surroundings(contrast, merged):
            if each in merged:
                # If the dates differ, "Auguste Adenauer" may not be the "Adenauer" of the other.
                is_tied = contrast in disputed and _is_fuller_name(each, merged[each])
            else:
                is_tied = each not in alignment.contrasts
            if is_tied:
                bonds[each].append(Bond("referent", contrast.phrase.word.index))
    return bonds


def _surroundings(contrast: Occurrence, merged: _Merged) -> Iterator[Occurrence]:
    """The dependents of its heads up to its clause, and of the merged phrases beside it."""
    heads = [contrast.head] if contrast.head else []
    while heads and not heads[-1].is_clause and heads[-1].head:
        heads.append(heads[-1].head)
    for head in heads:
        yield from head.children
        # What describes the subject is true of it in either event.
        heads += (
            child
            for child in head.children
            if child in merged and child not in heads and child.role != "nsubj"
        )


def _is_fuller_name(mention: Occurrence, group: list[Occurrence]) -> bool:
    lengths = (len(each.phrase.core) for each in group if is_name(each.phrase))
    return is_name(mention.phrase) and len(mention.phrase.core) > min(lengths)
