import subprocess
import sys

import conllu
import pytest

from graphfuse.errors import InputError
from graphfuse.syntax.conll import read_conllu, to_conllu
from support.trees import arcs


def block(*rows):
    """CoNLL-U from comments and rows of "ID FORM LEMMA UPOS HEAD DEPREL [MISC]"."""
    lines = []
    for row in rows:
        if row.startswith("#") or not row:
            lines.append(row)
            continue
        number, form, lemma, upos, head, relation, *misc = row.split()
        cells = [number, form, lemma, upos, "_", "_", head, relation, "_", *(misc or ["_"])]
        lines.append("\t".join(cells))
    return lines


def read(*rows):
    return [sentence for sentence, _ in read_conllu(block(*rows), "a.conllu")]


IM_HAUS = (
    "1 Er er PRON 2 nsubj",
    "2 wohnt wohnen VERB 0 root",
    "3-4 im _ _ _ _",
    "3 in in ADP 5 case",
    "4 dem der DET 5 det",
    "5 Haus Haus NOUN 2 obl SpaceAfter=No",
    "5.1 wohnt wohnen VERB _ _",
    "6 . . PUNCT 2 punct",
)


def test_ranges_and_empty_nodes_are_not_words():
    (sentence,) = read(*IM_HAUS)
    assert sentence.text == "Er wohnt im Haus."
    assert [token.form for token in sentence.tokens] == ["Er", "wohnt", "in", "dem", "Haus", "."]
    assert [sentence.text[t.start : t.end] for t in sentence.tokens[2:4]] == ["im", "im"]


def test_a_range_is_cut_where_its_words_spell_it():
    (sentence,) = read("1-2 Don't _ _ _ _", "1 Do do VERB 0 root", "2 n't not PART 1 advmod")
    assert [(token.start, token.end) for token in sentence.tokens] == [(0, 2), (2, 5)]


def test_writing_gives_ranges_and_spacing_back():
    (sentence,) = read(*IM_HAUS)
    expected = ["# text = Er wohnt im Haus.", *(row for row in IM_HAUS if "5.1" not in row)]
    assert to_conllu(sentence) == "# sent_id = 1\n" + "\n".join(block(*expected)) + "\n\n"


@pytest.mark.parametrize("label", ["root", "ROOT", "null", "_"])
def test_the_root_is_found_by_its_head(label):
    (sentence,) = read("1 Dogs dog NOUN 2 nsubj", f"2 bark bark VERB 0 {label}")
    assert (sentence.root.form, sentence.root.relation) == ("bark", "root")


def test_the_form_stands_in_for_a_missing_lemma():
    (sentence,) = read("1 猫 _ NOUN 2 nsubj", "2 吃 _ VERB 0 root", "3 鱼 _ NOUN 2 obj")
    assert [token.lemma for token in sentence.tokens] == ["猫", "吃", "鱼"]


def test_a_second_root_is_kept():
    (sentence,) = read("1 Come come VERB 0 root", "2 see see VERB 0 root")
    assert arcs(sentence) == {"Come parataxis see"}


def test_the_text_comment_gives_the_spacing_only_if_it_fits_the_words():
    words = "1 Go go VERB 0 root", "2 ! ! PUNCT 1 punct"
    assert read("# text = Go!", *words)[0].text == "Go!"
    assert read("# text = Leave!", *words)[0].text == "Go !"


def test_comments_above_a_blank_line_belong_to_the_next_sentence():
    lines = block("# newdoc", "", "# sent_id = 7", "1 Go go VERB 0 root")
    ((_, comments),) = read_conllu(lines, "a.conllu")
    assert comments == {"newdoc": None, "sent_id": "7"}


