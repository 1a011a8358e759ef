"""Tie what one input alone says of an event to that input's own participants."""

from collections import defaultdict
from collections.abc import Iterator

from graphfuse.alignment import Alignment
from graphfuse.analysis.grammar import is_name
from graphfuse.analysis.names import Bond, Reason
from graphfuse.analysis.tree import Phrase


def referent_bonds(alignment: Alignment) -> dict[Phrase, list[Bond]]:
    """Where two inputs fill a role differently, the details of each need its own filler."""
    merged = {each for group in alignment.groups if len(group) > 1 for each in group}
    disputed = {side for disagreement in alignment.disagreements for side in disagreement.sides}
    bonds = defaultdict(list)
    for contrast in sorted(alignment.contrasts - disputed, key=lambda each: each.origin):
        for sibling in contrast.head.children if contrast.head else ():
            if sibling not in merged and sibling not in alignment.contrasts:
                bonds[sibling].append(Bond(Reason.REFERENT, contrast.word.index))
    for phrase, value in _tied_to_values(alignment, merged):
        bonds[phrase].append(Bond(Reason.REFERENT, value.word.index))
    return bonds


def _tied_to_values(alignment: Alignment, merged: set[Phrase]) -> Iterator[tuple[Phrase, Phrase]]:
    groups = {each: group for group in alignment.groups for each in group}
    for _, _, sides, attributed in alignment.disagreements:
        for side in sides:
            # "Auguste Adenauer" may be someone other than the "Adenauer" with the other date.
            for name in filter(is_name, side.head.fillers("nsubj") if side.head else ()):
                if any(len(each.core) < len(name.core) for each in groups.get(name, ())):
                    yield name, side
        details = [_details(side, merged) for side in sides]
        if not attributed and not all(details):
            # The figure comes from the only input that adds anything.
            for side, own in zip(sides, details, strict=True):
                yield from ((detail, side) for detail in own)


def _details(value: Phrase, merged: set[Phrase]) -> list[Phrase]:
    """What its input alone says of the heads above a value, up to its clause."""
    found: list[Phrase] = []
    below = value
    while below.head and not below.is_clause:
        found += (each for each in below.head.children if each is not below and each not in merged)
        below = below.head
    return found
