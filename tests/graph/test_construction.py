import os
import pickle
import subprocess
import sys

import networkx as nx
import pytest

import graphfuse as gf
from support.sentences import edges, gold, group, run

BOHR = group(
    "Niels Bohr studied physics in Copenhagen. + Bohr studied mathematics. "
    "+ Bohr was a Danish physicist. + The committee honoured Bohr in 1922."
)
FUSE_MODES = ["union", "intersection", "filippova"]

DESCRIBE_GRAPHS = f"""
import pickle, sys
import graphfuse as gf
sentences = pickle.load(sys.stdin.buffer)
for mode in {FUSE_MODES}:
    fusion = gf.fuse(sentences, mode=mode)
    print(fusion.text, fusion.graph.nodes.data(), fusion.graph.edges.data(keys=True))
"""


def joins(inputs, **options):
    graph = gf.build_graph(group(inputs), **options)
    variants = (each for *_, own in graph.edges(data="variants") for each in own)
    return {each.kind for each in variants if each.connectives and each.governor is None}


@pytest.mark.parametrize("mode", FUSE_MODES)
def test_the_graph_is_a_plain_multidigraph_with_the_promised_attributes(mode):
    graph = gf.build_graph(BOHR, mode=mode, meta={"topic": "Bohr"})
    assert type(graph) is nx.MultiDiGraph
    promised = {"lang": "en", "task": "fuse", "mode": mode, "meta": {"topic": "Bohr"}}
    assert {key: graph.graph[key] for key in promised} == promised
    assert nx.descendants(graph, graph.graph["root"]) == set(graph) - {graph.graph["root"]}
    for node, data in graph.nodes(data=True):
        assert type(node) is int
        assert data.keys() >= {"form", "lemma", "upos", "entity", "sources"}
    for _, _, label, data in graph.edges(keys=True, data=True):
        assert data.keys() >= {"relation", "marker", "weight", "sources", "variants"}
        assert label.partition(":")[0] == data["relation"].partition(":")[0]
        assert "kept" not in data


def test_a_shared_edge_has_a_variant_for_each_source():
    graph = gf.build_graph(["Ann slept in a tent.", "Ann slept in the tent."])
    [edge] = [data for *_, label, data in graph.edges(keys=True, data=True) if label == "obl:in"]
    assert (edge["relation"], edge["marker"], edge["sources"]) == ("obl", "in", (0, 1))
    assert [([t.form for t in v.tokens], v.words) for v in edge["variants"]] == [
        (["in", "a", "tent"], 3),
        (["in", "the", "tent"], 3),
    ]


def test_the_result_is_the_same_in_every_process():
    def described(hash_seed):
        return subprocess.check_output(
            [sys.executable, "-c", DESCRIBE_GRAPHS],
            input=pickle.dumps(gf.parse(BOHR)),
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )

    assert described("1") == described("2")


@pytest.mark.parametrize(
    ("inputs", "kinds"),
    [
        ("It rained in Paris. + The match began.", {"clause"}),
        (
            "The plane crashed. + The plane was carrying 100 passengers.",
            {"clause", "shared_subject", "relative"},
        ),
        ("The police arrested the man. + The man had robbed a bank.", {"clause", "relative"}),
        (
            "Bohr was a physicist. + Bohr won the prize.",
            {"clause", "shared_subject", "apposition"},
        ),
        ("Bohr studied physics. + Bohr studied mathematics.", {"clause", "shared_subject"}),
        ("Who won the race? + It rained in Paris.", {"clause"}),
    ],
)
def test_a_union_offers_the_joins_that_the_clauses_allow(inputs, kinds):
    assert joins(inputs) == kinds


@pytest.mark.parametrize("mode", ["intersection", "filippova"])
def test_other_modes_offer_no_joins(mode):
    assert joins(" + ".join(BOHR), mode=mode) == set()


def test_a_join_has_no_source_and_says_what_it_adds_and_supplies():
    graph = gf.build_graph(["The plane crashed.", "The plane burned."])
    assert {"crashed conj:and burned", "burned conj:and crashed"} <= edges(graph)
    for *_, data in graph.edges(data=True):
        if data["relation"] == "conj":
            [variant] = (each for each in data["variants"] if each.kind == "shared_subject")
            assert data["sources"] == ()
            assert (variant.connectives, variant.supplies, variant.words) == (
                ("and",), ("nsubj",), 2,
            )  # fmt: skip


@pytest.fixture
def recursion_limit():
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(450)
    yield 450
    sys.setrecursionlimit(usual)


@pytest.mark.parametrize("options", [{}, {"mode": "filippova", "without": ["tree_size"]}], ids=str)
def test_a_tree_deeper_than_the_recursion_limit_is_fused(options, recursion_limit):
    depth = recursion_limit + 50
    chain = gold(
        "See/VERB/0/root w1/NOUN/1/obj "
        + " ".join(f"w{at}/NOUN/{at}/nmod" for at in range(2, depth))
    )
    limits = gf.Limits(max_sentence_words=depth)
    assert run([chain, chain], limits=limits, min_words=depth, **options).text == chain.text
