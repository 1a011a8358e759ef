import pickle

import pyomo.core as pyo
import pytest

import graphfuse as gf
from graphfuse.alternatives import realize_best

BOHR = "Bohr studied physics in Copenhagen."
SEAMS = [
    ("en", ["On Monday, an old man, a baker, bought a huge apple in the U.S."]),
    ("en", ['However, the "new" plan (a draft) didn\'t cut costs, jobs, and taxes.']),
    ("en", ["Bohr studied [physics](https://example.org/physics) in old Copenhagen[3] in 1903."]),
    ("en", ["Bohr, a Dane, studied physics.", "Bohr studied an odd subject in 1903."]),
    ("de", ["Am Montag kaufte der Mann, der im Dorf wohnt, ein altes Haus."]),
    ("zh", ["昨天，苹果公司在北京发布了新的 iPhone 手机。"]),
]


def solved(graph, **options):
    model = gf.build_model(graph, **options)
    gf.solve(model)
    return model


@pytest.mark.parametrize(("lang", "inputs"), SEAMS)
def test_each_limit_gets_the_best_of_the_sentences_that_fit(lang, inputs):
    graph = gf.build_graph(inputs, lang=lang, task="fuse" if inputs[1:] else "compress")
    for *_, edge in graph.edges(data=True):
        edge.pop("budget", None)  # It would rank the sentences anew under a tight limit.
    best = realize_best(graph, solved(graph, max_chars=999), n_best=12)
    ranked = [best, *best.alternatives]
    for limit in {len(each.text) - spare for each in ranked for spare in (0, 1)}:
        if expected := next((each for each in ranked if len(each.text) <= limit), None):
            fusion = gf.realize(graph, solved(graph, max_chars=limit))
            assert fusion.text == expected.text
            assert pyo.value(fusion.model.characters) == len(fusion.text)
            assert fusion.verify()


def test_a_limit_that_nothing_meets_is_named_or_gives_way(cli):
    with pytest.raises(gf.InfeasibleError, match=r"max_chars=5.*closest=True"):
        gf.compress(BOHR, max_chars=5)
    fusion = gf.compress(BOHR, max_chars=5, closest=True)
    assert (fusion.text, fusion.status) == ("Bohr studied physics.", "closest")
    assert cli("compress", BOHR, "--max-chars", 21).out == "Bohr studied physics.\n"
    with pytest.raises(gf.OptionError, match="max_chars must be a whole number"):
        gf.compress(BOHR, max_chars=0)


@pytest.mark.parametrize(
    "row",
    [
        lambda model: model.characters == 35,
        lambda model: model.characters >= 22,
        lambda model: model.length + 19 <= model.characters,
        lambda model: 2 * model.characters - model.length >= 40,
    ],
)
def test_a_rule_can_use_it_like_a_variable(row):
    def long_enough(model, graph):
        yield row(model)

    @gf.objective
    def brevity(model, graph):
        yield -model.characters

    fusion = gf.compress(BOHR, weights="zero", constraints=[long_enough, brevity])
    assert (fusion.text, round(fusion.objective)) == (BOHR, -35)


def test_it_can_be_read_where_nothing_used_it():
    model = pickle.loads(pickle.dumps(gf.compress(BOHR, max_words=3).model))
    assert pyo.value(model.characters) == 21
    assert model.component("spelling") is None


def test_blocks_share_a_budget_and_one_that_is_left_out_takes_none():
    graph = gf.build_graph([BOHR], task="compress")
    whole = pyo.ConcreteModel()
    whole.part = pyo.Block(range(2))
    parts = [gf.build_model(graph, block=whole.part[at], optional=True) for at in range(2)]
    whole.budget = pyo.Constraint(expr=sum(part.characters for part in parts) <= 41)
    whole.words = pyo.Objective(expr=sum(part.length for part in parts), sense=pyo.maximize)
    gf.solve(whole)
    assert sorted(pyo.value(part.characters) for part in parts) == [0, 35]
