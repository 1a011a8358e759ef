"""A user's own constraints."""

import gc
import pickle

import pyomo.core as pyo
import pytest
from hypothesis import given

import graphfuse as gf
from graphfuse.model.selection import all_rules
from support.graphs import bare_fusion, bare_model, bohr, hand_made, printed, small_graphs, trees


@gf.constraint
def has_word(model, graph, *, form="Copenhagen"):
    yield sum(model.node[node] for node, word in graph.nodes(data="form") if word == form) >= 1


def test_a_rule_applies_only_where_it_is_passed():
    assert "copenhagen" in printed(bare_fusion(bohr(), constraints=[has_word]))
    assert "copenhagen" not in printed(bare_fusion(bohr()))
    assert "copenhagen" not in printed(
        bare_fusion(bohr(), constraints=[has_word], without=["has_word"])
    )


def test_parameters_are_bound_by_using_or_by_settings():
    assert "copenhagen" not in printed(
        bare_fusion(bohr(), constraints=[has_word.using(form="Bohr")])
    )
    fusion = bare_fusion(bohr(), constraints=[has_word], settings={"has_word.form": "Bohr"})
    assert "copenhagen" not in printed(fusion)


def test_a_rule_reads_meta_and_adds_variables():
    @gf.constraint
    def in_pairs(model, graph):
        model.pairs = pyo.Var(domain=pyo.NonNegativeIntegers)
        yield model.length == graph.graph["meta"]["step"] * model.pairs

    fusion = bare_fusion(bohr(meta={"step": 2}), constraints=[in_pairs])
    assert (len(printed(fusion)), fusion.model.pairs.value) == (6, 3)


def test_a_true_row_is_skipped_and_a_false_one_names_its_rule():
    @gf.constraint
    def keep_an_object(model, graph):
        objects = [model.edge[edge] for edge in graph.edges if edge[2] == "obj"]
        yield sum(objects) >= 0
        yield sum(objects) >= 1

    graph = hand_made("Run", [(0, 1, "root", 1)])
    model = bare_model(graph, constraints=[keep_an_object])
    assert len(model.keep_an_object) == 1
    assert gf.solve(model).status == "infeasible"
    with pytest.raises(gf.InfeasibleError, match="keep_an_object") as caught:
        gf.realize(graph, model)
    assert caught.value.rules == ("keep_an_object",)


@pytest.mark.parametrize(("penalty", "kept", "objective"), [(0.25, False, 4), (0.75, True, 3.75)])
def test_a_soft_rule_is_broken_when_that_is_cheaper(penalty, kept, objective):
    fusion = bare_fusion(bohr(), constraints=[has_word.using(penalty=penalty)])
    assert ("copenhagen" in printed(fusion), fusion.objective) == (kept, objective)


@given(small_graphs())
def test_a_soft_rule_pays_for_each_unit_by_which_a_row_is_broken(graph):
    @gf.constraint(penalty=0.75)
    def three_words(model, graph):
        yield model.length == 3
        yield pyo.inequality(2, model.length, 4)
        yield False

    best = max(
        score - 0.75 * (abs(words - 3) + max(0, 2 - words, words - 4) + 1)
        for score, words, _ in trees(graph)
    )
    assert gf.solve(bare_model(graph, constraints=[three_words])).objective == pytest.approx(best)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (lambda model: model.node[99] == 1, "KeyError: 99"),
        (lambda model: model.node[1], "must be a relation"),
        (lambda model: model.node[1] < 1, "use <= or >="),
        (lambda model: model.node[1] * model.node[3] == 0, "must be linear"),
    ],
)
def test_a_faulty_rule_is_reported_with_its_name_and_line(row, message):
    def faulty(model, graph):
        yield True
        yield row(model)

    line = (row if "KeyError" in message else faulty).__code__.co_firstlineno
    line += 0 if "KeyError" in message else 2
    with pytest.raises(gf.PluginError, match=rf"'faulty'.*test_rules.py, line {line}:.*{message}"):
        gf.build_model(bohr(), constraints=[faulty])


def test_a_rule_that_forgets_to_yield_is_an_error():
    def returns(model, graph):
        return model.node[1] == 1

    with pytest.raises(gf.PluginError, match="must `yield`"):
        gf.build_model(bohr(), constraints=[returns])


def length(model, graph):
    yield model.node[1] == 1


def one_head(model, graph):
    yield model.node[1] == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"without": ["one_hed"]}, "unknown constraint 'one_hed'; choose from .*one_head"),
        ({"settings": {"nothing.x": 1}}, "unknown constraint 'nothing'"),
        ({"settings": {"one_head": 1}}, "RULE.PARAMETER"),
        ({"constraints": [has_word], "settings": {"has_word.from": 1}}, "choose from form"),
        ({"constraints": [has_word], "settings": {"has_word.penalty": "high"}}, "0 or more"),
        ({"constraints": [has_word, has_word]}, "two constraints are named 'has_word'"),
        ({"constraints": [one_head]}, "two constraints are named 'one_head'"),
        ({"constraints": [length]}, "rename that constraint"),
        ({"constraints": ["has_word"]}, "not a constraint"),
    ],
)
def test_unusable_rules_are_refused(options, message):
    with pytest.raises(gf.OptionError, match=message):
        gf.build_model(bohr(), **options)


def test_every_built_in_rule_has_a_family_and_a_formula():
    lacking = [r.name for r in all_rules().values() if r.family == "custom" or not r.formula]
    assert not lacking


def test_a_model_survives_pickling_and_cloning():
    model = bare_model(bohr(), constraints=[has_word])
    for copy in (pickle.loads(pickle.dumps(model)), model.clone()):
        copy.extra = pyo.Constraint(expr=copy.node[1] == 0)
        assert gf.solve(copy).objective == 1.75
    assert gf.solve(model).objective == 3.75


def shared_budget(words, **options):
    model = pyo.ConcreteModel()
    model.part = pyo.Block([0, 1])
    for part in model.part.values():
        bare_model(bohr(), block=part, **options)
    model.budget = pyo.Constraint(expr=sum(part.length for part in model.part.values()) <= words)
    model.total = pyo.Objective(
        expr=model.part[0].score + 3 * model.part[1].score, sense=pyo.maximize
    )
    gf.solve(model)
    return model


def test_blocks_share_a_word_budget():
    model = shared_budget(5)
    first, second = (gf.realize(bohr(), part) for part in model.part.values())
    assert (printed(first), first.objective) == ({"bohr", "studied"}, 3)
    assert printed(second) == {"bohr", "studied", "physics"}
    assert first.verify()
    assert first.why("physics").cost == 0.75


def test_a_clash_between_blocks_names_the_outer_row():
    model = shared_budget(3, keep=["Bohr"])
    with pytest.raises(gf.InfeasibleError, match=r"keep 'Bohr' in part\[0\]") as caught:
        gf.realize(bohr(), model.part[0])
    assert set(caught.value.rules) == {"part[0].keep", "part[1].keep", "budget"}


def test_a_fusion_outlives_the_name_of_its_outer_model():
    model = shared_budget(5)
    fusion = gf.realize(bohr(), model.part[0])
    del model
    gc.collect()
    assert fusion.verify()


def test_a_block_holds_one_fusion():
    model = shared_budget(5)
    with pytest.raises(gf.OptionError, match="already holds a fusion"):
        gf.build_model(bohr(), block=model.part[0])
