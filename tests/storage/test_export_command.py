import json

import pytest

import graphfuse as gf

BOHR = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_one_call_writes_every_format(cli, tmp_path):
    names = ["m.lp", "m.mps", "f.json", "g.graphml", "t.CONLLU"]
    assert cli("export", *BOHR, *(f"--output={name}" for name in names)) == (0, "", "")
    written = {path.name for path in tmp_path.iterdir()}
    assert written == {*names, "m.lp.names.json", "m.mps.names.json"}
    assert gf.load_fusion("f.json").text == gf.fuse(BOHR).text


def test_a_figure_has_the_view_that_is_named(cli, tmp_path):
    cli("export", *BOHR, "--output", "f.svg", "--view", "alignment")
    assert (tmp_path / "f.svg").read_text(encoding="utf-8").count(">studied<") == len(BOHR)


def test_a_saved_fusion_is_drawn_and_its_graph_solved_again(cli, tmp_path):
    cli("export", *BOHR, "--output", "f.json")
    assert cli("export", "--fusion", "f.json", "--output", "f.html").code == 0
    assert "Copenhagen" in (tmp_path / "f.html").read_text(encoding="utf-8")
    assert (
        cli("export", "--graph", "f.json", "--drop", "Copenhagen", "--output", "g.json").code == 0
    )
    assert gf.load_fusion("g.json").text == gf.fuse(BOHR, drop=["Copenhagen"]).text


def test_an_infeasible_model_is_still_written(cli, tmp_path):
    assert cli("export", "Dogs bark.", "--min-words", 5, "--output", "m.lp").code == 0
    assert "min_words" in (tmp_path / "m.lp").read_text()


def test_an_item_is_chosen_by_its_id(cli, tmp_path):
    items = [{"id": 7, "sentences": ["Dogs bark."]}, {"id": 8, "sentences": BOHR}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, items)))
    command = ("export", "--input", "in.jsonl", "--output", "f.json")
    assert "--id" in cli(*command).err
    assert "no item has the id '9'" in cli(*command, "--id", 9).err
    assert cli(*command, "--id", 8).code == 0
    assert "Bohr" in gf.load_fusion("f.json").text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([*BOHR, "--output", "old.json"], "old.json exists"),
        ([*BOHR, "--output", "new.xlsx"], ".graphml"),
        ([*BOHR, "--output", "absent/new.lp"], "absent"),
        (["--graph", "old.json", "--mode", "union", "--output", "new.lp"], "already built"),
        (["--graph", "old.json", "--output", "new.lp"], "not valid JSON"),
        (["--fusion", "old.json", "--output", "new.lp"], "has no model"),
        (
            ["--fusion", "old.json", "--max-words", "3", "--output", "new.svg"],
            "is not solved again",
        ),
    ],
)
def test_an_unusable_call_writes_nothing(cli, tmp_path, arguments, message):
    (tmp_path / "old.json").write_text("earlier work")
    code, _, err = cli("export", *arguments)
    assert code == 2
    assert message in err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier work"]
