"""List what a program may rely on, a fact to a line. Run this file to print the list.

graphfuse.Fusion.text                     the name exists
graphfuse.InputError is a ValueError      so `except ValueError` catches it
graphfuse.fuse(0: sentences)              the parameter can be given in that position
graphfuse.fuse(sentences=)                or by that name
graphfuse.build_graph(lang="en")          and has that default
graphfuse.fuse requires sentences         or has none
$ graphfuse fuse --keep VALUE...          the flag takes a value, and can be repeated
"""

import inspect
import json
from pkgutil import resolve_name
from typing import get_args, is_typeddict

import typer

import graphfuse as gf
from graphfuse.cli.app import COMMANDS, _build_app

# Each name in the `__all__` of these is public.
PACKAGES = [
    "graphfuse",
    "graphfuse.cli",
    "graphfuse.graph.alignment",
    "graphfuse.languages",
    "graphfuse.lexicon",
    "graphfuse_solvers",
    "graphfuse_solvers.bench",
    "graphfuse_viz",
]
OTHER_NAMES = [
    "graphfuse.__version__",
    "graphfuse.evaluation.metrics.METRICS",
    "graphfuse.languages.base.Language",
    "graphfuse.languages.base.words",
    "graphfuse.languages.de.German",
    "graphfuse.languages.en.English",
    "graphfuse.languages.zh.Chinese",
    "graphfuse.scoring.statistics.Statistics",
    "graphfuse.scoring.statistics.get_statistics",
    "graphfuse.scoring.trigrams.Trigrams",
]
PACKAGE_NAMES = ("graphfuse", "graphfuse_solvers", "graphfuse_viz")


def facts():
    return sorted({*name_facts(), *result_facts(), *command_facts()})


def name_facts():
    exported = [f"{each}.{name}" for each in PACKAGES for name in resolve_name(each).__all__]
    for name in [*exported, *OTHER_NAMES]:
        value = resolve_name(name)
        yield name
        if isinstance(value, tuple | dict):
            yield from (f"{name} has {item}" for item in value)
        else:
            yield from _class(name, value) if isinstance(value, type) else call_facts(name, value)


def result_facts():
    """The attributes of what is returned. Their classes are not exported, and so may move."""
    group = ["The storm killed 3 people.", "The storm killed 5 people in Ohio."]
    graph = gf.build_graph(group)
    model = gf.build_model(graph)
    gf.solve(model)
    fusion = gf.realize(graph, model)
    summary = gf.summarize(group, max_words=10)
    item = {"sentences": group, "references": group}
    results = {
        "token": gf.parse(group)[0].tokens[0],
        "word": fusion.words[0],
        "span": fusion.words[0].sources[0],
        "conflict": fusion.conflicts[0],
        "choices": model.choices,
        "choice": next(iter(model.choices)),
        "variant": next(iter(model.choices)).variant,
        "bond": next(bond for choice in model.choices for bond in choice.variant.bonds),
        "rule": gf.constraint(facts),
        "scorer": gf.scorer(facts),
        "baseline": gf.run_baseline("shortest", group),
        "group": gf.group(group)[0],
        "summary": summary,
        "summary sentence": summary.sentences[0],
        "evaluation": gf.evaluate([item], {"first": group[:1]}, metrics=["gtm"], samples=0),
        "infeasible error": gf.InfeasibleError(""),
    }
    for name, result in results.items():
        yield from _members(f"<{name}>", type(result))
        yield from (f"<{name}>.{each}" for each in _public(getattr(result, "__dict__", ())))
    for name in ("choices", "edge", "length", "node", "score", "variant"):
        if hasattr(model, name):
            yield f"<model>.{name}"
    solved = fusion.graph_with_reasons()
    edges = [*solved.edges.values(), *gf.build_graph(group[:1], task="compress").edges.values()]
    keyed = {"graph": [solved.graph], "node": solved.nodes.values(), "edge": edges}
    for name, entries in keyed.items():
        yield from (f"<{name}>[{key!r}]" for entry in entries for key in entry)


def command_facts():
    for name in ["", *COMMANDS]:
        words = name.split()
        command = typer.main.get_command(_build_app(next(iter(words), None)))
        for word in words:
            command = command.commands[word]
        yield from _command(" ".join(["$ graphfuse", *words]), command)


def _command(name, command):
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for position, argument in enumerate(arguments):
        yield f"{name} ARGUMENT {position}{'...' * (argument.nargs < 0)}"
        if argument.required:
            yield f"{name} requires argument {position}"
    for option in (each for each in command.params if each not in arguments):
        for flag in [*option.opts, *option.secondary_opts]:
            yield f"{name} {flag}{' VALUE' * (not option.is_flag)}"
            if option.multiple:
                yield f"{name} {flag} VALUE..."
            if option.required:
                yield f"{name} requires {flag}"
            elif option.default is not None and not option.is_flag:
                yield f"{name} {flag}={_shown(option.default)}"


def _class(name, cls):
    if is_typeddict(cls):
        yield from (f"{name}[{key!r}]" for key in cls.__annotations__)
        return
    if issubclass(cls, Exception):
        yield from (f"{name} is a {base.__name__}" for base in cls.__mro__[1:-3])
    yield from call_facts(name, cls.__init__, bound=True)
    yield from _members(name, cls)


def _members(name, cls):
    own = [base for base in cls.__mro__ if base.__module__.split(".")[0] in PACKAGE_NAMES]
    members = {each for base in own for each in [*vars(base), *inspect.get_annotations(base)]}
    for member in _public(members):
        yield f"{name}.{member}"
        is_method = inspect.isfunction(inspect.getattr_static(cls, member, None))
        yield from call_facts(f"{name}.{member}", getattr(cls, member, None), bound=is_method)


def call_facts(name, function, *, bound=False):
    if not (inspect.isfunction(inspect.unwrap(function)) or inspect.ismethod(function)):
        return
    parameters = list(inspect.signature(function).parameters.values())[bound:]
    for position, each in enumerate(parameters):
        if each.kind is each.VAR_KEYWORD:
            yield from (f"{name}({key}=)" for key in _keywords(each.annotation))
        elif each.kind is each.VAR_POSITIONAL:
            yield f"{name}(*)"
        elif not each.name.startswith("_"):
            yield from _parameter(name, position, each)


def _parameter(name, position, parameter):
    if parameter.kind is not parameter.KEYWORD_ONLY:
        yield f"{name}({position}: {parameter.name})"
    if parameter.kind is not parameter.POSITIONAL_ONLY:
        yield f"{name}({parameter.name}=)"
    if parameter.default is parameter.empty:
        yield f"{name} requires {parameter.name}"
    else:
        yield f"{name}({parameter.name}={_shown(parameter.default)})"


def _keywords(annotation):
    """The keys of `**options: Unpack[Options]`."""
    return [
        key for each in get_args(annotation) if is_typeddict(each) for key in each.__annotations__
    ]


def _public(names):
    return [name for name in names if not name.startswith("_")]


def _shown(default):
    """As JSON, in which a member of a StrEnum is the same as its string."""
    return json.dumps(default, default=lambda value: "...", ensure_ascii=False)


if __name__ == "__main__":
    print(*facts(), sep="\n")
