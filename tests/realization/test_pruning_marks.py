"""Marks and spacing hold, and some sentence is always allowed, whatever is pruned."""

from random import Random

import pytest

import graphfuse as gf
from graphfuse.syntax.conll import read_conllu
from support.marks import faults, prune

SAMPLE, PRUNINGS = 25, 6
# fmt: off
AWKWARD = [
    ("en", "[Am at a conference and can't blog much right now.]"),
    ("en", 'He asked (twice, I think) whether "the old plan" was dead, but got no answer.'),
    ("en", "Did the board fire her because she had warned the auditors in May?"),
    ("en", "She left early (why?) and never came back to the office [sic]."),
    ("en", '"I am afraid not, "explains Winston, "that is what we call a great loss."'),
    ("de", "Weitgehend unumstritten ist nur (4a):"),
    ("de", "Gibt 's dafür eigentlich schon eine gute Lösung?"),
    ("de", "Er nannte den Plan (siehe oben) „völlig unrealistisch“, blieb aber im Amt."),
    ("zh", "两条河川（士别川、剑渊川）在市区北部汇合。"),
    ("zh", "你們什麼時候能修好三樓的「新」印表機？"),
    ("zh", "他用 Python 和 Visual Studio 写了《新的程序》（第二版）。"),
]
# fmt: on


def flawed(sentences, lang):
    random = Random(0)
    pruned = [(prune(sentence, lang, random), sentence.text) for sentence in sentences]
    return {fusion.text: found for fusion, text in pruned if (found := faults(fusion, text))}


@pytest.mark.parametrize("lang", ["en", "de", "zh", "fr"])
def test_gold_trees(shared_data, lang):
    [path] = shared_data.glob(f"{lang}/ud-*/*-test.conllu")
    with path.open(encoding="utf-8") as lines:
        sentences = [sentence for sentence, _ in read_conllu(lines, str(path))]
    marked = [each for each in sentences if sum(t.upos == "PUNCT" for t in each.tokens) > 2]
    assert flawed(gf.parse(Random(0).sample(marked, SAMPLE)), lang) == {}


@pytest.mark.parametrize(("lang", "text"), AWKWARD)
def test_parsed_text(lang, text):
    assert flawed(gf.parse([text], lang=lang) * PRUNINGS, lang) == {}


def test_both_commas_go_with_a_german_relative_clause():
    text = "Wegen des Sturms, der viele Bäume umgeworfen hat, bleiben die Schulen geschlossen."
    fusion = gf.compress(text, lang="de", keep=["Sturms"], drop=["Bäume"])
    assert fusion.text == "Wegen des Sturms bleiben die Schulen geschlossen."
