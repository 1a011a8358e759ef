"""Details that keep a figure readable."""

from itertools import pairwise

import pytest

import graphfuse_viz as viz
from graphfuse_viz.reading.graph import read
from graphfuse_viz.scene import Text
from graphfuse_viz.views import alignment, arcs
from graphfuse_viz.views.fitting import arrange
from graphfuse_viz.views.marks import Marks
from support.figures import bare_graph, bohr, fusion_graph, texts


@pytest.mark.parametrize(
    ("chosen", "lines"),
    [(0, ["physics", "1", "mathematics", "2"]), (1, ["mathematics", "2", "physics", "1"])],
)
def test_a_box_has_each_inputs_wording_and_the_printed_one_first(chosen, lines):
    graph = bohr()
    studied, physics, mathematics = 2, 3, 5
    both = [graph.edges[studied, node, "obj"]["variants"][0] for node in (physics, mathematics)]
    graph.edges[studied, physics, "obj"].update(variants=both, chosen=chosen)
    graph.remove_node(mathematics)
    shown = texts(viz.draw(graph, inputs=False))
    assert shown[shown.index(lines[0]) :][:4] == lines


def test_ten_inputs_each_have_their_text_and_a_colour_of_their_own():
    graph = fusion_graph([f"dog{n}/2/nsubj barks/0/root" for n in range(10)], None)
    assert {"10", "dog8 barks", "dog9 barks"} <= set(texts(viz.draw(graph)))
    assert len({viz.style.source_color(number) for number in range(50)}) == 50


def test_a_mark_is_struck_out_only_beside_a_dropped_word():
    tree = "Dogs/3/nsubj ,/3/punct bark/0/root ,/3/punct loudly/3/advmod"
    [source] = read(fusion_graph([tree], [(0, 0), (0, 2)])).sources
    marks = [piece for piece in source.pieces if piece.text == ","]
    assert [mark.dropped for mark in marks] == [False, True]


def test_a_kept_edge_runs_straight_into_a_word_that_a_pruned_one_reaches_too():
    edges = [("ROOT", "a", "root", True), ("a", "b", "obj", True), ("a", "b", "obl", False)]
    layout = arrange([read(bare_graph(edges))], Marks(), 150).layout
    assert layout.routes[1].segments[-1][-1] == layout.nodes[2]


def test_links_that_pass_a_tree_keep_apart():
    trees = ["a/0/root b/1/dep c/1/dep", "x/0/root y/1/dep", "c/3/dep b/3/dep a/0/root"]
    scene = alignment.picture(read(fusion_graph(trees, None)), Marks()).body
    links = [item for item in scene if item.part and item.part.kind == "link"]
    assert len({link.segments[1][-1] for link in links}) == len(links) == 3


def test_a_line_of_arcs_breaks_between_phrases():
    # Phrases of three words, each hanging from the one before by a single arc.
    phrases = (f"a{n}/{n + 2}/amod b{n}/{n + 2}/amod c{n}/{n - 1}/obj" for n in range(1, 40, 3))
    graph = fusion_graph([" ".join(phrases)], None)
    words = [
        item
        for item in arcs.picture(read(graph), Marks()).body
        if isinstance(item, Text) and item.part and item.part.kind == "node"
    ]
    openers = [word.text for last, word in pairwise(words) if word.start.imag != last.start.imag]
    assert openers
    assert all(opener.startswith("a") for opener in openers)
