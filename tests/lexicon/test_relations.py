"""What the shipped lexicons know of verbs, opposites and alternatives."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphfuse.lexicon import Lexicon, get_lexicon


def pairs(listing):
    """Lines of a language, a part of speech, and pairs such as rise/fall."""
    rows = map(str.split, listing.strip().splitlines())
    return [(lang, *pair.split("/"), upos) for lang, upos, *own in rows for pair in own]


OPPOSITES = pairs("""
    en VERB pass/reject soar/tumble acquit/convict improve/deteriorate
    en NOUN buyer/seller surplus/deficit
    en ADJ benign/malignant safe/unsafe
    de VERB beschließen/ablehnen steigen/sinken einschalten/ausschalten
    de ADJ schuldig/unschuldig
    zh VERB 通过/否决 上涨/下跌 上漲/下跌 升值/贬值 买入/卖出
""")
ALTERNATIVES = pairs("""
    en ADJ silver/beige daily/weekly French/German
    en NOUN metoprolol/lisinopril kidney/liver metre/kilometre gram/milligram
    en PROPN Paris/Warsaw
    de NOUN Niere/Leber Montag/Freitag
    zh NOUN 小麦/玉米 歐元/美元
""")
COMPATIBLE = pairs("""
    en VERB resign/quit rise/climb drown/die
    en NOUN car/vehicle aspirin/drug mother/teacher crash/disaster
    en PROPN Paris/France
    en ADJ red/crimson flammable/inflammable
    de VERB beschließen/verabschieden sinken/fallen
    zh VERB 下跌/下降 收购/购买
""")


@pytest.mark.parametrize(("lang", "a", "b", "upos"), OPPOSITES)
def test_opposites(lang, a, b, upos):
    lexicon = get_lexicon(lang)
    assert lexicon.are_opposites(a, b, upos)
    assert lexicon.are_opposites(b, a, upos)
    assert lexicon.are_alternatives(a, b, upos)
    assert not lexicon.implies(a, b, upos)


@pytest.mark.parametrize(("lang", "a", "b", "upos"), ALTERNATIVES)
def test_alternatives_need_be_no_opposites(lang, a, b, upos):
    assert get_lexicon(lang).are_alternatives(a, b, upos)
    assert not get_lexicon(lang).are_opposites(a, b, upos)


@pytest.mark.parametrize(("lang", "a", "b", "upos"), COMPATIBLE)
def test_what_can_hold_together_is_no_alternative(lang, a, b, upos):
    assert not get_lexicon(lang).are_alternatives(a, b, upos)


@pytest.mark.parametrize(
    ("lang", "a", "b", "upos"),
    pairs("en VERB drown/die assassinate/kill\nde VERB ertrinken/sterben\nzh VERB 淹死/死亡"),
)
def test_implication_runs_one_way(lang, a, b, upos):
    assert get_lexicon(lang).implies(a, b, upos)
    assert not get_lexicon(lang).implies(b, a, upos)


@pytest.mark.parametrize(
    ("lang", "once", "often"),
    [
        ("en", "drown perish assassinate demolish", "visit win injure rise"),
        ("de", "ertrinken erschießen hinrichten", "besuchen gewinnen steigen"),
        ("zh", "病逝 出生 創立", "访问 受伤 上涨"),
    ],
)
def test_what_happens_only_once(lang, once, often):
    verbs = [*once.split(), *often.split()]
    assert list(filter(get_lexicon(lang).is_once_only, verbs)) == once.split()


@pytest.mark.parametrize(
    ("lang", "a", "b"),
    [("en", "die", "death"), ("en", "acquire", "acquisition"), ("de", "angreifen", "Angriff")],
)
def test_derivations(lang, a, b):
    assert get_lexicon(lang).are_derived(a, b)
    assert get_lexicon(lang).are_derived(b, a)


@pytest.mark.parametrize(("lang", "verb"), [("en", "insist"), ("de", "mitteilen"), ("zh", "聲稱")])
def test_categories(lang, verb):
    assert get_lexicon(lang).category(verb, "VERB") == "verb.communication"


def test_an_unlisted_feminine_is_a_person():
    women = ["Tirolerin", "Anwältin", "Kundin"]
    nouns = [*women, "Cholesterin", "Termin", "Ibuprofenin"]
    assert list(filter(get_lexicon("de").is_person, nouns)) == women


@given(st.sampled_from(["en", "de", "zh"]), st.text(), st.sampled_from(["NOUN", "VERB", "X", ""]))
def test_no_word_excludes_itself(lang, word, upos):
    assert not get_lexicon(lang).are_alternatives(word, word, upos)


def test_a_subclass_that_gives_only_synonyms_answers_everything():
    class Trade(Lexicon):
        def synonyms(self, lemma, upos):
            return frozenset({"buy"} if lemma == "acquire" else ())

    assert Trade().implies("buy", "acquire", "VERB")
    assert not Trade().are_alternatives("buy", "sell", "VERB")
    assert Trade().category("buy", "VERB") is None
