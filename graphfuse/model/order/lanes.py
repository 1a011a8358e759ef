"""The orders that the grammar allows, as lanes that call one another.

A lane holds a wording and all that hangs from it in its own source, in the order in which they are
usually printed. A graft or a moved phrase has a lane of its own, which is run through whole from a
slot in its host's lane. So no order parts a phrase, or upsets the words within one.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from graphfuse.analysis.punctuation import closing_marks
from graphfuse.graph.schema import Graph
from graphfuse.languages import language_of
from graphfuse.model.choices import Choice, Choices
from graphfuse.model.order.places import Anchor, Places, is_native
from graphfuse.realization.constituents import Piece
from graphfuse.realization.punctuation import is_separator
from graphfuse.syntax.sentence import Token


@dataclass(eq=False, slots=True)
class Stop:
    """A token in a lane. It is there if one of its `owners` is; `needs` are then there too."""

    piece: Piece
    owners: list[Choice] = field(default_factory=list)
    closes: bool = False
    needs: frozenset["Stop"] = frozenset()


@dataclass(eq=False, slots=True)
class Slot:
    """A place where guests stand in any order, each under one of the wordings listed with it.

    If any guest is there, so are the stops that it `needs`.
    """

    anchor: Anchor
    guests: dict[Choice, list[Choice]] = field(default_factory=lambda: defaultdict(list))
    needs: frozenset[Stop] = frozenset()


@dataclass(eq=False, slots=True)
class Lane:
    """`heads` has each wording in the lane, with those there from which it can hang."""

    top: Choice
    heads: dict[Choice, list[Choice]]
    steps: list[Stop | Slot]

    @property
    def slots(self) -> Iterator[Slot]:
        return (step for step in self.steps if isinstance(step, Slot))


def lay_out(graph: Graph, choices: Choices, places: Places) -> dict[Choice, Lane]:
    """The lane of each wording that can be the main word, or a guest."""
    lanes: dict[Choice, Lane] = {}
    waiting = list(choices.under[graph.graph["root"]])
    for top in waiting:
        if top not in lanes:
            lanes[top] = lane = _lane(top, graph, choices, places)
            waiting += [guest for slot in lane.slots for guest in slot.guests]
    return lanes


def _lane(top: Choice, graph: Graph, choices: Choices, places: Places) -> Lane:
    heads, depths = _members(top, choices)
    rank = _ranking(top, graph, places)
    stops = _stops(heads, rank, places)
    if places.is_movable(top) or top.variant.connectives:
        stops = _without_edge_separators(stops, at_end=places.is_movable(top))
    ranked: list[tuple[Any, Stop | Slot]] = [((rank(_token(stop)), 0), stop) for stop in stops]
    slots: dict[Any, Slot] = {}
    for host, depth in depths.items():
        for guest, anchor in places.under(host):
            # Where phrases end together the deepest closes first; where they start, it opens last.
            key = rank(anchor.token), anchor.side, -anchor.side * depth, host.node, anchor.turn
            slots.setdefault(key, Slot(anchor)).guests[guest].append(host)
    _set_needs(stops, slots.values(), heads)
    ranked += slots.items()
    if top.head == graph.graph["root"]:
        last_slot = max((key[0] for key in slots), default=rank(top.variant.main_token))
        for mark in closing_marks(graph.graph["sentences"][top.variant.sentence]):
            stop = Stop(Piece(mark.form, places.tree(top), mark), [top], closes=True)
            words = [rank(_token(each)) for each in stops if _token(each).index < mark.index]
            ranked.append(((max([last_slot, *words]), 2), stop))
    return Lane(top, heads, [step for _, step in sorted(ranked, key=lambda pair: pair[0])])


def _members(top: Choice, choices: Choices) -> tuple[dict[Choice, list[Choice]], dict[Choice, int]]:
    heads: dict[Choice, list[Choice]] = {top: []}
    depths, level = {top: 0}, [top]
    while level:
        above = {choice.node for choice in heads}
        below = defaultdict(list)
        for host in level:
            for choice in choices.under[host.node]:
                if is_native(choice, host) and choice.node not in above:
                    below[choice].append(host)
                    depths[choice] = depths[host] + 1
        heads |= below
        level = list(below)
    return heads, depths


def _ranking(top: Choice, graph: Graph, places: Places) -> Callable[[Token], tuple[int, ...]]:
    """Source order, unless the language moves a verb for the clause's new place."""
    line = places.line(top) if language_of(graph.graph).moves_verbs else []
    turns = {(p.token.index, p.token.start): at for at, p in enumerate(line) if p.token}

    def rank(token: Token) -> tuple[int, ...]:
        own = token.index, token.start
        nearest = max((key for key in turns if key <= own), default=None)
        return (-1 if nearest is None else turns[nearest], *own)

    return rank


def _stops(
    members: dict[Choice, list[Choice]], rank: Callable[[Token], tuple[int, ...]], places: Places
) -> list[Stop]:
    stops: dict[tuple[int, int, str], Stop] = {}
    for member in members:
        for token in member.variant.tokens:
            stop = Stop(Piece(token.form, places.tree(member), token))
            owners = stops.setdefault((token.index, token.start, token.form), stop).owners
            if member not in owners:
                owners.append(member)
    return sorted(stops.values(), key=lambda stop: rank(_token(stop)))


def _without_edge_separators(stops: list[Stop], *, at_end: bool) -> list[Stop]:
    inner = [at for at, stop in enumerate(stops) if not is_separator(stop.piece)] or [0]
    return stops[inner[0] : inner[-1] + 1 if at_end else None]


def _set_needs(stops: list[Stop], slots: Iterable[Slot], heads: dict[Choice, list[Choice]]) -> None:
    sure: dict[Choice, frozenset[Stop]] = {}
    for member, above in heads.items():
        inherited = frozenset.intersection(*map(sure.__getitem__, above)) if above else frozenset()
        sure[member] = inherited | {stop for stop in stops if member in stop.owners}
    for stop in stops:
        stop.needs = frozenset.intersection(*map(sure.__getitem__, stop.owners))
    for slot in slots:
        hosts = (host for hosts in slot.guests.values() for host in hosts)
        slot.needs = frozenset.intersection(*map(sure.__getitem__, hosts))


def _token(stop: Stop) -> Token:
    assert stop.piece.token
    return stop.piece.token
