"""The errors that this package raises on purpose."""


class SolverError(Exception):
    """A solver failed, or gave an answer that does not satisfy the model."""


class UnavailableError(SolverError):
    """A solver is not installed, or its licence does not cover the model."""


class SettingError(SolverError, ValueError):
    """A solver's name, a limit or a native option cannot be used."""


class ModelError(SolverError, ValueError):
    """The model is not a mixed-integer linear programme."""
