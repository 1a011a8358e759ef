import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import graphfuse as gf
from graphfuse.handmade.validation import checked
from support.batches import write_rows
from support.graphs import LINGUISTIC, bohr, trees

WORDS = ["bohr", "studied", "physics", "old", "in", "copenhagen", "chemistry"]


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=9))
def test_no_tree_has_a_better_f(reference):
    graph = checked(bohr())

    def f_score(words):
        words = [word.lower() for word in words]
        return 2 * (Counter(words) & Counter(reference)).total() / (len(words) + len(reference))

    best = max(
        f_score([t.form for e, n in chosen.items() for t in graph.edges[e]["variants"][n].tokens])
        for _, _, chosen in trees(graph)
    )
    fusion = gf.oracle(graph, " ".join(reference), without=LINGUISTIC)
    assert fusion.objective == pytest.approx(best)
    assert f_score([word.form for word in fusion.words]) == pytest.approx(best)


@pytest.mark.parametrize(
    ("lang", "sentence", "reference"),
    [
        ("en", "Bo's dog bit an old man on Monday.", "Bo's dog bit a man."),
        ("de", "Bohr studierte 1903 im alten Kopenhagen.", "Bohr studierte im alten Kopenhagen."),
        ("zh", "他昨天在北京买了一本书。", "他在北京买了一本书。"),
    ],
)
def test_a_reference_that_the_rules_allow_is_printed(lang, sentence, reference):
    fusion = gf.oracle(gf.build_graph([sentence], task="compress", lang=lang), reference)
    assert (fusion.text, fusion.objective) == (reference, 1)


def test_an_option_of_the_graph_is_refused():
    with pytest.raises(gf.OptionError, match="lang"):
        gf.oracle(bohr(), "Bohr studied.", lang="de")


def test_the_report_names_what_shuts_out_each_reference(cli, tmp_path):
    sentence = "Police allegedly arrested 3 men on Monday."
    obstacles = {
        "Police allegedly arrested 3 men.": [],
        "Police arrested 3 men.": ["modality"],
        "Police arrested men.": ["modality", "whole_numbers"],
        "Police held 3 men.": ["(not in the graph)"],
    }
    rows = [{"sentences": [sentence], "references": [text]} for text in obstacles]
    command = ["evaluate", "--reach", "--input", write_rows(tmp_path / "data.jsonl", rows)]
    attempts = json.loads(cli(*command, "--format", "json").out)["attempts"]
    assert {each["reference"]: sorted(each["obstacles"]) for each in attempts} == obstacles
    assert ["modality", "2", "50.0%", "1"] in map(str.split, cli(*command).out.splitlines())


@pytest.mark.parametrize(
    "reference", ["In Paris Bohr met Curie on Monday.", "Bohr met Curie on Monday in Paris."]
)
def test_with_the_order_free_it_is_the_references(reference):
    graph = gf.build_graph(["Bohr met Curie in Paris on Monday."], task="compress")
    assert gf.oracle(graph, reference, order=True).text == reference
