"""The annotation guideline of Zhang et al. (2013), on correct trees and from raw text."""

import conllu
import pytest

import graphfuse as gf


def tree(listing):
    """A Chinese CoNLL-U sentence from words written FORM/UPOS/HEAD/RELATION."""
    words = [word.split("/") for word in listing.split()]
    rows = (
        f"{number}\t{form}\t{form}\t{upos}\t_\t_\t{head}\t{relation}\t_\tSpaceAfter=No\n"
        for number, (form, upos, head, relation) in enumerate(words, 1)
    )
    return conllu.parse("".join(rows))[0]


def skeleton(sentence, lang="zh", **options):
    return gf.compress(sentence, lang=lang, mode="skeleton", **options).text


# The paper gives three of its examples as phrases; here they stand in sentences.
WORKED_EXAMPLES = {
    "figure 1": (
        """晌午/NOUN/3/nmod 的/PART/1/case 太阳/NOUN/6/nsubj 火辣辣/ADJ/6/advmod 地/PART/4/mark:adv
        烤/VERB/0/root 着/AUX/6/aux 田野/NOUN/6/obj 。/PUNCT/6/punct""",
        "太阳烤着田野。",
    ),
    "figure 2": (
        """据/ADP/2/case 报道/NOUN/7/obl ，/PUNCT/2/punct 朝鲜/PROPN/5/nmod 代表团/NOUN/7/nsubj
        已经/ADV/7/advmod 抵达/VERB/0/root 北京/PROPN/7/obj 。/PUNCT/7/punct""",
        "代表团已经抵达北京。",
    ),
    "adjectives": (
        """美丽/ADJ/3/amod 的/PART/1/mark:rel 蝴蝶/NOUN/4/nsubj 飞走/VERB/0/root 了/AUX/4/aux
        。/PUNCT/4/punct""",
        "蝴蝶飞走了。",
    ),
    "degree adverbs": (
        """这里/PRON/3/nmod 的/PART/1/case 景色/NOUN/5/nsubj 真/ADV/5/advmod 美/ADJ/0/root
        。/PUNCT/5/punct""",
        "景色美。",
    ),
    "noun phrases": (
        """中国/PROPN/3/nmod 国家/NOUN/3/nmod 主席/NOUN/4/nmod 习近平/PROPN/8/nsubj 将/ADV/8/advmod
        于/ADP/7/case 近日/NOUN/8/obl 出访/VERB/0/root 俄罗斯/PROPN/8/obj 。/PUNCT/8/punct""",
        "习近平将出访俄罗斯。",
    ),
    "prepositional phrases": (
        """老师/NOUN/2/nsubj 希望/VERB/0/root 我们/PRON/9/nsubj 为了/ADP/7/case 美好/ADJ/7/amod
        的/PART/5/mark:rel 明天/NOUN/9/obl 而/SCONJ/9/mark 学习/VERB/2/ccomp 。/PUNCT/2/punct""",
        "老师希望我们学习。",
    ),
    "parentheses": (
        """在/ADP/5/case 中国/PROPN/5/nmod 的/PART/2/case 大/ADJ/5/amod 城市/NOUN/15/obl
        ，/PUNCT/8/punct 尤其是/ADV/8/advmod 北京/PROPN/5/appos 和/CCONJ/10/cc 上海/PROPN/8/conj
        ，/PUNCT/5/punct 交通/NOUN/13/compound 堵塞/NOUN/15/nsubj 非常/ADV/15/advmod 严重/ADJ/0/root
        。/PUNCT/15/punct""",
        "交通堵塞严重。",
    ),
    "high cost": (
        """公司/NOUN/2/nsubj 承担/VERB/0/root 高昂/ADJ/5/amod 的/PART/3/mark:rel 成本/NOUN/2/obj
        。/PUNCT/2/punct""",
        "公司承担成本。",
    ),
    "very beautiful": (
        "景色/NOUN/3/nsubj 很/ADV/3/advmod 美/ADJ/0/root 。/PUNCT/3/punct",
        "景色美。",
    ),
    "CNN correspondent": (
        """美国/PROPN/4/nmod 有线/ADJ/4/amod 新闻/NOUN/4/compound 网/NOUN/5/nmod 记者/NOUN/6/nsubj
        采访/VERB/0/root 了/AUX/6/aux 他/PRON/6/obj 。/PUNCT/6/punct""",
        "记者采访了他。",
    ),
}


@pytest.mark.parametrize("name", WORKED_EXAMPLES)
@pytest.mark.parametrize("given", ["tree", "segmented text", "raw text"])
def test_the_worked_examples(name, given):
    listing, expected = WORKED_EXAMPLES[name]
    forms = [word.partition("/")[0] for word in listing.split()]
    inputs = {"tree": tree(listing), "segmented text": " ".join(forms), "raw text": "".join(forms)}
    assert skeleton(inputs[given]) == expected


