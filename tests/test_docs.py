import re
import subprocess
import sys
from pathlib import Path

import pytest

from support import pages

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_examples(page):
    command = [sys.executable, pages.__file__, page]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@each_page
def test_the_examples_hold(page):
    done = run_examples(page)
    assert done.returncode == 0, done.stdout + done.stderr


@each_page
def test_the_links_lead_somewhere(page):
    prose = pages.FENCE.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)", re.sub(r"`.*?`", "", prose))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    "block",
    [
        "```python\nassert 1 == 2\n```\n",
        "```pycon\n>>> 1 + 1\n3\n```\n",
        "```console\n$ graphfuse --version\ngraphfuse 99\n```\n",
        "```console\n$ graphfuse no-such-command\n```\n",
    ],
)
def test_a_wrong_example_is_caught(tmp_path, block):
    page = tmp_path / "page.md"
    page.write_text(block)
    assert run_examples(page).returncode == 1
