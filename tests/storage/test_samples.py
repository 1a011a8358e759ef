"""A file of each version of each stored format. A sample is never written again."""

import json
import shutil
from pathlib import Path

import networkx as nx
import pytest

import graphfuse as gf
from graphfuse.evaluation.ratings.study import read_key
from graphfuse.lexicon import IndexedLexicon
from graphfuse.scoring.statistics import Statistics
from graphfuse.scoring.trigrams import Trigrams
from graphfuse.scoring.weight_files import load_weights
from graphfuse.tables import VERSIONS
from graphfuse_solvers.bench.results import resume_results
from support.batches import read_rows, write_rows
from support.graphs import bare_fusion, printed

SAMPLES = Path(__file__).parent / "samples"
ITEMS = [
    {"id": "bohr", "sentences": ["Bohr studied physics.", "Bohr studied mathematics."]},
    {"id": "fire", "sentences": ["3 people died.", "5 people died."]},
    {"id": "dogs", "sentences": ["Dogs bark."]},
]
# The weights, the statistics and the transducer were trained on sentences of this pattern.
SENTENCE = "Bohr taught modern law on Friday."


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def solved(graph):
    model = gf.build_model(graph)
    gf.solve(model)
    return gf.realize(graph, model)


def keys(value):
    """Every path of keys in a JSON value."""
    if isinstance(value, dict):
        return {(key, *path) for key, inner in value.items() for path in {(), *keys(inner)}}
    return set().union(*map(keys, value)) if isinstance(value, list) else set()


def test_the_manual_names_each_sample():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    assert [path.name for path in SAMPLES.iterdir() if f"`{path.name}`" not in manual] == []


@pytest.mark.parametrize("kind", ["lexicon", "statistics", "transducer", "weights"])
def test_each_version_of_a_trained_file_has_a_sample(kind):
    expected = [f"{kind}-{version}.zip" for version in range(1, VERSIONS[kind] + 1)]
    assert sorted(path.name for path in SAMPLES.glob(f"{kind}-*")) == expected


def test_fusion():
    fusion = gf.load_fusion(SAMPLES / "fusion-1.json")
    assert fusion.text == "Bohr studied physics and mathematics."
    assert fusion.words[0].sources == ((0, 0, 4), (1, 0, 4))
    assert fusion.verify()


def test_fusion_of_version_2():
    fusion = gf.load_fusion(SAMPLES / "fusion-2.json")
    assert [(each.text, each.reason) for each in fusion.omitted] == [("11", "conflict")]
    assert fusion.verify()
    assert solved(fusion.graph).text == fusion.text


def test_graph_of_version_2():
    graph = gf.load_graph(SAMPLES / "graph-2.json")
    assert solved(graph).text == "Ruiz, 54, resigned on Friday."


@pytest.mark.parametrize("name", ["fusion-1.json", "graph-1.json"])
def test_graph(name):
    assert "bohr" in printed(bare_fusion(gf.load_graph(SAMPLES / name), keep="Bohr"))


def test_graphml(tmp_path):
    gf.save(gf.fuse(["Dogs bark."]), tmp_path / "new.graphml")
    old, new = map(nx.read_graphml, [SAMPLES / "graph-1.graphml", tmp_path / "new.graphml"])
    assert old.graph["version"] == new.graph["version"]
    assert keys(nx.node_link_data(old)) <= keys(nx.node_link_data(new))


def test_name_map(tmp_path):
    path = gf.write_model(gf.fuse(["Dogs bark."]).model, tmp_path / "model.lp")
    old, new = json.loads(sample("names-1.json")), json.loads(path.read_bytes())
    assert (old.keys(), old["version"]) == (new.keys(), new["version"])
    assert sorted(old["words"].values()) == sorted(new["words"].values())


@pytest.mark.parametrize("name", ["rows-1.jsonl", "rows-2.jsonl"])
def test_rows_keep_their_keys_and_are_resumed(cli, tmp_path, name):
    fuse = ["fuse", "--input", write_rows(tmp_path / "in.jsonl", ITEMS * 2), "--min-words", 3]
    output = shutil.copy(SAMPLES / name, tmp_path)
    assert cli(*fuse, "--output", output, "--resume").err.endswith("2 of 6 items failed\n")
    rows = read_rows(Path(output).read_text(encoding="utf-8"))
    assert rows[:3] == read_rows(sample(name))
    assert keys(rows[:3]) <= keys(rows[3:]) == keys(read_rows(sample("rows-2.jsonl")))


def test_weights():
    [chances] = load_weights(SAMPLES / "weights-1.zip").predict([{"bias": 1.0}])
    assert chances == pytest.approx((0.4323, 0.4226), abs=1e-4)
    for name in ("weights-1.zip", "weights-2.zip"):
        assert gf.compress(SENTENCE, weights=SAMPLES / name).text == "Bohr taught law."


def test_statistics():
    path = SAMPLES / "statistics-1.zip"
    assert Statistics.load(path).label_probability("obj", "study", "VERB") > 0.99
    assert Statistics.load(path).information("physics") == pytest.approx(2.027, abs=1e-3)
    assert Trigrams.load(path).log_probability(["Bohr", "studied"]) == pytest.approx(-4.734, 1e-3)


def test_lexicon():
    lexicon = IndexedLexicon(SAMPLES / "lexicon-1.zip")
    assert lexicon.synonyms("car", "NOUN") == {"automobile"}
    assert lexicon.is_hyponym("cars", "vehicle")
    assert lexicon.is_meronym("wheel", "car")


def test_lexicon_of_version_2():
    lexicon = IndexedLexicon(SAMPLES / "lexicon-2.zip")
    assert lexicon.is_hyponym("cars", "vehicle")
    assert lexicon.are_opposites("buy", "sell", "VERB")
    assert "resignation" in lexicon.derivations("resign")
    assert lexicon.category("car", "NOUN") == "noun.artifact"


def test_groups_keep_their_keys_and_are_fused(cli, tmp_path):
    (tmp_path / "a.txt").write_text("Dogs bark.")
    assert keys(read_rows(sample("groups-1.jsonl"))) <= keys(
        read_rows(cli("group", tmp_path / "a.txt").out)
    )
    assert cli("fuse", "--input", SAMPLES / "groups-1.jsonl").out == "Dogs bark.\nCats sleep.\n"


def test_transducer():
    options = {"transducer": SAMPLES / "transducer-1.zip", "max_words": 3}
    assert gf.run_baseline("transducer", [SENTENCE], **options).text == "Bohr taught law."


def test_benchmark_run(tmp_path):
    [row] = resume_results(Path(shutil.copy(SAMPLES / "results-1.csv", tmp_path)))
    assert (row.key, row.status, row.columns) == (("bohr-1", "mtz", "highs", "", 1), "optimal", 15)
    tuned, stock = resume_results(SAMPLES / "results-2.csv")
    assert (tuned.settings, tuned.seed, stock.settings, stock.seed) == ("tuned", 0, "stock", None)


def test_evaluation_report():
    items = [item | {"references": ["Dogs bark."]} for item in ITEMS]
    report = gf.evaluate(items, {"first": ["Dogs bark."] * 3}, metrics=["gtm"], samples=0)
    old, new = json.loads(sample("report-1.json")), json.loads(report.render("json"))
    assert old["version"] == new["version"]
    assert keys(old) <= keys(new)


def test_rating_key():
    row = read_key(SAMPLES / "key-1.json").rows["s9d4897-0001"]
    assert (row.system, row.id, row.text) == ("first", "fire", "3 people died.")
