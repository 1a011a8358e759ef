"""Align words only where their contexts agree, so that merging them states nothing false."""

from collections.abc import Sequence
from heapq import nlargest

from graphfuse.alignment.minimal_pairs import are_minimal_pair
from graphfuse.alignment.pair import PairAlignment
from graphfuse.alignment.result import Alignment
from graphfuse.alignment.words import WordMatcher
from graphfuse.analysis.tree import Phrase, Source, Tree
from graphfuse.lexicon import Lexicon

# Comparing each sentence with a few keeps the work linear in the size of the group.
_MOST_COMPARISONS = 3
# Sentences of at most so many concepts have little room for paraphrase.
_BRIEF = 6


def align_by_context(
    trees: Sequence[Tree], sources: Sequence[Source], lexicon: Lexicon, *, lossless: bool
) -> Alignment:
    """Add each sentence in turn, by comparing it with the earlier ones most like it.

    With `lossless`, whatever brief sentences or a minimal pair differ in is a fact to be said.
    """
    alignment = Alignment([])
    group_of: dict[Phrase, list[Phrase]] = {}
    for number, source in enumerate(sources):
        content = source[0].content
        nearest = nlargest(
            _MOST_COMPARISONS, sources[:number], key=lambda s: len(s[0].content & content)
        )
        pairs = {}
        for other in nearest:
            are_brief = max(len(other[0].content), len(content)) <= _BRIEF
            sentences = trees[other[0].sentence].sentence, trees[number].sentence
            literal = lossless and (are_brief or are_minimal_pair(*sentences))
            words = WordMatcher(trees[0].language, lexicon, literal)
            pairs[other[0].sentence] = PairAlignment(other, source, words)
        for phrase in source:
            partners = [pair.partners.get(phrase) for pair in pairs.values()]
            groups = (group_of[partner] for partner in partners if partner)
            group = next((group for group in groups if _admits(group, phrase, pairs)), [])
            if not group:
                alignment.groups.append(group)
            group.append(phrase)
            group_of[phrase] = group
        for pair in pairs.values():
            alignment.disagreements += pair.disagreements
            alignment.contrasts |= pair.contrasts
            alignment.news |= pair.news
    return alignment


def _admits(group: list[Phrase], new: Phrase, pairs: dict[int, PairAlignment]) -> bool:
    """Whether every member that `new` was compared with agrees to it."""
    return group[-1].sentence != new.sentence and all(
        pairs[member.sentence].partners.get(new) is member
        for member in group
        if member.sentence in pairs
    )
