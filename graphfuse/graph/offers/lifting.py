"""Edges from the root to embedded clauses, which may then be the whole sentence."""

from dataclasses import replace

from graphfuse.analysis.clause_shapes import lone_subject
from graphfuse.analysis.grammar import relative_path
from graphfuse.analysis.names import Bond, Reason
from graphfuse.analysis.scope import is_tag
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.schema import Variant


def lift_every_verb(merger: Merger) -> None:
    """As the paper does; its constraint (9) then decides about the subordinating conjunction."""
    for wording, source in zip(merger.wordings, merger.sources, strict=True):
        for clause in source[1:]:
            if clause.under_root:
                merger.offer_as_root(clause, wording.lifted(clause))
                if clause.helpers("mark"):
                    merger.offer_as_root(clause, wording.lifted(clause, keep_subordinator=True))


def lift_statements(merger: Merger) -> None:
    """Only clauses that could stand alone: finite, not relative, and with a subject to be had."""
    for wording, source in zip(merger.wordings, merger.sources, strict=True):
        for clause in source[1:]:
            phrase = clause
            if not phrase.under_root or not clause.is_finite:
                continue
            if phrase.main_relation == "acl" or relative_path(phrase) or is_tag(phrase):
                continue
            if clause.fillers("nsubj") or phrase.helpers("expl"):
                merger.offer_as_root(clause, wording.lifted(clause))
            elif subject := _shared_subject(clause):
                lift_with_subject(merger, clause, subject, wording.lifted(clause))


def _shared_subject(clause: Phrase) -> Phrase | None:
    first = clause.head
    is_conjunct = clause.role == "conj" and first and not relative_path(first)
    return lone_subject(first) if first and is_conjunct else None


def lift_with_subject(merger: Merger, clause: Phrase, subject: Phrase, lifted: Variant) -> None:
    """Offer "S did B" from "S did A and did B"."""
    wording, phrase = merger.wordings[clause.sentence], subject
    needs_subject = (*lifted.bonds, Bond(Reason.ARGUMENT, phrase.word.index))
    merger.offer_as_root(clause, replace(lifted, bonds=needs_subject))
    borrowed = wording.adapt(subject, kind="borrowed", governor=clause.word.index)
    merger.offer(clause.node, subject, borrowed, label=phrase.label, relation=phrase.relation)
