"""The command as a real process, with real signals, pipes and devices."""

import os
import signal
import subprocess
import time
from pathlib import Path
from subprocess import PIPE

import psutil
import pytest

from support.batches import GRAPHFUSE, read_rows, write_rows, write_trees

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")

# Holds one item back for as long as a file exists, so that a signal is sure to land midway.
GATE = """
import pathlib, time
import graphfuse as gf

@gf.scorer
def gate(graph):
    while "Meitner studied law in Berlin" in graph.graph["sentences"][0].text:
        if not pathlib.Path({gate!r}).exists():
            break
        time.sleep(0.05)
"""


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_an_interrupted_run_leaves_no_worker_and_resumes(cli, tmp_path, how):
    source, output = write_trees(tmp_path / "in.conllu", 40), tmp_path / "out.jsonl"
    (gate := tmp_path / "gate").touch()
    (plugin := tmp_path / "gate.py").write_text(GATE.format(gate=str(gate)))
    args = ["fuse", "--input", source, "--plugin", plugin, "--output", output]
    command = [*GRAPHFUSE, *args, "--jobs", "2"]
    with subprocess.Popen(command, stderr=PIPE, text=True, start_new_session=True) as run:
        try:
            wait_until(lambda: output.exists() and output.read_bytes().count(b"\n") >= 3)
            workers = psutil.Process(run.pid).children()
            if how == "Ctrl-C":
                os.killpg(run.pid, signal.SIGINT)
                [message] = run.communicate(timeout=300)[1].splitlines()
                assert (run.returncode, "--resume" in message) == (130, True)
        finally:
            run.kill()
    wait_until(lambda: all(map(has_ended, workers)))
    assert output.read_bytes().count(b"\n") < 40

    gate.unlink()
    assert cli(*args, "--resume").code == 0
    serial = cli("fuse", "--input", source, "--plugin", plugin, "--format", "jsonl").out
    assert output.read_text(encoding="utf-8") == serial


def test_standard_input_streams_in_any_locale_and_a_closed_pipe_ends_quietly():
    command = [*GRAPHFUSE, "compress", "--rate", "1", "--input", "-", "--input-format", "txt"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    line = "Bohr lived in Köln.\n".encode()
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=ascii_only) as run:
        run.stdin.write(line)
        run.stdin.flush()
        assert run.stdout.readline() == line
        run.stdout.close()
        run.stdin.write(line)
        run.stdin.close()
        assert (run.stderr.read(), run.wait()) == (b"", 1)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_ends_with_one_message(cli, tmp_path):
    code, _, err = cli("fuse", "Dogs bark.", "--output", "/dev/full")
    assert (code, err) == (2, "error: No space left on device\n")
    with Path("/dev/full").open("w") as full:
        command = [*GRAPHFUSE, "fuse", "--input", write_trees(tmp_path / "in.conllu", 1)]
        done = subprocess.run(command, stdout=full, stderr=PIPE)
    assert (done.returncode, done.stderr.decode()) == (code, err)


def test_a_plugin_reaches_a_cluster_that_cannot_see_its_file(cli, scheduler, tmp_path):
    (plugin := tmp_path / "rules.py").write_text(
        "import os, graphfuse as gf\n"
        "os.remove(__file__)\n"
        "@gf.constraint\n"
        "def short(model, graph):\n"
        "    yield model.length <= graph.graph['meta']['words']\n"
    )
    sentences = ["Bohr studied physics in Copenhagen."]
    rows = [{"sentences": sentences, **meta} for meta in ({"words": 3}, {}, {"words": 9})]
    source = write_rows(tmp_path / "in.jsonl", rows)
    flags = ["--plugin", plugin, "--scheduler", scheduler, "--format", "jsonl"]
    short, broken, whole = read_rows(cli("fuse", "--input", source, *flags).out)
    assert (short["text"], whole["text"]) == ("Bohr studied physics.", sentences[0])
    assert "'short'" in broken["error"]
    assert "rules.py, line 5" in broken["error"]
