"""The errors that this package raises on purpose."""


class SolverError(Exception):
    """A solver failed, or gave an answer that does not satisfy the model."""


class UnavailableError(SolverError):
    """A solver cannot be used here. The message names the remedy."""


class LicenceError(UnavailableError):
    """A solver is installed, but has no licence for a model of this size."""

    @classmethod
    def quoting(cls, solver: str, message: object) -> "LicenceError":
        return cls(
            f"{solver} has no licence for this model ({' '.join(str(message).split())}); "
            "install a full licence, or choose a free solver such as highs"
        )


class SettingError(SolverError, ValueError):
    """A solver's name, a limit or a native option cannot be used."""

    @classmethod
    def refused(cls, solver: str, option: str, value: object) -> "SettingError":
        return cls(f"{solver} does not take the option {option}={value!r}; see its own manual")


class ModelError(SolverError, ValueError):
    """The model is not a mixed-integer linear programme."""
