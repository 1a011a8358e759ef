"""The options of a fusion, for every command that builds or solves one.

An option that is not given is not passed on, so each default stands once, in the library.
"""

import json
import sys
from collections.abc import Iterable, Mapping
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from graphfuse.errors import OptionError
from graphfuse.limits import Limits

Lang = Annotated[str, Option(metavar="CODE", help="Language of the input: en, de, zh or another.")]
Parser = Annotated[str | None, Option(metavar="NAME", help="Another spaCy pipeline to parse with.")]
Mode = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="What to keep. To fuse: union (the default) or intersection. To compress: gist (the "
        "default) or skeleton (for zh). For both: filippova, the published method.",
    ),
]
Query = Annotated[str | None, Option(metavar="TEXT", help="Favour what bears on these words.")]
Person = Annotated[
    str | None, Option(metavar="NAME", help="Whom the text is about, to resolve their pronouns.")
]
Similarity = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="What tells alike words: encoder (the default), lexicon (no download), or an "
        "encoder's name or folder.",
    ),
]
Careful = Annotated[
    bool, Option("--careful", help="Also consult an entailment model on an English union; slower.")
]
Weights = Annotated[
    str | None, Option(metavar="FILE", help="Edge weights from `train weights`; or zero, for none.")
]
Statistics = Annotated[Path | None, Option(metavar="FILE", help="Counts from `train stats`.")]

MaxWords = Annotated[int | None, Option(metavar="N", help="The most words to print.")]
MinWords = Annotated[int | None, Option(metavar="N", help="The fewest words to print.")]
MaxChars = Annotated[int | None, Option(metavar="N", help="The most characters to print.")]
Rate = Annotated[
    float | None, Option(metavar="SHARE", help="The most words, as a share of the input's.")
]
MaxSentences = Annotated[
    int | None, Option(metavar="N", help="Let a long union be printed as up to N sentences.")
]
Closest = Annotated[
    bool, Option("--closest", help="If no sound sentence has that length, print the nearest.")
]
Keep = Annotated[
    list[str] | None, Option(metavar="WORDS", help="A word or phrase that must stay; repeatable.")
]
Drop = Annotated[
    list[str] | None, Option(metavar="WORDS", help="A word or phrase that must go; repeatable.")
]
Without = Annotated[
    list[str] | None,
    Option(
        metavar="NAME", help="Switch off a transform, or a rule that `graphfuse constraints` lists."
    ),
]
Plugin = Annotated[
    list[str] | None,
    Option(metavar="FILE", help="A .py file of your own rules, or an installed plug-in's name."),
]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="RULE.NAME=VALUE", help="Set a parameter of a constraint."),
]
Formulation = Annotated[
    str | None, Option(metavar="NAME", help="How the tree is stated: degree, mtz, flow or cuts.")
]
Order = Annotated[
    bool, Option("--order", help="Let the model choose the word order, for a plug-in's rules.")
]

Solver = Annotated[
    str | None, Option(metavar="NAME", help="highs, or another that `graphfuse solvers` lists.")
]
TimeLimit = Annotated[
    float | None,
    Option(
        metavar="SECONDS", help=f"Solver time for each item.  [default: {Limits().time_limit:g}]"
    ),
]
Gap = Annotated[float | None, Option(metavar="SHARE", help="Stop this close to the optimum.")]
Threads = Annotated[int | None, Option(metavar="N", help="Threads for the solver.")]
Seed = Annotated[int | None, Option(metavar="N", help="Random seed for the solver.")]
SolverOption = Annotated[
    list[str] | None,
    Option("--solver-option", metavar="NAME=VALUE", help="An option of the solver's own."),
]


@dataclass(frozen=True)
class GraphOptions:
    lang: Lang = "en"
    mode: Mode = None
    query: Query = None
    person: Person = None
    parser: Parser = None
    similarity: Similarity = None
    careful: Careful = False
    weights: Weights = None
    statistics: Statistics = None

    def keywords(self) -> dict[str, Any]:
        return given(asdict(self) | {"careful": self.careful or None})


@dataclass(frozen=True)
class LengthOptions:
    max_words: MaxWords = None
    min_words: MinWords = None
    max_chars: MaxChars = None
    max_sentences: MaxSentences = None
    rate: Rate = None
    closest: Closest = False

    def keywords(self) -> dict[str, Any]:
        return given(asdict(self) | {"closest": self.closest or None})


@dataclass(frozen=True)
class RuleOptions:
    keep: Keep = None
    drop: Drop = None
    without: Without = None
    plugin: Plugin = None
    settings: Settings = None

    def keywords(self) -> dict[str, Any]:
        from graphfuse.plugins import load_plugins

        with redirect_stdout(sys.stderr):  # A plug-in may print as it loads.
            plugged = load_plugins(self.plugin or (), assignments(self.settings, "--set"))
        return given({"keep": self.keep, "drop": self.drop, "without": self.without}) | plugged


@dataclass(frozen=True)
class SolveOptions:
    formulation: Formulation = None
    order: Order = False
    solver: Solver = None
    time_limit: TimeLimit = None
    gap: Gap = None
    threads: Threads = None
    seed: Seed = None
    solver_options: SolverOption = None

    def keywords(self) -> dict[str, Any]:
        native = assignments(self.solver_options, "--solver-option")
        return given(asdict(self) | {"solver_options": native, "order": self.order or None})


@dataclass(frozen=True)
class FusionOptions:
    """Every option of `graphfuse.fuse` that has a form on the command line."""

    graph: GraphOptions
    lengths: LengthOptions
    rules: RuleOptions
    solving: SolveOptions

    def keywords(self) -> dict[str, Any]:
        groups = (self.graph, self.lengths, self.rules, self.solving)
        return {name: value for group in groups for name, value in group.keywords().items()}


def assignments(pairs: Iterable[str] | None, option: str) -> dict[str, Any] | None:
    """Read NAME=VALUE pairs. A value is JSON where it can be (3, 0.5, true), and else text."""
    values: dict[str, Any] = {}
    for pair in pairs or ():
        name, equals, text = pair.partition("=")
        if not name or not equals:
            raise OptionError(f"{option} takes NAME=VALUE, not {pair!r}")
        try:
            values[name] = json.loads({"True": "true", "False": "false"}.get(text, text))
        except json.JSONDecodeError:
            values[name] = text
    return values or None


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that the user set."""
    return {name: value for name, value in options.items() if value is not None}
