"""`graphfuse bench`."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from graphfuse.cli.bench_instances import InstanceOptions, comma_separated
from graphfuse.cli.options import Gap, Seed, Threads, assignments, given
from graphfuse.cli.reporting import ExitCode, tell
from graphfuse.errors import OptionError

if TYPE_CHECKING:
    from graphfuse_solvers.bench import Contender, Row


@dataclass(frozen=True)
class ContenderOptions:
    solvers: Annotated[
        str | None, Option(metavar="NAMES", help="Separated by commas.  [default: all installed]")
    ] = None
    option_set: Annotated[
        list[str] | None,
        Option(
            metavar="SOLVER:NAME=VALUE,...", help="Also run a solver with these options of its own."
        ),
    ] = None

    def contenders(self) -> Iterator["Contender"]:
        from graphfuse_solvers import SOLVERS, availability
        from graphfuse_solvers.bench import Contender

        if self.solvers is None:
            yield from (Contender(name) for name in SOLVERS if availability(name).usable)
        else:
            yield from map(Contender, comma_separated(self.solvers))
        for text in self.option_set or ():
            solver = text.partition("=")[0].rpartition(":")[0]  # As in pyomo:highs:presolve=off.
            options = solver and assignments(
                comma_separated(text.removeprefix(f"{solver}:")), "--option-set"
            )
            if not options:
                raise OptionError(f"--option-set takes SOLVER:NAME=VALUE,..., not {text!r}")
            yield Contender(solver, options)


@dataclass(frozen=True)
class PlanOptions:
    repeats: Annotated[
        int | None, Option(metavar="N", help="Timed runs of each trial.  [default: 1]")
    ] = None
    time_limit: Annotated[
        float | None, Option(metavar="SECONDS", help="For each solve.  [default: 10]")
    ] = None
    gap: Gap = None
    threads: Threads = None
    seed: Seed = None
    seeds: Annotated[
        int | None, Option(metavar="N", help="Run each repeat with so many seeds.  [default: 1]")
    ] = None
    shift: Annotated[
        float | None, Option(metavar="SECONDS", help="Of the geometric mean.  [default: 0.01]")
    ] = None


def bench(
    *,
    output_dir: Annotated[
        Path, Option(metavar="DIR", help="For results, tables and plots. A run there is resumed.")
    ],
    solving: ContenderOptions,
    problems: InstanceOptions,
    running: PlanOptions,
    export_mps: Annotated[
        bool, Option("--export-mps", help="Write MPS files and their manifest, and run nothing.")
    ] = False,
) -> None:
    """Compare solvers, formulations and option sets."""
    from graphfuse.model.solving import translated_errors
    from graphfuse_solvers import bench as harness

    with translated_errors():
        if export_mps:
            print(*harness.export_mps(problems.instances(), output_dir), sep="\n")
            return
        contenders = list(solving.contenders())
        plan = harness.Plan(list(problems.instances()), contenders, **given(asdict(running)))
        report = harness.run(plan, output_dir, _tell_progress)
    print((output_dir / "summary.md").read_text(encoding="utf-8"), end="")
    for text in report.disagreements:
        tell(f"warning: solvers disagree on {text}")
    for text in report.wrong_answers:
        tell(f"warning: a wrong answer on {text}")
    if failed := sum(row.status == "error" for row in report.rows):
        tell(f"error: {failed} of {len(report.rows)} trials failed; see {output_dir}/results.csv")
    if failed or report.disagreements or report.wrong_answers:
        raise Exit(ExitCode.ITEM_FAILED)


def _tell_progress(row: "Row", number: int, count: int) -> None:
    outcome = row.error or f"{row.status} in {row.seconds:.3f} s"
    tell(f"[{number}/{count}] {row.model}, {row.contender}: {outcome}")
