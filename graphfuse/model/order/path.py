"""One unit of flow that runs through the lanes, and remembers the token that it printed last.

Once the wordings and their slots are chosen it has one way to go, so its variables need not be
binary. As in the usual order, a comma or dash is passed over unless it stands between two words.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

import networkx as nx
import pyomo.core as pyo
from pyomo.core.expr import LinearExpression

from graphfuse.analysis.punctuation import ENCLOSING, pairs
from graphfuse.analysis.tree import is_mark
from graphfuse.languages.base import is_word
from graphfuse.model.choices import Choice
from graphfuse.model.order.lanes import Lane, Slot, Stop
from graphfuse.model.order.visits import Turn, Visits
from graphfuse.model.rules import Model, Rows
from graphfuse.realization.constituents import Piece
from graphfuse.realization.punctuation import awaits_word, is_separator
from graphfuse.syntax.sentence import Sentence, Token

_CLOSING_BRACKETS = frozenset(")]）")


class _Owes(Enum):
    """What must come next, since a separator was printed, or was passed over as a last one."""

    NOTHING = auto()
    WORD = auto()
    END = auto()


class _State(NamedTuple):
    """Before step `at`. No word has come since step `since`, which is -1 at the lane's start."""

    lane: Lane
    at: int
    since: int
    last: Piece | None
    owes: _Owes


class _Step(NamedTuple):
    """A move to a state, or to the end. It `uses` a token that is there, or a turn in a slot."""

    to: _State | None
    uses: Stop | Turn | None = None
    prints: bool = False


