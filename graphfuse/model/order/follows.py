"""`model.follows`: which token is printed directly after which."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, TypeAlias

import pyomo.core as pyo
from pyomo.core.expr import LinearExpression

from graphfuse.languages import language_of
from graphfuse.languages.base import is_word
from graphfuse.model import subtours
from graphfuse.model.choices import Choice
from graphfuse.model.order.lanes import Lane, Slot, Stop, lay_out
from graphfuse.model.order.path import Path
from graphfuse.model.order.places import Places
from graphfuse.model.order.visits import Visits
from graphfuse.model.printing import holds_tree, solution_line
from graphfuse.model.rows import define
from graphfuse.model.rules import Model
from graphfuse.model.tokens import TokenId
from graphfuse.realization.constituents import Constituent, Piece
from graphfuse.realization.punctuation import awaits_word

Pair: TypeAlias = tuple[TokenId, TokenId]
#: Tokens in a row, as one flat tuple, since that is how Pyomo indexes.
_Run: TypeAlias = tuple[int, ...]

# The paper's formulation says nothing against cycles, and a path cannot do without.
_SUBTOURS = {"mtz": subtours.depth_rows, "flow": subtours.flow_rows, "degree": subtours.flow_rows}


class Follows(Mapping[Pair, Any]):
    """For any two tokens, a variable that is 1 if the second is printed directly after the first.

    Iterating gives only the pairs that the grammar allows. The rest is in `model.word_order`.
    """

    def __init__(self, model: Model, formulation: str) -> None:
        self._model = model
        model.word_order = self._block = block = pyo.Block()
        self._places = Places(model.graph, model.choices)
        self._lanes = lay_out(model.graph, model.choices, self._places)
        self.visits = Visits(block, self._lanes, self._places)
        self._path = Path(block, self._lanes, self.visits)
        define(block, [*self.visits.rows(), *self._path.rows()])
        if formulation == "cuts":
            block.add_violated_rows = _cut_subtours
        else:
            define(block, _SUBTOURS[formulation](block, self.visits.arcs, self.visits.crowds))
        block.printed = pyo.Var(pyo.Any, dense=False, bounds=(0, 1))
        # Every solve clears it; `usual_values` sets it.
        block.is_usual = pyo.Var(bounds=(0, 0), initialize=0)
        self._flows: dict[_Run, list[Any]] = defaultdict(list)
        pairs: dict[Pair, None] = {}
        for stop, ways in self._path.printing.items():
            for last, flow in ways:
                self._flows[_id(stop.piece)].append(flow)
                if last:
                    pairs[_id(last), _id(stop.piece)] = None
                    self._flows[*_id(last), *_id(stop.piece)].append(flow)
        self._pairs = sorted(pairs)
        self._is_listed = False
        self._seen: tuple[list[Any], set[_Run]] = [], set()

    def __getitem__(self, pair: Pair) -> Any:
        first, second = pair
        if first not in self._model.token or second not in self._model.token:
            raise KeyError(pair)
        return self.variable((*first, *second))

    def __iter__(self) -> Iterator[Pair]:
        self._is_listed = True
        return iter(self._pairs)

    def __len__(self) -> int:
        return len(self._pairs)

    def variable(self, run: _Run) -> Any:
        """1 if this token, or pair of tokens, is printed."""
        printed = self._block.printed
        if run not in printed:
            flows = self._flows.get(run)
            define(self._block, [printed[run] == (LinearExpression(flows) if flows else 0)])
            if self._model.variant[next(iter(self._model.variant))].value is not None:
                printed[run].set_value(int(run in self._loaded_runs()))
        return printed[run]

    def _loaded_runs(self) -> set[_Run]:
        block = self._block
        deciding = (*self._model.variant.values(), *block.turn.values(), block.is_usual)
        if (values := [variable.value for variable in deciding]) != self._seen[0]:
            line = solution_line(self._model, self._model.graph) if holds_tree(self._model) else []
            self._seen = values, _runs(line)
        return self._seen[1]

    def usual_values(self, line: list[Piece]) -> list[tuple[Any, float]] | None:
        """What the variables are for the usual order, unless it would escape the user's terms."""
        runs, block = _runs(line), self._block
        if self._is_listed and not all(run in self._flows for run in runs):
            return None
        return [(block.is_usual, 1), *((var, run in runs) for run, var in block.printed.items())]

    def line(self, root: Constituent) -> list[Piece] | None:
        """The pieces of the chosen tree along the loaded path; None for the usual order."""
        if self._block.is_usual.value:
            return None
        [top] = (c for c in self._model.choices.into[root.node] if c.var.value > 0.5)
        line = list(self._walk(self._lanes[top], {each.node: each for each in root.subtree()}))
        last, sentences = line[-1], self._model.graph.graph["sentences"]
        texts = (sentences[each.variant.sentence].text.rstrip() for each in (root, last.owner))
        if is_word(last.form[-1]) and any(text.endswith(".") for text in texts):
            return [*self._with_needed_commas(line), Piece(".", root)]
        return self._with_needed_commas(line)

    def _with_needed_commas(self, line: list[Piece]) -> list[Piece]:
        return [
            piece
            for at, piece in enumerate(line)
            if piece.token or is_word(piece.form) or self._takes_comma(line, at)
        ]

    def _takes_comma(self, line: list[Piece], at: int) -> bool:
        """Whether a comma of no source has work to do. Of two in a row, the second has."""
        left = next((p for p in reversed(line[:at]) if p.token or is_word(p.form)), None)
        if not left or awaits_word(left, self._model.graph.graph["sentences"]):
            return False
        return any(is_word(p.form) for p in line[at + 1 : at + 2])

    def _walk(self, lane: Lane, tree: Mapping[int, Constituent]) -> Iterator[Piece]:
        yield from (Piece(form, tree[lane.top.node]) for form in lane.top.variant.connectives)
        for step in lane.steps:
            if isinstance(step, Slot):
                for guest in self._guests(step):
                    comma = Piece(language_of(self._model.graph.graph).comma, tree[guest.node])
                    before, after = self._commas(guest, step)
                    yield from [comma] * before
                    yield from self._walk(self._lanes[guest], tree)
                    yield from [Piece(comma.form, comma.owner)] * after
            elif self._is_printed(step):
                owner = next(c for c in step.owners if self.visits.inside[c, lane].value > 0.5)
                yield Piece(step.piece.form, tree[owner.node], step.piece.token)

    def _is_printed(self, stop: Stop) -> bool:
        return bool(sum(flow.value for _, flow in self._path.printing.get(stop, ())) > 0.5)

    def _guests(self, slot: Slot) -> Iterator[Choice]:
        turns, guest = self.visits.turns, None
        while guest := next(
            (c for c in slot.guests if pyo.value(turns.get((slot, guest, c), 0)) > 0.5), None
        ):
            yield guest

    def _commas(self, guest: Choice, slot: Slot) -> tuple[bool, bool]:
        """Whether a comma goes before it and after it. A phrase that can move has left its own."""
        language, variant = language_of(self._model.graph.graph), guest.variant
        if not self._places.is_movable(guest):
            return False, False
        if language.sets_off_clauses:
            return variant.is_clause, variant.is_clause
        had_comma = self._places.line(guest)[-1].form == language.comma
        return False, slot.anchor.precedes_verb and (variant.is_clause or had_comma)


def _cut_subtours(block: Model) -> bool:
    cuts = list(subtours.violated_cuts(block.parent_block().follows.visits.arcs))
    define(block, cuts)
    return bool(cuts)


def _id(piece: Piece) -> TokenId:
    assert piece.token
    return piece.sentence, piece.token.index


def _runs(line: list[Piece]) -> set[_Run]:
    tokens = [_id(piece) for piece in line if piece.token]
    return {*tokens, *((*first, *second) for first, second in pairwise(tokens))}
