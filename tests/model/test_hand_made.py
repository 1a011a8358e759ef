"""Graphs that were made or edited by hand."""

import math

import networkx as nx
import pytest

import graphfuse as gf
from support.graphs import bare_fusion, bohr, hand_made, printed

SENTENCES = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]


def fused(graph, **options):
    model = gf.build_model(graph, **options)
    gf.solve(model)
    return gf.realize(graph, model)


def node_of(graph, form):
    return next(node for node, word in graph.nodes(data="form") if word == form)


def test_forms_labels_and_weights_are_enough():
    graph = bohr()
    before = graph.copy()
    fusion = fused(graph, keep=["old"])
    assert fusion.text.rstrip(".") == "Bohr studied physics in old Copenhagen"
    assert fusion.verify()
    assert nx.utils.graphs_equal(graph, before)


def test_attributes_that_name_absent_sources_are_completed():
    graph = bohr(lang="en", task="fuse", mode="union", meta={})
    for _, data in graph.nodes(data=True):
        data.update(lemma=data.setdefault("form", ""), upos="X", entity="", sources=(0, 1))
    for *_, label, data in graph.edges(keys=True, data=True):
        data.update(relation=label.partition(":")[0], sources=(1,), variants=())
    graph.edges[2, 5, "obl:in"]["weight"] = -100
    fusion = fused(graph)
    assert printed(fusion) == {"bohr", "studied", "physics"}
    assert fusion.coverage == (0.5,)


def test_a_made_up_source_is_one_tree_even_if_the_graph_has_cycles():
    edges = [(0, 1, "root", 1), (0, 2, "root", 0), (1, 2, "x", 1), (2, 1, "x", 1), (3, 4, "x", 1)]
    (sentence,) = bare_fusion(hand_made("a b c d", edges)).graph.graph["sentences"]
    arcs = [(-1 if token.head is None else token.head, token.index) for token in sentence.tokens]
    assert nx.is_arborescence(nx.DiGraph(arcs))


def test_a_removed_node_is_gone():
    graph = gf.build_graph(SENTENCES)
    graph.remove_node(node_of(graph, "physics"))
    assert fused(graph).text == "Bohr studied mathematics in Copenhagen."


def test_a_changed_weight_counts():
    graph = gf.build_graph(SENTENCES)
    for *_, data in graph.in_edges(node_of(graph, "Copenhagen"), data=True):
        data["weight"] = -100
    assert "Copenhagen" not in fused(graph).text


def test_an_added_word_is_printed():
    graph = gf.build_graph(SENTENCES[1:])
    graph.add_node(99, form="passion", upos="NOUN")
    graph.add_edge(node_of(graph, "studied"), 99, "obl:with", marker="with", weight=50)
    fusion = fused(graph)
    assert fusion.text == "Bohr studied mathematics with passion."
    assert fusion.verify()


def test_an_added_edge_uses_the_wording_that_its_word_has():
    graph = gf.build_graph(["The old man fed a dog."])
    graph.add_edge(node_of(graph, "dog"), node_of(graph, "old"), "amod", weight=50)
    fusion = bare_fusion(graph)
    assert fusion.graph.edges[node_of(graph, "dog"), node_of(graph, "old"), "amod"]["kept"]
    assert fusion.text == "The man fed an old dog."
    assert len(fusion.coverage) == 1


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda graph: graph.graph.pop("root"), '"root"] must be a node'),
        (lambda graph: graph.remove_edge(0, 2), "no edge leaves the root"),
        (lambda graph: graph.graph.update(mode="all"), "choose from union"),
        (lambda graph: graph.graph.update(sentences=["Bohr"]), "graphfuse.parse"),
        (lambda graph: graph.add_node("x", form="x"), "node 'x' must be an int"),
        (lambda graph: graph.add_edge(2, 9, "obj", weight=1), "node 9 has no `form`"),
        (lambda graph: graph.add_edge(1, 3, weight=1), r"\(1, 3, 0\) has no label"),
        (lambda graph: graph.add_edge(1, 0, "x", weight=1), "leads to the root"),
        (lambda graph: graph.add_edge(1, 1, "x", weight=1), "its own head"),
        (lambda graph: graph.add_edge(1, 3, "x"), "finite number"),
        (lambda graph: graph.add_edge(1, 3, "x", weight=math.nan), "finite number"),
        (lambda graph: graph.add_edge(1, 3, "x", weight="1"), "finite number"),
        (lambda graph: graph.add_edge(1, 3, "x", weight=1, variants=[{}]), "dict in `variants`"),
    ],
)
def test_an_unusable_graph_is_refused_with_the_cause(edit, message):
    graph = bohr()
    edit(graph)
    with pytest.raises(gf.InputError, match=message):
        gf.build_model(graph)


def test_another_kind_of_graph_is_refused():
    with pytest.raises(gf.InputError, match="MultiDiGraph, not a DiGraph"):
        gf.build_model(nx.DiGraph(bohr()))
