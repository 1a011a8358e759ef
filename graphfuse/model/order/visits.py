"""Variables for the lane that each chosen wording is in, and for the order within each slot."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, permutations
from typing import Any, NamedTuple, TypeAlias

import pyomo.core as pyo

from graphfuse.languages import language_of
from graphfuse.model.choices import Choice, total
from graphfuse.model.order.lanes import Lane, Slot
from graphfuse.model.order.places import Places
from graphfuse.model.rules import Model, Rows
from graphfuse.realization.placement import clause_order

#: In a slot, one guest directly after another. None stands for the slot's start, or its end.
Turn: TypeAlias = tuple[Slot, Choice | None, Choice | None]


class Arc(NamedTuple):
    head: int
    node: int
    var: Any


class Visits:
    """Adds its variables to a block.

    Attributes:
        inside: 1 if the wording is printed in the lane.
        turns: 1 if that turn is taken.
        arcs, crowds: The turns of the slots with several guests, and each one's guests, by number.
        unusual: What is 1 for each departure from the usual order.
    """

    def __init__(self, block: Model, lanes: dict[Choice, Lane], places: Places) -> None:
        block.inside = pyo.VarList(bounds=(0, 1))
        block.turn = pyo.VarList(domain=pyo.Binary)
        self._model, self._lanes, self._places = block.parent_block(), lanes, places
        self.inside = {
            (member, lane): block.inside.add() for lane in lanes.values() for member in lane.heads
        }
        self.turns: dict[Turn, Any] = {}
        self.arcs: list[Arc] = []
        self.crowds: list[set[int]] = []
        self.unusual: list[Any] = []
        self._placed: dict[tuple[Slot, Choice], Any] = {}
        numbers = count(1)
        for slot in (slot for lane in lanes.values() for slot in lane.slots):
            self._add_turns(block, slot, {guest: next(numbers) for guest in slot.guests})

    def _add_turns(self, block: Model, slot: Slot, numbers: dict[Choice, int]) -> None:
        pairs = [pair for pair in permutations(numbers, 2) if pair[0].node != pair[1].node]
        for guest, number in numbers.items():
            self._placed[slot, guest] = placed = block.turn.add()
            for turn in ((slot, None, guest), (slot, guest, None)):
                self.turns[turn] = block.turn.add() if pairs else placed
            if pairs:
                self.arcs.append(Arc(0, number, self.turns[slot, None, guest]))
            if slot.anchor.is_move:
                self.unusual.append(placed)
        for first, second in pairs:
            self.turns[slot, first, second] = follows = block.turn.add()
            self.arcs.append(Arc(numbers[first], numbers[second], follows))
            if _written_at(first) > _written_at(second):
                self.unusual.append(follows)
        if pairs:
            self.crowds.append(set(numbers.values()))

    def rows(self) -> Rows:
        """Each chosen wording is in one lane: its head's, or its own, called from one slot."""
        homes, calls = defaultdict(list), defaultdict(list)
        for (member, _), inside in self.inside.items():
            homes[member].append(inside)
        for (_, guest), placed in self._placed.items():
            calls[guest].append(placed)
        for choice in self._model.choices:
            yield sum(homes[choice]) == choice.var
        for top, lane in self._lanes.items():
            if calls[top]:
                yield self.inside[top, lane] == sum(calls[top])
            for member, heads in lane.heads.items():
                if heads:
                    yield self.inside[member, lane] <= self._any_of(heads, lane)
                yield from self._verb_second(member, lane)
            for slot in lane.slots:
                yield from self._slot_rows(slot, lane)

    def _slot_rows(self, slot: Slot, lane: Lane) -> Rows:
        for guest, hosts in slot.guests.items():
            placed = self._placed[slot, guest]
            yield placed <= self._any_of(hosts, lane)
            if self.turns[slot, None, guest] is not placed:
                others = [None, *slot.guests]
                yield placed == sum(self.turns.get((slot, each, guest), 0) for each in others)
                yield placed == sum(self.turns.get((slot, guest, each), 0) for each in others)
            if slot.anchor.is_move:
                # The first of a list does not leave the others behind.
                rivals = self._model.choices.slots[guest.head, guest.variant.role]
                for node in {each.node for each in rivals if each.variant.place != "first"}:
                    later = [c for c in rivals if c.node == node and c.variant.place != "first"]
                    yield placed + total(later) <= 1

    def _verb_second(self, host: Choice, lane: Lane) -> Rows:
        """A phrase moves before such a verb only alone, and one does if none is there."""
        tree, words = self._places.tree(host), self._places.before_verb(host)
        is_second = language_of(self._model.graph.graph).moves_verbs and words is not None
        if not is_second or clause_order(tree) != "statement":
            return
        nodes = {piece.owner.node for piece in words or ()}
        staying = [
            self.inside[member, lane]
            for member, heads in lane.heads.items()
            if host in heads and member.node in nodes
        ]
        if any(p.owner is tree and p.token and p.token.relation != "cc" for p in words or ()):
            staying.append(self.inside[host, lane])
        guests = list(self._before_verb(host, lane))
        if not any(slot.anchor.is_move for slot, _ in guests):
            return
        moved = sum(placed for slot, placed in guests if slot.anchor.is_move)
        staying += [placed for slot, placed in guests if not slot.anchor.is_move]
        absent = 1 - self.inside[host, lane]
        for other in staying or [0]:
            yield moved + other <= 1 + len(guests) * absent
        subjects = self._model.choices.slots.get((host.node, "nsubj"), ())
        for subject in filter(self._places.is_movable, subjects):
            yield moved + sum(staying) + absent >= subject.var
        for slot in (slot for slot in lane.slots if slot.anchor.is_move):
            for guest in (guest for guest, hosts in slot.guests.items() if host in hosts):
                yield moved + sum(staying) + absent >= self._placed[slot, guest]

    def _before_verb(self, host: Choice, lane: Lane) -> Iterator[tuple[Slot, Any]]:
        for slot in lane.slots:
            for guest, hosts in slot.guests.items():
                if slot.anchor.precedes_verb and host in hosts:
                    yield slot, self._placed[slot, guest]

    def _any_of(self, wordings: list[Choice], lane: Lane) -> Any:
        return sum(self.inside[each, lane] for each in wordings)


def _written_at(choice: Choice) -> tuple[int, int]:
    return choice.variant.sentence, choice.variant.word
