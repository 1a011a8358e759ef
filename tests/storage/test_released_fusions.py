"""Fusions that release 0.1.0 saved, with only their indentation removed."""

import json
from pathlib import Path

import pytest

import graphfuse as gf

FOLDER = Path(__file__).parent / "samples" / "fusions-1"
PRINTED = {
    "joins": "The police arrested the man, who had robbed a bank.",
    "conflict": "The storm killed 5 people in Ohio and may reach Texas if it turns.",
    "german": "Marie Curie wurde 1867 geboren und studierte im Winter Physik.",
    "chinese": "代表团已经抵达北京，并且没有会见记者。",
    "gist": "The tired driver hit two parked cars near the old bridge.",
    "filippova": "Bohr studied chemistry.",
}

each_sample = pytest.mark.parametrize("name", PRINTED)


def leaves(value, path=()):
    """Each scalar of a JSON value, with the keys and indices that lead to it."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


@each_sample
def test_it_opens_and_verifies(name):
    fusion = gf.load_fusion(FOLDER / f"{name}.json")
    assert fusion.text == PRINTED[name]
    assert fusion.verify()


@each_sample
def test_its_graph_is_solved_to_the_same_sentence(name):
    graph = gf.load_graph(FOLDER / f"{name}.json")
    model = gf.build_model(graph)
    gf.solve(model)
    assert gf.realize(graph, model).text == PRINTED[name]


@each_sample
def test_saving_it_again_loses_nothing(name, tmp_path):
    old, new = FOLDER / f"{name}.json", tmp_path / "new.json"
    gf.save(gf.load_fusion(old), new)
    before, after = (set(leaves(json.loads(path.read_bytes()))) for path in (old, new))
    assert before - after <= {(("version",), 1)}


def test_conflicts_and_alternatives_come_back():
    fusion = gf.load_fusion(FOLDER / "conflict.json")
    assert [(each.kind, each.values) for each in fusion.conflicts] == [("number", ("3", "5"))]
    assert [other.text for other in fusion.alternatives] == [
        "The storm may reach Texas if it turns and killed 5 people in Ohio."
    ]


def test_stored_bonds_still_bind():
    model = gf.build_model(
        graph := gf.load_graph(FOLDER / "conflict.json"), keep="Texas", drop="if"
    )
    gf.solve(model)
    with pytest.raises(gf.InfeasibleError, match="conditions"):
        gf.realize(graph, model)
