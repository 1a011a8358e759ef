"""The `@constraint` and `@objective` decorators, which built-in rules and a user's own share."""

import inspect
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias, overload

from graphfuse.errors import OptionError
from graphfuse.plugins import Plugin

# Pyomo is untyped. A model is a ConcreteModel or a block; a row is a relation or a bool.
Model: TypeAlias = Any
Rows: TypeAlias = Iterator[Any]
Rule: TypeAlias = Callable[..., Iterable[Any]]
Requirements: TypeAlias = "Iterable[Constraint | Rule | str]"


@dataclass(frozen=True)
class Constraint(Plugin):
    """A named rule: `function(model, graph)` yields the rows that a sentence must satisfy.

    Attributes:
        penalty: For a soft rule, what each unit by which a row is broken costs.
        family: The heading under which it is listed.
        equation: Its number in Filippova & Strube (2008), if it has one.
        requires: The rules whose variables it uses, or their names.
    """

    kind = "constraint"
    option = "constraints"

    penalty: float | None = None
    family: str = "custom"
    equation: int | str | None = None
    requires: tuple["Constraint | str", ...] = ()

    def __post_init__(self) -> None:
        penalty = self.penalty
        if penalty is not None and not (
            isinstance(penalty, int | float) and 0 <= penalty < math.inf
        ):
            raise OptionError(f"the penalty of {self.name!r} must be 0 or more, not {penalty!r}")

    @property
    def summary(self) -> str:
        """The first paragraph of the docstring."""
        return _summary(self.function.__doc__)

    @property
    def formula(self) -> str:
        """The second paragraph of the docstring, where a built-in rule states its rows."""
        return inspect.cleandoc("\n" + "".join(_paragraphs(self.function.__doc__)[1:2]))

    @property
    def required_names(self) -> list[str]:
        return [each if isinstance(each, str) else each.name for each in self.requires]

    def using(self, **arguments: Any) -> Self:
        """A copy with these parameters bound. Every rule takes `penalty`; None makes it hard."""
        penalty = arguments.pop("penalty", self.penalty)
        return replace(super().using(**arguments), penalty=penalty)


class Objective(Constraint):
    """A rule that yields terms to maximise, in place of rows."""

    kind = "objective"

    def using(self, **arguments: Any) -> Self:
        """A copy with these parameters bound."""
        return Plugin.using(self, **arguments)


@dataclass(frozen=True, slots=True)
class Applied:
    """What a model remembers of a rule: no function, so that the model can still be pickled."""

    name: str
    kind: str
    family: str
    penalty: float | None
    arguments: Mapping[str, str | float | None]
    doc: str | None

    @classmethod
    def of(cls, rule: Constraint) -> Self:
        plain = {k: v for k, v in rule.arguments.items() if isinstance(v, str | int | float | None)}
        return cls(rule.name, rule.kind, rule.family, rule.penalty, plain, rule.function.__doc__)

    @property
    def summary(self) -> str:
        return _summary(self.doc)


@overload
def constraint(function: Rule, /) -> Constraint: ...
@overload
def constraint(
    *,
    penalty: float | None = None,
    family: str = "custom",
    equation: int | str | None = None,
    requires: Requirements = (),
) -> Callable[[Rule], Constraint]: ...
def constraint(
    function: Rule | None = None,
    /,
    *,
    penalty: float | None = None,
    family: str = "custom",
    equation: int | str | None = None,
    requires: Requirements = (),
) -> Constraint | Callable[[Rule], Constraint]:
    """Declare `function(model, graph, *, parameter=default)`, which yields linear relations.

    Nothing is registered: pass the result in `constraints=`. With a `penalty` the rule is soft.
    It runs after the rules that it `requires`, and is switched off with them.
    """
    needs = _requirements(requires)

    def declare(rule: Rule) -> Constraint:
        return Constraint(rule, rule.__name__, {}, penalty, family, equation, needs)

    return declare if function is None else declare(function)


@overload
def objective(function: Rule, /) -> Objective: ...
@overload
def objective(*, requires: Requirements = ()) -> Callable[[Rule], Objective]: ...
def objective(
    function: Rule | None = None, /, *, requires: Requirements = ()
) -> Objective | Callable[[Rule], Objective]:
    """Declare `function(model, graph, *, parameter=default)`, which yields terms to maximise.

    Pass the result in `constraints=`. The terms are linear, and are added to the model's score.
    """
    needs = _requirements(requires)

    def declare(rule: Rule) -> Objective:
        return Objective(rule, rule.__name__, family="objective", requires=needs)

    return declare if function is None else declare(function)


def as_rule(rule: Constraint | Rule) -> Constraint:
    """A plain function counts as a hard rule."""
    if isinstance(rule, Constraint):
        return rule
    if not hasattr(rule, "__name__"):
        raise OptionError(f"{rule!r} is not a constraint; pass a function marked @constraint")
    return constraint(rule)


def _requirements(rules: Requirements) -> tuple[Constraint | str, ...]:
    several = rules if isinstance(rules, Iterable) and not isinstance(rules, str) else [rules]
    return tuple(each if isinstance(each, str) else as_rule(each) for each in several)


def _paragraphs(doc: str | None) -> list[str]:
    return inspect.cleandoc(doc or "").split("\n\n")


def _summary(doc: str | None) -> str:
    return " ".join(_paragraphs(doc)[0].split())
