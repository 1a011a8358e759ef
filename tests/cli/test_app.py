import re
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import graphfuse
from graphfuse.cli.app import COMMANDS

ROOT = Path(__file__).parents[2]
HEAVY = {"matplotlib", "networkx", "nltk", "numpy", "pyomo", "rich", "scipy", "sklearn", "spacy"}


def modules_after(code):
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    done = subprocess.run([sys.executable, "-c", f"{report}\n{code}"], capture_output=True)
    assert done.returncode == 0, done.stderr
    return set(done.stderr.decode().split())


def test_the_import_and_the_help_load_nothing_heavy():
    assert not HEAVY & modules_after("from graphfuse.cli import main; main(['--help'])")


def test_no_command_loads_anything_heavy_before_it_runs():
    modules = {f"graphfuse.cli.{target.partition(':')[0]}" for target, _ in COMMANDS.values()}
    assert not HEAVY & modules_after(f"import {', '.join(modules)}")


def test_a_fusion_loads_only_what_it_needs():
    loaded = modules_after("from graphfuse.cli import main; main(['fuse', 'Dogs bark.'])")
    assert not {"distributed", "matplotlib", "nltk", "pyomo.environ", "sklearn"} & loaded


@pytest.mark.parametrize("name", graphfuse.__all__)
def test_a_public_name_resolves_and_hides_no_submodule(name):
    assert getattr(graphfuse, name).__doc__
    assert name not in {path.stem for path in Path(graphfuse.__file__).parent.iterdir()}


def test_the_version_is_the_same_everywhere(cli):
    assert cli("--version") == (0, f"graphfuse {version('graphfuse')}\n", "")
    assert f"\nversion: {graphfuse.__version__}\n" in (ROOT / "CITATION.cff").read_text()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_help_and_a_line_in_the_manual(cli, command):
    code, out, _ = cli(*command.split(), "--help")
    assert (code, out.startswith(f"Usage: graphfuse {command} ")) == (0, True)
    assert f"`{command}`" in (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")


def test_the_manual_has_every_option_of_fuse(cli):
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    options = re.findall(r"^  (--[\w-]+)", cli("fuse", "--help").out, re.MULTILINE)
    assert len(options) > 30
    assert [each for each in options if not re.search(f"`--(no-)?{each[2:]}[ `]", manual)] == []


def test_a_long_help_has_headings(cli):
    solver = cli("fuse", "--help").out.partition("\nSolver:\n")[2].partition("\n\n")[0]
    assert "--time-limit" in solver
    assert "--max-words" not in solver


def test_a_mistyped_command_gets_a_suggestion(cli):
    code, _, err = cli("fuze")
    assert code == 2
    assert "'fuse'" in err


def test_each_example_of_the_demo_is_a_command_with_that_result(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, out, _ = cli("demo")
    assert code == 0
    assert "Copenhagen" in (tmp_path / "demo.svg").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ graphfuse (.*)\n(.*\n)", out, re.MULTILINE)
    assert len(examples) > 3
    for command, result in examples:
        assert cli(*shlex.split(command))[:2] == (0, result)
