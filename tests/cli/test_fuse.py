import json

import pytest

import graphfuse as gf
from support.batches import read_rows, write_groups, write_rows

BOHR = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]
BRIDGE = "The old bridge, which was built in 1902, will be closed for repairs next week."
RULES = """
import graphfuse as gf

print("loading")

@gf.constraint
def censor(model, graph, *, word="none"):
    print("building")
    for node, form in graph.nodes(data="form"):
        if form in (word, graph.graph["meta"].get("secret")):
            yield model.node[node] == 0
"""


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--mode intersection", {"mode": "intersection"}),
        ("--mode filippova --max-words 12", {"mode": "filippova", "max_words": 12}),
        ("--drop physics --drop Copenhagen", {"drop": ["physics", "Copenhagen"]}),
        ("--rate 0.7 --keep Copenhagen", {"rate": 0.7, "keep": ["Copenhagen"]}),
        ("--query mathematics --max-words 3", {"query": "mathematics", "max_words": 3}),
        ("--formulation flow --min-words 4", {"formulation": "flow", "min_words": 4}),
        ("--solver highs --time-limit 9 --gap 0 --threads 1 --seed 3", {}),
        ("--solver-option presolve=on --solver-option mip_max_nodes=900", {}),
    ],
)
def test_an_option_means_what_it_means_in_python(cli, flags, options):
    assert cli("fuse", *BOHR, *flags.split())[:2] == (0, gf.fuse(BOHR, **options).text + "\n")


def test_compress_gives_a_line_for_each_sentence(cli):
    expected = [gf.compress(sentence, max_words=6).text for sentence in (BRIDGE, BOHR[0])]
    assert cli("compress", BRIDGE, BOHR[0], "--max-words", 6).out.splitlines() == expected


def test_a_row_traces_each_word_to_its_input(cli):
    row = json.loads(cli("fuse", *BOHR, "--format", "jsonl").out)
    keys = ["version", "id", "status", "text", "objective", "coverage", "conflicts"]
    keys += ["omitted", "words", "made_from"]
    assert list(row) == keys
    assert [row[key] for key in keys[:3]] == [2, "1", "optimal"]
    assert row["coverage"] == [1.0, 1.0]
    assert [word["form"] for word in row["words"] if not word["sources"]] == ["and"]
    for word in row["words"]:
        for span in word["sources"]:
            assert BOHR[span["sentence"]][span["start"] : span["end"]] == word["form"]


def test_a_conflict_is_told(cli):
    storm = ["The storm killed 3 people.", "The storm killed 5 people in Ohio."]
    assert "disagree" in cli("fuse", *storm).err
    [conflict] = json.loads(cli("fuse", *storm, "--format", "jsonl").out)["conflicts"]
    assert conflict["kind"] == "number"


def test_the_runners_up_follow_the_best(cli):
    lines = cli("fuse", *BOHR, "--n-best", 3).out.splitlines()
    row = json.loads(cli("fuse", *BOHR, "--n-best", 3, "--format", "jsonl").out)
    assert lines == [row["text"], *(f"  {other['text']}" for other in row["alternatives"])]
    assert len(set(lines)) == 3


def test_an_infeasible_request_fails_with_its_rules(cli):
    code, out, err = cli("fuse", "Dogs bark.", "--min-words", 5)
    assert (code, out) == (1, "")
    assert err.startswith("error: ")
    assert "min_words" in err


def test_one_bad_item_gives_one_error_row(cli, tmp_path):
    groups = [BOHR, ["?!"], ["Dogs bark."], ["word " * 1001], BOHR]
    path = write_rows(tmp_path / "in.jsonl", [{"sentences": group} for group in groups])
    code, out, err = cli("fuse", "--input", path, "--min-words", 3, "--format", "jsonl")
    rows = read_rows(out)
    assert code == 1
    assert [row["status"] for row in rows] == ["optimal", "error", "infeasible", "error", "optimal"]
    assert list(rows[3]) == ["version", "id", "status", "text", "error", "made_from"]
    assert "--max-sentence-words" in rows[3]["error"]
    assert err.endswith("3 of 5 items failed\n")
    lines = cli("fuse", "--input", path, "--min-words", 3).out.splitlines()
    assert lines == [row["text"] or "" for row in rows]


def test_a_plugin_gets_settings_and_meta_and_cannot_spoil_the_output(cli, tmp_path):
    (plugin := tmp_path / "rules.py").write_text(RULES)
    path = write_rows(tmp_path / "in.jsonl", [{"sentences": BOHR, "secret": "physics"}])
    flags = ["--plugin", plugin, "--set", "censor.word=Copenhagen"]
    assert cli("fuse", "--input", path, *flags) == (
        0,
        "Bohr studied mathematics.\n",
        "loading\nbuilding\nnote: item 1: left out (request): 'physics in Copenhagen'\n",
    )