class Path:
    """`printing` has, for each stop, the flows that print it, each with the token before."""

    def __init__(self, block: Model, lanes: dict[Choice, Lane], visits: Visits) -> None:
        graph = block.parent_block().graph
        self._lanes, self._visits = lanes, visits
        self._sentences: Sequence[Sentence] = graph.graph["sentences"]
        self._calls: dict[Choice, list[tuple[Lane, int, Slot]]] = defaultdict(list)
        self._homes: dict[Stop, tuple[Lane, int]] = {}
        self._pieces: dict[tuple[int, Token | None, str], Piece] = {}
        for lane in lanes.values():
            for at, step in enumerate(lane.steps):
                if isinstance(step, Stop):
                    self._homes[step] = lane, at
                else:
                    for guest in step.guests:
                        self._calls[guest].append((lane, at, step))
        mains = [lane for top, lane in lanes.items() if top.head == graph.graph["root"]]
        starts = {_State(lane, 0, -1, None, _Owes.NOTHING): lane.top.var for lane in mains}
        block.step = pyo.VarList(bounds=(0, 1))
        self.printing: dict[Stop, list[tuple[Piece | None, Any]]] = defaultdict(list)
        self._using: dict[Stop | Turn, list[Any]] = defaultdict(list)
        self._balances: list[tuple[list[Any], list[Any]]] = []
        self._add_flows(block, starts)

    def _add_flows(self, block: Model, starts: dict[_State, Any]) -> None:
        steps = self._useful_steps(list(starts))
        into: dict[_State | None, list[Any]] = defaultdict(list)
        into |= {state: [chosen] for state, chosen in starts.items()}
        ways_in: Counter[_State | None] = Counter(list(starts))
        ways_in.update(step.to for onward in steps.values() for step in onward)
        for state, onward in steps.items():
            if len(onward) == len(into[state]) == ways_in[state] == 1:
                flows = into[state]  # With one way in and one out, a single variable will do.
            else:
                flows = [block.step.add() for _ in onward]
                self._balances.append((into[state], flows))
            for step, flow in zip(onward, flows, strict=True):
                into[step.to].append(flow)
                if step.uses:
                    self._using[step.uses].append(flow)
                if step.prints and isinstance(step.uses, Stop):
                    self.printing[step.uses].append((state.last, flow))
        self._balances += [(into[state], []) for state in starts if state not in steps]

    def rows(self) -> Rows:
        for entering, leaving in self._balances:
            yield _sum(entering) == _sum(leaving)
        for turn, taken in self._visits.turns.items():
            yield _sum(self._using[turn]) == taken
        for stop, (lane, _) in self._homes.items():
            there = defaultdict(list)
            for owner in stop.owners:
                there[owner.node].append(self._visits.inside[owner, lane])
            used, owners = _sum(self._using[stop]), [*map(_sum, there.values())]
            if len(owners) == 1:
                yield used == owners[0]
            else:
                yield used <= sum(owners)
                yield from (used >= each for each in owners)

    def _useful_steps(self, starts: list[_State]) -> dict[_State, list[_Step]]:
        """The steps from each state that lies on a way from a start to the end."""
        steps: dict[_State, list[_Step]] = {}
        waiting = list(starts)
        for state in waiting:
            if state not in steps:
                steps[state] = list(self._steps(state))
                waiting += [step.to for step in steps[state] if step.to]
        arcs = [(state, step.to or "end") for state, onward in steps.items() for step in onward]
        useful = {None, *nx.ancestors(nx.DiGraph([*arcs, ("end", "end")]), "end")}
        steps = {
            state: [step for step in onward if step.to in useful]
            for state, onward in steps.items()
            if state in useful
        }
        return _without_corridors(steps, set(starts))

    def _steps(self, state: _State) -> Iterator[_Step]:
        lane, at, since, *_ = state
        if at == len(lane.steps):
            yield from self._returns(state)
            return
        here, onward = lane.steps[at], state._replace(at=at + 1)
        is_due = since >= 0 and here in lane.steps[since].needs
        if isinstance(here, Slot) or not (is_due or lane.top in here.owners):
            yield _Step(onward)
        if any(since < self._homes[s][1] < at and is_word(s.piece.form) for s in here.needs):
            return
        if isinstance(here, Slot):
            yield from (self._call(state, (here, None, guest), guest) for guest in here.guests)
        else:
            yield from self._meet(here, onward)

    def _returns(self, state: _State) -> Iterator[_Step]:
        top = state.lane.top
        if not self._calls[top] and state.owes is not _Owes.WORD:
            yield _Step(None)
        for lane, at, slot in self._calls[top]:
            yield _Step(state._replace(lane=lane, at=at + 1, since=at), (slot, top, None))
            for guest in slot.guests:
                if (slot, top, guest) in self._visits.turns:
                    yield self._call(state, (slot, top, guest), guest)

    def _call(self, state: _State, turn: Turn, guest: Choice) -> _Step:
        return _Step(state._replace(lane=self._lanes[guest], at=0, since=-1), turn)

    def _meet(self, stop: Stop, onward: _State) -> Iterator[_Step]:
        """The ways to deal with a token that is there."""
        piece, owes = stop.piece, onward.owes
        if self._is_idle(stop, onward):
            yield _Step(onward, stop)
            return
        if stop.closes or piece.form in _CLOSING_BRACKETS:
            fits, then = owes is not _Owes.WORD, _Owes.NOTHING
        elif is_separator(piece):
            fits, then = True, _Owes.WORD
            if owes is _Owes.NOTHING:
                yield _Step(onward._replace(owes=_Owes.END), stop)
        elif is_word(piece.form):
            fits, then = owes is not _Owes.END, _Owes.NOTHING
        else:
            fits, then = True, owes
        if fits:
            # One piece stands for a token in all lanes, so that their ways onward are shared.
            last = self._pieces.setdefault((piece.sentence, piece.token, piece.form), piece)
            printed = onward._replace(since=onward.at - 1, last=last, owes=then)
            yield _Step(printed, stop, prints=True)

    def _is_idle(self, stop: Stop, state: _State) -> bool:
        """Whether it is a mark with no work to do after the token that was printed last."""
        piece, left = stop.piece, state.last
        is_seam = not left or not left.is_followed_by(piece)
        if stop.closes:
            return is_seam and piece.form == "." and left is not None and left.form.endswith(".")
        if is_separator(piece):
            is_early = not left or (is_seam and awaits_word(left, self._sentences))
            return is_early or state.owes is _Owes.END
        if not is_seam or piece.form not in ENCLOSING or not piece.token:
            return False
        paired = pairs(self._sentences[piece.sentence])
        return is_mark(piece.token) and not any(piece.token in pair for pair in paired)


def _without_corridors(
    steps: dict[_State, list[_Step]], starts: set[_State]
) -> dict[_State, list[_Step]]:
    """Lead each step past the states from which one can only go on."""
    corridors = {
        state: onward[0].to
        for state, onward in steps.items()
        if len(onward) == 1 and not onward[0].uses and state not in starts
    }

    def beyond(state: _State | None) -> _State | None:
        while state in corridors:
            state = corridors[state]
        return state

    return {
        state: list(dict.fromkeys(step._replace(to=beyond(step.to)) for step in onward))
        for state, onward in steps.items()
        if state not in corridors
    }


def _sum(variables: list[Any]) -> Any:
    return LinearExpression(variables) if variables else 0