def test_labels_of_ud_1_are_renamed():
    (sentence,) = read("1 Never never ADV 2 neg", "2 eat eat VERB 0 root", "3 it it PRON 2 dobj")
    assert arcs(sentence) == {"eat advmod Never", "eat obj it"}
    assert sentence.tokens[0].features == {"Polarity": "Neg"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["1 a a X 2 dep", "2 b b X 1 dep"], "line 3: word 1 is its own ancestor"),
        (["1 a a X 0 root", "2 b b X 9 dep"], "line 3: word 2 has head 9"),
        (["1 a a X _ _"], "line 3: word 1 has no head"),
        (["1 a a X 0 root", "1 b b X 0 root"], "line 3: word 2 has the ID 1"),
        (["1 a a X 0 root", "2 b b X one dep"], "line 4: 'one' is not a valid"),
        (["1-3 ab _ _ _ _", "1 a a X 0 root", "2 b b X 1 dep"], "line 3: the range 1-3"),
        (["1 a a X 0 root", "2 b b X 1 SBJ"], "line 3: the dependency labels sbj fit none"),
        (["1.1 a a X _ _"], "line 3: the sentence has no words"),
    ],
)
def test_a_fault_is_reported_with_file_and_line(rows, message):
    with pytest.raises(InputError, match=f"a.conllu, {message}"):
        read("1 Fine fine ADJ 0 root", "", *rows)


def test_plain_text_is_not_taken_for_conllu():
    with pytest.raises(InputError, match="line 1: CoNLL-U has 10 columns"):
        list(read_conllu(["Dogs bark."], "a.conllu"))


def test_a_deep_tree_needs_no_recursion():
    depth = 3 * sys.getrecursionlimit()
    (sentence,) = read(*(f"{n + 1} w w NOUN {n} nmod" for n in range(depth)))
    assert sentence.tokens[-1].head == depth - 2


def test_reading_imports_no_parser():
    script = (
        "import sys; from graphfuse.syntax import conll, parsing;"
        f"parsing.parse(s for s, _ in conll.read_conllu({block(*IM_HAUS)!r}, 'a'));"
        "sys.exit('spacy' in sys.modules or 'nltk' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_every_valid_file_reads(shared_data):
    paths = sorted(shared_data.glob("conllu-valid/*.conllu"))
    assert paths
    for path in paths:
        text = path.read_text(encoding="utf-8")
        sentences = [sentence.text for sentence, _ in read_conllu(text.splitlines(), path.name)]
        assert sentences == [tokens.metadata["text"] for tokens in conllu.parse(text)]


@pytest.mark.parametrize("lang", ["en", "de", "zh", "fr"])
def test_gold_treebanks_pass_through_and_back(shared_data, lang):
    (path,) = shared_data.glob(f"{lang}/ud-*/*-test.conllu")
    text = "\n\n".join(path.read_text(encoding="utf-8").split("\n\n")[:300])
    ours = read_conllu(text.split("\n"), path.name)
    for (sentence, _), gold in zip(ours, conllu.parse(text), strict=True):
        words = gold.filter(id=lambda number: isinstance(number, int))
        assert sentence.text == gold.metadata["text"]
        assert [token.relation for token in sentence.tokens] == [word["deprel"] for word in words]
        ((again, _),) = read_conllu(to_conllu(sentence).split("\n"), "again")
        assert again == sentence


DOGS = "1\tDogs\tdog\tNOUN\t_\t_\t2\tnsubj\t_\t{}\n2\tbark\tbark\tVERB\t_\t_\t0\troot\t_\t_\n"


@pytest.mark.parametrize(
    ("misc", "entity"),
    [
        ("NER=B-PER", "PERSON"),
        ("ner=S-GPE", "GPE"),
        ("NER=ORG", "ORG"),
        ("NER=O", ""),
        ("ner=O", ""),
    ],
)
def test_entities_as_other_tools_write_them(misc, entity):
    [(sentence, _)] = read_conllu(DOGS.format(misc).splitlines(), "a")
    assert sentence.tokens[0].entity == entity


def test_a_token_of_spaces_is_no_word():
    text = "# text = Dogs  bark\n" + DOGS.format("_") + "3\t \t \tSPACE\t_SP\t_\t2\tdep\t_\t_"
    [(sentence, _)] = read_conllu(text.splitlines(), "a")
    assert (sentence.text, len(sentence.tokens)) == ("Dogs  bark", 2)
