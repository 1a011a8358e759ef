import pytest
from hypothesis import given
from hypothesis import strategies as st

import graphfuse as gf
from support.graphs import bare_model, small_graphs, trees

BOHR = "Bohr studied physics in Copenhagen."


@given(small_graphs(), st.integers(1, 6))
def test_the_best_of_the_nearest_trees_is_chosen(graph, words):
    distance, loss = min((abs(count - words), -score) for score, count, _ in trees(graph))
    model = bare_model(graph, min_words=words, max_words=words, closest=True)
    assert gf.solve(model).objective <= -loss + 1e-9
    assert abs(model.length() - words) == distance
    assert (gf.realize(graph, model).status == "closest") == bool(distance)


def test_the_error_mentions_closest_and_closest_answers(cli, tmp_path):
    with pytest.raises(gf.InfeasibleError, match="closest=True"):
        gf.compress(BOHR, max_words=1)
    fusion = gf.compress(BOHR, max_words=1, closest=True)
    assert (fusion.text, fusion.status) == ("Bohr studied physics.", "closest")
    assert fusion.verify()
    gf.save(fusion, tmp_path / "fusion.json")
    assert gf.load_fusion(tmp_path / "fusion.json").status == "closest"
    assert cli("compress", BOHR, "--rate", 0.2, "--closest").out == "Bohr studied physics.\n"


def test_a_clash_that_no_length_causes_is_still_an_error():
    with pytest.raises(gf.InfeasibleError) as caught:
        gf.compress(BOHR, max_words=1, closest=True, keep=["Bohr"], drop=["Bohr"])
    assert "max_words" not in caught.value.rules
