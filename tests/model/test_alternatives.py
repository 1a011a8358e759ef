import pytest

import graphfuse as gf
from graphfuse.alternatives import realize_best
from graphfuse.handmade.validation import checked
from support.graphs import bare_model, bohr, trees

BOHR = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]


def best(count, **options):
    model = bare_model(bohr())
    gf.solve(model)
    return realize_best(bohr(), model, n_best=count, **options)


def test_asking_for_many_gives_every_tree_in_order():
    fusion = best(100)
    scores = sorted((score for score, _, _ in trees(checked(bohr()))), reverse=True)
    assert [each.objective for each in (fusion, *fusion.alternatives)] == scores
    assert len({each.text for each in (fusion, *fusion.alternatives)}) == len(scores)
    assert all(each.verify() for each in fusion.alternatives)


def test_the_model_still_holds_the_best_and_no_extra_rows():
    model = best(4).model
    assert model.score() == 4.25
    assert model.nconstraints() == bare_model(bohr()).nconstraints()


def test_the_same_words_from_another_input_are_no_alternative():
    sentence = "The old committee finally approved the new budget for rural schools on Monday."
    fusion = gf.fuse([sentence] * 3, n_best=5, time_limit=20)
    assert len({each.text for each in (fusion, *fusion.alternatives)}) == 5


def test_a_reranker_chooses_among_the_best():
    plain = gf.fuse(BOHR, n_best=4)
    texts = [each.text for each in (plain, *plain.alternatives)]
    fusion = gf.fuse(BOHR, n_best=4, rerank=lambda candidate: -len(candidate.text))
    assert [each.text for each in (fusion, *fusion.alternatives)] == sorted(texts, key=len)


def test_a_failing_reranker_is_named():
    def fluency(fusion):
        return fusion.fluency

    with pytest.raises(gf.PluginError, match=r"reranker 'fluency' failed at .*line \d+"):
        best(2, rerank=fluency)


def test_n_best_must_be_positive():
    with pytest.raises(gf.OptionError, match="n_best"):
        best(0)


def test_a_reranker_has_a_choice_without_n_best():
    assert len(gf.fuse(BOHR, rerank=lambda each: -len(each.text)).text) < len(gf.fuse(BOHR).text)
