import json
from contextlib import suppress

import pyomo.core as pyo
import pytest

import graphfuse as gf
from graphfuse.evaluation.ablation import ablate_constraints
from graphfuse.evaluation.data import load_items
from support.batches import write_rows

ROWS = [
    {
        "id": "bohr",
        "sentences": ["Bohr studied physics in Copenhagen.", "Bohr studied physics."],
        "references": ["Bohr studied physics in Copenhagen."],
    },
    {
        "id": "science",
        "sentences": ["He studied physics.", "He studied sciences."],
        "references": ["He studied physics."],
    },
]
PLUGIN = """
import graphfuse as gf

@gf.constraint
def no_places(model, graph):
    for word, data in graph.nodes(data=True):
        if data["entity"] == "GPE":
            yield model.node[word] == 0
"""


@pytest.fixture
def ablate(cli, tmp_path):
    def run(*options, rows=ROWS):
        (tmp_path / "rules.py").write_text(PLUGIN)
        data = write_rows(tmp_path / "data.jsonl", rows)
        return cli(
            "evaluate", "--ablate", "--input", data, "--plugin", tmp_path / "rules.py", *options
        )

    return run


@pytest.mark.parametrize("options", [{"drop": ["Bohr"], "max_words": 4}, {"mode": "filippova"}])
def test_the_changes_are_those_of_running_without_each_constraint(options):
    def text(row, *without):
        with suppress(gf.InfeasibleError):
            return gf.fuse(row["sentences"], without=without, **options).text

    found = ablate_constraints(load_items(ROWS), samples=0, **options)
    assert any(found.changes.values())
    for rule, changes in found.changes.items():
        pairs = [(row["id"], text(row), text(row, rule)) for row in ROWS]
        expected = [(name, before, after) for name, before, after in pairs if before != after]
        assert [(each.id, each.before, each.after) for each in changes] == expected


def test_a_plugins_rule_is_ablated_and_scored(ablate):
    code, out, _ = ablate("--format", "json")
    found = json.loads(out)
    assert code == 0
    assert found["changes"]["no_places"] == [
        {"id": "bohr", "before": "Bohr studied physics.", "after": ROWS[0]["references"][0]}
    ]
    with_all, without = (found["evaluation"]["scores"][n] for n in ("all constraints", "no_places"))
    assert without["rouge1"]["value"] - with_all["rouge1"]["value"] == pytest.approx(25 / 2)


def test_a_rule_that_only_fixes_variables_is_ablated_too():
    @gf.constraint
    def no_copenhagen(model, graph):
        for word, lemma in graph.nodes(data="lemma"):
            if lemma == "Copenhagen":
                model.node[word].fix(0)
        yield from ()

    found = ablate_constraints(load_items(ROWS[:1]), constraints=[no_copenhagen], samples=0)
    assert [change.before for change in found.changes["no_copenhagen"]] == ["Bohr studied physics."]


def test_an_item_that_one_rule_makes_infeasible_shows_under_that_rule(ablate):
    rows = [{"sentences": ["Bohr studied physics in Copenhagen."]}]
    code, out, _ = ablate("--keep", "Copenhagen", rows=rows)
    lines = [line.split() for line in out.splitlines()]
    assert code == 0
    assert ["(none)", "0", "1"] in lines
    assert ["no_places", "1", "0"] in lines
    assert ["no_places", "with", "(failed)"] in lines


def test_groups_cannot_be_compressed(ablate):
    code, _, err = ablate("--task", "compress")
    assert code == 2
    assert "'bohr', 'science'" in err


@pytest.mark.parametrize("declared", [True, False])
def test_a_rule_whose_variables_another_uses_costs_one_row_at_most(declared):
    @gf.constraint
    def count_words(model, graph):
        model.count = pyo.Var()
        yield model.count == model.length

    @gf.constraint(requires=[count_words] * declared)
    def few_words(model, graph):
        yield model.count <= 3

    rules = ["count_words", "few_words"]
    found = ablate_constraints(
        load_items(ROWS), rules=rules, constraints=[count_words, few_words], samples=0
    )
    assert [rule for rule, changes in found.changes.items() if changes] == rules[not declared :]
    assert list(found.errors) == rules[: not declared]
    assert ("without count_words: constraint 'few_words' failed" in str(found)) != declared


def test_only_the_chosen_rules_are_tried(ablate):
    assert list(json.loads(ablate("--rules", "no_places", "--format", "json").out)["changes"]) == [
        "no_places"
    ]
    assert "did you mean 'no_places'" in ablate("--rules", "no_place").err
