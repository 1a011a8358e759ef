import runpy
from itertools import product
from pathlib import Path

import pyomo.core as pyo
import pytest

import graphfuse as gf
from support.sentences import gold

SCRIPT = Path(__file__).parents[2] / "examples" / "clarke_lapata.py"
SENTENCE = gold(
    "The/DET/3/det old/ADJ/3/amod mayor/NOUN/5/nsubj finally/ADV/5/advmod "
    "sold/VERB/0/root/sell/VerbForm=Fin it/PRON/5/obj in/ADP/8/case May/PROPN/5/obl "
    "with/ADP/10/case regret/NOUN/5/obl ./PUNCT/5/punct"
)
PARTS = [["old", ""], ["mayor"], ["finally", ""], ["sold it"], ["in May", ""], ["with regret", ""]]


@pytest.mark.parametrize("words", [4, 5, 6, 7, 8, 9])
def test_the_likeliest_sentence_of_each_length_is_found(words):
    every = [" ".join(["The", *parts, "."]).split() for parts in product(*PARTS)]
    chances = {
        " ".join(forms): gf.Trigrams.shipped().log_probability(forms, opens=True, closes=True)
        for forms in every
        if len(forms) == words + 1
    }
    fusion = runpy.run_path(str(SCRIPT))["compress"](SENTENCE, words, without=["significance"])
    best = max(chances, key=chances.get)
    assert [word.form for word in fusion.words] == best.split()
    assert pyo.value(fusion.model.language_model) == pytest.approx(chances[best])


def test_it_runs_as_a_script(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", [SCRIPT.name, "The old mayor finally opened the new bridge."])
    runpy.run_path(str(SCRIPT), run_name="__main__")
    assert capsys.readouterr().out == "The mayor opened the bridge.\n"
