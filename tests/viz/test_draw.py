import io
import subprocess
import sys
import warnings

import matplotlib as mpl
import networkx as nx
import pytest
from matplotlib import pyplot

import graphfuse_viz as viz
from support.figures import (
    bare_graph,
    bohr,
    chain_of,
    fusion_graph,
    layout_faults,
    text_boxes,
    texts,
)

VIEWS = ["graph", "arcs", "alignment"]


def star(kept, pruned):
    """A kept chain from the root, with pruned chains of two hanging from its first word."""
    graph = bare_graph([("ROOT", "k0", "root", True)])
    for n in range(1, kept):
        graph.add_edge(f"k{n - 1}", f"k{n}", "dep", kept=True)
    for n in range(pruned):
        graph.add_edge("k0", f"near{n}", "dep", kept=False, weight=n)
        graph.add_edge(f"near{n}", f"far{n}", "dep", kept=False, weight=100)
    return graph


def test_the_figure_has_the_inputs_the_output_the_graph_and_a_legend():
    shown = texts(viz.draw(bohr()))
    assert {"Bohr studied physics", "eagerly", "Bohr studied physics abroad"} <= set(shown)
    assert {"ROOT", "studied", "mathematics", "nsubj", "kept", "pruned"} <= set(shown)
    assert shown[shown.index("studied") :][:3] == ["studied", "1", "2"]


def test_weights_are_shown_on_request():
    assert "nsubj 0.25" in texts(viz.draw(bohr(), weights=True))


@pytest.mark.parametrize("view", VIEWS)
def test_an_unsolved_graph_is_drawn_as_such(view):
    shown = texts(viz.draw(bohr(output=None), view=view))
    assert "candidate (not solved)" in shown
    assert "pruned" not in shown


def test_a_graph_needs_nothing_but_a_root():
    graph = nx.MultiDiGraph([("a", "b"), ("b", "b")], root="a")
    graph.add_node("alone")
    ax = viz.draw(graph, weights=True)
    assert {"ROOT", "b", "alone"} <= set(texts(ax))
    assert layout_faults(ax) == []


@pytest.mark.parametrize("view", VIEWS)
def test_sixty_words_and_a_long_one_neither_overlap_nor_are_clipped(view):
    words = [f"word{n}" for n in range(59)] + ["W" * 35]
    tree = " ".join(f"{word}/{n // 3 + (n > 0)}/obl:because_of" for n, word in enumerate(words))
    ax = viz.draw(fusion_graph([tree], [(0, n) for n in range(40)]), view=view)
    assert set(words) <= set(texts(ax))
    assert layout_faults(ax) == []


def test_the_size_follows_the_text():
    def width(word):
        return viz.draw(chain_of([f"{word}{n}" for n in range(8)])).figure.get_figwidth()

    assert width("WWWWWW") > width("iiiiii") + 8 * 6 * 6 / 72


def test_a_given_axes_is_returned_and_holds_all_of_the_figure():
    figure, (left, right) = pyplot.subplots(1, 2, figsize=(5, 3))
    assert viz.draw(bohr(), ax=right) is right
    assert texts(left) == []
    assert list(figure.get_size_inches()) == [5, 3]
    assert layout_faults(right) == []


def test_text_scales_when_the_figure_is_resized():
    ax = viz.draw(bohr())
    before = dict(text_boxes(ax))["studied"].width
    ax.figure.set_size_inches(ax.figure.get_size_inches() / 2)
    assert dict(text_boxes(ax))["studied"].width == pytest.approx(before / 2, rel=0.05)
    assert layout_faults(ax) == []


def test_global_state_is_left_alone(tmp_path):
    pyplot.close(pyplot.figure())  # settles the backend, which is one of the settings
    before = mpl.rcParams.copy()
    viz.save(bohr(), tmp_path / "fusion.pdf")
    assert pyplot.get_fignums() == []
    text_boxes(viz.draw(bohr()))
    assert mpl.rcParams == before


def test_the_users_font_is_taken_and_tex_is_not():
    with mpl.rc_context({"font.family": "DejaVu Serif", "text.usetex": True}):
        ax = viz.draw(chain_of(["a_b", "50%"]))
        assert layout_faults(ax) == []
    assert {text.get_fontname() for text in ax.texts} == {"DejaVu Serif"}


