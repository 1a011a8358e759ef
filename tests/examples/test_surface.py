import ast
from pathlib import Path

import pytest

import graphfuse as gf

SCRIPTS = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_an_example_is_short_and_uses_the_public_surface_alone(script):
    text = script.read_text(encoding="utf-8")
    assert len(text.splitlines()) < 100
    assert "from graphfuse" not in text and "import graphfuse." not in text
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_")
            assert ast.unparse(node.value) != "gf" or node.attr in gf.__all__
