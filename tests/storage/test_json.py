import json
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest

import graphfuse as gf
from graphfuse.storage import migrations
from support.graphs import bare_fusion, bohr, hand_made, printed

SAMPLES = Path(__file__).parent / "samples"
STORM = ["The storm killed 3 people.", "The storm killed 5 people in Ohio."]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saved.json"


def stored_part(graph):
    """The source trees are objects of the program, which a file does not hold."""
    copy = graph.copy()
    copy.graph.pop("trees", None)
    return copy


def test_a_fusion_comes_back_whole(path):
    fusion = gf.fuse(STORM, n_best=2, meta={"topic": "Stürme"})
    gf.save(fusion, path)
    loaded = gf.load_fusion(path)
    for name in ("text", "words", "status", "objective", "coverage", "conflicts"):
        assert getattr(loaded, name) == getattr(fusion, name)
    assert loaded.conflicts
    assert nx.utils.graphs_equal(loaded.graph, stored_part(fusion.graph_with_reasons()))
    assert [other.text for other in loaded.alternatives] == [fusion.alternatives[0].text]
    assert loaded.verify()
    with pytest.raises(gf.InputError, match="no model"):
        loaded.why("Ohio")


def test_a_graph_comes_back_and_gives_the_same_sentence(path):
    graph = gf.build_graph(STORM)
    graph.nodes[1]["note"] = "my own"
    gf.save(graph, path)
    loaded = gf.load_graph(path)
    assert nx.utils.graphs_equal(loaded, stored_part(graph))
    model = gf.build_model(loaded)
    gf.solve(model)
    assert gf.realize(loaded, model).text == gf.fuse(STORM).text


def test_a_saved_fusion_is_drawn_with_no_parser_or_solver():
    script = (
        "import sys; sys.modules.update(spacy=None, highspy=None); import graphfuse;"
        "axes = graphfuse.load_fusion(sys.argv[1]).draw();"
        "print(*(text.get_text() for text in axes.texts))"
    )
    command = [sys.executable, "-c", script, SAMPLES / "fusion-1.json"]
    assert "physics" in subprocess.check_output(command, text=True)


def by_hand():
    return {
        "format": "graphfuse-graph",
        "version": 1,
        "graph": {
            "attributes": {"root": 0},
            "nodes": [{"id": 0}, {"id": 1, "form": "Bären"}, {"id": 2, "form": "brummen"}],
            "edges": [
                {"head": 0, "node": 2, "label": "root", "weight": 1},
                {"head": 2, "node": 1, "label": "nsubj", "weight": 1},
            ],
        },
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_written_by_hand_is_solved(path, encoding):
    path.write_text(json.dumps(by_hand(), ensure_ascii=False, indent=1), encoding, newline="\r\n")
    assert printed(bare_fusion(gf.load_graph(path))) == {"bären", "brummen"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 99', "version 99.*upgrade"),
        ('"version": 1', '"version": true', "version True"),
        ("graphfuse-graph", "node-link", "not a graphfuse file"),
        ('"nodes": [', '"nodes": ', "line 1: not valid JSON"),
        ('"weight": 1}, ', '"weight": "much"}, ', r"edges\.0\.weight: .*number"),
        ('"weight": 1}, ', '"weight": NaN}, ', r"edges\.0\.weight: .*finite"),
        ('"id": 2', '"id": 1', "node 1 is listed 2 times"),
        ('"head": 2', '"head": 7', "names node 7"),
        ('"root": 0', '"root": 9', "must be a node"),
    ],
)
def test_a_faulty_file_is_refused_with_its_name_and_the_cause(path, old, new, message):
    path.write_text(json.dumps(by_hand()).replace(old, new))
    with pytest.raises(gf.InputError, match=rf"saved\.json.*{message}"):
        gf.load_graph(path)


@pytest.mark.parametrize("key", ["governor", "index", "about"])
def test_an_unknown_key_in_a_variant_token_or_conflict_is_refused(path, key):
    gf.save(gf.build_graph(STORM), path)
    text = path.read_text("utf-8").replace(f'"{key}":', f'"note": "mine", "{key}":', 1)
    path.write_text(text, "utf-8")
    with pytest.raises(gf.InputError, match=r"saved\.json: .*\.0\.note: unknown key"):
        gf.load_graph(path)


def test_a_misspelt_bond_is_refused(path):
    gf.save(gf.build_graph(STORM), path)
    path.write_text(path.read_text("utf-8").replace('"argument"', '"argumnet"'), "utf-8")
    with pytest.raises(gf.InputError, match=r"saved\.json: unknown reason 'argumnet'"):
        gf.load_graph(path)


def test_a_file_takes_the_steps_from_its_own_version_on(path, monkeypatch):
    def adding(letter):
        return lambda document: json.loads(json.dumps(document).replace("brumm", f"brumm{letter}"))

    monkeypatch.setitem(migrations.STEPS, migrations.GRAPH, [adding("a"), adding("b")])
    for version, form in enumerate(["brummbaen", "brummben", "brummen"], 1):
        path.write_text(json.dumps(by_hand() | {"version": version}))
        assert gf.load_graph(path).nodes[2]["form"] == form
    gf.save(gf.load_graph(path), path)
    assert json.loads(path.read_bytes())["version"] == 3


def test_a_graph_is_not_taken_for_a_fusion():
    with pytest.raises(gf.InputError, match="load_graph"):
        gf.load_fusion(SAMPLES / "graph-1.json")


def test_what_cannot_be_saved_leaves_the_old_file_alone(path):
    path.write_text("earlier work")
    with pytest.raises(gf.InputError, match="JSON cannot hold"):
        gf.save(bohr(meta={"when": object()}), path)
    with pytest.raises(gf.InputError, match="list of Conflict"):
        gf.save(bohr(conflicts=["none"]), path)
    assert path.read_text() == "earlier work"


def test_graphml_flattens_lists_and_none_and_keeps_text_as_text(tmp_path):
    words = ["<b>", "R&D", "猫", "bell\x07"]
    edges = [(0, 1, "root", 1), (1, 2, "a", 1), (1, 2, "b", 0.5), (1, 3, "a", -1), (1, 4, "a", 1)]
    fusion = bare_fusion(hand_made(" ".join(words), edges))
    gf.save(fusion, tmp_path / "graph.graphml")
    graph = nx.read_graphml(tmp_path / "graph.graphml", node_type=int)
    assert [graph.nodes[node]["form"] for node in range(1, 5)] == [*words[:3], "bell\ufffd"]
    assert {edge["label"]: edge["kept"] for edge in graph[1][2].values()} == {"a": True, "b": False}
    assert json.loads(graph.nodes[1]["sources"]) == [0]
    assert graph.graph["version"] == 1
