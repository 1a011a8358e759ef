import runpy
from pathlib import Path

import pytest

from support.batches import write_rows

SCRIPT = Path(__file__).parents[2] / "examples" / "thadani_mckeown.py"
FRONTED = [
    (["The old mayor opened a bridge in May."], "In May the mayor opened a bridge."),
    (["A young farmer sold a horse in June."], "In June a farmer sold a horse."),
]
SHARED = [
    (["Ann sold it in May at noon.", "Ann often sold it in May."], "Ann sold it in May."),
    (["Ann sold it in May at noon.", "Ann often sold it at noon."], "Ann sold it at noon."),
    (["Bo built a boat in Oslo.", "Bo quickly built it in Oslo."], "Bo built a boat in Oslo."),
    (["Dan saw Tom in Rome with Eve.", "Dan often saw Tom in peace."], "Dan saw Tom."),
]


def test_it_learns_what_to_cut_and_what_to_move():
    program = runpy.run_path(str(SCRIPT))
    learned = program["train"](FRONTED)
    fusion = program["predict"](learned, ["The new teacher wrote a book in April."], words=7)
    assert fusion.text == "In April the teacher wrote a book."


@pytest.mark.parametrize("shared", ["in Paris", "with Pierre"])
def test_as_a_script_it_learns_to_keep_what_inputs_share(tmp_path, monkeypatch, capsys, shared):
    rows = [{"sentences": sentences, "references": [text]} for sentences, text in SHARED]
    inputs = [
        "Eve met Curie with Pierre in Paris at noon.",
        f"Eve quite often met Curie {shared} again.",
    ]
    data = write_rows(tmp_path / "train.jsonl", rows)
    monkeypatch.setattr("sys.argv", [SCRIPT.name, str(data), *inputs])
    runpy.run_path(str(SCRIPT), run_name="__main__")
    assert capsys.readouterr().out == f"Eve met Curie {shared}.\n"
