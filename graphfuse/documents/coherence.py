"""The rules between the sentences of a summary."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import pyomo.core as pyo

from graphfuse.documents.antecedents import likely_antecedents
from graphfuse.documents.candidates import Candidate
from graphfuse.documents.offers import wordings
from graphfuse.documents.retellings import Retelling
from graphfuse.documents.statements import Statement
from graphfuse.model.choices import Choice, total
from graphfuse.model.rows import add_rows
from graphfuse.model.rules import Model, Rows


class Uses:
    """The blocks that each statement is an input of, and its number there."""

    def __init__(self, model: Model, candidates: Sequence[Candidate]) -> None:
        self.of: dict[Statement, list[tuple[Model, int]]] = defaultdict(list)
        for block, candidate in zip(model.sentence.values(), candidates, strict=True):
            for number, statement in enumerate(candidate):
                self.of[statement].append((block, number))

    def printed(self, statement: Statement) -> Any:
        return pyo.quicksum(block.is_printed for block, _ in self.of[statement])

    def wordings(self, statement: Statement, token: int) -> list[Choice]:
        return [each for block, at in self.of[statement] for each in wordings(block, at, token)]


def add_coherence(
    model: Model, candidates: Sequence[Candidate], retellings: Sequence[Retelling]
) -> None:
    uses = Uses(model, candidates)
    add_rows(model, "used_once", _used_once(uses))
    add_rows(model, "told_once", _told_once(uses, retellings))
    add_rows(model, "antecedents", _antecedents(uses, candidates))


def _used_once(uses: Uses) -> Rows:
    """A statement goes into one sentence at most: its own, or a fusion."""
    for statement, blocks in uses.of.items():
        if len(blocks) > 1:
            yield uses.printed(statement) <= 1


def _told_once(uses: Uses, retellings: Sequence[Retelling]) -> Rows:
    """Of two clauses that tell one event, one is printed, or their fusion."""
    for first, second, _ in retellings:
        tellers = [
            c for claim in (first, second) for c in uses.wordings(claim.statement, claim.head)
        ]
        yield total(dict.fromkeys(tellers)) <= 1


def _antecedents(uses: Uses, candidates: Sequence[Candidate]) -> Rows:
    """A sentence that leans on another needs that one's nouns, and the one place after it."""
    followers = defaultdict(list)
    for statement in uses.of:
        if context := statement.context:
            followers[context].append(statement)
            for token in (context.parsed.root, *likely_antecedents(context.parsed)):
                yield uses.printed(statement) <= total(uses.wordings(context, token.index))
    for candidate in candidates:
        after = [uses.printed(each) for member in candidate for each in followers[member]]
        if len(after) > 1:
            yield pyo.quicksum(after) <= 1
        if not any(member.appeal for member in candidate):
            yield uses.printed(candidate[0]) <= pyo.quicksum(after)