@pytest.mark.usefixtures("cjk_font")
@pytest.mark.filterwarnings("error")
def test_chinese_gets_a_font_that_covers_it(caplog):
    ax = viz.draw(chain_of(["猫", "吃", "鱼", "Größe"], lang="zh"))
    assert {"猫", "吃", "鱼", "Größe"} <= set(texts(ax))
    assert layout_faults(ax) == []
    assert caplog.text == ""


@pytest.mark.usefixtures("no_cjk_font")
def test_chinese_without_a_font_gets_one_warning_with_the_remedy():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        viz.draw(chain_of(["猫", "吃", "鱼"], lang="zh")).figure.savefig(io.BytesIO())
    assert [warning.category for warning in caught] == [viz.MissingFontWarning]
    assert "猫 吃 鱼" in str(caught[0].message)
    assert "fonts-noto-cjk" in str(caught[0].message)


def test_a_large_graph_shows_the_kept_tree_and_its_heaviest_neighbours_and_says_so():
    shown = texts(viz.draw(star(kept=3, pruned=5), max_edges=5))
    assert {text for text in shown if text[-1].isdigit()} == {"k0", "k1", "k2", "near3", "near4"}
    assert shown[-1] == (
        "Showing the kept tree and its near neighbours: 5 of 13 edges, 6 of 14 nodes."
    )


def test_other_main_clauses_do_not_count_as_near_the_kept_tree():
    graph = star(kept=3, pruned=5)
    graph.add_edge("ROOT", "elsewhere", "root", kept=False, weight=1000)
    assert "elsewhere" not in texts(viz.draw(graph, max_edges=5))


def test_the_kept_tree_is_never_cut():
    assert {"k0", "k1", "k2"} <= set(texts(viz.draw(star(kept=3, pruned=5), max_edges=0)))


def test_a_graph_at_the_limit_is_whole():
    assert not any("Showing" in text for text in texts(viz.draw(star(3, 5), max_edges=13)))


def test_a_large_unsolved_graph_shows_what_is_nearest_the_root():
    shown = texts(viz.draw(bohr(output=None), max_edges=2))
    assert shown[-1] == "Showing the part nearest the root: 2 of 6 edges, 3 of 7 nodes."


def test_a_comparison_keeps_one_layout_and_stresses_what_differs():
    ax = viz.compare(bohr(), bohr([(0, 0), (0, 1), (0, 2), (1, 2)]), titles=("old", "new"))
    assert {"old", "new", "Bohr studied physics mathematics"} <= set(texts(ax))
    shifts = set()
    for word in ("ROOT", "physics", "mathematics", "eagerly", "abroad"):
        old, new = (text.get_position() for text in ax.texts if text.get_text() == word)
        shifts.add((round(new[0] - old[0], 3), round(new[1] - old[1], 3)))
    assert len(shifts) == 1
    stressed = [text.get_text() for text in ax.texts if text.get_color() == viz.style.CHANGE]
    assert stressed == ["obl", "obj"]
    assert layout_faults(ax) == []


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: viz.draw(bohr(), view="tree"), "choose from graph, arcs, alignment"),
        (lambda: viz.draw(bohr(), max_edges=-1), "0 or more"),
        (lambda: viz.draw(star(1, 1), view="arcs"), "this graph has none"),
        (lambda: viz.draw(nx.DiGraph()), "pass a networkx.MultiDiGraph"),
        (lambda: viz.draw(nx.MultiDiGraph([(0, 1)])), "no root"),
        (lambda: viz.compare(bohr(), star(1, 1)), "no one layout fits both"),
        (lambda: viz.compare(bohr(), bohr(output=None)), "only solved graphs"),
    ],
)
def test_a_bad_call_names_its_remedy(call, message):
    with pytest.raises(viz.DrawError, match=message):
        call()


def test_drawing_needs_no_display_and_no_graphfuse():
    script = (
        "import sys, networkx, graphfuse_viz;"
        "graphfuse_viz.draw(networkx.MultiDiGraph([(0, 1)], root=0)).figure.canvas.draw();"
        "assert not {'graphfuse', 'pyomo', 'spacy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
