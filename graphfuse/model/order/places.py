"""Where, among a wording's own words, each graft stands, and where each adjunct may move to."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Any

from graphfuse.analysis.grammar import finite_verb, is_relative
from graphfuse.analysis.names import Reason
from graphfuse.graph.schema import JOINS, Graph
from graphfuse.languages import language_of
from graphfuse.languages.base import is_word
from graphfuse.languages.order import Unit
from graphfuse.model.choices import Choice, Choices
from graphfuse.realization.constituents import Constituent, Piece
from graphfuse.realization.ordering import order, turn
from graphfuse.realization.placement import PLACES, Placer, clause_order
from graphfuse.realization.punctuation import is_separator
from graphfuse.realization.units import unit_of
from graphfuse.syntax.sentence import Token

_ADJUNCTS = frozenset({"obl", "obl:tmod", "obl:unmarked", "advcl"})
# Bonds that ask for a phrase to be printed, wherever that is.
_ANYWHERE = frozenset({Reason.ARGUMENT, Reason.ATTRIBUTION, Reason.CONDITION, Reason.REFERENT})


@dataclass(frozen=True, slots=True)
class Anchor:
    """Just before (`side` -1) or after (1) a token; `turn` orders the places that are there."""

    token: Token
    side: int
    turn: tuple[Any, ...]
    is_move: bool
    precedes_verb: bool


def is_native(choice: Choice, host: Choice) -> bool:
    """Whether it stands under this wording as it does in its source."""
    own, above = choice.variant, host.variant
    if own.connectives or (own.kind == "borrowed" and above.kind == "written"):
        return False
    return (own.sentence, own.governor) == (above.sentence, above.word)


class Places:
    """Asks the usual rules of word order about each wording, with all of its own dependents."""

    def __init__(self, graph: Graph, choices: Choices) -> None:
        self._graph, self._choices, self._language = graph, choices, language_of(graph.graph)
        self._placer = Placer(graph, self._language, precedence=True)
        self._trees = {choice: self._grow(choice, ()) for choice in choices}
        self._lines = {
            choice: [piece for piece in order(tree, graph, self._language) if piece.token]
            for choice, tree in self._trees.items()
        }
        self._movable = set(filter(self._can_move, choices))
        self._anchors = {host: [*self._grafts(host), *self._moves(host)] for host in choices}

    def tree(self, choice: Choice) -> Constituent:
        return self._trees[choice]

    def line(self, choice: Choice) -> list[Piece]:
        return self._lines[choice]

    def is_movable(self, choice: Choice) -> bool:
        return choice in self._movable

    def under(self, host: Choice) -> list[tuple[Choice, Anchor]]:
        return self._anchors[host]

    def before_verb(self, host: Choice) -> list[Piece] | None:
        """The words before its finite verb, if it has one."""
        verb, line = finite_verb(host.variant.tokens), self._lines[host]
        at = next((at for at, piece in enumerate(line) if piece.token is verb), None)
        return None if at is None else [piece for piece in line[:at] if is_word(piece.form)]

    def _grow(self, choice: Choice, above: tuple[int, ...]) -> Constituent:
        tree, seen = (
            Constituent(choice.node, choice.relation, choice.variant),
            (*above, choice.node),
        )
        for below in self._choices.under[choice.node]:
            if is_native(below, choice) and below.node not in seen:
                seen += (below.node,)
                tree.children.append(self._grow(below, seen))
                tree.children[-1].head = tree
        return tree

    def _can_move(self, choice: Choice) -> bool:
        """An unbroken adjunct that nothing is bound to; where verbs move, a subject too."""
        variant, line = choice.variant, self._lines[choice]
        is_adjunct = choice.relation in _ADJUNCTS or variant.role == "time"
        if self._language.moves_verbs and variant.role == "nsubj":
            is_free = True
        else:
            bonds = (
                bond for head in self._choices.own_heads(choice) for bond in head.variant.bonds
            )
            is_free = is_adjunct and all(
                bond.word != variant.word or bond.reason in _ANYWHERE for bond in bonds
            )
        words = [piece.token for piece in line if piece.token and not is_separator(piece)]
        if not is_free or not words or variant.place != "first" or variant.connectives:
            return False
        indices = {piece.token.index for piece in line if piece.token}
        is_unbroken = indices.issuperset(range(words[0].index, words[-1].index))
        return is_unbroken and not any(map(is_relative, _outside_clauses(self._trees[choice])))

    def _grafts(self, host: Choice) -> Iterator[tuple[Choice, Anchor]]:
        tree = self._trees[host]
        grafts = [each for each in self._choices.under[host.node] if not is_native(each, host)]
        # Conjuncts that the host has none of stand together, where the first of them goes.
        lists = {each.variant.role for each in grafts if each.variant.place != "first"}
        lists -= {child.variant.role for child in tree.children}
        shared: dict[str, tuple[list[Piece], int]] = {}
        for graft in sorted(grafts, key=lambda each: PLACES.index(each.variant.place)):
            variant, (line, at) = graft.variant, self._usual_gap(host, graft)
            if variant.role in lists and variant.kind not in JOINS:
                line, at = shared.setdefault(variant.role, (line, at))
            precedes = all(piece.token is not host.variant.main_token for piece in line[:at])
            rank = self._language.rank(unit_of(self._trees[graft], precedes), clause_order(tree))
            key = (*turn(self._trees[graft])[:2], rank, variant.role)
            own = (PLACES.index(variant.place), variant.sentence, variant.word, graft.var.index())
            yield graft, self._anchor(host, line, at, (*key, *own), is_move=False)

    def _usual_gap(self, host: Choice, graft: Choice) -> tuple[list[Piece], int]:
        """The host's line without what the graft replaces, and the graft's place in it."""
        tree, variant = self._trees[host], graft.variant
        rivals = [
            child
            for child in tree.children
            if child.node == graft.node
            or (child.variant.role == variant.role and variant.place == "first")
        ]
        gone = {each for rival in rivals for each in rival.subtree()}
        line = [piece for piece in self._lines[host] if piece.owner not in gone]
        guest = Constituent(graft.node, graft.relation, variant, tree)
        piece, placed = Piece(variant.main_token.form, guest, variant.main_token), list(line)
        children = tree.children
        tree.children = [child for child in children if child not in gone]
        self._placer.insert(placed, tree, guest, [piece])
        tree.children = children
        return line, next((at for at, each in enumerate(placed) if each.owner is guest), len(line))

    def _moves(self, host: Choice) -> Iterator[tuple[Choice, Anchor]]:
        tree, line = self._trees[host], self._lines[host]
        if not host.variant.is_clause:
            return
        usual = self._language.rank(Unit("obl"), clause_order(tree))
        for phrase in filter(self.is_movable, self._choices.under[host.node]):
            is_complement = (Reason.ARGUMENT, phrase.variant.word) in host.variant.bonds
            for is_front, at in self._placer.other_places(line, tree, self._trees[phrase]):
                if is_front and is_complement and not self._language.moves_verbs:
                    continue
                key = (-1, False, -inf if is_front else usual, "~")
                yield phrase, self._anchor(host, line, at, key, is_move=True)

    def _anchor(
        self, host: Choice, line: list[Piece], at: int, key: tuple[Any, ...], *, is_move: bool
    ) -> Anchor:
        token = line[max(at - 1, 0)].token
        assert token
        verb = finite_verb(host.variant.tokens) or host.variant.main_token
        precedes_verb = all(piece.token is not verb for piece in line[:at])
        return Anchor(token, 1 if at else -1, key, is_move, precedes_verb)


def _outside_clauses(tree: Constituent) -> Iterator[Token]:
    """Its tokens, less those of the clauses within it."""
    yield from tree.variant.tokens
    for child in tree.children:
        if not child.variant.is_clause:
            yield from _outside_clauses(child)
