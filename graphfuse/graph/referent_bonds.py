"""Tie what one source alone says of an event to that source's own participants and values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from graphfuse.alignment import Alignment
from graphfuse.analysis.grammar import is_name
from graphfuse.analysis.names import Bond, Reason
from graphfuse.analysis.tree import Phrase

#: For each phrase that is merged with others, all of them.
_Merged = Mapping[Phrase, list[Phrase]]


def referent_bonds(alignment: Alignment) -> dict[Phrase, list[Bond]]:
    merged = {each: group for group in alignment.groups if len(group) > 1 for each in group}
    disputed = {side for disagreement in alignment.disagreements for side in disagreement.sides}
    bonds = defaultdict(list)
    for contrast in sorted(alignment.contrasts, key=lambda each: each.word.index):
        for each in _surroundings(contrast, merged):
            if each in merged:
                # If the dates differ, "Auguste Adenauer" may not be the "Adenauer" of the other.
                is_tied = contrast in disputed and _is_fuller_name(each, merged[each])
            else:
                is_tied = each not in alignment.contrasts
            if is_tied:
                bonds[each].append(Bond(Reason.REFERENT, contrast.word.index))
    return bonds


def _surroundings(contrast: Phrase, merged: _Merged) -> Iterator[Phrase]:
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


def _is_fuller_name(mention: Phrase, group: list[Phrase]) -> bool:
    lengths = (len(each.core) for each in group if is_name(each))
    return is_name(mention) and len(mention.core) > min(lengths)
