"""A user's own functions: how they are declared, configured, loaded and blamed."""

import copy
import hashlib
import importlib.util
import inspect
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, Self

from graphfuse.errors import OptionError, PluginError

ENTRY_POINT_GROUP = "graphfuse.plugins"
# Module attributes that offer an object, and the option of `fuse` that takes it.
_OFFERED_OBJECTS = {"LEXICON": "lexicon", "LANGUAGE": "lang"}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Plugin:
    """A named function. Its keyword-only arguments are parameters that `using` binds."""

    kind: ClassVar[str]
    #: The option of `fuse` that takes it.
    option: ClassVar[str]

    function: Callable[..., Any]
    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)

    @property
    def parameters(self) -> dict[str, Any]:
        """Each parameter with its value; `inspect.Parameter.empty` if it still needs one."""
        declared = inspect.signature(self.function).parameters.values()
        return {
            each.name: self.arguments.get(each.name, each.default)
            for each in declared
            if each.kind is each.KEYWORD_ONLY
        }

    def using(self, **arguments: Any) -> Self:
        """A copy with these parameters bound."""
        known = self.parameters
        for name in arguments.keys() - known.keys():
            offer = f"choose from {', '.join(known)}" if known else "declare it after a `*`"
            raise OptionError(f"{self.kind} {self.name!r} has no parameter {name!r}; {offer}")
        for name, value in arguments.items():
            if isinstance(known[name], bool) and isinstance(value, str):  # Else "no" were true.
                arguments[name] = _SWITCHES.get(value.lower(), value)
        return replace(self, arguments={**self.arguments, **arguments})

    def __call__(self, *subjects: Any) -> Any:
        with blame(self.kind, self.name, self.function):
            return self.function(*subjects, **self.arguments)


class _Step(Plugin):
    """A function that changes its argument."""

    def __call__(self, *subjects: Any) -> None:
        if inspect.isgenerator(super().__call__(*subjects)):
            message = f"the {self.kind} {self.name!r} has no effect: it yields, as a rule does"
            warnings.warn(f"{message}, where it should change its argument", stacklevel=2)


class Scorer(_Step):
    kind = "scorer"
    option = "scorers"


class Transform(_Step):
    kind = "transform"
    option = "transforms"


class Aligner(Plugin):
    kind = "aligner"
    option = "aligner"


def aligner(function: Callable[..., Iterable[tuple[Any, ...]]]) -> Aligner:
    """Declare `function(first, second)`, which gives the matches between two inputs' tokens.

    A match is two token indices, and perhaps its chance. No other words are then aligned.
    """
    return Aligner(function, function.__name__)


def scorer(function: Callable[..., None]) -> Scorer:
    """Declare `function(graph)`, which changes edge weights after the mode has set them."""
    return Scorer(function, function.__name__)


def transform(function: Callable[..., None]) -> Transform:
    """Declare `function(tree)`, which changes each input's tree before the trees are merged."""
    return Transform(function, function.__name__)


@contextmanager
def blame(kind: str, name: str, function: Callable[..., Any]) -> Iterator[None]:
    """Turn a failure of a user's `function` into a `PluginError` with its name and line."""
    try:
        yield
    except Exception as error:
        function = inspect.unwrap(function)
        place = ""
        if hasattr(function, "__globals__"):
            place = _place(error, function.__globals__, function.__code__.co_firstlineno)
        raise PluginError(f"{kind} {name!r} failed{place}: {_describe(error)}") from error


def _place(error: Exception, module: Mapping[str, Any], line: int | None) -> str:
    """The last line that ran before `error` in the module with these globals, or else `line`."""
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals is module:
            line = number
    # Code that was sent to a worker has lost its own file name, but its globals have not.
    return f" at {module.get('__file__', module.get('__name__'))}, line {line}" if line else ""


def _describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"


