import pickle
import subprocess
import sys
import unicodedata

import pytest

from graphfuse.lexicon import get_lexicon


@pytest.mark.parametrize(
    ("lang", "a", "b", "upos"),
    [
        ("en", "buy", "purchase", "VERB"),
        ("en", "car", "Automobile", "NOUN"),
        ("en", "big", "large", "ADJ"),
        ("en", "US", "United States", "PROPN"),
        ("de", "Uni", "Universität", "NOUN"),
        ("de", "UNI", unicodedata.normalize("NFD", "Universität"), "NOUN"),
        ("de", "beginnen", "anfangen", "VERB"),
        ("zh", "买", "购买", "VERB"),
    ],
)
def test_synonyms(lang, a, b, upos):
    assert get_lexicon(lang).are_synonyms(a, b, upos)
    assert get_lexicon(lang).are_synonyms(b, a, upos)


@pytest.mark.parametrize(
    ("lang", "a", "b", "upos"),
    [
        ("en", "buy", "bribe", "VERB"),
        ("en", "buy", "sell", "VERB"),
        ("en", "car", "automobile", "VERB"),
        ("en", "Acme", "Peak", "PROPN"),
        ("de", "Hund", "Köter", "NOUN"),
        ("de", "kaufen", "verkaufen", "VERB"),
        ("de", "Lehrer", "Lehrerin", "NOUN"),
        ("de", "England", "Großbritannien", "PROPN"),
        ("zh", "英格兰", "英国", "PROPN"),
    ],
)
def test_rare_senses_and_slang_make_no_synonyms(lang, a, b, upos):
    assert not get_lexicon(lang).are_synonyms(a, b, upos)


@pytest.mark.parametrize(
    ("lang", "a", "b"),
    [
        ("en", "math", "physics"),
        ("en", "Paris", "London"),
        ("de", "Mathematik", "Physik"),
        ("de", "Atomphysik", "Chemie"),
        ("zh", "猫", "狗"),
    ],
)
def test_siblings_may_be_coordinated(lang, a, b):
    lexicon = get_lexicon(lang)
    assert lexicon.relatedness(a, b) >= lexicon.threshold
    for first, second in ((a, b), (b, a)):
        assert not lexicon.is_hyponym(first, second)
        assert not lexicon.is_meronym(first, second)


@pytest.mark.parametrize(("lang", "noun"), [("en", "pleasure"), ("de", "Vergnügen")])
def test_a_feeling_and_a_person_are_unrelated(lang, noun):
    assert get_lexicon(lang).relatedness(noun, "Bohr") < get_lexicon(lang).threshold


@pytest.mark.parametrize(
    ("lang", "kind", "general"),
    [
        ("en", "physics", "science"),
        ("en", "physics", "Sciences"),
        ("en", "Copenhagen", "city"),
        ("de", "Physik", "Wissenschaft"),
        ("de", "Physik", "Wissenschaften"),
        ("de", "Gartenphysik", "Physik"),
        ("de", "Garten-Physik", "Wissenschaft"),
        ("zh", "物理学", "科学"),
    ],
)
def test_hyponymy_runs_one_way(lang, kind, general):
    assert get_lexicon(lang).is_hyponym(kind, general)
    assert not get_lexicon(lang).is_hyponym(general, kind)


def test_far_fetched_senses_make_no_hyponyms():
    assert not get_lexicon("en").is_hyponym("dog", "sausage")
    assert not get_lexicon("en").is_hyponym("dog", "person")
    assert not get_lexicon("de").is_hyponym("Gartenphysik", "Küchenphysik")


@pytest.mark.parametrize(
    ("lang", "part", "whole"),
    [
        ("en", "England", "Great Britain"),
        ("en", "Copenhagen", "Europe"),
        ("en", "wheel", "car"),
        ("de", "England", "Großbritannien"),
    ],
)
def test_meronymy_runs_one_way(lang, part, whole):
    assert get_lexicon(lang).is_meronym(part, whole)
    assert not get_lexicon(lang).is_meronym(whole, part)


@pytest.mark.parametrize(
    ("lang", "people", "things"),
    [
        ("en", "driver minister pilot child Bohr", "plane company storm tiger dog xyzzy"),
        ("de", "Fahrer Ministerin Busfahrerin", "Flugzeug Firma Sturm Tier"),
        ("zh", "司机 学生们", "飞机"),
    ],
)
def test_people(lang, people, things):
    words = [*people.split(), *things.split()]
    assert list(filter(get_lexicon(lang).is_person, words)) == people.split()


@pytest.mark.parametrize("word", ["", "xyzzy", "a\tb", "q" * 100_000])
def test_unknown_words_have_no_relatedness(word):
    assert get_lexicon("de").relatedness(word, "Physik") is None


def test_other_languages_get_a_lexicon_that_knows_nothing():
    lexicon = get_lexicon("fr")
    assert lexicon.relatedness("science", "physics") is None
    assert not lexicon.are_synonyms("car", "auto", "NOUN")
    assert lexicon.are_synonyms("Été", "été", "NOUN")


def test_a_lexicon_can_be_sent_to_a_worker():
    assert pickle.loads(pickle.dumps(get_lexicon("de"))).is_hyponym("Physik", "Wissenschaft")


def test_first_use_from_eight_threads_without_nltk():
    script = """
import sys
from concurrent.futures import ThreadPoolExecutor
from graphfuse.lexicon import get_lexicon

sys.setswitchinterval(1e-6)
words = "dog physics wheel England driver storm car city".split()

def ask(a):
    lexicon = get_lexicon("en")
    return [(lexicon.relatedness(a, b), lexicon.is_meronym(a, b)) for b in words]

threaded = list(ThreadPoolExecutor(8).map(ask, words))
get_lexicon.cache_clear()
assert threaded == list(map(ask, words))
assert "nltk" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
