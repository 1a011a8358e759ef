"""Inputs that have tripped other tools, taken from the file to the sentence and its figure."""

import networkx as nx
import pytest

import graphfuse as gf
from graphfuse.syntax.pipelines import load_pipeline
from support.batches import read_rows
from support.figures import layout_faults, texts


@pytest.fixture
def trees(tmp_path):
    """Write CoNLL-U from sentences of "id/form/upos/head/label" words, which have no lemmas."""

    def line(word):
        number, form, upos, head, label = [*word.split("/"), "_", "_", "_"][:5]
        return "\t".join([number, form, "_", upos, "_", "_", head, label, "_", "_"]) + "\n"

    def write(*sentences):
        path = tmp_path / "trees.conllu"
        blocks = ("".join(map(line, sentence.split())) + "\n" for sentence in sentences)
        path.write_text("".join(blocks), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize("mode", ["union", "intersection", "filippova"])
def test_clauses_that_embed_each_other_give_one_rooted_tree(mode):
    fusion = gf.fuse(["Ann says Bo knows.", "Bo knows Ann says so."], mode=mode)
    kept = [(head, node) for head, node, is_kept in fusion.graph.edges(data="kept") if is_kept]
    assert nx.is_arborescence(nx.MultiDiGraph(kept))
    assert texts(fusion.draw()).count("ccomp") == 2


def test_swapped_roles_each_have_a_label():
    ax = gf.fuse(["Cats chase dogs.", "Dogs chase cats."], mode="filippova").draw()
    assert (texts(ax).count("nsubj"), texts(ax).count("obj"), layout_faults(ax)) == (2, 2, [])


def test_a_subject_rule_finds_the_subject_of_a_german_doc():
    @gf.constraint
    def has_subject(model, graph):
        yield gf.total(choice for choice in model.choices if choice.relation == "nsubj") == 1

    doc = load_pipeline("de", None)("Der Hund jagt die Katze.")
    assert gf.compress(doc, lang="de", constraints=[has_subject]).text.startswith("Der Hund")


def test_words_without_lemmas_merge_only_if_their_forms_agree(cli, trees, tmp_path):
    pattern = "1/{}/NOUN/2/nsubj 2/吃/VERB/0/root 3/{}/NOUN/2/obj"
    source, saved = trees(pattern.format(*"猫鱼"), pattern.format(*"狗肉")), tmp_path / "out.json"
    cli("export", "--input", source, "--lang", "zh", "--mode", "filippova", "--output", saved)
    nodes = gf.load_graph(saved).nodes.values()
    assert [node["form"] for node in nodes if len(node["sources"]) == 2] == ["ROOT", "吃"]


@pytest.mark.parametrize("root", ["root", "ROOT", "null"])
def test_a_range_is_printed_as_one_word_and_an_empty_node_as_none(cli, trees, root):
    source = trees(
        f"1/Sie/PRON/2/nsubj 2/wohnt/VERB/0/{root} 3-4/im 3/in/ADP/5/case 4/dem/DET/5/det "
        "5/Haus/NOUN/2/obl 5.1/wohnt"
    )
    lengths = ["--min-words", 4, "--max-words", 4]
    assert cli("compress", "--input", source, "--lang", "de", *lengths).out == "Sie wohnt im Haus\n"


def test_a_line_with_two_sentences_loses_neither(cli):
    line = "Dogs bark. Cats sleep all day."
    [row] = read_rows(cli("fuse", line, "--format", "jsonl").out)
    assert (row["text"], row["coverage"]) == (line, [1.0])


def test_a_cycle_is_reported_with_its_file_and_line(cli, trees):
    source = trees("1/Run/VERB/0/root", "1/Go/VERB/0/root 2/a/X/3/dep 3/b/X/2/dep")
    code, _, err = cli("fuse", "--input", source)
    assert (code, "cycle" in err) == (2, True)
    assert err.startswith(f"error: {source}, line ")