def test_a_baseline_runs_like_the_method(cli):
    row = json.loads(cli("fuse", *BOHR, "--method", "shortest", "--format", "jsonl").out)
    assert (row["text"], row["objective"]) == (BOHR[1], None)


def test_text_in_another_language_gets_one_warning(cli):
    code, _, err = cli("compress", "Der alte Mann ist gestern mit dem Zug nach Hause gefahren.")
    assert code == 0
    assert [line.partition(":")[0] for line in err.splitlines()] == ["warning"]


def test_the_sources_are_shown_below_the_sentence(cli):
    first, *others = cli("fuse", *BOHR, "--drop", "Copenhagen", "--show").out.splitlines()
    assert "Copenhagen" not in first
    assert any("Copenhagen" in line for line in others)


def test_a_figure_takes_a_width_and_a_gloss(cli, tmp_path):
    options = ["--width", 218, "--gloss", "Bohr studierte.", "--no-legend"]
    assert cli("fuse", *BOHR, "--draw", tmp_path / "one.svg", *options).code == 0
    figure = (tmp_path / "one.svg").read_text(encoding="utf-8")
    assert all(part in figure for part in ('width="218.0pt"', "‘Bohr studierte.’"))
    assert ">kept<" not in figure


def test_one_item_is_drawn_as_a_figure_and_a_batch_as_a_page(cli, tmp_path):
    assert cli("fuse", *BOHR, "--draw", tmp_path / "one.png", "--view", "arcs").code == 0
    assert (tmp_path / "one.png").read_bytes().startswith(b"\x89PNG")
    path = write_groups(tmp_path / "in.jsonl", 3)
    assert cli("fuse", "--input", path, "--draw", tmp_path / "all.svg")[:2] == (2, "")
    assert cli("fuse", "--input", path, "--draw", tmp_path / "all.html").code == 0
    page = (tmp_path / "all.html").read_text(encoding="utf-8")
    assert all(name in page for name in ("Bohr", "Curie", "Planck"))


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "there is no input"),
        (["groups.jsonl"], "--input groups.jsonl"),
        (["--input", "missing.txt"], "cannot read missing.txt"),
        (["--input", "-"], "--input-format"),
        ([*BOHR, "--input", "a.txt"], "not both"),
        ([*BOHR, "--mode", "best"], "intersection"),
        ([*BOHR, "--solver", "best"], "highs"),
        ([*BOHR, "--without", "best"], "related_conjuncts"),
        ([*BOHR, "--method", "best"], "ilp"),
        ([*BOHR, "--method", "shortest", "--show"], "no graph"),
        ([*BOHR, "--method", "shortest", "--keep", "Bohr"], "keep"),
        ([*BOHR, "--set", "rule"], "NAME=VALUE"),
        ([*BOHR, "--plugin", "missing.py"], "missing.py"),
        ([*BOHR, "--weights", "missing.json"], "missing.json"),
        ([*BOHR, "--statistics", __file__], "not a graphfuse statistics file"),
        ([*BOHR, "--rate", "-1"], "rate"),
        ([*BOHR, "--time-limit", "-1"], "time_limit"),
        ([*BOHR, "--jobs", "0"], "jobs"),
        ([*BOHR, "--resume"], "--output"),
        ([*BOHR, "--output", "missing/out.txt"], "missing/out.txt"),
        ([*BOHR, "--draw", "figure.doc"], ".svg"),
        ([*BOHR, "--draw", "missing/figure.svg"], "no folder"),
        ([*BOHR, "--view", "arcs"], "--draw"),
        ([*BOHR, "--draw", "figure.svg", "--width", "6.3"], "72 to the inch"),
        ([*BOHR, "--without", "related_conjunct"], "did you mean 'related_conjuncts'?"),
        ([*BOHR, "--max-line-bytes", "0"], "max_line_bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_call_ends_with_one_message(cli, args, cause):
    code, out, err = cli("fuse", *args)
    assert (code, out) == (2, "")
    assert err.startswith("error: ")
    assert cause in err
    assert err.count("\n") == 1


def test_a_union_tells_what_it_left_out(cli):
    inputs = "Bohr studied physics in Copenhagen.", "Bohr studied physics."
    _, out, err = cli("fuse", *inputs, "--max-words", 3)
    assert (out, err) == ("Bohr studied physics.\n", "note: left out (length): 'in Copenhagen'\n")
    [row] = read_rows(cli("fuse", *inputs, "--max-words", 3, "--format", "jsonl").out)
    assert row["omitted"] == [
        {"sentence": 0, "start": 21, "end": 34, "text": "in Copenhagen", "reason": "length"}
    ]