@pytest.mark.parametrize(
    ("listing", "expected"),
    [
        (
            """中国/PROPN/3/nmod 国家/NOUN/3/compound 主席/NOUN/5/nsubj 习近平/PROPN/3/appos
            出访/VERB/0/root 俄罗斯/PROPN/5/obj""",
            "习近平出访俄罗斯",
        ),
        (
            """中国/PROPN/4/compound 国家/NOUN/4/compound 主席/NOUN/4/compound 习近平/PROPN/5/nsubj
            出访/VERB/0/root 俄罗斯/PROPN/5/obj""",
            "习近平出访俄罗斯",
        ),
        ("这里/PRON/3/det 的/PART/1/case 景色/NOUN/4/nsubj 美/ADJ/0/root", "景色美"),
        ("这里/PRON/3/nmod:poss 的/PART/1/case 景色/NOUN/4/nsubj 美/ADJ/0/root", "景色美"),
        (
            "蝴蝶/NOUN/2/nsubj 飞/VERB/0/root 走/VERB/2/compound:vv 了/PART/2/discourse",
            "蝴蝶飞走了",
        ),
        (
            "据/ADP/2/case 报道/VERB/5/parataxis ，/PUNCT/2/punct 他/PRON/5/nsubj 去世/VERB/0/root",
            "他去世",
        ),
        (
            "我们/PRON/5/nsubj 为了/ADP/3/case 明天/NOUN/5/obl 而/CCONJ/5/cc 学习/VERB/0/root",
            "我们学习",
        ),
        ("新/ADJ/3/amod 博物/NOUN/3/compound 馆/PART/4/nsubj 开放/VERB/0/root", "博物馆开放"),
        (
            """他/PRON/2/nsubj 累/ADJ/0/root 得/PART/2/compound:ext 睡着/VERB/2/xcomp
            了/AUX/4/aux""",
            "他累",
        ),
    ],
)
def test_other_conventions_of_annotation(listing, expected):
    assert skeleton(tree(listing)) == expected


CHINESE = {
    "她有点儿累。": "她累。",
    "小狗在草地上跑。": "小狗跑。",
    "王导等人采取了新的策略。": "王导等人采取了策略。",
    "因为天气不好，所以航班被取消了。": "航班被取消了。",
    "虽然他很累，但是他完成了工作。": "他完成了工作。",
    "据新华社报道，他已经去世了。": "他已经去世了。",
    "公司明年将扩大生产，他说。": "公司将扩大生产。",
    "北京（中国的首都）是一座古老的城市。": "北京是一座城市。",
    "他从来没有去过美丽的巴黎。": "他从来没有去过巴黎。",
    "你喜欢红色的花吗？": "你喜欢花吗？",
    "他读了鲁迅的《狂人日记》。": "他读了《狂人日记》。",
    "鲁迅于1881年出生于绍兴。": "鲁迅出生于绍兴。",
}
ENGLISH = {
    "The sun is scorching the field like fire at noon.": "The sun is scorching the field.",
    "According to reports, the DPRK delegation has already arrived at Beijing.": (
        "The delegation has already arrived at Beijing."
    ),
    "The beautiful butterfly flew away.": "The butterfly flew away.",
    "The scenery here is really beautiful.": "The scenery is beautiful.",
    "The Chinese president Xi Jinping will visit Russia in a few days.": (
        "Xi Jinping will visit Russia."
    ),
    "The teacher hopes we will study for a beautiful tomorrow.": "The teacher hopes we will study.",
    "In large cities, especially Beijing, the traffic jam is very serious.": (
        "In cities, the traffic jam is serious."
    ),
    "Sen. Brian Schatz joined Vice President Joe Biden Saturday.": "Brian Schatz joined Joe Biden.",
    "The troops killed 55 armed rebels, the state media said.": "The troops killed 55 rebels.",
    "Kim wants more kids after her first daughter.": "Kim wants more kids.",
    "She waited for the late bus.": "She waited for the bus.",
}
GERMAN = {
    "Der schöne Schmetterling flog davon.": "Der Schmetterling flog davon.",
    "Die Landschaft hier ist wirklich schön.": "Die Landschaft ist schön.",
    "Der chinesische Präsident Xi Jinping wird in wenigen Tagen Russland besuchen.": (
        "Xi Jinping wird Russland besuchen."
    ),
    "Laut Berichten ist die nordkoreanische Delegation bereits in Peking angekommen.": (
        "Die Delegation ist bereits in Peking angekommen."
    ),
    "Der Lehrer hofft, dass wir für eine schöne Zukunft lernen.": (
        "Der Lehrer hofft, dass wir lernen."
    ),
    "Gestern sprach sie mit dem Präsidenten Obama.": "Sie sprach mit Obama.",
    "Die Marke hat im Katalog die Nummer 1649.": "Die Marke hat die Nummer 1649.",
    "Die Suche blieb lange Zeit erfolglos.": "Die Suche blieb erfolglos.",
    "Der alte Minister trat nicht zurück.": "Der Minister trat nicht zurück.",
}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (lang, *case)
        for lang, cases in {"zh": CHINESE, "en": ENGLISH, "de": GERMAN}.items()
        for case in cases.items()
    ],
)
def test_secondary_constituents_go(lang, text, expected):
    assert skeleton(text, lang) == expected


@pytest.mark.parametrize(
    "text",
    [
        "他不太喜欢这部电影。",
        "他跑得不快。",
        "他去过北京三次。",
        "据说他已经离开了北京。",
        "只要你努力，就能成功。",
        "警方否认司机喝醉了。",
        "他们是否同意这个计划？",
        "股价上涨了5%。",
        "这本书我看过。",
        "他以教书为生。",
        "委员会由五名专家组成。",
        "他把书放在桌子上。",
        "华为公司发布了手机。",
        "这个猜想是错误的。",
    ],
)
def test_what_grammar_or_truth_needs_stays(text):
    assert skeleton(text) == text


def test_it_is_the_default_for_chinese_and_obeys_keep():
    assert gf.compress("美丽的蝴蝶飞走了。", lang="zh").text == "蝴蝶飞走了。"
    assert skeleton("晌午的太阳火辣辣地烤着田野。", keep=["晌午"]) == "晌午的太阳烤着田野。"


def test_the_skeleton_of_a_treebank_sentence_is_a_subsequence_of_it(shared_data):
    path = shared_data / "zh" / "ud-gsdsimp" / "zh_gsdsimp-ud-dev.conllu"
    for sentence in conllu.parse(path.read_text(encoding="utf-8"))[:60]:
        remaining = iter(sentence.metadata["text"])
        assert all(character in remaining for character in skeleton(sentence))
