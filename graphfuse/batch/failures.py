"""What a batch gives for an item that has no result."""

import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from graphfuse.errors import GraphfuseError, InfeasibleError, TimeLimitError


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in for a `Fusion`: it has a `status` too, and its `text` is None."""

    status: Literal["infeasible", "timeout", "error"]
    error: str

    @property
    def text(self) -> None:
        return None

    @classmethod
    def of(cls, error: Exception) -> "Failure":
        match error:
            case InfeasibleError():
                return cls("infeasible", str(error))
            case TimeLimitError():
                return cls("timeout", str(error))
            case GraphfuseError():
                return cls("error", str(error))
        last = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(last.filename).name}, line {last.lineno}"
        return cls("error", f"unexpected {type(error).__name__} in {place}: {error}")
