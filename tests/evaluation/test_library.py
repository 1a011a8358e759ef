"""The shipped benchmark library, and the freezing of its models."""

import csv
import json
from collections import Counter
from dataclasses import replace

import pytest

import graphfuse as gf
from graphfuse.evaluation.library import FAMILIES, LIBRARY, Library
from graphfuse.evaluation.library.frozen import Programme, freeze, thaw
from graphfuse.evaluation.suite import suite_instances
from graphfuse.model.constraints.catalog import RULES
from graphfuse_solvers import compile_model
from graphfuse_solvers.bench import mps_instance
from graphfuse_solvers.bench.measuring import shape

SHIPPED = Library()
SMALLEST = [
    min((each for each in SHIPPED.entries if each.family == family), key=lambda e: e.nonzeros)
    for family in FAMILIES
]
by_name = pytest.mark.parametrize("entry", SMALLEST, ids=lambda entry: entry.name)


def model_of(entry, **options):
    return thaw(SHIPPED.graphs(entry), SHIPPED.programme(entry), **options)


def test_it_has_a_hundred_instances_in_five_megabytes():
    families = Counter(entry.family for entry in SHIPPED.entries)
    assert set(families) == set(FAMILIES) and min(families.values()) >= 10
    assert len({entry.name for entry in SHIPPED.entries}) == 100
    assert LIBRARY.stat().st_size <= 5e6


def test_no_word_of_a_corpus_is_in_it():
    for entry in SMALLEST:
        for graph in SHIPPED.graphs(entry):
            assert not any(map(str.islower, (each.text for each in graph.graph["sentences"])))
            assert not any(word["form"].islower() for _, word in graph.nodes(data=True))


@by_name
def test_an_instance_has_its_recorded_size_relaxation_and_optimum(entry):
    figures = shape(compile_model(model := model_of(entry)))
    assert (figures["columns"], figures["rows"]) == (entry.columns, entry.rows)
    assert figures["relaxation"] == pytest.approx(entry.relaxation, abs=1e-6)
    assert gf.solve(model).objective == pytest.approx(entry.best, abs=1e-6)


def test_formulations_differ_in_their_bounds_and_not_in_the_optimum():
    entry = SMALLEST[FAMILIES.index("filippova")]
    for formulation in ("degree", "mtz", "cuts"):
        model = model_of(entry, formulation=formulation)
        is_weak = shape(compile_model(model))["relaxation"] > 1.2 * entry.relaxation
        assert is_weak == (formulation == "degree")
        assert gf.solve(model).objective == pytest.approx(entry.best, abs=1e-6)


def test_a_changed_rule_leaves_an_instance_as_it_was(monkeypatch):
    def nothing_fits(model, graph, **_):
        yield False

    monkeypatch.setitem(RULES, "one_filler", replace(RULES["one_filler"], function=nothing_fits))
    entry = SMALLEST[0]
    assert gf.solve(gf.build_model(SHIPPED.graphs(entry)[0])).status == "infeasible"
    assert gf.solve(model_of(entry)).objective == pytest.approx(entry.best, abs=1e-6)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"max_words": 5},
        {"without": ["whole_phrases", "required_arguments"]},
        {"settings": {"one_source.penalty": 3.0}},
        {"constraints": [gf.objective(lambda model, graph: [-0.9 * model.length])]},
    ],
)
def test_a_frozen_model_takes_options_as_a_fresh_one_does(options):
    graph = gf.random_graph(4, words=8, vocabulary=14, seed=1)
    graphs, programme = freeze(gf.build_model(graph, max_words=9))
    thawed = thaw(graphs, Programme(*json.loads(json.dumps(programme))), **options)
    fresh = gf.build_model(graph, **{"max_words": 9} | options)
    assert gf.solve(thawed).objective == pytest.approx(gf.solve(fresh).objective, abs=1e-6)


def test_other_options_or_cycles_void_the_known_value():
    flow, degree, *_ = suite_instances("pairs", ["flow", "degree"], {}, "")
    limited = next(suite_instances("pairs", ["flow"], {"max_words": 9}, ""))
    assert flow.best and flow.proven and degree.best is None and limited.best is None


def test_a_family_is_exported_with_its_best_values(tmp_path, cli):
    assert cli("bench", "--suite", "pairs", "--export-mps", "--output-dir", tmp_path).code == 0
    with (tmp_path / "manifest.csv").open(encoding="utf-8") as file:
        records = {record["instance"]: record for record in csv.DictReader(file)}
    entry = SMALLEST[0]
    record = records[entry.name]
    assert float(record["relaxation_gap"]) == pytest.approx(entry.relaxation_gap, abs=1e-5)
    assert f"=opt= {entry.name}.flow {-entry.best}\n" in (tmp_path / "instances.solu").read_text()
    written = mps_instance(tmp_path / record["file"]).build()
    assert gf.solve(written).objective == pytest.approx(-entry.best, abs=1e-6)
