"""Finds a minimal set of rules that no sentence can obey together."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import pyomo.core as pyo
from pyomo.core.expr import identify_variables

from graphfuse.errors import InfeasibleError
from graphfuse.model.formulations import TREE_RULES
from graphfuse.model.rows import DEFINITIONS
from graphfuse.model.rules import Model
from graphfuse.model.trials import Resolver, switched_off, trial

_LENGTHS = frozenset({"max_words", "min_words", "max_chars", "rate"})
_MOST_WORDS = 4
# A clash that takes more solves to pin down has too many words to list anyway.
_MOST_ROW_PROBES = 60
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Clash:
    """Rules that no tree of the graph obeys together.

    Attributes:
        rules: Their names in the model.
        descriptions: Each as a message puts it, with the words that it bears on.
        minimal: False if the time limit passed before each was shown to be needed.
    """

    rules: tuple[str, ...]
    descriptions: tuple[str, ...]
    minimal: bool

    @property
    def caveat(self) -> str:
        return "" if self.minimal else " (time ran out; fewer of these may be enough)"


def infeasible_error(model: Model) -> InfeasibleError:
    """The error for a model that has no solution."""
    clash = find_clash(model)
    match clash.descriptions:
        case ():
            message = "the graph has no tree, given the variables that are fixed or bounded"
        case (only,):
            message = f"no sentence from this input satisfies {only}; relax it or switch it off"
        case (first, *others):
            message = f"{first} conflicts with {listing(others)}; relax one or switch it off"
    if any(name.rpartition(".")[2] in _LENGTHS for name in clash.rules):
        message += ", or take the nearest sentence with closest=True (--closest)"
    return InfeasibleError(message + clash.caveat, clash.rules)


def find_clash(model: Model, given: Collection[str] = ()) -> Clash:
    """Why `model` is infeasible. The tree rules, and the rules in `given`, always hold."""
    rules = _suspects(model, given)
    objectives = model.model().component_data_objects(pyo.Objective, active=True)
    probe = _Probe(Resolver(model))
    every_row = [row for _, rows in rules for row in rows]
    with trial(model), switched_off([*objectives, *every_row]):
        rules = _minimal(rules, lambda some: probe.fails([r for _, rows in some for r in rows]))
        minimal = not probe.timed_out
        allowance = iter(range(_MOST_ROW_PROBES, 0, -1))
        culprits = _minimal(
            [row for _, rows in rules for row in rows],
            lambda rows: next(allowance, 0) > 0 and probe.fails(rows),
        )
    descriptions = [
        _describe(rule, [row for row in culprits if row.parent_component() is rule])
        for rule, _ in rules
    ]
    return Clash(tuple(rule.name for rule, _ in rules), tuple(descriptions), minimal)


def label(rule: Any) -> str:
    """How a message names a Pyomo constraint: "max_words=5", "keep 'Bohr'", or its name."""
    block = rule.parent_block()
    text: str = getattr(block, "labels", {}).get(rule.local_name, rule.local_name)
    return text if block.parent_block() is None else f"{text} in {block.name}"


def is_structural(rule: Any) -> bool:
    """Whether a Pyomo constraint only makes a tree, or defines variables."""
    name = rule.local_name
    return name == DEFINITIONS or (name in TREE_RULES and hasattr(rule.parent_block(), "choices"))


def listing(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


class _Probe:
    """Tests whether the model is infeasible once some switched-off rows are back."""

    def __init__(self, solve: Resolver) -> None:
        self._solve = solve
        self.timed_out = False

    def fails(self, rows: Sequence[Any]) -> bool:
        for row in rows:
            row.activate()
        try:
            status = self._solve().status
        finally:
            for row in rows:
                row.deactivate()
        self.timed_out |= status == "timeout"
        return status == "infeasible"


def _minimal(suspects: list[_T], fails: Callable[[list[_T]], bool]) -> list[_T]:
    """A minimal failing subset that prefers early suspects (QuickXplain; Junker, 2004)."""

    def narrow(held: list[_T], untested: bool, rest: list[_T]) -> list[_T]:
        if untested and fails(held):
            return []
        if len(rest) <= 1:
            return rest
        early, late = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        late = narrow(held + early, True, late)
        return narrow(held + late, bool(late), early) + late

    return narrow([], True, suspects)


def _suspects(model: Model, given: Collection[str]) -> list[tuple[Any, list[Any]]]:
    """Each active rule with its rows: requests, then the user's rules, then the built-in ones."""
    rules = [
        rule
        for rule in model.model().component_objects(pyo.Constraint, active=True)
        if rule.local_name not in given and not is_structural(rule)
    ]
    others = [rule for rule in reversed(rules) if not _is_request(rule)]
    rules = [*filter(_is_request, rules), *others]
    return [(rule, [row for row in rule.values() if row.active]) for rule in rules]


def _is_request(rule: Any) -> bool:
    return rule.local_name in getattr(rule.parent_block(), "labels", ())


def _describe(rule: Any, rows: Sequence[Any]) -> str:
    """The rule's label, with the words in the guilty rows if they are few enough to help."""
    variables = (variable for row in rows for variable in identify_variables(row.expr))
    words = dict.fromkeys(
        repr(variable.parent_block().graph.nodes[variable.index()[1]]["form"])
        for variable in variables
        if variable.parent_component().local_name == "variant"
    )
    if _is_request(rule) or not 0 < len(words) <= _MOST_WORDS:
        return label(rule)
    return f"{label(rule)} (on {', '.join(words)})"
