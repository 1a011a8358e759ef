"""The expected arcs follow the UD guidelines; the treebanks check the whole in bulk."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphfuse.syntax.nodes import Node, freeze, link
from graphfuse.syntax.parsing import parse
from graphfuse.syntax.schemes import SCHEMES, convert
from support.trees import arcs, assert_well_formed, token

ENGLISH = {
    "The law was signed by the president.": (
        "signed nsubj:pass law; signed aux:pass was; signed obl:agent president; president case by"
    ),
    "Bohr was a physicist.": "physicist cop was; physicist nsubj Bohr",
    "He is in Rome.": "Rome cop is; Rome case in",
    "There were no plans.": "were expl There; were nsubj plans",
    "It is hard to say.": "hard expl It; hard csubj say; say mark to",
    "She gave up her job last year.": (
        "gave compound:prt up; job nmod:poss her; gave obl:unmarked year"
    ),
    "They gave me the keys and made him leave.": "gave iobj me; made obj him; made xcomp leave",
    "We met Niels Henrik Bohr.": "met obj Niels; Niels flat Henrik; Niels flat Bohr",
    "He left because of the rain.": "left obl rain; rain case because; because fixed of",
    "He likes birds such as owls.": "birds nmod owls; owls case such; such fixed as",
    "She keeps cats as well as dogs.": "cats conj dogs; dogs cc as; as fixed well",
    "It failed, according to police.": "police case according; according fixed to",
    "It cost more than $5 million.": "cost obj $; $ nummod million; more fixed than",
    "At least 20 workers died.": "20 advmod At; At fixed least",
    "He ran in order to win.": "ran advcl win; win mark in; in fixed order",
    "Hundreds of thousands fled.": "fled nsubj Hundreds; Hundreds nmod thousands",
    "She bought apples, pears and plums.": (
        "apples conj pears; apples conj plums; plums cc and; pears punct ,"
    ),
    "Both cats and dogs are kept.": "cats cc:preconj Both",
    "He was born in Ulm; his son is a physicist.": "born parataxis physicist",
    "The fire has spread, officials said.": "said ccomp spread",
    "He lived in Ulm, Germany.": "Ulm nmod:unmarked Germany",
    "The motion won by two votes.": "won obl votes",
    "A jury convicted a builder of fraud.": "convicted obj builder; convicted obl fraud",
    "The rookie left-hander won the game.": "won nsubj hander; hander det The",
    "The man (a baker) left.": "baker punct (; baker punct )",
}
GERMAN = {
    "Der Käufer darf sie behalten.": "behalten nsubj Käufer; behalten obj sie",
    "Kiel gewann mit 31:29.": "gewann obl 31:29",
    "Das Gesetz ist von der Regierung beschlossen worden.": (
        "beschlossen nsubj:pass Gesetz; beschlossen aux ist; beschlossen aux:pass worden; "
        "beschlossen obl:agent Regierung"
    ),
    "Niels Bohr war ein dänischer Physiker.": (
        "Physiker cop war; Physiker nsubj Niels; Niels flat Bohr; Physiker amod dänischer"
    ),
    "Er gab ihr das Buch zurück, weil er müde ist.": (
        "gab obl:arg ihr; gab obj Buch; gab compound:prt zurück; gab advcl müde; müde mark weil"
    ),
    "Sie wartet auf den Zug.": "wartet obl:arg Zug; Zug case auf; Zug det den",
    "Es ist wichtig, dass er kommt.": "wichtig expl Es; wichtig csubj kommt",
    "Er versucht, Peters Haus zu finden.": "versucht xcomp finden; Haus nmod:poss Peters",
    "Sowohl Anna als auch ihr Bruder kamen.": (
        "Anna cc:preconj Sowohl; Anna conj Bruder; Bruder cc als; als fixed auch"
    ),
    "Mehr als 100 Menschen starben.": "100 advmod Mehr; Mehr fixed als; Menschen nummod 100",
    "Er erhielt 1922 den Nobelpreis.": "erhielt obl:tmod 1922",
    "Von 1991 bis 1994 war Merkel Bundesministerin für Frauen und Jugend.": (
        "Bundesministerin nsubj Merkel; Frauen conj Jugend; Jugend cc und"
    ),
    "Er erhielt Klavier- und Violinunterricht.": "Violinunterricht compound Klavier-",
}
CHINESE = {
    "他把三本书慢慢地送给了我们。": (
        "送给 obl:patient 书; 书 case 把; 书 nummod 三; 三 clf 本; 慢慢 mark:adv 地; 送给 aux 了"
    ),
    "杯子被弟弟打破了。": "打破 nsubj:pass 杯子; 打破 obl:agent 弟弟; 弟弟 case 被",
    "他开始学习中文。": "开始 nsubj 他; 开始 xcomp 学习; 学习 obj 中文",
    "股价上涨了5%。": "上涨 obj 5%",
    "他买了一辆红色的汽车。": "汽车 nummod 一",
    "你喜欢红色的花吗？": "喜欢 discourse:sp 吗",
    "北京（中国的首都）是一座城市。": "城市 nsubj 北京; 北京 parataxis 首都",
    "他跑得很快。": "跑 nsubj 他; 跑 compound:ext 得; 跑 xcomp 很快",
    "小狗在草地上跑。": "跑 obl 草地; 草地 case 在; 草地 case 上",
    "他买了我写的书。": "书 acl:relcl 写; 写 mark:rel 的",
    "他是丹麦的物理学家。": "物理学家 cop 是; 物理学家 nmod 丹麦; 丹麦 case 的",
    "他学习物理和数学。": "学习 obj 物理; 物理 conj 数学; 数学 cc 和",
}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (lang, *case)
        for lang, cases in {"en": ENGLISH, "de": GERMAN, "zh": CHINESE}.items()
        for case in cases.items()
    ],
)
def test_constructions(lang, text, expected):
    (sentence,) = parse([text], lang=lang)
    assert set(expected.split("; ")) <= arcs(sentence)


@pytest.mark.parametrize(
    ("lang", "text", "form", "expected"),
    [
        ("en", "The man who left came back.", "who", {"PronType": "Rel"}),
        ("en", "Who left?", "Who", {"PronType": "Int"}),
        ("en", "He didn't go.", "n't", {"Polarity": "Neg", "lemma": "not"}),
        ("en", "He never went.", "never", {"Polarity": "Neg"}),
        ("en", "We saw them.", "them", {"Case": "Acc", "Number": "Plur"}),
        ("en", "She's left.", "'s", {"upos": "AUX", "Person": "3"}),
        ("en", "A dog barks.", "A", {"Definite": "Ind", "PronType": "Art"}),
        ("de", "Der Mann, der dort wohnt, schläft.", "der", {"PronType": "Rel", "Case": "Nom"}),
        ("de", "Er wohnt im Haus.", "im", {"lemma": "in", "upos": "ADP"}),
        ("de", "Er wohnt nicht hier.", "nicht", {"Polarity": "Neg"}),
        ("de", "Er wohnt nicht hier.", ".", {"lemma": "."}),
        ("de", "Danach ging Bohr nach Berlin.", "Danach", {"PronType": "Dem"}),
        ("de", "Dort lebte Bohr.", "Dort", {"PronType": "Dem"}),
        ("de", "Sie ruft ihn an.", "ruft", {"lemma": "rufen", "VerbForm": "Fin"}),
        ("de", "Angela Merkel kam am 3. Mai.", "Merkel", {"entity": "PERSON"}),
        ("de", "Angela Merkel kam am 3. Mai.", "3.", {"entity": "DATE"}),
        ("zh", "他不喜欢猫。", "不", {"Polarity": "Neg", "lemma": "不"}),
    ],
)
def test_features(lang, text, form, expected):
    word = token(parse([text], lang=lang)[0], form)
    found = {"lemma": word.lemma, "upos": word.upos, "entity": word.entity, **word.features}
    assert expected.items() <= found.items()


WORDS = {
    "en": """be/AUX/VBZ it/PRON/PRP there/PRON/EX say/VERB/VB dog/NOUN/NN Bo/PROPN/NNP 5/NUM/CD
        $/SYM/$ to/ADP/IN of/ADP/IN because/SCONJ/IN up/ADP/RP in/ADP/IN order/NOUN/NN as/ADP/IN
        well/ADV/RB both/DET/DT which/PRON/WDT ,/PUNCT/, "/PUNCT/``""",
    "de": """sein/AUX/VAFIN werden/AUX/VAINF gesagt/VERB/VVPP es/PRON/PPER Hund/NOUN/NN 5/NUM/CARD
        Bo/PROPN/NE in/ADP/APPR mehr/ADV/ADV als/ADP/KOKOM auch/ADV/ADV um/SCONJ/KOUI Ein-/X/TRUNC
        ,/PUNCT/$, (/PUNCT/$( )/PUNCT/$(""",
    "zh": """吃/VERB/VV 猫/NOUN/NN 三/NUM/CD 本/NUM/M 把/X/BA 被/X/LB 得/PART/DER 的/PART/DEC
        ，/PUNCT/PU""",
}


@st.composite
def arbitrary_trees(draw, scheme):
    size = draw(st.integers(1, 9))
    nodes, start = [], 0
    for index in range(size):
        form, upos, tag = draw(st.sampled_from(WORDS[scheme.lang].split())).split("/")
        label = draw(st.sampled_from(sorted(scheme.relations)))
        entity = draw(st.sampled_from(["", "PERSON"]))
        end = start + len(form)
        nodes.append(Node(index, form, start, end, form, upos, tag, label, entity=entity))
        start = end + 1
    order = draw(st.permutations(range(size)))
    heads = {word: draw(st.sampled_from([*order[:n], None])) for n, word in enumerate(order)}
    link(nodes, [heads[index] for index in range(size)])
    return nodes


@pytest.mark.parametrize("scheme", SCHEMES, ids=lambda scheme: scheme.lang)
@settings(max_examples=200)
@given(data=st.data())
def test_any_tree_that_a_parser_could_give_becomes_a_ud_tree(scheme, data):
    nodes = data.draw(arbitrary_trees(scheme))
    convert(nodes, scheme.lang)
    assert_well_formed(freeze(" ".join(node.form for node in nodes), nodes))
