import pytest

import graphfuse as gf


def marks_by_word(text, lang):
    """The punctuation that is printed with each node."""
    graph = gf.build_graph([text], lang=lang, task="compress")
    marks = {
        graph.nodes[node]["form"]: "".join(t.form for t in variants[0].tokens if t.upos == "PUNCT")
        for _, node, variants in graph.edges(data="variants")
        if variants[0].kind == "written"
    }
    return {word: own for word, own in marks.items() if own}


@pytest.mark.parametrize(
    ("lang", "text", "owners"),
    [
        ("en", "The mayor opened the bridge.", {}),
        ("en", "On Monday, the mayor opened the bridge.", {"Monday": ","}),
        ("en", "Bohr, a Danish physicist, won the prize.", {"physicist": ",,"}),
        ("en", "The mayor (a Democrat) opened the bridge.", {"Democrat": "()"}),
        ("en", 'She called it "a very bad idea".', {"idea": '""'}),
        ("en", "Ann bought apples, pears and plums.", {"pears": ","}),
        ("de", "Der Mann, der aus Köln stammt, floh.", {"stammt": ",,"}),
        ("de", "Sie las den Roman „Momo“.", {"Momo": "„“"}),
    ],
)
def test_a_mark_goes_with_what_it_sets_off_or_encloses(lang, text, owners):
    assert marks_by_word(text, lang) == owners
