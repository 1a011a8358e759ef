import csv
import json
from statistics import fmean

import pytest
from scipy import stats

from graphfuse.evaluation.ratings.statistics import fleiss_kappa
from support.studies import OUTPUTS, arguments

# Each annotator's readability ratings of each system's four outputs.
VOTES = {
    "ann": {"gold": [5, 5, 4, 5], "copy": [4, 5, 3, 3], "poor": [1, 2, 1, 1]},
    "bo": {"gold": [5, 4, 4, 5], "copy": [4, 3, 3, 4], "poor": [1, 1, 3, 1]},
}


def make_sheet(cli, folder, *extra, outputs=OUTPUTS):
    folder.mkdir(exist_ok=True)
    files = ["--output", folder / "sheet.csv", "--key", folder / "key.json"]
    assert cli("ratings", "sheet", *arguments(folder, outputs), *files, *extra).code == 0
    with (folder / "sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def filled(rows, annotator):
    given = {
        text: rating
        for system, texts in OUTPUTS.items()
        for text, rating in zip(texts, VOTES[annotator][system], strict=True)
    }
    return [rows[0], *([*row[:3], given[row[2]], 3] for row in rows[1:])]


def save(path, rows, **dialect):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


@pytest.fixture
def rows(cli, tmp_path):
    return make_sheet(cli, tmp_path)


@pytest.fixture
def sheets(rows, tmp_path):
    return [save(tmp_path / f"{name}.csv", filled(rows, name)) for name in VOTES]


@pytest.fixture
def report(cli, tmp_path):
    def run(*args):
        return cli("ratings", "report", "--key", tmp_path / "key.json", "--metrics", "gtm", *args)

    return run


def test_the_sheet_is_blind_and_shuffled(rows):
    in_order = [text for texts in zip(*OUTPUTS.values(), strict=True) for text in texts]
    shown = [row[2] for row in rows[1:]]
    assert rows[0] == ["code", "input", "output", "readability", "informativity"]
    assert sorted(shown) == sorted(in_order)
    assert shown != in_order
    assert not any(name in str(rows) for name in OUTPUTS)


def test_a_seed_repeats_a_sheet_and_a_sample_has_every_system(cli, tmp_path):
    a, b, c = (
        make_sheet(cli, tmp_path / name, "--items", 2, "--seed", seed)
        for name, seed in zip("abc", (1, 1, 2), strict=True)
    )
    assert a == b != c
    assert len(a) == 1 + 2 * len(OUTPUTS)
    assert len({row[1] for row in a[1:]}) == 2


def test_text_stays_text_in_a_spreadsheet(cli, tmp_path):
    risky = {"a": ["=SUM(A1)", " @x", "-2 dead", "+1"], "b": ["1/2", "May 5", "007", "TRUE"]}
    plain = {"c": ["3 people died.", 'He said "no", twice.', "猫吃鱼", None]}
    shown = {row[2] for row in make_sheet(cli, tmp_path, outputs=risky | plain)[1:]}
    guarded = {f"'{text.strip()}" for texts in risky.values() for text in texts}
    assert shown == guarded | {*plain["c"][:3], "(no output)"}


def test_a_study_is_never_overwritten(cli, tmp_path, rows):
    before = (tmp_path / "key.json").read_bytes()
    files = ["--output", tmp_path / "new.csv", "--key", tmp_path / "key.json"]
    code, _, err = cli("ratings", "sheet", *arguments(tmp_path), *files, "--seed", 5)
    assert (code, (tmp_path / "key.json").read_bytes()) == (2, before)
    assert "key.json exists" in err


def test_the_report_agrees_with_scipy(report, sheets):
    found = json.loads(report(*sheets, "--format", "json").out)["criteria"]["readability"]
    means = {
        s: list(map(fmean, zip(VOTES["ann"][s], VOTES["bo"][s], strict=True))) for s in OUTPUTS
    }
    assert found["means"] == pytest.approx({system: fmean(means[system]) for system in OUTPUTS})
    assert len(found["comparisons"]) == 3
    for test in found["comparisons"]:
        expected = stats.ttest_rel(means[test["first"]], means[test["second"]])
        assert (test["t"], test["p"]) == pytest.approx((expected.statistic, expected.pvalue))

    # Unigram F of the tokens, counted by hand.
    gtm = {
        "gold": [1] * 4,
        "copy": [8 / 12, 8 / 10, 12 / 15, 10 / 12],
        "poor": [2 / 7, 4 / 7, 4 / 10, 2 / 8],
    }
    correlation = found["correlations"]["gtm"]
    by_output = stats.pearsonr(*([v for s in OUTPUTS for v in side[s]] for side in (means, gtm)))
    by_system = stats.pearsonr([fmean(means[s]) for s in OUTPUTS], [1, 38 / 49, 12 / 32])
    assert correlation["over_outputs"] == pytest.approx(by_output.statistic)
    assert correlation["over_systems"] == pytest.approx(by_system.statistic)
    # Seven of twelve outputs got one rating twice; the five ratings were given 6, 1, 5, 6, 6 times.
    chance = (6**2 + 1 + 5**2 + 6**2 + 6**2) / 24**2
    assert found["kappa"] == pytest.approx((7 / 12 - chance) / (1 - chance))


def test_what_constant_ratings_leave_undefined_is_null(report, sheets):
    found = json.loads(report(*sheets, "--format", "json").out)["criteria"]["informativity"]
    assert found["kappa"] is None
    assert found["comparisons"][0]["p"] is None
    assert found["correlations"]["gtm"]["over_outputs"] is None


def test_fleiss_kappa():
    assert fleiss_kappa([(3, 0), (0, 3), (2, 1), (1, 2)]) == pytest.approx(1 / 3)
    assert fleiss_kappa([(3, 0), (0, 2), (1, 0)]) == 1
    assert fleiss_kappa([(1, 0), (0, 1)]) is None


def test_a_sheet_as_a_spreadsheet_saves_it_reads_the_same(report, rows, sheets, tmp_path):
    header, *body = filled(rows, "ann")
    changed = [["My ratings"], [], ["Note", *map(str.upper, header[::-1])]]
    changed += [["", i, f"{r},0", out, text, code.upper()] for code, text, out, r, i in body[::-1]]
    other = save(tmp_path / "other.csv", [*changed, [""] * 6], delimiter=";")
    assert report(other) == report(sheets[0])


def test_empty_cells_are_counted_and_left_out(report, rows, tmp_path):
    changed = [[*r[:3], "", 3] if r[2] == "Old night." else r for r in filled(rows, "ann")]
    out = report(save(tmp_path / "part.csv", changed), "--format", "json").out
    found = json.loads(out)["criteria"]["readability"]
    assert (found["ratings"], found["empty"]) == (11, 1)
    assert found["means"]["poor"] == pytest.approx(4 / 3)
    assert [test["items"] for test in found["comparisons"]] == [4, 3, 3]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: rows[:-1], "-0012'"),
        (lambda rows: [*rows, rows[1]], "more than once"),
        (lambda rows: [row[:4] for row in rows], "headed 'informativity'"),
        (lambda rows: rows[1:], "headed 'code'"),
        (lambda rows: [*rows[:-1], [*rows[-1][:3], 6, 3]], "line 13: readability is '6'"),
        (lambda rows: [*rows[:-1], [*rows[-1][:3], 3, "4,5"]], "line 13: informativity is '4,5'"),
        (lambda rows: [*rows[:-1], [*rows[-1], 5]], "line 13: 6 cells"),
        (lambda rows: [rows[0], *(row[:3] for row in rows[1:])], "no ratings yet"),
    ],
)
def test_a_faulty_sheet_is_refused_with_its_fault(report, rows, tmp_path, change, message):
    code, _, err = report(save(tmp_path / "bad.csv", change(filled(rows, "ann"))))
    assert code == 2
    assert message in err


def test_a_sheet_does_not_fit_another_studys_key(cli, report, rows, tmp_path):
    other = make_sheet(cli, tmp_path / "other", "--seed", 1)
    assert "does not match the key" in report(save(tmp_path / "x.csv", filled(other, "bo"))).err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"kind": "graphfuse rating key", "version": 2}', "format version 2"),
        ('{"kind": "graphfuse rating key", "version": 1}', "is not a key"),
        ("code,input", "is not a key"),
    ],
)
def test_a_newer_or_foreign_key_is_refused(report, sheets, tmp_path, text, message):
    (tmp_path / "key.json").write_text(text)
    assert message in report(*sheets).err


def test_the_scatter_plots_have_a_panel_for_each_metric_and_criterion(report, sheets, tmp_path):
    figure = tmp_path / "plots.svg"
    code, out, _ = report(*sheets, "--metrics", "ter", "--draw", figure, "--format", "latex")
    assert code == 0
    assert figure.read_text().count('id="axes_') == 2 * 2
    assert out.count(r"\begin{tabular}") == 4
