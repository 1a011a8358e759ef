import pyomo.core as pyo
import pytest
from hypothesis import given
from hypothesis import strategies as st

import graphfuse as gf
from graphfuse.learning import decoder as decoding
from support.graphs import bare_model, bohr, printed, small_graphs, trees
from support.sentences import gold

SNEEZE = gold(
    "Bohr/PROPN/2/nsubj sneezed/VERB/0/root/sneeze/VerbForm=Fin on/ADP/4/case Monday/PROPN/2/obl "
    "./PUNCT/2/punct"
)


@given(small_graphs(), st.sampled_from(["flow", "cuts"]))
def test_each_term_gets_the_best_tree_and_takes_the_place_of_the_last(graph, formulation):
    model = bare_model(graph, formulation=formulation)
    decoder, every = gf.Decoder(model), list(trees(graph))
    for reward in (2, -1.5, 0):
        best = max(score + reward * words + 7 for score, words, _ in every)
        assert decoder.solve(reward * model.length + 7).objective == pytest.approx(best)
        assert pyo.value(model.objective) == pytest.approx(best)


def test_the_model_is_compiled_again_only_when_it_has_grown(monkeypatch):
    compiled = []
    compile_model = decoding.compile_model
    monkeypatch.setattr(decoding, "compile_model", lambda m: compiled.append(m) or compile_model(m))
    model = bare_model(bohr())
    decoder = gf.Decoder(model)
    for reward in (0, 9):
        decoder.solve(reward * model.node[5])
    assert (len(compiled), "copenhagen" in printed(gf.realize(bohr(), model))) == (1, True)
    model.no_place = pyo.Constraint(expr=model.node[5] == 0)
    decoder.solve(9 * model.node[5])
    assert (len(compiled), "copenhagen" in printed(gf.realize(bohr(), model))) == (2, False)


def test_the_order_and_the_explanation_follow_the_term():
    graph = gf.build_graph([SNEEZE], task="compress", weights="zero")
    model = gf.build_model(graph, order=True, tie_break=False)
    gf.Decoder(model).solve(3 * model.follows[(0, 3), (0, 0)])
    fusion = gf.realize(graph, model)
    assert (fusion.text, fusion.why("Monday").cost) == ("On Monday Bohr sneezed.", 3)


def test_a_limit_gives_way_as_it_does_for_solve():
    model = bare_model(bohr(), min_words=9, closest=True)
    decoder = gf.Decoder(model)
    for _ in range(2):
        decoder.solve(-9 * model.length)
        fusion = gf.realize(bohr(), model)
        assert (fusion.status, len(printed(fusion))) == ("closest", 6)


def test_what_it_cannot_solve_is_refused():
    model = bare_model(bohr())
    with pytest.raises(gf.InputError, match="linear"):
        gf.Decoder(model).solve(model.node[1] * model.node[3])
    with pytest.raises(gf.InputError, match="not a variable of"):
        gf.Decoder(model).solve(bare_model(bohr()).node[1])
    with pytest.raises(gf.OptionError, match="max_words"):
        gf.Decoder(model, max_words=3)
    model.part = pyo.Block()
    with pytest.raises(gf.InputError, match="whole model"):
        gf.Decoder(bare_model(bohr(), block=model.part))
