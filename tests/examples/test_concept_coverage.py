import runpy
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "examples" / "concept_coverage.py"
NEWS = [
    "A storm closed the harbour on Monday. The mayor thanked the fire brigade.",
    "A storm closed the harbour after a long night of rain. Schools stayed open.",
    "Schools stayed open in the villages. Tourists took pictures.",
]


@pytest.fixture(scope="module")
def summarize():
    return runpy.run_path(str(SCRIPT))["summarize"]


def test_sentences_are_cut_to_cover_what_documents_share_once(summarize):
    assert summarize(NEWS, max_words=8) == "A storm closed the harbour. Schools stayed open."


def test_it_runs_as_a_script(tmp_path, monkeypatch, capsys):
    (tmp_path / "a.txt").write_text(NEWS[0])
    monkeypatch.setattr("sys.argv", [SCRIPT.name, str(tmp_path / "a.txt")])
    runpy.run_path(str(SCRIPT), run_name="__main__")
    assert capsys.readouterr().out == NEWS[0] + "\n"
