"""Tie what one input alone says of an event to that input's own participants."""

from collections import defaultdict

from graphfuse.alignment import Alignment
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
    return bonds
