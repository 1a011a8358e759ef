"""Choose where a graft goes: by the sources' precedence, the language's order, then trigrams."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, dropwhile

from graphfuse.analysis.grammar import finite_verb
from graphfuse.analysis.names import Feature
from graphfuse.analysis.punctuation import ENCLOSING, QUOTES
from graphfuse.graph.schema import JOINS, Graph, Variant, variants
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.languages.order import ClauseOrder, Unit
from graphfuse.realization.constituents import Constituent, Piece
from graphfuse.realization.punctuation import is_separator
from graphfuse.realization.units import Run, runs, unit_of
from graphfuse.scoring.trigrams import Trigrams, get_trigrams

_OPENERS = frozenset({"cc", "mark", "punct"})
PLACES = ("first", "middle", "last")
_ORDER_OF_KIND: dict[str, ClauseOrder] = {
    "lifted": "statement", "shared_subject": "predicate", "relative": "subordinate",
    "gapped": "predicate",
}  # fmt: skip


def clause_order(clause: Constituent) -> ClauseOrder | None:
    """What kind of clause a constituent is in the output; None if it is not a finite one."""
    written: ClauseOrder | None = clause.variant.features.get(Feature.ORDER)  # type: ignore[assignment]
    is_predicate = all(child.variant.role != "nsubj" for child in clause.children)
    head = clause.head if clause.relation == "conj" and is_predicate else None
    if written and head and clause_order(head) == "subordinate":
        is_as_written = clause.variant.kind == head.variant.kind == "written"
        return written if is_as_written else "subordinate"
    return written and _ORDER_OF_KIND.get(clause.variant.kind, written)


class Placer:
    def __init__(self, graph: Graph, language: Language, *, precedence: bool) -> None:
        self._graph = graph
        self._language = language
        self._precedence = precedence

    def insert(
        self, line: list[Piece], host: Constituent, graft: Constituent, block: list[Piece]
    ) -> None:
        start, found = runs(line, host, self._language)
        gap = self._gap(found, host, graft, block)
        opens_clause = all(run.unit.relation in _OPENERS for run in found[:gap])
        # A comma that ended a fronted phrase has no place once the phrase is not in front.
        if is_separator(block[-1]) and not is_separator(block[0]) and not opens_clause:
            is_set_off = self._language.sets_off_clauses and graft.variant.is_finite
            block = [Piece(self._language.comma, graft)] * is_set_off + block[:-1]
        at = start + sum(len(run.pieces) for run in found[:gap])
        if graft.variant.kind == "relative" and self._language.moves_verbs:
            at = _after_closing_verbs(line, at, host)
        line[at:at] = block

    def other_places(
        self, line: list[Piece], clause: Constituent, phrase: Constituent
    ) -> Iterator[tuple[bool, int]]:
        """Where in the line it may stand: in front of a statement (True), and where such go."""
        language, order = self._language, clause_order(clause)
        start, found = runs(line, clause, language)
        rank = language.rank(unit_of(phrase, None), order)
        if not self._may_move(found, phrase, order, rank):
            return
        ends = list(accumulate((len(run.pieces) for run in found), initial=start))
        gaps = self._open_gaps(found, is_clause=True)
        body = [at for at, run in enumerate(found) if run.unit.relation not in _OPENERS]
        verb = None
        if order == "statement":
            if language.moves_verbs:
                verb = next((at for at in body[:2] if found[at].unit.is_finite_verb), None)
                if verb is None:
                    return
            if (front := body[0] if verb is None else verb) in gaps:
                yield True, ends[front]
        is_subject = phrase.variant.role == "nsubj"
        # A time or a place comes early among the adjuncts, but may follow the others too.
        latest = rank if is_subject or rank < 0 else max(rank, language.rank(Unit("obl"), order))
        places = set()
        for reach in {rank, latest}:
            passed = [
                run
                for at, run in enumerate(found)
                if (verb is not None and at <= verb)
                or (language.rank(run.unit, order), is_subject) <= (reach, False)
            ]
            # After another clause, it would be read as part of that clause.
            if rank < 0 or not any(map(_holds_clause, passed)):
                sides = [(r.unit.relation != "punct") * (1 - 2 * (r in passed)) for r in found]
                places.add(ends[min(gaps, key=partial(_violations, sides))])
        yield from ((False, place) for place in sorted(places))

    def _may_move(
        self, found: list[Run], phrase: Constituent, order: ClauseOrder | None, rank: float
    ) -> bool:
        """Not if it stands before the conjunction, or is one that must follow the verb."""
        variant = phrase.variant
        later = dropwhile(lambda run: not run.source or run.source.node != phrase.node, found)
        if order == "free" or any(r.unit.relation == "mark" and r.unit.before_head for r in later):
            return False
        if self._language.moves_verbs:
            return variant.role != "nsubj" or order == "statement"
        return rank > 0 or variant.governor is None or variant.word < variant.governor

    def _gap(
        self, found: list[Run], host: Constituent, graft: Constituent, block: list[Piece]
    ) -> int:
        gaps = self._open_gaps(found, is_clause=host.variant.is_clause)
        variant = graft.variant
        if variant.kind in JOINS:
            # Inside the host's quotation marks it would be put into the speaker's mouth.
            quotes = (at + 1 for at, run in enumerate(found) if any(map(_is_quote, run.pieces)))
            return max([gaps[-1], *quotes])
        if variant.place != "first" and (after := _after_conjuncts(found, variant)):
            return after
        counterpart = self._counterpart(host, graft)
        by_source = self._sides_by_source(found, host, counterpart or variant)
        by_rank = self._sides_by_rank(found, host, graft)
        criteria = [by_source, by_rank] if counterpart else [by_rank, by_source]
        if variant.role.removeprefix("obl:") in self._language.free_markers:
            criteria.append(_sides_by_weight(found, graft))
        elif graft.relation == "advcl" and variant.is_finite:
            criteria.append([-_is_bare_clause(run) for run in found])
        costs = {gap: [_violations(sides, gap) for sides in criteria] for gap in gaps}
        least = min(costs.values())
        best = [gap for gap in gaps if costs[gap] == least]
        if len(best) == 1:
            return best[0]
        return max(best, key=lambda gap: self._fluency(found, gap, block))

    def _open_gaps(self, found: list[Run], *, is_clause: bool) -> list[int]:
        """The gaps inside the host's commas and brackets, and outside any word or quoted phrase."""
        inner = [
            at
            for at, run in enumerate(found)
            if run.unit.relation != "punct" or (not is_clause and any(map(_is_quote, run.pieces)))
        ]
        gaps, quotes = [inner[0]], 0
        for at in range(inner[0], inner[-1]):
            quotes += sum(map(_is_quote, found[at].pieces))
            if quotes % 2 == 0 and not self._is_one_word(
                found[at].pieces[-1], found[at + 1].pieces[0]
            ):
                gaps.append(at + 1)
        return [*gaps, inner[-1] + 1]

    def _is_one_word(self, left: Piece, right: Piece) -> bool:
        if not (
            self._language.spaced and left.token and right.token and left.is_followed_by(right)
        ):
            return False
        return right.token.start <= left.token.end and (is_word(right.form) or right.form == "-")

    def _counterpart(self, host: Constituent, graft: Constituent) -> Variant | None:
        """The dependent in the host's own source whose place the graft takes."""
        if not self._precedence:
            return None
        kept = {child.node for child in host.children}
        own = dict(self._dependents(host.node, host.variant.sentence))
        replaced = (
            v for node, v in own.items() if node not in kept and v.role == graft.variant.role
        )
        counterpart = own.get(graft.node) or next(replaced, None)
        return counterpart if counterpart and counterpart.role == graft.variant.role else None

    def _dependents(self, node: int, sentence: int) -> Iterator[tuple[int, Variant]]:
        for (_, dependent, _), variant in variants(self._graph, node):
            if variant.sentence == sentence and variant.governor is not None:
                yield dependent, variant

    def _sides_by_source(self, found: list[Run], host: Constituent, guide: Variant) -> list[int]:
        """For each run: -1 if the guide's source has it earlier, 1 if later, 0 if it cannot say."""
        if not self._precedence or guide.governor is None:
            return [0] * len(found)
        words = {node: each.word for node, each in self._dependents(host.node, guide.sentence)}
        is_hosts_source = guide.sentence == host.variant.sentence

        def position(run: Run) -> int | None:
            if run.source is not host:
                return words.get(run.source.node) if run.source else None
            token = run.pieces[0].token
            if is_hosts_source and token:
                return token.index
            return guide.governor if run.unit.relation == "head" else None

        return [0 if at is None else _sign(at - guide.word) for at in map(position, found)]

    def _sides_by_rank(self, found: list[Run], host: Constituent, graft: Constituent) -> list[int]:
        variant, order = graft.variant, clause_order(host)
        before_head = None
        if self._precedence and variant.governor is not None:
            before_head = variant.word < variant.governor
        # After another clause, a phrase would be read as part of that clause.
        if graft.relation.startswith("obl") and not host.head and _object_holds_clause(host):
            before_head = True
        rank = self._language.rank(unit_of(graft, before_head), order)
        verb = next((at for at, run in enumerate(found) if run.unit.is_finite_verb), 0)
        is_fixed_front = self._language.moves_verbs and order == "statement" and self._precedence
        is_fixed_front = is_fixed_front and host.variant.features[Feature.ORDER] == order
        return [
            0 if run.unit.relation == "punct"
            else -1 if is_fixed_front and at <= verb
            else _sign(self._language.rank(run.unit, order) - rank)
            for at, run in enumerate(found)
        ]  # fmt: skip

    def _fluency(self, found: list[Run], gap: int, block: list[Piece]) -> float:
        before, after = (
            [piece for run in part for piece in run.pieces] for part in (found[:gap], found[gap:])
        )
        forms = [piece.form for piece in (*before, *block, *after)]
        trigrams: Trigrams = self._graph.graph.get("trigrams") or get_trigrams(self._language.code)
        return trigrams.log_probability(forms)


