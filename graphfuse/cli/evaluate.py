"""`graphfuse evaluate`."""

from collections.abc import Callable
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import graphfuse
from graphfuse.cli.options import FusionOptions
from graphfuse.cli.progress import progress_bar
from graphfuse.errors import OptionError

if TYPE_CHECKING:
    from graphfuse.evaluation.tables import Report


class Format(StrEnum):
    table = auto()
    json = auto()
    latex = auto()


class Task(StrEnum):
    fuse = auto()
    compress = auto()


DataFile = Annotated[
    Path, Option(metavar="FILE", help='The items, with their "sentences" and "references".')
]
Systems = Annotated[
    list[str] | None,
    Option(metavar="NAME=FILE", help="A system's outputs: .jsonl, or .txt with one a line."),
]
Metrics = Annotated[
    list[str] | None,
    Option(
        metavar="NAMES",
        help="Some of relational, bleu, nist, gtm, mwer, mper, ter, rouge1, rouge2, rougel, rate.",
    ),
]
Segmentation = Annotated[
    str | None,
    Option(metavar="NAME", help="standard, characters (the default for zh), parser or spaces."),
]
ReportFormat = Annotated[Format, Option(help="How to print the result.")]

# The options of a fusion that mean something to scoring alone.
_SHARED = ("lang", "parser", "seed")


def evaluate(
    *,
    input: DataFile,
    system: Systems = None,
    metrics: Metrics = None,
    segmentation: Segmentation = None,
    samples: Annotated[
        int, Option(metavar="N", help="Resamples for each interval and test; 0 for none.")
    ] = 1000,
    format: ReportFormat = Format.table,
    ablate: Annotated[
        bool,
        Option(
            "--ablate",
            help="Run graphfuse without each constraint in turn, with the options below.",
        ),
    ] = False,
    rules: Annotated[
        list[str] | None, Option(metavar="NAMES", help="The constraints that --ablate tries.")
    ] = None,
    reach: Annotated[
        bool,
        Option("--reach", help="Show which references the rules allow, with the options below."),
    ] = False,
    task: Annotated[
        Task | None,
        Option(help="What --ablate and --reach run.  [default: compress for lone sentences]"),
    ] = None,
    fusion: FusionOptions,
) -> None:
    """Score systems against references, or show what each constraint changes or shuts out."""
    options = fusion.keywords()
    scoring: dict[str, Any] = {
        "metrics": split_names(metrics),
        "segmentation": segmentation,
        "samples": samples,
    }
    if ablate + reach + bool(system) > 1:
        raise OptionError(
            "--ablate and --reach run graphfuse itself; give one of them, or --system"
        )
    if rules and not ablate:
        raise OptionError("--rules applies only with --ablate")
    if reach and (metrics or segmentation):
        raise OptionError("--reach compares bags of words; leave out --metrics and --segmentation")
    if ablate:
        from graphfuse.evaluation.ablation import ablate_constraints

        chosen = split_names(rules)
        report = _run(ablate_constraints, input, task=task, rules=chosen, **scoring, **options)
    elif reach:
        from graphfuse.evaluation.reach import measure_reach

        report = _run(measure_reach, input, task=task, **options)
    elif task or options.keys() - _SHARED:
        given = ", ".join(sorted(options.keys() - _SHARED) or ["task"])
        raise OptionError(f"these options apply only with --ablate or --reach: {given}")
    else:
        report = graphfuse.evaluate(input, named_files(system), **scoring, **options)
    print(report.render(format))


def _run(experiment: Callable[..., "Report"], data: Path, **options: Any) -> "Report":
    from graphfuse.evaluation.data import load_items

    items = load_items(data)
    with progress_bar(lambda: len(items), 0, wanted=True) as advance:
        return experiment(items, advance=advance, **options)


def named_files(pairs: list[str] | None) -> dict[str, Path]:
    """Read each --system NAME=FILE."""
    if not pairs:
        raise OptionError("give at least one --system NAME=FILE")
    files: dict[str, Path] = {}
    for pair in pairs:
        name, _, path = pair.partition("=")
        if not name or not path:
            raise OptionError(f"--system takes NAME=FILE, not {pair!r}")
        if name in files:
            raise OptionError(f"two systems are named {name!r}; give each its own name")
        files[name] = Path(path).expanduser()
    return files


def split_names(values: list[str] | None) -> list[str]:
    """The names in an option that may be repeated, or hold several between commas."""
    return [name.strip() for value in values or () for name in value.split(",") if name.strip()]
