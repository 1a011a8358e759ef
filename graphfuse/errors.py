"""The errors that graphfuse raises on purpose."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class GraphfuseError(Exception):
    """Base of every error that graphfuse raises on purpose."""


class InputError(GraphfuseError, ValueError):
    """A sentence, file or graph cannot be used."""


class LimitError(InputError):
    """The input is larger than a stated limit."""


class OptionError(GraphfuseError, ValueError):
    """An option has a value that cannot be used, whatever the input."""

    @classmethod
    def unknown(cls, what: str, name: object, valid: Iterable[str]) -> "OptionError":
        names = sorted(valid)
        hint = "".join(
            f" (did you mean {n!r}?)" for n in get_close_matches(str(name), names, 1, 0.75)
        )
        return cls(f"unknown {what} {name!r}; choose from {', '.join(names)}{hint}")


class ResourceError(GraphfuseError):
    """A parser model, solver or optional package is missing. The message names the remedy."""


class PluginError(GraphfuseError):
    """A user's constraint, scorer, transform, lexicon or language failed."""


class SolveError(GraphfuseError):
    """The solver gave no usable answer."""


class TimeLimitError(SolveError):
    """The time limit passed before any sentence was found."""


class InfeasibleError(SolveError):
    """No sentence obeys all the rules. `rules` names a minimal set that clash."""

    def __init__(self, message: str, rules: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.rules = tuple(rules)
