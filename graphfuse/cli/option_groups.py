"""Options that several commands share are declared once, as the fields of a dataclass."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import is_dataclass
from functools import wraps
from typing import Any


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take dataclasses: typer sees their fields, and the command gets instances."""

    @wraps(command)
    def run(**values: Any) -> None:
        _call(command, values)

    parameters = list(_flatten(command))
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _flatten(target: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    for parameter in inspect.signature(target).parameters.values():
        if _is_group(parameter):
            yield from _flatten(parameter.annotation)
        else:
            yield parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)


def _call(target: Callable[..., Any], values: Mapping[str, Any]) -> Any:
    arguments = {
        name: _call(parameter.annotation, values) if _is_group(parameter) else values[name]
        for name, parameter in inspect.signature(target).parameters.items()
    }
    return target(**arguments)


def _is_group(parameter: inspect.Parameter) -> bool:
    return isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation)
