from itertools import combinations, pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.bezier import BezierSegment

from graphfuse_viz.reading.graph import read
from graphfuse_viz.scene import Text, bounds
from graphfuse_viz.views import merged
from graphfuse_viz.views.fitting import arrange
from graphfuse_viz.views.marks import Marks
from support.figures import bare_graph

WORDS = ["ROOT", "a", "bee", "chase", "Donaudampfschiff", "e", "fox", "good", "hi"]
quick = settings(derandomize=True, deadline=None, max_examples=40)
words = st.sampled_from(WORDS)
labels = st.sampled_from(["obj", "nsubj", "obl:according_to"])
any_edges = st.lists(st.tuples(words, words, labels, st.booleans()), max_size=18)


def samples(route):
    """Points along a route, as complex numbers."""
    points, start = [], route.start
    for segment in route.segments:
        curve = BezierSegment([(point.real, point.imag) for point in (start, *segment)])
        points += [complex(x, y) for x, y in curve(np.linspace(0, 1, 25))]
        start = segment[-1]
    return np.array(points)


def crossings(graph):
    """Count where the drawn lines of a graph without backward edges change places."""
    lines = [
        samples(route) for route in arrange([read(graph)], Marks(), 150).layout.routes.values()
    ]
    count = 0
    for one, other in combinations(lines, 2):
        xs = one.real[(one.real > other.real.min()) & (one.real < other.real.max())]
        apart = np.interp(xs, one.real, one.imag) - np.interp(xs, other.real, other.imag)
        above = apart[abs(apart) > 0.01] < 0  # lines that share a trunk do not cross in it
        count += sum(before != after for before, after in pairwise(above))
    return count


@quick
@given(any_edges)
def test_no_line_runs_through_a_word_or_another_label(edges):
    diagram, marks = read(bare_graph([("ROOT", "a", "root", True), *edges])), Marks()
    arrangement = arrange([diagram], marks, 150)
    layout = arrangement.layout
    printed = [item for item in merged.paint(diagram, arrangement) if isinstance(item, Text)]
    boxes = [(text.part, *bounds([text])) for text in printed]
    for edge, route in layout.routes.items():
        points = samples(route)
        for part, low, high in boxes:
            across = (low.real < points.real) & (points.real < high.real)
            inside = across & (low.imag < points.imag) & (points.imag < high.imag)
            assert part == ("edge", edge) or not inside.any()
    for (_, low, high), (_, other_low, other_high) in combinations(boxes, 2):
        beside = high.real <= other_low.real or other_high.real <= low.real
        assert beside or high.imag <= other_low.imag or other_high.imag <= low.imag


@quick
@given(any_edges)
def test_each_line_runs_from_its_head_to_its_dependent(edges):
    diagram, marks = read(bare_graph([("ROOT", "a", "root", True), *edges])), Marks()
    layout = arrange([diagram], marks, 150).layout
    for edge in diagram.edges:
        route = layout.routes[edge.id]
        for node, end in ((edge.head, route.start), (edge.node, route.segments[-1][-1])):
            offset, width = (
                end - layout.nodes[node],
                marks.box_size(diagram.nodes[node].wordings).real,
            )
            assert min(abs(offset.real), abs(offset.real - width)) < 1e-6
            assert abs(offset.imag) < 8


@quick
@given(st.lists(st.integers(0, 100), min_size=1, max_size=15))
def test_a_tree_has_no_crossing(picks):
    names = ["ROOT", *map(str, range(len(picks)))]
    edges = [(names[pick % (n + 1)], names[n + 1], "dep", True) for n, pick in enumerate(picks)]
    assert crossings(bare_graph(edges)) == 0


def test_a_shared_word_moves_between_its_heads():
    pairs = ["a x", "a y", "a z", "b w", "b x"]
    edges = [("ROOT", "a"), ("ROOT", "b"), *map(str.split, pairs)]
    assert crossings(bare_graph([(*edge, "dep", True) for edge in edges])) == 0


@quick
@given(any_edges)
def test_no_edge_stays_within_a_column(edges):
    diagram = read(bare_graph([("ROOT", "a", "root", True), *edges]))
    places = arrange([diagram], Marks(), 150).layout.nodes
    assert all(
        e.head == e.node or places[e.head].real != places[e.node].real for e in diagram.edges
    )


def test_kept_edges_point_away_from_the_root():
    graph = bare_graph(
        [("ROOT", "a", "x", False), ("a", "b", "x", False), ("ROOT", "b", "y", True)]
    )
    graph.add_edge("b", "a", "y", kept=True)
    root, a, b = (at.real for at in arrange([read(graph)], Marks(), 150).layout.nodes.values())
    assert root < b < a
