import shutil

import pytest
from matplotlib import pyplot
from playwright.sync_api import sync_playwright

from graphfuse_viz import fonts

OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
DESK = {"width": 1000, "height": 700}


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


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE_FLAGS)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens markup as a file, and checks afterwards that it raised and fetched nothing."""
    page = browser.new_page()
    page.set_default_timeout(10_000)
    path, problems = tmp_path / "page.html", []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda sent: sent.url == path.as_uri() or problems.append(sent.url))

    def open_markup(markup, size=DESK):
        page.set_viewport_size(size)
        path.write_text(markup, encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield open_markup
    page.close()
    assert problems == []
