import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOPS = ("graphfuse", "solvers/graphfuse_solvers", "viz/graphfuse_viz")


def opens_with_one_line(path):
    docstring = path.is_file() and ast.get_docstring(ast.parse(path.read_bytes()))
    return bool(docstring) and "\n" not in docstring.partition("\n\n")[0]


def test_each_package_says_in_one_line_what_it_is_for():
    packages = {module.parent for top in TOPS for module in (ROOT / top).rglob("*.py")}
    assert ROOT / "graphfuse" / "model" in packages
    assert [each for each in packages if not opens_with_one_line(each / "__init__.py")] == []
