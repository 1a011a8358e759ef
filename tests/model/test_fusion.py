"""What a `Fusion` offers, and that `verify` notices tampering."""

from dataclasses import replace

import pyomo.core as pyo
import pytest

import graphfuse as gf
from graphfuse.graph.schema import Span
from support.graphs import bare_fusion, bare_model, bohr

BOHR = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]


def test_a_fusion_has_its_own_graph():
    graph = gf.build_graph(BOHR)
    model = gf.build_model(graph)
    result = gf.solve(model)
    fusion = gf.realize(graph, model)
    assert (fusion.status, fusion.objective, fusion.model) == ("optimal", result.objective, model)
    assert all("kept" in data for data in fusion.graph.edges.values())
    assert not any("kept" in data for data in graph.edges.values())


def test_coverage_is_the_share_kept_of_each_inputs_facts():
    assert gf.fuse(BOHR).coverage == (1, 1)
    assert gf.fuse(BOHR, drop=["Copenhagen"]).coverage == (3 / 4, 1)


def test_a_fusion_is_unchanged_when_its_model_is_solved_again():
    fusion = bare_fusion(bohr())
    fusion.model.variant[2, 5, "obl:in", 0].setlb(1)
    gf.solve(fusion.model)
    fusion.model.variant[2, 5, "obl:in", 0].setlb(0)
    assert "Copenhagen" in gf.realize(bohr(), fusion.model).text
    assert not fusion.why("Copenhagen").kept


def test_values_from_elsewhere_are_rounded_and_not_called_optimal():
    model = bare_model(bohr())
    for (_, node, _, _), variable in model.variant.items():
        variable.set_value(0.9999995 if node < 3 else -7e-7, skip_validation=True)
    fusion = gf.realize(bohr(), model)
    assert (fusion.text, fusion.status) == ("Bohr studied", "feasible")


def test_a_model_of_another_graph_is_refused():
    graph = bohr()
    model = bare_model(graph)
    gf.solve(model)
    graph.remove_node(3)
    with pytest.raises(gf.InputError, match="build it again"):
        gf.realize(graph, model)


def test_a_fusion_shows_itself():
    fusion = bare_fusion(bohr())
    assert "It depends on" in fusion._repr_html_()
    assert any("physics" in text.get_text() for text in fusion.draw().texts)


@pytest.mark.parametrize(
    ("sentences", "lang"),
    [
        (BOHR, "en"),
        (["The plane crashed into a hotel.", "The plane was carrying 100 passengers."], "en"),
        (["A dog barks.", "A cat barks loudly."], "en"),
        (["Curie wohnte im Haus.", "Curie wohnte 1891 in Paris."], "de"),
        (["蝴蝶飞走了。", "美丽的蝴蝶飞走了。"], "zh"),
    ],
)
def test_a_real_fusion_verifies_with_no_solver(sentences, lang, monkeypatch):
    fusion = gf.fuse(sentences, lang=lang)
    monkeypatch.delattr("graphfuse_solvers.solve")
    assert fusion.verify()


def with_word(fusion, at, **changes):
    words = list(fusion.words)
    words[at] = replace(words[at], **changes)
    return replace(fusion, words=tuple(words))


def with_edge(fusion, edge, chosen):
    fusion.graph.edges[edge].update(kept=chosen is not None, chosen=chosen)
    return fusion


def with_row(fusion):
    fusion.model.late = pyo.Constraint(expr=fusion.model.length <= 2)
    return fusion


@pytest.mark.parametrize(
    ("tamper", "message"),
    [
        (lambda f: replace(f, text="Bohr studied law"), "do not spell the text"),
        (lambda f: with_word(f, 0, sources=(Span(0, 5, 12),)), "'Bohr' does not come from"),
        (lambda f: with_word(f, 0, sources=(Span(7, 0, 4),)), "'Bohr' does not come from"),
        (lambda f: with_word(f, 0, sources=()), "'Bohr' has no source"),
        (lambda f: with_edge(f, (2, 3, "obj"), None), "'physics' belongs to no kept edge"),
        (lambda f: with_edge(f, (2, 1, "nsubj"), None), "keep 'Bohr' is broken"),
        (lambda f: with_edge(f, (5, 4, "amod"), 0), "not a tree.*'old' is kept but not printed"),
        (with_row, "late is broken"),
    ],
)
def test_verify_notices_tampering(tamper, message):
    with pytest.raises(gf.VerificationError, match=message):
        tamper(bare_fusion(bohr(), keep="Bohr")).verify()