def split_settings(settings: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Group {"rule.name": value} by rule."""
    grouped: dict[str, dict[str, Any]] = {}
    for key, value in settings.items():
        owner, _, name = key.partition(".")
        if not (owner and name):
            raise OptionError(f"the setting {key!r} must be named as RULE.PARAMETER")
        grouped.setdefault(owner, {})[name] = value
    return grouped


def load_plugins(
    plugins: Iterable[str | Path] | str | Path, settings: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """The keyword options of `fuse` that these plug-ins and settings stand for.

    A plug-in is a Python file, or the name of an entry point in the group `graphfuse.plugins`.
    `settings`, as {"rule.name": value}, are bound to the plug-ins' functions or passed on.
    Options that nothing sets are left out. `cloudpickle` can send the result to another machine.
    """
    offers: dict[str, Any] = {}
    for plugin in [plugins] if isinstance(plugins, str | Path) else plugins:
        _merge_offers(offers, _load(str(plugin)), str(plugin))
    options: dict[str, Any] = {}
    values = dict(settings or {})
    by_owner = split_settings(values)
    for name, offer in offers.items():
        if not isinstance(offer, Plugin):
            options[_OFFERED_OBJECTS[name]] = _guarded(offer, name)
            continue
        own = by_owner.get(name, {})
        if not isinstance(offer, Aligner):
            options.setdefault(offer.option, []).append(offer.using(**own))
        elif options.setdefault(offer.option, bound := offer.using(**own)) is not bound:
            raise PluginError(f"the plug-ins offer a second aligner, {name!r}; keep one")
        for parameter in own:
            del values[f"{name}.{parameter}"]
    return options | ({"settings": values} if values else {})


def _guarded(offer: object, name: str) -> object:
    """A copy of a lexicon or language, with the user's own methods reporting their failures."""
    if isinstance(offer, type):
        raise PluginError(f"{name} must be an instance; write {name} = {offer.__name__}()")
    guarded = copy.copy(offer)
    for method_name, _ in inspect.getmembers_static(type(offer), inspect.isfunction):
        method = getattr(offer, method_name)
        if not method_name.startswith("_") and method.__module__.split(".")[0] != "graphfuse":
            vars(guarded)[method_name] = partial(_call_guarded, name.lower(), method)
    return guarded


def _call_guarded(kind: str, method: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    with blame(kind, method.__qualname__, method):
        return method(*args, **kwargs)


def _merge_offers(offers: dict[str, Any], loaded: object, plugin: str) -> None:
    members = vars(loaded) if isinstance(loaded, ModuleType) else {"": loaded}
    found: dict[str, Any] = {
        value.name: value
        for name, value in members.items()
        if isinstance(value, Plugin) and not name.startswith("_")
    }
    found |= {name: members[name] for name in _OFFERED_OBJECTS if name in members}
    if not found:
        raise PluginError(
            f"plug-in {plugin} offers nothing; mark a function with @graphfuse.constraint, "
            "@graphfuse.objective, @graphfuse.scorer, @graphfuse.transform or @graphfuse.aligner, "
            "or define LEXICON or LANGUAGE"
        )
    for name in found.keys() & offers.keys():
        raise PluginError(f"plug-in {plugin} offers {name!r}, as an earlier one does; rename one")
    offers.update(found)


def _load(plugin: str) -> object:
    return _load_file(Path(plugin)) if plugin.endswith(".py") else _load_entry_point(plugin)


def _load_file(path: Path) -> ModuleType:
    import cloudpickle

    if not path.is_file():
        raise OptionError(f"the plug-in file {path} does not exist")
    digest = hashlib.sha256(bytes(path.resolve())).hexdigest()[:12]
    spec = importlib.util.spec_from_file_location(f"graphfuse_plugin_{digest}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        place = _place(error, vars(module), getattr(error, "lineno", None))
        raise PluginError(f"plug-in {path} failed to load{place}: {_describe(error)}") from error
    # A worker cannot import this module, and may not even see the file.
    cloudpickle.register_pickle_by_value(module)
    return module


def _load_entry_point(name: str) -> object:
    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINT_GROUP)
    if name not in installed.names:
        raise OptionError(
            f"the plug-in {name!r} is neither a .py file nor an installed entry point "
            f"(installed: {', '.join(sorted(installed.names)) or 'none'})"
        )
    try:
        return installed[name].load()
    except Exception as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        place = f" at {last.filename}, line {last.lineno}"
        raise PluginError(f"plug-in {name} failed to load{place}: {_describe(error)}") from error
