"""Align a group so that the order of its inputs does not matter."""

from collections.abc import Callable, Sequence

from graphfuse.alignment.result import Alignment
from graphfuse.analysis.tree import Source, Tree

Described = tuple[list[Source], Alignment]


def in_any_order(trees: Sequence[Tree], align: Callable[[Sequence[Tree]], Described]) -> Described:
    """Let `align` work on the inputs in the order of their texts, and give their numbers back."""
    order = sorted(range(len(trees)), key=lambda at: trees[at].sentence.text)
    sources, alignment = align([trees[at] for at in order])
    for phrase in (phrase for source in sources for phrase in source):
        phrase.sentence = order[phrase.sentence]
    alignment.matches = [((order[a], i), (order[b], j)) for (a, i), (b, j) in alignment.matches]
    return sorted(sources, key=lambda source: source[0].sentence), alignment