def _sides_by_weight(found: list[Run], graft: Constituent) -> list[int]:
    """After "in connection with a robbery", an added "at a motel" would be the robbery's place."""
    if _has_inner_phrase(graft):
        return [0] * len(found)
    return [int(run.unit.relation == "obl" and _has_inner_phrase(run.source)) for run in found]


def _is_bare_clause(run: Run) -> bool:
    """After a full clause, a "for stealing it" would be read as part of that."""
    is_closing = run.unit.relation == "advcl" and not run.unit.before_head
    return is_closing and run.source is not None and not run.source.variant.is_finite


def _has_inner_phrase(phrase: Constituent | None) -> bool:
    inner = phrase.subtree()[1:] if phrase else []
    return any(each.variant.is_clause or each.variant.role.startswith("nmod:") for each in inner)


def _after_closing_verbs(line: list[Piece], at: int, noun: Constituent) -> int:
    """A relative clause follows the verbs that close its noun's clause."""
    heads, above = set(), noun.head
    while above:
        heads.add(above)
        above = above.head
    end = at
    while end < len(line) and line[end].owner in heads and not is_separator(line[end]):
        end += 1
    is_in_front = noun.head and clause_order(noun.head) == "statement" and any(
        piece.token and piece.token is finite_verb(noun.head.variant.tokens) for piece in line[at:]
    )  # fmt: skip
    return end if not is_in_front and (end == len(line) or is_separator(line[end])) else at


