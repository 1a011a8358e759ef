import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

from support import pages

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_the_examples_hold(page):
    with plt.rc_context():
        pages.run_page(page, pages.in_process)
    plt.close("all")


@each_page
def test_the_links_lead_somewhere(page):
    prose = pages.FENCE.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)", re.sub(r"`.*?`", "", prose))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("run", [pages.in_process, pages.in_shell])
@pytest.mark.parametrize(
    "block",
    [
        "```python\nassert 1 == 2\n```\n",
        "```pycon\n>>> 1 + 1\n3\n```\n",
        "```console\n$ graphfuse --version\ngraphfuse 99\n```\n",
        "```console\n$ graphfuse no-such-command\n```\n",
    ],
)
def test_a_wrong_example_is_caught(tmp_path, block, run):
    page = tmp_path / "page.md"
    page.write_text(block)
    with pytest.raises((pages.ExampleError, AssertionError)):
        pages.run_page(page, run)
