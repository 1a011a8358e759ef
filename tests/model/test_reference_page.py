import re
from pathlib import Path

from graphfuse.model.formulations import DEFAULT_FORMULATION, FORMULATIONS
from graphfuse.model.selection import constraint_names

PAGE = Path(__file__).parents[2] / "docs" / "model.md"


def test_the_reference_page_has_a_row_for_each_built_in_rule_and_no_other():
    text = PAGE.read_text(encoding="utf-8")
    rows = set(re.findall(r"^\| `(\w+)`", text, re.MULTILINE))
    assert rows - FORMULATIONS.keys() == set(constraint_names())
    assert f"`{DEFAULT_FORMULATION}` (default)" in text