def _after_conjuncts(found: list[Run], variant: Variant) -> int | None:
    """The gap after the conjuncts that precede this one, if the host has any yet."""
    gaps = [
        at + 1
        for at, run in enumerate(found)
        if run.source and run.unit.role == variant.role and _precedes(run.source.variant, variant)
    ]
    return gaps[-1] if gaps else None


def _precedes(other: Variant, variant: Variant) -> bool:
    if other.sentence == variant.sentence:
        return other.word < variant.word
    return other.place != "last" or variant.place == "last"


def _object_holds_clause(host: Constituent) -> bool:
    objects = (child for child in host.children if child.variant.role in {"obj", "xcomp"})
    clauses = (c for each in objects for c in each.subtree() if c.variant.is_clause)
    return any(c.children and Feature.INTERRUPTS not in c.variant.features for c in clauses)


def _holds_clause(run: Run) -> bool:
    """Whether it is a dependent after its head, and has a clause in it."""
    if run.unit.before_head or not run.unit.role or not run.source:
        return False
    return any(each.variant.is_clause for each in run.source.subtree())


def _is_quote(piece: Piece) -> bool:
    is_quote_mark = piece.form in QUOTES or (piece.form in ENCLOSING and piece.form in "”’」』")
    return is_quote_mark and piece.token is not None and piece.token.upos == "PUNCT"


def _violations(sides: list[int], gap: int) -> int:
    return sides[:gap].count(1) + sides[gap:].count(-1)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
