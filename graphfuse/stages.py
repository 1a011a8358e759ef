"""Check the options of one call, and hand each to the stage that takes it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from graphfuse.analysis.transforms import TRANSFORMS
from graphfuse.errors import OptionError
from graphfuse.limits import Limits
from graphfuse.model.selection import constraint_names, listed, own_rules
from graphfuse.model.solving import DEFAULT_SOLVER, takes_time_limit
from graphfuse.options import GraphOptions, ModelOptions, Options, RankOptions, SolveOptions
from graphfuse.plugins import Plugin

_P = TypeVar("_P", bound=Plugin)


class Stages(NamedTuple):
    graph: dict[str, Any]
    model: dict[str, Any]
    solve: dict[str, Any]
    rank: dict[str, Any]


def split_options(options: Mapping[str, Any]) -> Stages:
    for name in options.keys() - Options.__optional_keys__:
        raise OptionError.unknown("option", name, Options.__optional_keys__)
    stages = Stages(*(
        {name: value for name, value in options.items() if name in stage.__optional_keys__}
        for stage in (GraphOptions, ModelOptions, SolveOptions, RankOptions)
    ))  # fmt: skip
    if without := listed(options.get("without", ())):
        own = stages.model["constraints"] = own_rules(options.get("constraints", ()))
        valid = {*TRANSFORMS, *constraint_names(), *(rule.name for rule in own)}
        for name in (name for name in without if name not in valid):
            raise OptionError.unknown("constraint or transform", name, valid)
        stages.graph["without"] = [name for name in without if name in TRANSFORMS]
        stages.model["without"] = [name for name in without if name not in TRANSFORMS]
    if stages.solve.get("time_limit") is None:
        stages.solve["time_limit"] = _standing_time_limit(options)
    return stages


def _standing_time_limit(options: Mapping[str, Any]) -> float | None:
    """The limit in `limits`. Only the default one gives way to a solver that cannot apply it."""
    seconds, default = (options.get("limits") or Limits()).time_limit, Limits().time_limit
    if seconds == default and not takes_time_limit(options.get("solver", DEFAULT_SOLVER)):
        return None
    return seconds


def check_transforms(names: Iterable[str]) -> list[str]:
    names = listed(names)
    for name in (name for name in names if name not in TRANSFORMS):
        raise OptionError.unknown("transform", name, TRANSFORMS)
    return names


def as_plugins(kind: type[_P], functions: Iterable[Callable[..., Any]]) -> list[_P]:
    """Wrap plain functions, so that one that raises is reported with its name and line."""
    return [
        each if isinstance(each, kind) else kind(each, getattr(each, "__name__", repr(each)))
        for each in listed(functions)
    ]
