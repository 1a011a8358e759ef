"""Each name that an option of release 0.1.0 took is still taken."""

import json
from pathlib import Path

import pytest

import graphfuse as gf
import graphfuse_viz
from graphfuse.model.selection import default_rules

RELEASED = json.loads((Path(__file__).parent / "choices-0.1.0.json").read_bytes())
GROUP = ["Bohr studied physics.", "Bohr studied mathematics."]
TASKS = {
    "union": "fuse",
    "intersection": "fuse",
    "filippova": "fuse",
    "gist": "compress",
    "skeleton": "compress",
}


@pytest.fixture(scope="module")
def graphs():
    inputs = {"fuse": GROUP, "compress": GROUP[:1]}
    return {
        mode: gf.build_graph(inputs[task], task=task, mode=mode) for mode, task in TASKS.items()
    }


@pytest.mark.parametrize("name", RELEASED["rules"])
def test_a_rule_can_be_switched_off_softened_and_set(graphs, name):
    rule = RELEASED["rules"][name]
    graph, parameters = graphs[rule["mode"]], rule["parameters"]
    assert not hasattr(gf.build_model(graph, without=[name]), name)
    settings = {f"{name}.{key}": value for key, value in (parameters | {"penalty": 2}).items()}
    assert gf.solve(gf.build_model(graph, settings=settings)).status == "optimal"


@pytest.mark.parametrize("mode", TASKS)
def test_the_parameters_of_rules_keep_their_defaults(mode):
    for rule in default_rules(mode):
        released = RELEASED["rules"].get(rule.name)
        if released and released["mode"] == mode:
            assert released["parameters"].items() <= rule.parameters.items(), rule.name


@pytest.mark.parametrize("mode", TASKS)
def test_a_graph_names_its_mode(graphs, mode):
    assert (graphs[mode].graph["mode"], graphs[mode].graph["task"]) == (mode, TASKS[mode])


@pytest.mark.parametrize("name", RELEASED["transforms"])
def test_transform(name):
    assert gf.fuse(GROUP, without=[name]).verify()


@pytest.mark.parametrize("name", RELEASED["formulations"])
def test_formulation(name):
    assert gf.fuse(GROUP, formulation=name).verify()


@pytest.mark.parametrize("name", RELEASED["methods"])
def test_baseline(name):
    assert gf.run_baseline(name, GROUP[:1]).text


@pytest.mark.parametrize("name", RELEASED["views"])
def test_view(name):
    assert "physics" in graphfuse_viz.to_html(gf.fuse(GROUP).graph, view=name)
