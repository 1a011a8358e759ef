"""The few sentences, and fusions of them, that the model chooses among."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum, sqrt
from typing import TypeAlias

from graphfuse.documents.clustering import overlap
from graphfuse.documents.quotations import quotes_a_clause
from graphfuse.documents.retellings import Retelling
from graphfuse.documents.statements import Statement

#: The statements that one sentence of the summary would be made from, in the documents' order.
Candidate: TypeAlias = tuple[Statement, ...]

# The shortlist has the summary's length times this, and that many sentences beyond.
SURPLUS, SPARE = 1.1, 5
# What is left of a term's worth for each sentence on the list that has it.
LISTED = 0.5
# More sources make a sentence longer and less safe, and seldom add a fact.
MOST_FUSED = 3


def density(statement: Statement, worths: Mapping[str, float]) -> float:
    worth = fsum(worths[term] for term in statement.terms)
    return statement.appeal * worth / sqrt(statement.words)


def shortlist(
    statements: Sequence[Statement], worths: Mapping[str, float], room: int
) -> list[Statement]:
    """Those that say most for their length and differ from each other, with their contexts."""
    left, wanted = dict(worths), [each for each in statements if each.appeal]
    chosen: dict[Statement, None] = {}
    words, spare = 0.0, SPARE
    while wanted and spare:
        best = max(wanted, key=lambda each: density(each, left))
        wanted.remove(best)
        spare -= words >= SURPLUS * room
        # What it repeats takes up no room in the summary.
        words += (
            best.words * fsum(left[t] == worths[t] for t in best.terms) / (len(best.terms) or 1)
        )
        chosen[best] = None
        left |= {term: left[term] * LISTED for term in best.terms}
    # Some sentences cannot be shortened, so the list needs one that fits as it is.
    if not any(_fits_alone(each, room) for each in chosen):
        fitting = [each for each in wanted if _fits_alone(each, room)]
        chosen |= dict.fromkeys(sorted(fitting, key=lambda each: -density(each, worths))[:1])
    for each in list(chosen):
        while each.context:
            each = each.context
            chosen[each] = None
    return list(chosen)


def favour_retold(listed: Sequence[Statement], retellings: Sequence[Retelling]) -> None:
    """Documents that tell its main event in other words support it as those of its group do."""
    tellers = {each: {each.source.document} for each in listed}
    for first, second, _ in retellings:
        for own, other in (first, second), (second, first):
            if own.is_main:
                tellers[own.statement].add(other.statement.source.document)
    for statement, documents in tellers.items():
        grouped = {source.document for each in statement.group for source in each.sources}
        statement.appeal *= sqrt(len(documents | grouped) / len(grouped))


def fusions(
    listed: Sequence[Statement], retellings: Sequence[Retelling], worths: Mapping[str, float]
) -> Iterator[Candidate]:
    """Each listed statement with the best others that tell its main event, or have its verb."""
    mains = [
        (first.statement, second.statement)
        for first, second, _ in retellings
        if first.is_main and second.is_main
    ]
    taken: set[Statement] = set()
    for speaker in filter(_can_be_fused, listed):
        others = [each for pair in mains if speaker in pair for each in pair]
        others += [each for each in speaker.group if _is_parallel(each, speaker)]
        partners = [
            each
            for each in dict.fromkeys(others)
            if each not in {speaker, *taken} and _can_be_fused(each) and each.terms - speaker.terms
        ]
        if speaker not in taken and partners:
            partners.sort(key=lambda each: -density(each, worths))
            members = [speaker, *partners[: MOST_FUSED - 1]]
            taken.update(members)
            yield tuple(sorted(members, key=lambda each: each.source))


def _is_parallel(first: Statement, second: Statement) -> bool:
    ours, theirs = (each.term_at.get(each.parsed.root.index) for each in (first, second))
    return ours == theirs and overlap(first.terms, second.terms)


def _fits_alone(statement: Statement, room: int) -> bool:
    return statement.words <= room and not statement.context


def _can_be_fused(statement: Statement) -> bool:
    return not statement.context and not quotes_a_clause(statement.parsed)
