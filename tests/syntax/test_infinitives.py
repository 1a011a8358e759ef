import pytest

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.parsing import parse
from graphfuse.syntax.schemes.german.infinitives import mend_infinitive


@pytest.mark.parametrize(
    ("form", "tag", "tense", "guess", "infinitive"),
    [
        ("verstarb", "VVFIN", "Past", "verstarb", "versterben"),
        ("hingen", "VVFIN", "Past", "hingen", "hängen"),
        ("beißt", "VVFIN", "Pres", "beißen", "beißen"),
        ("verabschieden", "VVFIN", "Pres", "verabschieden", "verabschieden"),
        ("Liegt", "VVFIN", "Pres", "Liegen", "liegen"),
        ("hingegeben", "VVPP", "", "hingegeben", "hingeben"),
        ("vergriffen", "VVPP", "", "vergriffen", "vergreifen"),
        ("angefragt", "VVPP", "", "angefragt", "anfragen"),
        ("abzuholen", "VVIZU", "", "abzuholen", "abholen"),
        ("Schloss", "NN", "", "Schloss", "Schloss"),
    ],
)
def test_a_guess_is_mended(form, tag, tense, guess, infinitive):
    node = Node(index=0, form=form, start=0, end=len(form), lemma=guess, tag=tag)
    node.features["Tense"] = tense
    mend_infinitive(node)
    assert node.lemma == infinitive


def test_a_parsed_verb_has_its_infinitive():
    (sentence,) = parse(["Der Bundestag beschloss das Gesetz mit 399 Stimmen."], lang="de")
    assert sentence.root.lemma == "beschließen"
