import pytest

from graphfuse.batch.output import open_output
from support.batches import groups, read_rows, write_groups, write_rows


@pytest.fixture
def run(cli, tmp_path):
    source = write_groups(tmp_path / "in.jsonl", 4)
    return lambda *flags: cli("fuse", "--input", source, "--output", tmp_path / "out.jsonl", *flags)


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out.jsonl"


def test_a_file_cut_anywhere_is_finished_exactly(run, output):
    assert run("--resume") == (0, "", "")
    whole = output.read_bytes()
    row_end = whole.index(b"\n")
    for cut in (0, 5, row_end, row_end + 1, row_end + 90, len(whole) - 1, len(whole)):
        output.write_bytes(whole[:cut])
        assert run("--resume") == (0, "", "")
        assert output.read_bytes() == whole


def test_failures_before_the_interruption_still_count(run, output):
    failed = {"version": 1, "id": "g0", "status": "error", "text": None, "error": "?"}
    write_rows(output, [failed])
    assert run("--resume") == (1, "", "1 of 4 items failed\n")


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        ("My notes", [], "--resume"),
        ("My notes", ["--resume"], "line 1: not a row"),
        ('{"version": 3, "id": "g0"}\n', ["--resume"], "line 1: not a row"),
        ('{"version": 1, "id": "g0", "te\n', ["--resume"], "line 1: the row is damaged"),
        ('{"version": 1, "id": "g0"}\n{"version": 1, "id": "x"}\n{"v', ["--resume"], "id 'g1'"),
    ],
)
def test_another_file_is_left_untouched(run, output, content, flags, cause):
    output.write_text(content)
    code, _, err = run(*flags)
    assert code == 2
    assert cause in err
    assert output.read_text() == content


def as_version_1(row):
    return {key: value for key, value in row.items() if key not in ("made_from", "omitted")} | {
        "version": 1
    }


@pytest.mark.parametrize("saved", [dict, as_version_1])
def test_a_group_put_at_the_top_is_noticed(cli, tmp_path, output, saved):
    source, rows = tmp_path / "in.jsonl", [{"sentences": group} for group in groups(4)]
    fuse = "fuse", "--input", source, "--output", output, "--resume"
    write_rows(source, rows[1:3])
    cli(*fuse)
    before = write_rows(output, map(saved, read_rows(output.read_text()))).read_bytes()
    write_rows(source, rows[:3])
    code, _, err = cli(*fuse)
    assert (code, output.read_bytes()) == (2, before)
    assert "line 1: item 1 has changed" in err
    write_rows(source, rows[1:])
    assert cli(*fuse).code == 0
    assert [row["text"].split()[0] for row in read_rows(output.read_text())] == [
        "Curie",
        "Planck",
        "Meitner",
    ]


def test_other_options_or_rules_are_noticed(run, tmp_path):
    rules = tmp_path / "rules.py"
    rules.write_text("import graphfuse as gf\n@gf.constraint\ndef mine(model, graph): yield True\n")
    flags = "--max-words", 9, "--plugin", rules
    assert run(*flags).code == 0
    assert run("--resume", "--lang", "en", "--format", "jsonl", *flags) == (0, "", "")
    assert "other options" in run("--resume", *flags, "--drop", "Paris").err
    rules.write_text(rules.read_text().replace("True", "False"))
    assert "other options" in run("--resume", *flags).err


def test_two_runs_cannot_write_one_file(run, output):
    with open_output(output, resume=False):
        code, _, err = run("--resume")
    assert code == 2
    assert "another run" in err
