import pytest

import graphfuse as gf
from graphfuse.languages import Language, get_language
from support.sentences import gold, run

STUDY = gold("Bohr/PROPN/2/nsubj étudie/VERB/0/root Newton/PROPN/2/obj ./PUNCT/2/punct")
RAIN = gold("Il/PRON/2/expl pleut/VERB/0/root ./PUNCT/2/punct")


def verb(form, lemma, features):
    return gold(f"{form}/VERB/0/root/{lemma}/{features}").root


@pytest.mark.parametrize(
    "phrase",
    [
        "an apple", "a car", "an hour", "an honest man", "a union", "an unusual day", "a European",
        "a one-off", "an FBI agent", "a UN envoy", "a NATO base", "an 18-year-old", "a 180 turn",
    ],
)  # fmt: skip
def test_the_english_article_goes_by_sound(phrase):
    article, following, *_ = phrase.split()
    assert {get_language("en").fit_to_next(old, following) for old in ("a", "an")} == {article}


@pytest.mark.parametrize(
    ("lang", "form", "lemma", "tense", "plural"),
    [
        ("en", "was", "be", "Past", "were"),
        ("en", "flies", "fly", "Pres", "fly"),
        ("de", "ist", "sein", "Pres", "sind"),
        ("de", "fährt", "fahren", "Pres", "fahren"),
        ("de", "kam", "kommen", "Past", "kamen"),
        ("de", "spielte", "spielen", "Past", "spielten"),
        ("fr", "étudie", "étudier", "Pres", None),
    ],
)
def test_plural_verbs(lang, form, lemma, tense, plural):
    assert get_language(lang).plural_verb(verb(form, lemma, f"Tense={tense}")) == plural


@pytest.mark.parametrize(
    ("form", "lemma", "parts"),
    [
        ("ankam", "ankommen", ["an", "kam"]),
        ("zurücktrat", "zurücktreten", ["zurück", "trat"]),
        ("antwortete", "antworten", ["antwortete"]),
        ("verstand", "verstehen", ["verstand"]),
    ],
)
def test_only_separable_german_verbs_part(form, lemma, parts):
    tokens = get_language("de").split_for_main_clause(verb(form, lemma, "VerbForm=Fin"))
    assert [token.form for token in tokens] == parts


@pytest.mark.parametrize(
    ("lang", "text", "count"),
    [
        ("en", "She didn't pay $5 -- or a well-known fee.", 8),
        ("de", "Er blieb im Haus.", 4),
        ("zh", "蝴蝶飞走了。", 3),
    ],
)
def test_what_counts_as_a_word(lang, text, count):
    assert get_language(lang).count_words(gf.parse([text], lang=lang)[0]) == count


def test_a_language_with_no_profile_adds_no_word():
    assert run([STUDY, RAIN], lang="fr").text == "Bohr étudie Newton; il pleut."


def test_a_profile_of_one_s_own_gives_its_connectives():
    class French(Language):
        code = "fr"
        clause_joiner = (",", "et")

    assert run([STUDY, RAIN], lang=French()).text == "Bohr étudie Newton, et il pleut."
