import runpy
from pathlib import Path

import pytest

import graphfuse as gf

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "round_trip.py"))
SAMPLE = 100

each_route = pytest.mark.parametrize("route", BENCHMARK["ROUTES"])


@each_route
@pytest.mark.parametrize("lang", ["en", "de", "zh", "fr"])
def test_gold_trees_come_back_character_for_character(shared_data, lang, route):
    [path] = shared_data.glob(f"{lang}/ud-*/*-test.conllu")
    sentences = BENCHMARK["read_treebank"](path)
    sample = sentences[:: len(sentences) // SAMPLE]
    changed = list(BENCHMARK["changed"](sample, lang, route))
    assert len(changed) <= len(sample) / 100, changed


@each_route
@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", '"I can\'t," she said (twice) -- and left for the U.S.'),
        ("en", "A hearing is scheduled on the issue today, isn't it?"),
        ("en", "lower case , odd  spacing and no full stop"),
        ("en", "Shares of AT&T fell 3.5% to $1,200.50; nobody knows why..."),
        ("de", "Darüber hat er im Zug zum ersten Mal nachgedacht, als sie „Halt!“ rief."),
        ("de", "Ein- und Ausfuhr nahmen 1990 um 3,5 % zu."),
        ("zh", "他说：“《红楼梦》是18世纪的小说。”"),
    ],
)
def test_parsed_text_comes_back_character_for_character(lang, text, route):
    assert list(BENCHMARK["changed"](gf.parse([text], lang=lang), lang, route)) == []
