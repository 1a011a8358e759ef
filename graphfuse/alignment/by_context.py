"""Align words only where their contexts agree, so that merging them states nothing false."""

from collections.abc import Sequence
from heapq import nlargest

from graphfuse.alignment.anaphora import Anaphora
from graphfuse.alignment.descriptions import tells_more
from graphfuse.alignment.likeness import Likeness
from graphfuse.alignment.own_matches import OwnMatches
from graphfuse.alignment.pair import PairAlignment
from graphfuse.alignment.result import Alignment
from graphfuse.alignment.second_opinion import SecondOpinion
from graphfuse.alignment.similarity import FittedSimilarity, Similarity, get_similarity
from graphfuse.analysis.grammar import is_pronoun
from graphfuse.analysis.tree import Phrase, Source, Tree
from graphfuse.lexicon import Lexicon

# Comparing each sentence with a few keeps the work linear in the size of the group.
_MOST_COMPARISONS = 4


def align_by_context(
    trees: Sequence[Tree],
    sources: Sequence[Source],
    lexicon: Lexicon,
    similarity: Similarity | None = None,
    *,
    lossless: bool,
) -> Alignment:
    """Add each sentence in turn, by comparing it with the earlier ones most like it.

    With `lossless`, a referent is aligned wherever it stands, so that clauses can be joined at it.
    """
    language = trees[0].language
    similarity = similarity or get_similarity("lexicon", language, lexicon)
    group_of: dict[Phrase, list[Phrase]] = {}
    alignment, anaphora = Alignment([]), Anaphora(language, lexicon, group_of)
    for number, source in enumerate(sources):
        content = source[0].content
        nearest = nlargest(
            _MOST_COMPARISONS, sources[:number], key=lambda s: len(s[0].content & content)
        )
        pairs = {}
        for other in nearest:
            chances = similarity.scores(trees[other[0].sentence].sentence, trees[number].sentence)
            words = Likeness(
                language, lexicon, chances,
                is_own=not isinstance(similarity, FittedSimilarity | SecondOpinion),
                is_final=isinstance(similarity, OwnMatches),
            )  # fmt: skip
            pairs[other[0].sentence] = PairAlignment(other, source, words, anywhere=lossless)
        for phrase in source:
            partners = [pair.partners.get(phrase) for pair in pairs.values()]
            groups = [group_of[partner] for partner in partners if partner]
            groups = [group for group in groups if _admits(group, phrase, pairs)]
            group = groups[0] if groups and not _is_ambiguous(phrase, groups, pairs) else []
            if not group:
                alignment.groups.append(group)
            group.append(phrase)
            group_of[phrase] = group
        for pair in pairs.values():
            alignment.include(pair.found)
        if lossless and number:
            _resolve(anaphora, sources[: number + 1], alignment, group_of, lexicon)
    return alignment


def _resolve(
    anaphora: Anaphora,
    sources: Sequence[Source],
    alignment: Alignment,
    group_of: dict[Phrase, list[Phrase]],
    lexicon: Lexicon,
) -> None:
    """Add what the last input takes up by a pronoun or a description."""
    *earlier, source = sources
    if owned := anaphora.owner(source, earlier):
        alignment.owners.append(owned)
    for phrase, antecedent in anaphora.antecedents(source, earlier):
        group, described = group_of[antecedent], {each for _, each in alignment.descriptions}
        if (
            len(group_of[phrase]) > 1
            or group[-1].sentence == phrase.sentence
            or phrase in described
        ):
            continue
        if not is_pronoun(phrase) and tells_more(phrase, lexicon):
            alignment.descriptions.append((group[0], phrase))
            continue
        alignment.groups.remove(group_of[phrase])
        alignment.fuller.add(group[0])
        group.append(phrase)
        group_of[phrase] = group


def _is_ambiguous(new: Phrase, groups: list[list[Phrase]], pairs: dict[int, PairAlignment]) -> bool:
    """As "the fund" is after two funds, unless its clause retells what one of them did."""
    is_retold = any(new.head in pair.partners for pair in pairs.values())
    return new.upos == "NOUN" and not is_retold and any(each is not groups[0] for each in groups)


def _admits(group: list[Phrase], new: Phrase, pairs: dict[int, PairAlignment]) -> bool:
    """Whether no member that `new` was compared with is known to be something else."""
    return group[-1].sentence != new.sentence and not any(
        pairs[member.sentence].rejects(member, new) for member in group if member.sentence in pairs
    )
