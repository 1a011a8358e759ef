"""`graphfuse ratings sheet` and `graphfuse ratings report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from graphfuse.cli.evaluate import (
    DataFile,
    Format,
    Metrics,
    ReportFormat,
    Segmentation,
    Systems,
    named_files,
    split_names,
)
from graphfuse.cli.options import Lang, Parser
from graphfuse.cli.reporting import tell
from graphfuse.errors import OptionError


def sheet(
    *,
    input: DataFile,
    system: Systems = None,
    output: Annotated[Path, Option(metavar="FILE", help="The CSV sheet to write.")],
    key: Annotated[
        Path, Option(metavar="FILE", help="The JSON key to write; keep it from the annotators.")
    ],
    lang: Lang = "en",
    criteria: Annotated[
        list[str] | None,
        Option(metavar="NAMES", help="What to rate.  [default: readability,informativity]"),
    ] = None,
    items: Annotated[int | None, Option(metavar="N", help="Rate a random N of the items.")] = None,
    seed: Annotated[int, Option(metavar="N", help="Seeds the sample and the shuffle.")] = 0,
) -> None:
    """Write a blinded, shuffled sheet of outputs to rate, and its key."""
    from graphfuse.evaluation.ratings.sheet import write_sheet
    from graphfuse.evaluation.ratings.study import CRITERIA, SCALE, design_study, write_key

    if output.resolve() == key.resolve():
        raise OptionError("--output and --key must be two files")
    for path in (output, key):
        if path.exists():
            raise OptionError(
                f"{path} exists, and may belong to a study; remove it or name another"
            )
        if not path.parent.is_dir():
            raise OptionError(f"there is no folder {path.parent} to write {path.name} in")
    rated = split_names(criteria) or CRITERIA
    study = design_study(
        input, named_files(system), lang=lang, criteria=rated, items=items, seed=seed
    )
    write_key(study, key)
    write_sheet(study, output)
    tell(
        f"{output} has {len(study.rows)} rows. Give each annotator a copy, "
        f"to rate from {SCALE[0]} (worst) to {SCALE[-1]} (best)."
    )


def report(
    *,
    sheets: Annotated[
        list[Path], Argument(metavar="SHEET...", help="The filled sheets, one an annotator.")
    ],
    key: Annotated[Path, Option(metavar="FILE", help="The key that came with the sheet.")],
    metrics: Metrics = None,
    segmentation: Segmentation = None,
    parser: Parser = None,
    format: ReportFormat = Format.table,
    draw: Annotated[
        Path | None, Option(metavar="FILE", help="Write the scatter plots: .png, .svg or .pdf.")
    ] = None,
) -> None:
    """Report mean ratings, t-tests, agreement, and how the metrics follow the ratings."""
    from graphfuse.evaluation.ratings.report import report_ratings
    from graphfuse.evaluation.ratings.study import read_key

    found = report_ratings(
        read_key(key),
        sheets,
        metrics=split_names(metrics),
        segmentation=segmentation,
        parser=parser,
    )
    print(found.render(format))
    if draw:
        from graphfuse.evaluation.ratings.plots import save_scatter_plots

        save_scatter_plots(found, draw)
