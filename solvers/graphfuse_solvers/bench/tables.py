"""What the tables of a benchmark say."""

from collections.abc import Collection, Iterable, Iterator
from statistics import fmean, geometric_mean

from graphfuse_solvers.bench.markup import Table, as_latex, as_markdown
from graphfuse_solvers.bench.results import grouped
from graphfuse_solvers.bench.summary import Entry, Outcome, Report, shifted_geometric_mean

_STEPS = {"build": "build_seconds", "hand-off": "handoff_seconds", "search": "solve_seconds"}
_NODE_SHIFT = 10
_VIRTUAL_BEST = Entry("virtual best", "")


def markdown(report: Report) -> str:
    return as_markdown(_summary(report), _notes(report))


def latex(report: Report) -> str:
    return as_latex(_summary(report), _notes(report))


def by_instance(report: Report) -> str:
    """Markdown with a line for each model, and a column for each solver."""
    contenders = list(dict.fromkeys(row.contender for row in report.rows))
    body = []
    for model, rows in grouped(report.rows, lambda row: row.model).items():
        first = max(rows, key=lambda row: row.columns is not None)
        entries = (Entry(contender, first.formulation) for contender in contenders)
        body.append(
            [
                model,
                *(_text(size, "d") for size in (first.columns, first.rows, first.nonzeros)),
                _text(first.best, ".8g"),
                _text(first.relaxation_gap, ".2%"),
                *(_verdict(report.outcomes[entry][first.instance]) for entry in entries),
            ]
        )
    header = ["instance", "columns", "rows", "nonzeros", "best", "relaxation gap", *contenders]
    note = "Milliseconds of hand-off and search, or in brackets the gap at the time limit."
    return as_markdown([Table(header, body, 1)], [note])


def _verdict(outcome: Outcome) -> str:
    if outcome.solved:
        return _milliseconds(outcome.seconds)
    if outcome.failed:
        return "wrong" if outcome.wrong else "error"
    if outcome.median("objective") is None:
        return "(no solution)"
    return f"({_text(outcome.median('gap'), '.1%') or 'no bound'})"


def _summary(report: Report) -> Iterator[Table]:
    lines = {
        each: report.outcomes[each] for each in sorted(report.outcomes, key=report.mean_seconds)
    }
    fastest = report.mean_seconds(next(iter(lines)))
    if len(lines) > 1:
        lines[_VIRTUAL_BEST] = report.virtual_best
    outcomes = {entry: list(each.values()) for entry, each in lines.items()}
    yield _table({entry: _times(report, entry, each, fastest) for entry, each in outcomes.items()})
    yield _table(
        {entry: _search(report, outcomes[entry]) for entry in lines if entry in report.outcomes}
    )
    if len({row.family for row in report.rows}) > 1:
        yield _table({entry: _families(report, each) for entry, each in outcomes.items()})


def _table(lines: dict[Entry, dict[str, str]]) -> Table:
    header = list(dict.fromkeys(name for cells in lines.values() for name in cells))
    body = [[*entry, *(cells.get(name, "") for name in header)] for entry, cells in lines.items()]
    return Table(["solver", "formulation", *header], body, len(Entry._fields))


def _times(report: Report, entry: Entry, outcomes: list[Outcome], fastest: float) -> dict[str, str]:
    mean = report.mean_of(outcomes)
    cells = {
        "solved": f"{sum(each.solved for each in outcomes)}/{len(outcomes)}",
        "errors": str(sum(each.failed for each in outcomes)),
        "time (ms)": _milliseconds(mean),
        "relative": f"{mean / fastest:.2f}",
    }
    if entry not in report.outcomes:
        return cells
    for name, column in _STEPS.items():
        cells[f"{name} (ms)"] = _mean_milliseconds(_known(outcomes, column), report)
    return cells | {
        "relaxation gap": _mean_share(_known(outcomes, "relaxation_gap")),
        "settings": outcomes[0].repeats[0].settings,
    }


def _search(report: Report, outcomes: list[Outcome]) -> dict[str, str]:
    nodes, unsolved = _known(outcomes, "nodes"), [each for each in outcomes if not each.solved]
    followed = [each for each in outcomes if each.median("primal_integral") is not None]
    firsts = [each.median("first_seconds") for each in followed]
    cells = {
        "nodes": f"{shifted_geometric_mean(nodes, _NODE_SHIFT):.1f}" if nodes else "",
        "final gap": _mean_share(min(gap, 1.0) for gap in _known(unsolved, "gap")),
        "no solution": str(sum(each.median("objective") is None for each in unsolved)),
        "first solution (ms)": _mean_milliseconds(
            [report.time_limit if each is None else each for each in firsts], report
        ),
        "primal integral (ms)": _mean_milliseconds(_known(outcomes, "primal_integral"), report),
    }
    runs = [[row.seconds for row in each.repeats] for each in outcomes if each.solved]
    if spreads := [max(times) / min(times) for times in runs if len(times) > 1]:
        cells["spread"] = f"{geometric_mean(spreads):.2f}"
    return cells


def _families(report: Report, outcomes: list[Outcome]) -> dict[str, str]:
    families: dict[str, list[Outcome]] = {}
    for outcome in outcomes:
        families.setdefault(outcome.repeats[0].family or "other", []).append(outcome)
    return {f"{name} (ms)": _milliseconds(report.mean_of(each)) for name, each in families.items()}


def _notes(report: Report) -> Iterator[str]:
    first = report.rows[0]
    runs = max(row.repeat for row in report.rows)
    seeds = {row.seed for row in report.rows} - {None}
    yield (
        f"Times are shifted geometric means (shift {report.shift:g} s) of each instance's median "
        f"over {runs} run{'s' * (runs > 1)}. Time is hand-off and search; an unsolved instance "
        "counts as the time limit. The final gap is the mean over unsolved instances. "
        f"Limits: {first.limits}."
    )
    if len(seeds) > 1:
        unseeded = dict.fromkeys(row.solver for row in report.rows if row.seed is None)
        exceptions = f", but for {', '.join(unseeded)}, which can take none" if unseeded else ""
        yield f"The runs have {len(seeds)} seeds{exceptions}."
    versions = dict.fromkeys(f"{row.solver} {row.solver_version}" for row in report.rows)
    yield f"{first.hardware}; {first.software}; {', '.join(versions)}."
    yield from (f"Solvers disagree on {text}." for text in report.disagreements)
    yield from (f"A wrong answer on {text}." for text in report.wrong_answers)


def _known(outcomes: Iterable[Outcome], column: str) -> list[float]:
    return [value for each in outcomes if (value := each.median(column)) is not None]


def _mean_milliseconds(times: Collection[float], report: Report) -> str:
    return _milliseconds(shifted_geometric_mean(list(times), report.shift)) if times else ""


def _mean_share(shares: Iterable[float]) -> str:
    return f"{fmean(listed):.2%}" if (listed := list(shares)) else ""


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.1f}"


def _text(value: float | None, form: str) -> str:
    return "" if value is None else format(value, form)
