import pytest

from graphfuse.cli.show import show_sources
from support.figures import bohr, chain_of, fusion_graph

MARKED = "  1  Bohr studied physics [-eagerly-]\n  2  Bohr studied [-mathematics-] abroad\n"


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")


def test_a_pipe_gets_brackets(capsys):
    show_sources(bohr())
    assert capsys.readouterr().out == MARKED


def test_a_terminal_gets_struck_out_words(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    show_sources(bohr())
    assert "physics \x1b[9;31meagerly\x1b[0m\n" in capsys.readouterr().out


def test_no_color_is_respected_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("NO_COLOR", "1")
    show_sources(bohr())
    assert capsys.readouterr().out == MARKED


def test_neighbouring_dropped_words_share_their_brackets(capsys):
    show_sources(fusion_graph(["美丽/3/amod 的/1/mark 蝴蝶/0/root"], [(0, 2)], lang="zh"))
    assert capsys.readouterr().out == "  1  [-美丽的-]蝴蝶\n"


def test_words_stay_literal_and_lines_unbroken(capsys):
    words = ["[bold]", ":smile:", *(f"word{n}" for n in range(40))]
    show_sources(chain_of(words))
    assert capsys.readouterr().out == f"  1  {' '.join(words)}\n"
