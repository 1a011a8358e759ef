"""Claims that tell one event, in whatever words, and the points on which they disagree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphfuse.alignment.similarity import Similarity
from graphfuse.documents.claims import Claim, Figure, claims_of
from graphfuse.documents.statements import Statement
from graphfuse.languages import Language

Scores = NDArray[np.float32]

# Comparing words is slow, so a sentence meets only this many others: those most like it.
NEIGHBOURS = 3
# A claim is told again if each word of its core has a match this likely, and all are on average.
LEAST_MATCH, MEAN_MATCH = 0.35, 0.65
# Two figures are more often of two events, as of the dead and the injured, than a dispute.
SURE_MATCH = 0.9


class Retelling(NamedTuple):
    """Two claims of one event. `figures` are one from each, if they cannot both be right."""

    first: Claim
    second: Claim
    figures: tuple[Figure, Figure] | None


class Retellings:
    """Compares statements on demand, each pair once."""

    def __init__(self, similarity: Similarity, language: Language) -> None:
        self._similarity = similarity
        self._claims = cache(partial(claims_of, language=language))
        self._compared: dict[tuple[Statement, Statement], list[Retelling]] = {}

    def among(self, statements: Sequence[Statement]) -> list[Retelling]:
        likeness = self._likeness(statements)
        np.fill_diagonal(likeness, 0)
        pairs = {
            (min(own, other), max(own, other))
            for own, row in enumerate(likeness)
            for other in np.argsort(-row, kind="stable")[:NEIGHBOURS].tolist()
            if row[other] > 0
        }
        return [one for a, b in sorted(pairs) for one in self.between(statements[a], statements[b])]

    def between(self, first: Statement, second: Statement) -> list[Retelling]:
        if (second, first) in self._compared:
            return [
                Retelling(ours, theirs, figures and (figures[1], figures[0]))
                for theirs, ours, figures in self._compared[second, first]
            ]
        if (first, second) not in self._compared:
            self._compared[first, second] = list(self._compare(first, second))
        return self._compared[first, second]

    def disputes(
        self, statement: Statement, others: Sequence[Statement]
    ) -> Iterator[tuple[Statement, tuple[Figure, Figure]]]:
        """Where another document denies one of its claims, or gives another figure for it."""
        rivals = [
            each
            for each in others
            if each.source.document != statement.source.document
            and each.terms & statement.terms
            and self._may_disagree(statement, each)
        ]
        rivals.sort(key=lambda each: -len(each.terms & statement.terms))
        for rival in rivals[: 2 * NEIGHBOURS]:
            yield from (
                (rival, one.figures) for one in self.between(statement, rival) if one.figures
            )

    def _may_disagree(self, first: Statement, second: Statement) -> bool:
        """A quick test: they count the same thing, or only one denies a verb that both have."""
        for ours, theirs in product(self._claims(first), self._claims(second)):
            pairs = [(a.counted, b.counted) for a, b in product(ours.figures, theirs.figures)]
            if bool(ours.negations) != bool(theirs.negations):
                pairs = [(ours.head, theirs.head)]
            if any(first.term_at.get(a, "") == second.term_at.get(b) for a, b in pairs):
                return True
        return False

    def _likeness(self, statements: Sequence[Statement]) -> NDArray[np.float64]:
        """The cosine of each two statements' terms, plus that of the encoder's vectors."""
        rows = defaultdict(list)
        for row, each in enumerate(statements):
            for term in each.terms:
                rows[term].append(row)
        spaces = [np.zeros((len(statements), len(rows)))]
        for column, term in enumerate(sorted(rows)):
            spaces[0][rows[term], column] = 1
        if encoder := self._similarity.encoder:
            states = encoder.encode([each.parsed for each in statements])
            spaces.append(np.array([layers[-1].mean(axis=0) for layers in states]))
        units = np.hstack([
            space / np.linalg.norm(space, axis=1, keepdims=True).clip(1e-9) for space in spaces
        ])  # fmt: skip
        return np.asarray(units @ units.T)

    def _compare(self, first: Statement, second: Statement) -> Iterator[Retelling]:
        pairs = list(product(self._claims(first), self._claims(second)))
        if not (pairs := [pair for pair in pairs if _may_be_one(*pair)]):
            return
        scores = self._similarity.scores(first.parsed, second.parsed)
        # One writer's two versions of a thing are of two occasions, and no dispute.
        is_one_writer = first.source.document == second.source.document
        for ours, theirs in pairs:
            if bool(ours.negations) == bool(theirs.negations):
                retelling = _retelling(ours, theirs, scores, is_one_writer=is_one_writer)
            else:
                retelling = _denial(ours, theirs, scores)
            if retelling and not (retelling.figures and is_one_writer):
                yield retelling


def _retelling(
    ours: Claim, theirs: Claim, scores: Scores, *, is_one_writer: bool
) -> Retelling | None:
    rivals = [
        (a, b)
        for a, b in product(ours.figures, theirs.figures)
        if scores[a.counted, b.counted] >= MEAN_MATCH
    ]
    shared = [a for a, b in rivals if a.value == b.value]
    disputed = rivals[0] if rivals and not shared else None
    least = SURE_MATCH if disputed else LEAST_MATCH
    if _is_told(ours, theirs, scores, least) or _is_told(theirs, ours, scores.T, least):
        return Retelling(ours, theirs, disputed)
    if not is_one_writer and any(map(_is_telling, shared)):
        return Retelling(ours, theirs, None)
    return None


def _denial(ours: Claim, theirs: Claim, scores: Scores) -> Retelling | None:
    """A denial of less is one of more: who did not leave, did not leave early."""
    denied, said, matches = (ours, theirs, scores) if ours.negations else (theirs, ours, scores.T)
    words = [each for each in denied.words if each not in denied.negations]
    if len(words) > 1 and matches[np.ix_(words, said.words)].max(axis=1).min() >= MEAN_MATCH:
        return Retelling(ours, theirs, (ours.predicate, theirs.predicate))
    return None


def _may_be_one(first: Claim, second: Claim) -> bool:
    details = (
        (first.names, second.names),
        (first.times, second.times),
        (first.places, second.places),
    )
    return not any(ours and theirs and ours.isdisjoint(theirs) for ours, theirs in details)


def _is_told(claim: Claim, other: Claim, scores: Scores, least: float) -> bool:
    if len(claim.core) + len(claim.negations) < 2:
        return False
    matches = scores[np.ix_(claim.core, other.words)].max(axis=1)
    # Only the core tells an event, though it may take several words, as in "left the tracks".
    matches[0] = 1 - (1 - scores[claim.head, list(other.core)]).prod()
    return bool(matches.min() >= least and matches.mean() >= MEAN_MATCH)


def _is_telling(figure: Figure) -> bool:
    """Whether two writers are unlikely to have it by chance, as they may "two people"."""
    return len(figure.value) > 1
