"""The `@constraint` decorator, which built-in rules and a user's own share."""

import inspect
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias, overload

from graphfuse.errors import OptionError
from graphfuse.plugins import Plugin

# Pyomo is untyped. A model is a ConcreteModel or a block; a row is a relation or a bool.
Model: TypeAlias = Any
Rows: TypeAlias = Iterator[Any]
Rule: TypeAlias = Callable[..., Iterable[Any]]


@dataclass(frozen=True)
class Constraint(Plugin):
    """A named rule: `function(model, graph)` yields the rows that a sentence must satisfy.

    Attributes:
        penalty: For a soft rule, what each unit by which a row is broken costs.
        family: The heading under which it is listed.
        equation: Its number in Filippova & Strube (2008), if it has one.
    """

    kind = "constraint"

    penalty: float | None = None
    family: str = "custom"
    equation: int | str | None = None

    def __post_init__(self) -> None:
        penalty = self.penalty
        if penalty is not None and not (
            isinstance(penalty, int | float) and 0 <= penalty < math.inf
        ):
            raise OptionError(f"the penalty of {self.name!r} must be 0 or more, not {penalty!r}")

    @property
    def summary(self) -> str:
        """The first paragraph of the docstring."""
        return " ".join(self._paragraphs[0].split())

    @property
    def formula(self) -> str:
        """The second paragraph of the docstring, where a built-in rule states its rows."""
        return inspect.cleandoc("\n" + "".join(self._paragraphs[1:2]))

    @property
    def _paragraphs(self) -> list[str]:
        return (inspect.getdoc(self.function) or "").split("\n\n")

    def using(self, **arguments: Any) -> Self:
        """A copy with these parameters bound. Every rule takes `penalty`; None makes it hard."""
        penalty = arguments.pop("penalty", self.penalty)
        return replace(super().using(**arguments), penalty=penalty)


@overload
def constraint(function: Rule, /) -> Constraint: ...
@overload
def constraint(
    *, penalty: float | None = None, family: str = "custom", equation: int | str | None = None
) -> Callable[[Rule], Constraint]: ...
def constraint(
    function: Rule | None = None,
    /,
    *,
    penalty: float | None = None,
    family: str = "custom",
    equation: int | str | None = None,
) -> Constraint | Callable[[Rule], Constraint]:
    """Declare `function(model, graph, *, parameter=default)`, which yields linear relations.

    Nothing is registered: pass the result in `constraints=`. With a `penalty` the rule is soft.
    """

    def declare(rule: Rule) -> Constraint:
        return Constraint(rule, rule.__name__, penalty=penalty, family=family, equation=equation)

    return declare if function is None else declare(function)
