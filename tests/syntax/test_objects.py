import conllu
import pytest
import spacy
from nltk.parse import DependencyGraph
from spacy.tokens import Doc

from graphfuse.errors import InputError
from graphfuse.syntax.parsing import parse
from graphfuse.syntax.sentence import Sentence, Token
from support.trees import arcs, assert_well_formed


def doc(lang, words, heads, deps):
    return Doc(spacy.blank(lang).vocab, words=words, heads=heads, deps=deps.split())


def test_a_german_doc_is_converted_whatever_lang_says():
    (sentence,) = parse([doc("de", ["Bohr", "studierte", "Physik"], [1, 1, 1], "sb ROOT oa")])
    assert arcs(sentence) == {"studierte nsubj Bohr", "studierte obj Physik"}


def test_a_doc_with_ud_labels_passes_through():
    words = ["Il", "dort", "à", "Paris"]
    (sentence,) = parse([doc("fr", words, [1, 1, 3, 1], "nsubj ROOT case obl:mod")], lang="fr")
    assert arcs(sentence) == {"dort nsubj Il", "Paris case à", "dort obl:mod Paris"}


def test_a_span_has_offsets_of_its_own():
    words = ["Ann", "says", "Bo", "knows"]
    (sentence,) = parse([doc("en", words, [1, 1, 3, 1], "nsubj ROOT nsubj ccomp")[2:]])
    assert sentence.text == "Bo knows"
    assert arcs(sentence) == {"knows nsubj Bo"}
    assert_well_formed(sentence)


def test_white_space_is_no_token():
    (sentence,) = parse([doc("en", ["Dogs", "\n", "bark"], [1, 2, 2], "nsubj dep ROOT")])
    assert arcs(sentence) == {"bark nsubj Dogs"}


def test_a_token_list():
    text = (
        "1\tDogs\tdog\tNOUN\t_\tNumber=Plur\t2\tnsubj\t_\t_\n2\tbark\t_\tVERB\t_\t_\t0\troot\t_\t_"
    )
    (sentence,) = parse(conllu.parse(text))
    assert arcs(sentence) == {"bark nsubj Dogs"}
    assert sentence.tokens[0].features == {"Number": "Plur"}


@pytest.mark.filterwarnings("ignore:The graph doesn't contain a node")
@pytest.mark.parametrize("label", ["root", "ROOT", "null"])
def test_an_nltk_graph_with_penn_tags_and_stanford_labels(label):
    graph = DependencyGraph(f"Dogs NNS 2 nsubj\nbark VBP 0 {label}\nat IN 2 prep\ncats NNS 3 pobj")
    (sentence,) = parse([graph])
    assert sentence.text == "Dogs bark at cats"
    assert arcs(sentence) == {"bark nsubj Dogs", "bark obl cats", "cats case at"}
    assert [token.upos for token in sentence.tokens] == ["NOUN", "VERB", "ADP", "NOUN"]


def test_kinds_mix_and_keep_their_order():
    (parsed,) = parse(["Birds fly."])
    sentences = parse(["Cats sleep.", parsed, doc("en", ["Run"], [0], "ROOT"), "It rains."])
    assert [str(s).strip() for s in sentences] == ["Cats sleep.", "Birds fly.", "Run", "It rains."]
    assert sentences[1] is parsed


@pytest.mark.parametrize(
    ("item", "message"),
    [
        (None, "not NoneType"),
        (["Dogs", "bark"], "not list"),
        (spacy.blank("en")("Dogs bark."), "no dependency tree"),
        (spacy.blank("en")(""), "no words"),
        (Sentence("a", (Token(0, "a", "a", "X", 0, "dep", 0, 1),)), "cycle"),
        (Sentence("", ()), "exactly one root"),
        ("", "no words"),
        (" ... 😀", "no words"),
    ],
)
def test_an_unusable_item_is_named(item, message):
    with pytest.raises(InputError, match=f"sentence 2.*{message}"):
        parse(["Fine.", item])


def test_one_string_is_not_a_list_of_letters():
    with pytest.raises(InputError, match="put it in a list"):
        parse("Dogs bark.")
