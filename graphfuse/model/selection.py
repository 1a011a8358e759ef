"""Decides which rules a model gets, from the mode and the caller's options."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from numbers import Integral, Real
from typing import Any, TypeVar, cast

from graphfuse.errors import OptionError
from graphfuse.model.constraints import lengths, words
from graphfuse.model.constraints.catalog import built_in
from graphfuse.model.formulations import DEFAULT_FORMULATION, FORMULATIONS
from graphfuse.model.rules import Constraint, Rule, constraint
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
    """The caller's rules. A plain function counts as a hard one."""
    rules = []
    for rule in listed(constraints):
        if not isinstance(rule, Constraint) and not hasattr(rule, "__name__"):
            raise OptionError(f"{rule!r} is not a constraint; pass a function marked @constraint")
        rules.append(rule if isinstance(rule, Constraint) else constraint(rule))
    names = constraint_names() if rules else []
    for rule in rules:
        if rule.name in names:
            raise OptionError(f"two constraints are named {rule.name!r}; rename one")
        names.append(rule.name)
    return rules


def configured(
    rules: list[Constraint], without: Iterable[str], settings: Mapping[str, Any]
) -> list[Constraint]:
    """`rules` with some switched off and parameters bound. Another mode's rule may be named."""
    off, arguments = listed(without), split_settings(settings)
    names = {rule.name for rule in rules}
    for name in (*off, *arguments):
        if name not in names and name not in all_rules():
            raise OptionError.unknown("constraint", name, names | all_rules().keys())
    return [
        rule.using(**arguments[rule.name]) if rule.name in arguments else rule
        for rule in rules
        if rule.name not in off
    ]


def length_rules(
    max_words: int | None, min_words: int | None, rate: float | None
) -> Iterator[tuple[str, Constraint]]:
    """The rules for the lengths given, each with the words in which a message names it."""
    for rule, count, least in (
        (lengths.max_words, max_words, 1),
        (lengths.min_words, min_words, 0),
    ):
        if count is None:
            continue
        if not isinstance(count, Integral) or count < least:
            raise OptionError(f"{rule.name} must be a whole number, {least} or more, not {count!r}")
        yield f"{rule.name}={count}", replace(rule, arguments={"words": int(count)})
    if rate is not None:
        if not isinstance(rate, Real) or not 0 < rate <= 1:
            raise OptionError(f"rate must be above 0 and at most 1, not {rate!r}")
        yield f"rate={rate}", replace(lengths.rate, arguments={"share": rate})


def word_rules(keep: Iterable[str], drop: Iterable[str]) -> Iterator[tuple[str, Constraint]]:
    """A rule for each phrase, named keep, keep_2, ..., so that a clash can name the phrase."""
    for rule, phrases in ((words.keep, keep), (words.drop, drop)):
        for number, phrase in enumerate(listed(phrases), 1):
            if not isinstance(phrase, str) or not phrase.strip():
                raise OptionError(f"{rule.name} takes words or phrases, not {phrase!r}")
            name = rule.name if number == 1 else f"{rule.name}_{number}"
            yield f"{rule.name} {phrase!r}", replace(rule, name=name, arguments={"phrase": phrase})
