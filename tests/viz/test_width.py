"""Figures that are laid out for the width of a page or a column."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import graphfuse_viz as viz
from support.figures import bare_graph, bohr, chain_of, fusion_graph, layout_faults, texts

PAGE, COLUMN = 455, 218
names = st.sampled_from(["ROOT", "a", "bee", "chase", "Donaudampfschiff", "e", "fox", "good"])
labels = st.sampled_from(["obj", "nsubj", "obl:according_to"])


def printed_sizes(ax):
    """The figure's width and its least font size, in points, as Matplotlib draws them."""
    ax.figure.draw_without_rendering()
    return ax.figure.get_figwidth() * 72, min(text.get_fontsize() for text in ax.texts)


def bushy(count, kept):
    tree = " ".join(f"word{n}/{n // 3 + (n > 0)}/obl:because_of" for n in range(count))
    return fusion_graph([tree], [(0, n) for n in range(kept)])


@pytest.mark.parametrize("width", [PAGE, COLUMN])
@pytest.mark.parametrize("view", ["graph", "arcs", "alignment"])
def test_a_figure_has_the_width_asked_for_and_no_small_text(view, width):
    ax = viz.draw(bushy(24, 16), view=view, width=width)
    drawn_width, least = printed_sizes(ax)
    assert drawn_width == pytest.approx(width)
    assert least > 6.999
    assert layout_faults(ax) == []


@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.lists(st.tuples(names, names, labels, st.booleans()), max_size=7))
def test_any_small_graph_fits_a_page(edges):
    ax = viz.draw(bare_graph([("ROOT", "a", "root", True), *edges]), width=PAGE)
    assert layout_faults(ax) == []


def test_files_have_the_width_too(tmp_path):
    viz.save(bohr(), tmp_path / "a.svg", width=COLUMN)
    assert ElementTree.parse(tmp_path / "a.svg").getroot().get("width") == "218.0pt"
    viz.save(bohr(), tmp_path / "a.pdf", width=COLUMN)
    assert b"/MediaBox [ 0 0 218 " in (tmp_path / "a.pdf").read_bytes()


def test_a_deep_graph_is_drawn_from_the_top_down():
    words = [f"word{n}" for n in range(9)]
    ax = viz.draw(chain_of(words), width=COLUMN, inputs=False)
    places = {text.get_text(): text.get_position() for text in ax.texts}
    heights = [places[word][1] for word in words]
    assert heights == sorted(set(heights))


def test_a_pruned_subtree_is_folded_into_one_box_when_room_is_short():
    wide = " ".join(f"thing{n}/3/dep" for n in range(7))
    deep = "first/3/dep second/11/dep third/12/dep"
    graph = fusion_graph([f"Dogs/2/nsubj bark/0/root at/2/obl {wide} {deep}"], [(0, 0), (0, 1)])
    assert "thing1" in texts(viz.draw(graph, inputs=False))
    shown = texts(viz.draw(graph, width=COLUMN, inputs=False))
    assert "thing1" not in shown
    assert "at thing0 thing1 thing2" in " ".join(shown)


def test_the_inputs_and_the_legend_can_be_left_out():
    shown = texts(viz.draw(bohr(), inputs=False, legend=False))
    assert "Bohr studied physics abroad" in shown
    assert not {"Bohr studied physics", "kept"} & set(shown)


def test_a_gloss_stands_under_its_sentence():
    def lines(gloss):
        ax = viz.draw(bohr(), gloss=gloss)
        rows = sorted(ax.texts, key=lambda text: text.get_position()[1])
        return [text.get_text() for text in rows if text.get_text().startswith(("Bohr s", "‘"))]

    assert lines("both")[-2:] == ["Bohr studied physics abroad", "‘both’"]
    assert lines(["one", "two", "both"])[1::2] == ["‘one’", "‘two’", "‘both’"]


def test_a_comparison_fits_a_width():
    ax = viz.compare(bohr(), bohr([(0, 0), (0, 1), (0, 2), (1, 2)]), width=COLUMN)
    assert printed_sizes(ax)[0] == pytest.approx(COLUMN)
    assert layout_faults(ax) == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"widht": 200}, "unknown option 'widht'; choose from .* width"),
        ({"width": 6.3}, "number of points, 72 to the inch"),
        ({"width": "455pt"}, "number of points"),
        ({"width": float("nan")}, "number of points"),
        ({"gloss": 3}, "a line of text"),
        ({"gloss": ["one", "two"]}, "2 lines for 2 inputs"),
        ({"width": 120, "view": "alignment"}, "raise width, or use the graph view"),
    ],
)
def test_a_bad_option_names_its_remedy(options, message):
    with pytest.raises(viz.DrawError, match=message):
        viz.draw(bohr(), **options)
