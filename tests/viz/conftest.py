import pytest
from matplotlib import pyplot

from graphfuse_viz import fonts


@pytest.fixture(autouse=True)
def close_figures():
    yield
    pyplot.close("all")


@pytest.fixture
def cjk_font():
    if not fonts.Typeface().glyph("猫").family:
        pytest.skip("no Chinese font is installed")


@pytest.fixture
def no_cjk_font(monkeypatch):
    monkeypatch.setattr(fonts, "_installed_families", list)
