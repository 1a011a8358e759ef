"""Lengths, keep and drop, checked against the printed text."""

import re

import pytest

import graphfuse as gf
from support.graphs import bare_fusion, bohr, hand_made, printed

STORM = "Last night a violent storm didn't spare the well-known hotels in New York, officials said."
GROUPS = [
    ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics and chemistry."],
    ["The plane crashed into a hotel.", "The plane was carrying 100 passengers."],
    [STORM, "The storm, which cost $3.5 million, closed Ann's school (a state-run one)."],
]


def count(text):
    return sum(any(map(str.isalnum, piece)) for piece in text.split())


@pytest.mark.parametrize("group", GROUPS)
@pytest.mark.parametrize("most", [6, 9, 14, 40])
def test_length_is_the_number_of_printed_words(group, most):
    fusion = gf.fuse(group, max_words=most, min_words=4)
    assert 4 <= count(fusion.text) == fusion.model.length() <= most


@pytest.mark.parametrize(("rate", "words"), [(0.01, 1), (0.5, 3), (0.84, 5), (1, 6)])
def test_a_gist_uses_up_its_rate_with_the_best_words(rate, words):
    assert len(printed(bare_fusion(bohr(mode="gist"), rate=rate))) == words


def test_rate_is_only_a_cap_in_other_modes():
    assert printed(bare_fusion(bohr(), rate=0.84)) == {"bohr", "studied", "physics"}


def test_a_rate_is_not_lost_to_rounding():
    edges = [(0, 1, "root", 1), *((1, node, "x", 1) for node in range(2, 101))]
    graph = hand_made(" ".join(f"w{node}" for node in range(100)), edges)
    assert len(printed(bare_fusion(graph, rate=0.29))) == 29


@pytest.mark.parametrize("mode", ["gist", "skeleton", "filippova"])
def test_rate_one_keeps_everything(mode):
    assert gf.compress(STORM, mode=mode, rate=1).text == STORM


def test_a_length_replaces_the_papers_size_limit():
    assert gf.build_model(bohr(mode="filippova")).component("tree_size") is not None
    assert gf.build_model(bohr(mode="filippova"), min_words=1).component("tree_size") is None


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("VIOLENT", "violent"),
        ("hotel", "hotels"),
        ("new  york", "New York"),
        ("in", "in New York"),
        ("well-known", "well-known"),
        ("didn’t", "didn't"),
        ("violent storm", "violent storm"),
        ("hotel in New York", "hotels in New York"),
    ],
)
def test_keep_matches_by_form_or_lemma_in_any_case(phrase, expected):
    assert expected in gf.compress(STORM, mode="skeleton", keep=[phrase]).text


@pytest.mark.parametrize("phrase", ["Paris", "York New", "lastnight", "orm"])
def test_a_keep_that_matches_nothing_is_an_error(phrase):
    with pytest.raises(gf.InputError, match="matches no word"):
        gf.compress(STORM, keep=[phrase])


@pytest.mark.parametrize("phrase", ["Copenhagen", "in", "and", "in copenhagen", "mathematics"])
def test_drop_removes_function_words_and_connectives_too(phrase):
    sentences = ["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."]
    pattern = re.compile(rf"\b{phrase}\b", re.IGNORECASE)
    assert pattern.search(gf.fuse(sentences).text)
    assert not pattern.search(gf.fuse(sentences, drop=phrase).text)


def test_drop_removes_every_word_of_a_phrase_and_ignores_an_absent_one():
    fusion = bare_fusion(bohr(), drop=["old Copenhagen", "Paris"], min_words=3)
    assert printed(fusion) == {"bohr", "studied", "physics"}
    with pytest.raises(gf.InfeasibleError):
        bare_fusion(bohr(), drop="old Copenhagen", min_words=4)


def test_keep_matches_a_contraction_and_unspaced_text():
    german = gf.compress(
        "Er wohnt seit Jahren im Haus.", lang="de", mode="skeleton", keep="im Haus"
    )
    assert "im Haus" in german.text
    assert "美丽的蝴蝶" in gf.compress("美丽的蝴蝶飞走了。", lang="zh", keep="美丽的蝴蝶").text


@pytest.mark.parametrize(
    "options",
    [
        {"max_words": 0},
        {"max_words": 2.5},
        {"min_words": -1},
        {"rate": 0},
        {"rate": 70},
        {"keep": " "},
    ],
)
def test_an_unusable_request_is_refused(options):
    with pytest.raises(gf.OptionError, match=next(iter(options))):
        gf.build_model(bohr(), **options)
