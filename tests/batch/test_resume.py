import pytest

from graphfuse.batch.output import open_output
from support.batches import write_groups, write_rows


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
        ('{"version": 2, "id": "g0"}\n', ["--resume"], "line 1: not a row"),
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


def test_two_runs_cannot_write_one_file(run, output):
    with open_output(output, resume=False):
        code, _, err = run("--resume")
    assert code == 2
    assert "another run" in err
