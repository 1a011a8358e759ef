"""Decides which rules a model gets, from the mode and the caller's options."""

from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any, TypeVar, cast

import numpy as np

from graphfuse.errors import OptionError
from graphfuse.model.constraints.catalog import RULES, built_in
from graphfuse.model.formulations import DEFAULT_FORMULATION, FORMULATIONS
from graphfuse.model.rules import Constraint, Rule, as_rule
from graphfuse.modes import MODES
from graphfuse.plugins import split_settings

_T = TypeVar("_T")


def listed(items: Iterable[_T]) -> list[_T]:
    """Take a lone word or rule, passed by an easy slip, for a list of one."""
    if isinstance(items, Iterable) and not isinstance(items, str):
        return list(items)
    return [cast("_T", items)]


def default_rules(mode: str, formulation: str = DEFAULT_FORMULATION) -> list[Constraint]:
    """The built-in rules of a mode, when no length is given."""
    if formulation not in FORMULATIONS:
        raise OptionError.unknown("formulation", formulation, FORMULATIONS)
    return [*FORMULATIONS[formulation], *built_in(MODES[mode])]


def all_rules() -> dict[str, Constraint]:
    """Every built-in rule of any mode, by name."""
    return {rule.name: rule for mode in MODES for rule in default_rules(mode)}


def constraint_names() -> list[str]:
    """The built-in names that `without` and `settings` accept."""
    return list(all_rules())


def own_rules(constraints: Iterable[Constraint | Rule]) -> list[Constraint]:
    """The caller's rules, each after those that it requires, which need not have been passed."""
    given = [as_rule(rule) for rule in listed(constraints)]
    built_in_names = constraint_names() if given else []
    by_name: dict[str, Constraint] = {}
    for rule in given:
        if rule.name in by_name or rule.name in built_in_names:
            raise OptionError(f"two constraints are named {rule.name!r}; rename one")
        by_name[rule.name] = rule
    ordered: dict[str, Constraint] = {}

    def add(rule: Constraint, waiting: tuple[str, ...]) -> None:
        if rule.name in waiting:
            raise OptionError(f"these rules require each other: {', '.join(waiting)}")
        for name, needed in zip(rule.required_names, rule.requires, strict=True):
            found = by_name.get(name, needed)
            if name in built_in_names:
                continue
            if isinstance(found, str):
                raise OptionError(f"{rule.name!r} requires {name!r}; pass that in constraints too")
            add(found, (*waiting, rule.name))
        ordered.setdefault(rule.name, rule)

    for rule in given:
        add(rule, ())
    return list(ordered.values())


def with_dependents(names: Iterable[str], rules: Iterable[Constraint]) -> set[str]:
    """`names`, and the rules that cannot do without them. Each rule follows those it requires."""
    found = set(names)
    for rule in rules:
        if rule.requires and not found.isdisjoint(rule.required_names):
            found.add(rule.name)
    return found


def configured(
    rules: list[Constraint], without: Iterable[str], settings: Mapping[str, Any]
) -> list[Constraint]:
    """`rules` with some switched off and parameters bound. Another mode's rule may be named."""
    without, arguments = listed(without), split_settings(settings)
    names = {rule.name for rule in rules}
    for name in (*without, *arguments):
        if name not in names and name not in all_rules():
            raise OptionError.unknown("constraint", name, names | all_rules().keys())
    for name in arguments.keys() & RULES.keys() | arguments.keys() - names:
        _check_values(all_rules()[name], arguments[name])  # Even if the rule is not in force.
    for rule in (rule for rule in rules if rule.requires):
        for name in set(rule.required_names) - names:
            raise OptionError(f"{rule.name!r} requires {name!r}, which this mode does not have")
    off = with_dependents(without, rules)
    return [
        rule.using(**arguments[rule.name]) if rule.name in arguments else rule
        for rule in rules
        if rule.name not in off
    ]


def _check_values(rule: Constraint, arguments: Mapping[str, Any]) -> None:
    """A built-in rule's parameters are numbers and switches."""
    defaults = rule.parameters
    for name, value in rule.using(**arguments).parameters.items():
        if not isinstance(value, Real | np.bool_) and value is not defaults[name]:
            wanted = "true or false" if isinstance(defaults[name], bool) else "a number"
            raise OptionError(f"{rule.name}.{name} must be {wanted}, not {value!r}")


def unasked_penalties(
    rules: Iterable[Constraint], own: Iterable[Constraint], settings: Mapping[str, Any]
) -> list[str]:
    """The soft rules that no setting names, and that no rule of the caller's requires."""
    asked = {*split_settings(settings), *(name for rule in own for name in rule.required_names)}
    return [rule.name for rule in rules if rule.penalty is not None and rule.name not in asked]
