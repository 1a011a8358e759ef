import unicodedata
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphfuse.syntax.parsing import parse
from graphfuse.syntax.text.language_check import LanguageWarning
from graphfuse.syntax.wordlists import word_set
from support.trees import arcs, assert_well_formed

ENGLISH = "Bohr's wife didn't like the \"new\" café in Paris."
GERMAN = 'Die Polizei nimmt den "müden" Mann in Berlin fest.'
VARIANTS = {
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”").replace("'", "’"),
    "low quotes": lambda text: text.replace(' "', " „").replace('"', "“"),
    "TeX quotes": lambda text: text.replace(' "', " ``").replace('"', "''"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "loose spaces": lambda text: " " + text.replace(" ", "  ") + "\r\n",
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "invisible marks": lambda text: "\ufeff" + text.replace("li", "l\xadi"),
    "capitals": str.upper,
    "no full stop": lambda text: text[:-1],
    "tokenised": lambda text: (
        text.replace('"', ' " ').replace("'s", " 's").replace("n't", " n't").replace(".", " .")
    ),
    "emoji": lambda text: text.replace(" in ", "👍🏽 in ") + " ❤️",
    "trailing link": lambda text: text + " https://example.org/a?b=1",
}


def structure(sentence):
    words = [token for token in sentence.tokens if token.upos not in ("PUNCT", "SYM")]
    return [
        (word.lemma.lower(), word.relation, sentence.tokens[word.head].lemma.lower())
        for word in words
        if word.head is not None
    ]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("lang", "text"), [("en", ENGLISH), ("de", GERMAN)])
def test_text_as_people_type_it_parses_like_clean_text(lang, text, variant):
    typed = VARIANTS[variant](text)
    clean, sentence = parse([text, typed], lang=lang)
    assert sentence.text == typed
    assert structure(sentence) == structure(clean)
    assert_well_formed(sentence)


def test_title_case():
    title, plain = parse(["Storm Destroys Homes in Florida", "Storm destroys homes in Florida."])
    assert structure(title) == structure(plain)


@pytest.mark.parametrize(
    ("lang", "text", "subject"),
    [
        ("en", "Dogs chase cats", "chase nsubj Dogs"),
        ("en", "Bohr studies physics.", "studies nsubj Bohr"),
        ("en", "Bohr studied physics in Copenhagen in 1905.", "studied nsubj Bohr"),
        (
            "de",
            "Im Jahr 1905 veröffentlichte Einstein die Theorie.",
            "veröffentlichte nsubj Einstein",
        ),
        ("de", "Katzen jagen Hunde.", "jagen nsubj Katzen"),
        ("zh", "玻尔学习数学。", "学习 nsubj 玻尔"),
        ("zh", "玻尔学习数学", "学习 nsubj 玻尔"),
    ],
)
def test_a_short_sentence_is_not_read_as_a_row_of_nouns(lang, text, subject):
    (sentence,) = parse([text], lang=lang)
    assert subject in arcs(sentence)
    assert_well_formed(sentence)


@pytest.mark.parametrize("text", ["Sports news", "Great lunch specials.", "Wellington sign poll."])
def test_a_fragment_is_given_no_verb(text):
    assert parse([text])[0].root.upos == "NOUN"


def test_two_sentences_on_a_line_make_one_tree():
    (sentence,) = parse(["Bohr studied physics. He lived in Copenhagen."])
    assert {"studied parataxis lived", "lived nsubj He", "studied obj physics"} <= arcs(sentence)


def test_a_german_year_gives_up_the_full_stop():
    (sentence,) = parse(["Er starb am 18. November 1962."], lang="de")
    assert [token.form for token in sentence.tokens[3:]] == ["18.", "November", "1962", "."]


PIECES = [
    *word_set(
        "The dog n't 's 5. U.S. é e\u0301 ﬁ 猫 真美 。 （ ） 《 》 . , ! ( ) \" '' ’ - -LRB- 😀 ❶"
    ),
    "\ud83d",
    *[" ", " ", " ", "\n", "\xa0", "\u200b", "\x00", "http://a.b/c"],
]


@pytest.mark.filterwarnings("ignore:.*looks like")
@pytest.mark.parametrize("lang", ["en", "de", "zh"])
@given(st.lists(st.sampled_from(sorted(PIECES)), max_size=12).map("".join))
def test_any_line_with_a_word_is_one_tree_that_loses_no_letter(lang, text):
    text += "a"
    (sentence,) = parse([text], lang=lang)
    assert_well_formed(sentence)
    kept = "".join(token.form for token in sentence.tokens)
    assert list(filter(str.isalnum, kept)) == list(filter(str.isalnum, sentence.plain()))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("晌午的太阳火辣辣地烤着田野。", "晌午 的 太阳 火辣辣 地 烤 着 田野 。"),
        ("这里的景色真美。", "这里 的 景色 真 美 。"),
        ("这是真实的故事。", "这 是 真实 的 故事 。"),
        ("他买了三本书。", "他 买 了 三 本 书 。"),
        ("据 报道, 国家 主席 已经 抵达 北京。", "据 报道 , 国家 主席 已经 抵达 北京 。"),
        ("飞机撞上了一家酒店。", "飞机 撞上 了 一 家 酒店 。"),
        ("朱德率领南昌起义余部到达井冈山。", "朱德 率领 南昌 起义 余部 到达 井冈山 。"),
        ("他在UNIX上读了《狂人日记》。", "他 在 UNIX 上 读 了 《 狂人日记 》 。"),
        ("交通堵塞 很 严重。", "交通堵塞 很 严重 。"),
        ("今天天气很冷 我们不去公园", "今天 天气 很 冷 我们 不 去 公园"),
    ],
)
def test_chinese_words(text, words):
    (sentence,) = parse([text], lang="zh")
    assert [token.form for token in sentence.tokens] == words.split()


@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        ("en", ["The dog barks.", "Der Hund ist nicht müde."]),
        ("en", ["Der Hund bellt.", "Er schläft."]),
        ("en", ["猫吃鱼。"]),
        ("en", ["Le chat est sur la table."]),
        ("de", ["The dog is tired."]),
        ("zh", ["Dogs bark."]),
    ],
)
def test_text_in_another_language_gets_one_warning(lang, texts):
    with pytest.warns(LanguageWarning, match="--lang") as caught:
        parse(texts, lang=lang)
    assert len(caught) == 1


def test_foreign_names_get_no_warning():
    with warnings.catch_warnings(action="error"):
        parse(["Ursula von der Leyen visited Los Angeles.", "Der Spiegel cited 北京 officials."])
        parse(["i-tv"], lang="zh")
        parse(["Er las The Lord of the Rings."], lang="de")
