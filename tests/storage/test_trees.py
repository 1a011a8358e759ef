"""The fused tree as CoNLL-U and as an NLTK graph, against trees written out by hand."""

import conllu
import pytest
from udtools import Validator

import graphfuse as gf
from support.graphs import bohr


def tree(text):
    """A sentence from "form/UPOS/head/relation" for each word, or "first-last/form" for a range."""
    rows, number = [], 0
    for entry in text.split():
        first, *rest = entry.split("/")
        if len(rest) == 1:
            rows.append([first, *rest, *"_" * 8])
        else:
            number += 1
            rows.append([str(number), first, first, rest[0], "_", "_", *rest[1:], "_", "_"])
    return conllu.parse("\n".join(map("\t".join, rows)) + "\n")[0]


def columns(sentence):
    return [
        (word["id"], word["form"], word["upos"], word["head"], word["deprel"]) for word in sentence
    ]


def exported(fusion, folder):
    gf.save(fusion, folder / "tree.conllu")
    (sentence,) = conllu.parse((folder / "tree.conllu").read_text(encoding="utf-8"))
    assert sentence.metadata["text"] == fusion.text
    return columns(sentence)


@pytest.fixture
def fusion():
    first = "Bohr/PROPN/2/nsubj likes/VERB/0/root physics/NOUN/2/obj at/ADP/5/case home/NOUN/2/obl"
    second = "Bohr/PROPN/2/nsubj likes/VERB/0/root chemistry/NOUN/2/obj"
    return gf.fuse([tree(first), tree(f"{second} at/ADP/5/case home/NOUN/2/obl")])


def test_a_gapped_clause_is_headed_by_its_first_dependent(tmp_path):
    clause = "Bohr/PROPN/2/nsubj teaches/VERB/0/root {}/NOUN/2/obj at/ADP/5/case {}/NOUN/2/obl"
    inputs = [tree(clause.format(*each)) for each in [("physics", "home"), ("chemistry", "school")]]
    expected = tree(
        clause.format("physics", "home")
        + " and/CCONJ/7/cc chemistry/NOUN/2/conj at/ADP/9/case school/NOUN/7/orphan"
    )
    assert exported(gf.fuse(inputs), tmp_path) == columns(expected)


def test_function_words_and_new_conjuncts_follow_ud(fusion, tmp_path):
    expected = tree(
        "Bohr/PROPN/2/nsubj likes/VERB/0/root physics/NOUN/2/obj and/CCONJ/5/cc "
        "chemistry/NOUN/3/conj at/ADP/7/case home/NOUN/2/obl"
    )
    assert exported(fusion, tmp_path) == columns(expected)


def test_a_whole_sentence_gives_its_own_tree_back_with_its_contraction(tmp_path):
    source = tree(
        "Er/PRON/2/nsubj kommt/VERB/0/root 3-4/im in/ADP/5/case dem/DET/5/det Mai/NOUN/2/obl "
        "an/ADP/2/compound:prt ./PUNCT/2/punct"
    )
    assert exported(gf.compress(source, lang="de", rate=1), tmp_path) == columns(source)


def test_nltk_reads_the_same_tree(fusion):
    triples = {(h[0], label, d[0]) for h, label, d in gf.to_dependency_graph(fusion).triples()}
    assert len(triples) == 6
    assert {("likes", "nsubj", "Bohr"), ("physics", "conj", "chemistry")} < triples


def test_an_unsolved_graph_has_no_tree(tmp_path):
    with pytest.raises(gf.InputError, match="takes a fusion"):
        gf.save(bohr(), tmp_path / "tree.conllu")


@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        ("en", ["Bohr studied physics [3].", "Bohr didn't study [law](a.html)."]),
        ("en", ["The cafe\u0301 by the rail-\nway sells\ttea\xa0and  `hot  cake` 😀!"]),
        ("de", ["Er wohnt im Haus.", "Er arbeitet im Garten."]),
        ("zh", ["他用 Visual  Studio 开发了应用。"]),
    ],
)
def test_the_official_validator_passes_the_file(tmp_path, lang, texts):
    gf.save(gf.fuse(texts, lang=lang), tmp_path / "tree.conllu")
    state = Validator(lang="ud", level=2).validate_files([str(tmp_path / "tree.conllu")])
    assert state.passed(), str(state)
