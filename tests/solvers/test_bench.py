"""The harness, on models that have nothing to do with language."""

import csv
import gzip
import math
import os
import shutil
import subprocess
import time
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from graphfuse_solvers import ModelError, SettingError, solve
from graphfuse_solvers.bench import (
    Contender,
    Instance,
    Plan,
    Report,
    Row,
    export_mps,
    mps_instance,
    run,
)
from graphfuse_solvers.bench.comparing import compared
from graphfuse_solvers.bench.plots import profile_figure
from graphfuse_solvers.bench.summary import Entry, shifted_geometric_mean
from graphfuse_solvers.bench.tables import latex, markdown
from support.milp import market_split, mixed

PLAN = Plan(
    [Instance("=1+1", mixed, "plain"), Instance("split\n猫", market_split, "plain")],
    [Contender("highs"), Contender("highs", {"presolve": "on"})],
    repeats=2,
    time_limit=0.3,
)


def read(folder):
    with (folder / "results.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench")
    return folder, run(PLAN, folder)


def test_each_trial_has_a_row_with_its_steps_timed_apart(finished):
    folder, report = finished
    rows = read(folder)
    assert [row["status"] for row in rows] == ["optimal", "optimal", "feasible", "feasible"] * 2
    first = rows[0]
    assert all(float(first[f"{step}_seconds"]) > 0 for step in ("build", "handoff", "solve"))
    assert (first["instance"], first["objective"], first["relaxation"]) == ("'=1+1", "21.0", "21.5")
    assert float(first["relaxation_gap"]) == pytest.approx(0.5 / 21)
    assert "pyomo" in first["software"] and "cores" in first["hardware"]
    assert not report.disagreements
    assert "| highs presolve=on | plain | 1/2 | 0 |" in (folder / "summary.md").read_text()
    assert (folder / "profile.png").read_bytes()[1:4] == b"PNG"
    assert (folder / "profile.pdf").read_bytes()[:4] == b"%PDF"
    assert "| =1+1 plain | 8 | 4 |" in (folder / "instances.md").read_text()
    assert len([log for log in (folder / "logs").iterdir() if log.read_text()]) == 8
    assert [row["settings"] for row in rows[:2]] == ["tuned", "custom"]
    for each in report.rows:
        assert 0 < each.first_seconds <= each.primal_integral * 1.001 <= 0.3 * 1.001
    assert "nonzeros" in (folder / "scaling.svg").read_text()


def test_an_interrupted_run_resumes(finished, tmp_path):
    folder, report = finished
    *kept, last = (folder / "results.csv").read_bytes().splitlines(keepends=True)
    (tmp_path / "results.csv").write_bytes(b"".join(kept) + last[:9])
    new = []
    resumed = run(PLAN, tmp_path, lambda row, *place: new.append(place))
    assert new == [(8, 8)]
    assert resumed.rows[:7] == report.rows[:7]
    assert len(read(tmp_path)) == 8


@pytest.mark.parametrize(
    ("change", "column"),
    [
        ({"time_limit": 5}, "limits"),
        ({"instances": [replace(PLAN.instances[0], recipe="b")]}, "recipe"),
    ],
)
def test_other_conditions_are_not_mixed_in(finished, change, column):
    with pytest.raises(SettingError, match=f"other {column}"):
        run(replace(PLAN, **change), finished[0])


def test_a_foreign_or_newer_file_is_left_alone(finished, tmp_path):
    newer = (finished[0] / "results.csv").read_bytes().replace(b"\n2,", b"\n3,")
    for content in (b"name,score\nAnn,3", b"notes", newer):
        (tmp_path / "results.csv").write_bytes(content)
        with pytest.raises(SettingError, match="results up to version 2"):
            run(PLAN, tmp_path)
        assert (tmp_path / "results.csv").read_bytes() == content


