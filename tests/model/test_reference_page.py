import re
from pathlib import Path

from graphfuse.model.formulations import DEFAULT_FORMULATION, FORMULATIONS
from graphfuse.model.selection import all_rules

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "model.md").read_text(encoding="utf-8")


def test_the_rules_stand_on_the_page_as_their_docstrings_have_them(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from reference import rule_reference

    assert f"start -->\n{rule_reference()}\n<!--" in PAGE, "run `make docs`"
    assert set(re.findall(r"^- \*\*`(\w+)`", PAGE, re.MULTILINE)) == all_rules().keys()


def test_each_rule_says_what_it_does_and_gives_its_rows():
    assert [name for name, rule in all_rules().items() if not (rule.summary and rule.formula)] == []


def test_the_page_has_each_formulation():
    assert [name for name in FORMULATIONS if f"`{name}`" not in PAGE] == []
    assert f"`{DEFAULT_FORMULATION}` (default)" in PAGE
