import pytest

import graphfuse as gf
from graphfuse.lexicon import paraphrases
from graphfuse.lexicon.paraphrases import Expression, Paraphrases, get_paraphrases

TABLE = Paraphrases(
    [
        "arrest, detain, take _ into custody = arrest, capture",
        "plunge, tumble = plunge > fall",
        "approve, sign off on _",
        "= bill, draft law > measure",
    ]
)


def test_the_verbs_of_one_line_are_alike_and_those_of_two_are_not():
    assert TABLE.are_alike("detain", "take into custody", "VERB")
    assert not TABLE.are_alike("detain", "approve", "VERB")
    assert not TABLE.are_alike("arrest", "detain", "NOUN")


@pytest.mark.parametrize(
    ("word", "vaguer", "upos"), [("tumble", "fall", "VERB"), ("bill", "measure", "NOUN")]
)
def test_a_word_implies_its_vaguer_one_and_not_the_reverse(word, vaguer, upos):
    assert TABLE.implies(word, vaguer, upos)
    assert not TABLE.implies(vaguer, word, upos)
    assert not TABLE.are_alike(word, vaguer, upos)


def test_a_noun_names_the_event_of_its_own_line():
    assert TABLE.names_event("capture", "detain")
    assert not TABLE.names_event("capture", "plunge")


def test_a_last_blank_makes_the_word_before_it_the_object_s_preposition():
    assert TABLE.expressions("sign") == [Expression("sign off on", ("off",), "on")]
    assert TABLE.expressions("take") == [Expression("take into custody", ("into", "custody"), "")]


def test_a_verb_of_many_senses_says_less_than_the_others_on_its_lines():
    table = Paraphrases(f"get, take, verb{number}" for number in range(20))
    assert table.implies("verb3", "take", "VERB")
    assert not table.implies("take", "verb3", "VERB")
    assert not table.are_alike("get", "take", "VERB")


@pytest.mark.parametrize(
    ("lang", "a", "b"),
    [("en", "resign", "step down"), ("de", "festnehmen", "verhaften"), ("zh", "逮捕", "抓获")],
)
def test_each_language_has_a_table(lang, a, b):
    assert get_paraphrases(lang).are_alike(a, b, "VERB")


def test_a_table_of_a_later_version_is_refused(tmp_path, monkeypatch):
    (tmp_path / "paraphrases-nl.txt").write_text("version 2\n", encoding="utf-8")
    monkeypatch.setattr(paraphrases, "SHIPPED", tmp_path)
    with pytest.raises(gf.GraphfuseError, match="version"):
        get_paraphrases.__wrapped__("nl")