def test_a_crash_a_hang_and_an_error_cost_one_row_each(tmp_path):
    def hang():
        (tmp_path / "child").write_text(str(subprocess.Popen(["sleep", "60"]).pid))
        time.sleep(60)

    builds = {"crash": partial(os._exit, 7), "hang": hang, "raise": lambda: 1 / 0, "fine": mixed}
    instances = [Instance(name, build) for name, build in builds.items()]
    report = run(Plan(instances, [Contender("highs")], time_limit=1, grace=3), tmp_path)
    assert [(row.status, row.error) for row in report.rows] == [
        ("error", "crashed with exit code 7"),
        ("error", "hung: no answer in 4 s"),
        ("error", "ZeroDivisionError: division by zero"),
        ("optimal", ""),
    ]
    child = int((tmp_path / "child").read_text())
    assert not psutil.pid_exists(child) or psutil.Process(child).status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"repeats": 0}, "repeats"),
        ({"time_limit": math.inf}, "time_limit"),
        ({"seeds": 0}, "seeds"),
        ({"shift": -1}, "shift"),
        ({"instances": []}, "at least one instance"),
        ({"contenders": [Contender("highs")] * 2}, "given 2 times"),
        ({"contenders": [Contender("highs", {"zzz": 1})]}, "zzz"),
    ],
)
def test_a_bad_plan_is_refused_before_anything_is_written(tmp_path, change, fault):
    with pytest.raises(SettingError, match=fault):
        run(replace(PLAN, **change), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_run_of_the_first_version_resumes(finished, tmp_path):
    header, *lines = csv.reader((finished[0] / "results.csv").read_text("utf-8").splitlines())
    width = header.index("family")
    with (tmp_path / "results.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header[:width], *(["1", *each[1:width]] for each in lines)])
    resumed = run(PLAN, tmp_path, lambda *_: pytest.fail("a trial ran again"))
    assert [each.seconds for each in resumed.rows] == [each.seconds for each in finished[1].rows]
    assert {each["version"] for each in read(tmp_path)} == {"2"}


def test_seeds_go_to_the_solvers_that_take_them():
    unseeded = SimpleNamespace(name="own", supports=("time_limit",), version=str, solve=print)
    plan = Plan(PLAN.instances[:1], [Contender("highs"), Contender(unseeded)], seed=5, seeds=2)
    trials = [(each.repeat, each.limits["seed"]) for each in plan.trials()]
    assert trials == [(1, 5), (1, None), (2, 6), (2, None)]


def row(instance, solver, status="optimal", seconds=1.0, objective=None, formulation="", **more):
    blank = dict.fromkeys(
        ("options", "limits", "recipe", "solver_version", "software", "hardware"), ""
    )
    return Row(
        instance=instance,
        formulation=formulation,
        solver=solver,
        repeat=1,
        status=status,
        solve_seconds=seconds,
        objective=objective,
        sense="max",
        **blank | more,
    )


def report_of(*rows, gap=0.0):
    return Report(rows, time_limit=9, gap=gap, shift=0)


def test_the_mean_of_millisecond_times_has_no_floor():
    assert shifted_geometric_mean([0.001, 0.004], 0) == pytest.approx(0.002)
    assert shifted_geometric_mean([0.01, 0.07], 0.01) == pytest.approx(0.03)


def test_the_profile_and_the_mean_of_a_worked_example():
    report = report_of(
        row("p", "a", seconds=1), row("p", "b", seconds=4), row("q", "a", "timeout"), row("q", "b")
    )
    assert report.ratios(Entry("a", "")) == [1, math.inf]
    assert [report.mean_seconds(entry) for entry in report.outcomes] == pytest.approx([3, 2])
    curves = [line.get_xydata().tolist() for line in profile_figure(report).axes[0].lines]
    assert curves == [[[1, 0], [1, 0.5], [8, 0.5]], [[1, 0], [1, 0.5], [4, 1], [8, 1]]]


@pytest.mark.parametrize(
    ("other", "gap", "flagged"),
    [
        ({"objective": 10.0000001}, 0, False),
        ({"objective": 10.001}, 0, True),
        ({"objective": 10.001}, 0.01, False),
        ({"objective": 12, "formulation": "loose"}, 0, False),
        ({"objective": 9, "status": "feasible"}, 0, False),
        ({"objective": 11, "status": "feasible"}, 0, True),
        ({"status": "infeasible"}, 0, True),
        ({"status": "timeout"}, 0, False),
    ],
)
def test_solvers_that_cannot_both_be_right_are_flagged(other, gap, flagged):
    report = report_of(row("p", "a", objective=10), row("p", "b", **other), gap=gap)
    assert bool(report.disagreements) == flagged
    assert ("disagree on p: a optimal 10; b" in markdown(report)) == flagged


@pytest.mark.parametrize(
    ("status", "objective", "known_status", "wrong"),
    [
        ("optimal", 10, "optimal", False),
        ("optimal", 9, "optimal", True),
        ("feasible", 9, "optimal", False),
        ("feasible", 11, "optimal", True),
        ("optimal", 11, "feasible", False),
        ("optimal", 9, "feasible", True),
        ("infeasible", None, "feasible", True),
    ],
)
def test_a_wrong_optimum_is_flagged_and_not_counted(status, objective, known_status, wrong):
    report = report_of(row("p", "a", status, 1, objective, known=10, known_status=known_status))
    assert ("A wrong answer on p: a" in markdown(report)) == wrong
    assert ("| 1/1 |" in markdown(report)) == (status == "optimal" and not wrong)


def test_the_virtual_best_takes_the_fastest_on_each_instance():
    report = report_of(
        row("p", "a", seconds=1),
        row("p", "b", seconds=8),
        row("q", "a", "timeout"),
        row("q", "b", seconds=4),
    )
    assert "| virtual best |  | 2/2 | 0 | 2000.0 | 0.67 |" in markdown(report)


def test_gaps_and_integrals_are_measured_against_the_best_of_all():
    rows = [
        row("p", "a", "optimal", 4, 10, relaxation=12, incumbents="1:-3 2:5 3:10"),
        row("p", "a", "feasible", 9, 8, options="slow", relaxation=12),
        row("p", "b", "timeout", 9),
    ]
    first, slow, mute = compared(rows, time_limit=10)
    assert first.relaxation_gap == slow.relaxation_gap == mute.relaxation_gap == 0.2
    assert (first.first_seconds, first.primal_integral) == (1, 2.5)
    assert (slow.first_seconds, slow.primal_integral) == (9, 9.2)
    assert mute.primal_integral is None


def test_names_stay_text_in_the_tables():
    report = report_of(row("p", "lp_solve <b>|50% $x$"))
    assert r"| lp_solve \<b\>\|50% \$x\$ |" in markdown(report)
    assert r"lp\_solve \textless{}b\textgreater{}\textbar{}50\% \$x\$ &" in latex(report)


def test_exported_instances_can_be_run_again(tmp_path):
    (path,) = export_mps([Instance("../up/and away", mixed, "plain")], tmp_path)
    assert path == tmp_path / "___up_and_away.plain.mps"
    with path.open("rb") as plain, gzip.open(tmp_path / "packed.mps.gz", "wb") as packed:
        shutil.copyfileobj(plain, packed)
    assert solve(mps_instance(tmp_path / "packed.mps.gz").build()).objective == -21


def test_an_export_lists_the_best_values_as_its_files_have_them(tmp_path):
    known = [Instance("a", mixed, best=21, proven=True), Instance("b", mixed, "plain", best=20)]
    export_mps([*known, Instance("c", mixed)], tmp_path)
    solu = (tmp_path / "instances.solu").read_text().splitlines()
    assert solu == ["=opt= a -21.0", "=best= b.plain -20.0", "=unkn= c"]
    with (tmp_path / "manifest.csv").open(newline="") as file:
        first = next(csv.DictReader(file))
    assert (first["file"], first["columns"], first["relaxation"]) == ("a.mps", "8", "-21.5")


def test_a_file_that_is_no_mps_is_refused(tmp_path):
    (tmp_path / "notes.mps").write_text("Dogs bark.\n")
    with pytest.raises(ModelError, match=r"notes\.mps cannot be read"):
        mps_instance(tmp_path / "notes.mps")
