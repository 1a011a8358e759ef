"""Run a plan, keeping what an earlier run of it has measured."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path

from graphfuse_solvers.adapters import get_adapter
from graphfuse_solvers.bench import machine
from graphfuse_solvers.bench.comparing import compared
from graphfuse_solvers.bench.plan import Plan, Trial
from graphfuse_solvers.bench.plots import profile_figure, save, scaling_figure
from graphfuse_solvers.bench.results import (
    Row,
    append_result,
    file_stem,
    one_line,
    resume_results,
    write_results,
)
from graphfuse_solvers.bench.summary import Report
from graphfuse_solvers.bench.tables import by_instance, latex, markdown
from graphfuse_solvers.bench.worker import Worker
from graphfuse_solvers.errors import SettingError

_CONDITIONS = ("limits", "recipe", "solver_version", "software", "hardware")


def run(
    plan: Plan,
    output_dir: str | PathLike[str],
    on_row: Callable[[Row, int, int], None] | None = None,
) -> Report:
    """Run the trials that `output_dir` has no row for, then write the tables and plots there.

    `on_row` is given each new row, its number, and the number of rows in all.
    """
    plan.check()
    folder = Path(output_dir)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "results.csv"
    done = {row.key: row for row in resume_results(path)}
    blanks = _blank_rows(plan)
    for _, blank in blanks:
        _check_comparable(done.get(blank.key, blank), blank, path)
    write_results(path, done.values())
    (folder / "logs").mkdir(exist_ok=True)
    with closing(Worker(plan)) as worker:
        for number, (trial, blank) in enumerate(blanks, 1):
            if blank.key not in done:
                name = file_stem(f"{number:04}", blank.instance, blank.formulation, blank.solver)
                log = folder.absolute() / "logs" / f"{name}.log"
                row = done[blank.key] = replace(blank, **worker.run(trial, log))
                append_result(path, row)
                if on_row:
                    on_row(row, number, len(blanks))
    planned = [replace(done[blank.key], settings=blank.settings) for _, blank in blanks]
    rows = compared(planned, plan.time_limit)
    write_results(path, (done | {row.key: row for row in rows}).values())
    report = Report(rows, plan.time_limit, plan.gap, plan.shift)
    _write_report(report, folder)
    return report


def _blank_rows(plan: Plan) -> list[tuple[Trial, Row]]:
    """Each trial with what is known of its row beforehand."""
    versions = {each.name: get_adapter(each.solver).version() for each in plan.contenders}
    software, hardware = machine.software(), machine.hardware()

    def blank(trial: Trial) -> Row:
        instance, limits = trial.instance, trial.limits.items()
        known_status = "optimal" if instance.proven else "feasible"
        return Row(
            instance=one_line(instance.name),
            formulation=one_line(instance.formulation),
            solver=one_line(trial.contender.name),
            options=one_line(trial.contender.option_text),
            repeat=trial.repeat,
            limits=", ".join(f"{name}={value:.12g}" for name, value in limits if value is not None),
            recipe=one_line(instance.recipe),
            solver_version=one_line(versions[trial.contender.name]),
            software=software,
            hardware=hardware,
            family=one_line(instance.family),
            settings=trial.contender.settings,
            seed=trial.limits["seed"],
            known=instance.best,
            known_status="" if instance.best is None else known_status,
        )

    return [(trial, blank(trial)) for trial in plan.trials()]


def _check_comparable(earlier: Row, planned: Row, path: Path) -> None:
    for name in _CONDITIONS:
        before, now = getattr(earlier, name), getattr(planned, name)
        if before != now:
            raise SettingError(
                f"{path} has {earlier.instance} measured with other {name} ({before}; now {now}), "
                "so the run cannot be resumed; choose another output folder"
            )


def _write_report(report: Report, folder: Path) -> None:
    (folder / "summary.md").write_text(markdown(report), encoding="utf-8")
    (folder / "summary.tex").write_text(latex(report), encoding="utf-8")
    (folder / "instances.md").write_text(by_instance(report), encoding="utf-8")
    for name, figure in (("profile", profile_figure(report)), ("scaling", scaling_figure(report))):
        save(figure, folder / name)
