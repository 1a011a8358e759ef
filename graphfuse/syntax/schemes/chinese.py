"""From Stanford Chinese labels, which spaCy's Chinese models use, to UD."""

from graphfuse.languages.closed_words import NEGATORS, ZH_NEGATED
from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes import common
from graphfuse.syntax.schemes.common import NOMINAL, head_first, run_before
from graphfuse.syntax.schemes.repairs import is_dose, join_dose
from graphfuse.syntax.schemes.scheme import Scheme, unchanged
from graphfuse.syntax.wordlists import table, word_set

_RELATIONS = unchanged(
    """acl advmod amod appos case cc ccomp conj cop dep det discourse mark nmod nmod:tmod nsubj
    nummod punct xcomp"""
) | table(
    {
        "acl": "etc",
        "advcl": "advcl:loc",
        "advmod": "advmod:dvp neg",
        "aux": "aux:asp aux:ba aux:modal aux:prtmod",
        "aux:pass": "auxpass",
        "clf": "mark:clf",
        "compound": "compound:nn",
        "compound:vv": "advmod:rcomp compound:vc",
        "dislocated": "nmod:topic",
        "flat:name": "name",
        "nmod": "nmod:assmod nmod:poss",
        "nsubj": "nsubj:xsubj",
        "nsubj:pass": "nsubjpass",
        "nummod": "amod:ordmod",
        "obj": "dobj",
        "obl": "advmod:loc nmod:prep nmod:range",
        "parataxis": "parataxis:prnmod",
    }
)
_UPOS = table({"ADJ": "VA JJ", "ADP": "BA LC", "AUX": "AS LB SB", "NOUN": "M", "SCONJ": "CS"})
_ASPECTS = {"了": "Perf", "过": "Perf", "着": "Prog"}
_CONNECTIVES = word_set("但 但是 而 而且 并 并且 且 所以 因此 然而 可是 不过 则 因为 由于 于是 却")
_SUBJECTS = ("nsubj", "nsubj:pass", "nsubjpass", "csubj")
_CLAUSE_SIGNS = (*_SUBJECTS, "cop")
_PARTICLES = {"DEC": "mark:rel", "DEV": "mark:adv", "DER": "compound:ext", "MSP": "mark"}
_TIME_UNITS = word_set("年 月 日 号 天 周 岁 时 点 分 秒 小时 分钟 世纪 年代")
_PARTIES = tuple("人方者员商")
_OCCASIONS = word_set("次 遍 回 趟 下 度")


def add_features(node: Node) -> None:
    node.upos = _UPOS.get(node.tag, node.upos)
    if node.label in ("cop", "aux:modal"):
        node.upos = "AUX"
    if node.label == "neg" or node.form in NEGATORS["zh"] or node.form in ZH_NEGATED:
        node.features["Polarity"] = "Neg"
    if node.tag == "AS" and node.form in _ASPECTS:
        node.features["Aspect"] = _ASPECTS[node.form]


def lower_final_mark(mark: Node) -> None:
    """The parser makes the closing mark the root of some short sentences."""
    if mark.head is None and mark.tag == "PU" and mark.children:
        mark.promote(max(mark.children, key=lambda child: len(child.subtree())), "punct")


def lower_coverb(coverb: Node) -> None:
    """把 and 被 are prepositions of the noun after them, which the parser takes for a subject."""
    verb = coverb.head
    if coverb.tag not in ("BA", "LB", "SB") or verb is None:
        return
    between = [node for node in verb.children if coverb.index < node.index < verb.index]
    noun = next(
        (node for node in reversed(between) if node.label in ("nsubj", "dep", "dobj")), None
    )
    if coverb.tag != "BA":
        verb.features["Voice"] = "Pass"
        for subject in verb.dependents("nsubj"):
            if subject.index < coverb.index:
                subject.settle("nsubj:pass")
    if noun is not None:
        noun.settle("obl:patient" if coverb.tag == "BA" else "obl:agent")
        coverb.attach(noun, "case")
        coverb.upos = "ADP"


def raise_verb_of_extent(particle: Node) -> None:
    """In 跑得很快 the verb heads 得 and the complement, not the other way round."""
    verb, complement = particle.before, particle.head
    if particle.tag == "DER" and verb and complement and verb.head is complement:
        own = [node for node in complement.children if particle.index < node.index]
        complement.promote(verb, "xcomp")
        complement.adopt(node for node in own if node.label != "conj")


def raise_control_verb(verb: Node) -> None:
    """In 开始学习 the first verb heads the second. The parser hangs it on the second."""
    complement = verb.head
    if verb.label != "xcomp" or complement is None or complement.index < verb.index:
        return
    if verb.tag != "VV" or verb.form == "是否":
        verb.settle("advmod")
        return
    later = [node for node in complement.children if node.index > verb.index]
    complement.promote(verb, "xcomp")
    complement.adopt(node for node in later if node.label not in ("conj", "discourse"))


def raise_measure(measure: Node) -> None:
    """A classifier that counts no noun is the noun: 长 17 公里."""
    number = measure.head
    if measure.label == "mark:clf" and number and (number.upos == "NUM" or number.tag == "NT"):
        counted = number.head
        if counted is None or counted.upos not in NOMINAL or counted.index < number.index:
            number.promote(measure, "nummod")


def raise_quantity(number: Node) -> None:
    """In 一辆红色的汽车 the number counts the cars, not the modifier that stands next to it."""
    modifier = number.head
    if number.form != "一" or not number.dependent("mark:clf") or modifier is None:
        return
    if modifier.label == "nmod:assmod" and modifier.head and not modifier.head.dependent("nummod"):
        number.move(modifier.head)


def turn_coordination(last: Node) -> None:
    """Coordinated nouns hang on the last; in UD, on the first."""
    earlier = [node for node in last.dependents("conj") if node.index < last.index]
    if not earlier:
        return
    own = [node for node in last.children if earlier[-1].index < node.index < last.index]
    head_first(last, earlier, "conj")
    last.adopt(own)


def flatten_name(last: Node) -> None:
    if earlier := run_before(last, last.dependents("name")):
        head_first(last, earlier, "flat:name")


def label_function_word(node: Node) -> None:
    if node.head is None or node.relation:
        return
    if node.tag in _PARTICLES and not node.children:
        node.settle(_PARTICLES[node.tag])
    elif node.tag == "DEG" and node.head.upos == "ADJ":
        node.settle("mark:rel")
    elif node.tag == "SP":
        node.settle("discourse:sp" if node.form in "吗呢吧啊" else "discourse")
    elif node.label == "advmod" and (node.tag == "CS" or node.form in _CONNECTIVES):
        node.settle("mark")
        node.upos = "SCONJ"


def label_modifier(node: Node) -> None:
    head = node.head
    if head is None:
        return
    of_noun = _is_noun(head)
    if node.label in ("acl", "amod") and node.dependent("mark:rel"):
        node.settle("amod" if node.upos == "ADJ" and not node.dependent("nsubj") else "acl:relcl")
    elif node.label == "nmod:prep" and (of_noun or common.is_clause(node, _CLAUSE_SIGNS)):
        node.settle("nmod" if of_noun else "advcl")
    elif _is_premodifier(node, head):
        node.settle("nmod")
    elif node.label == "nsubj" and node.upos == "VERB":
        node.settle("csubj")
    elif node.label == "ccomp" and node.upos in ("VERB", "ADJ") and not node.dependent("nsubj"):
        node.settle("xcomp" if node.index > head.index else "advcl")
    elif node.label == "nmod:range" and not of_noun:
        node.settle(_role_after_verb(node, head))
    elif node.label in ("dep", "mark:clf") and not (node.label == "mark:clf" and of_noun):
        node.settle(_guess_under_noun(node, head) if of_noun else _guess_in_clause(node, head))


def find_drug(word: Node) -> None:
    """A name that the parser does not know passes for a second verb: 服用阿司匹林100毫克."""
    is_next = word.head is not None and word.head is word.before and word.head.upos == "VERB"
    if word.label == "conj" and is_next and word.after and is_dose(word.after):
        word.settle("obj")


def find_party(noun: Node) -> None:
    """The parser takes a word that it does not know for a date, even one for a person: 承租人."""
    is_party = noun.label == "nmod:tmod" and noun.form.endswith(_PARTIES)
    if is_party and noun.head and not noun.head.dependent(*_SUBJECTS):
        noun.settle("nsubj")


def _is_noun(node: Node) -> bool:
    return node.upos in NOMINAL and not node.dependent("cop")


def _is_premodifier(node: Node, head: Node) -> bool:
    """A title before a name, or a noun before any head but a suffix such as 馆 or 队."""
    if node.label == "compound:nn":
        return len(head.form) > 1 or bool(node.children)
    return node.label == "appos" and node.index < head.index


def _guess_under_noun(node: Node, noun: Node) -> str:
    """The parser leaves many words without a label."""
    if node.upos in ("NUM", "DET"):
        return "nummod" if node.upos == "NUM" else "det"
    if node.upos in NOMINAL:
        return "nmod" if node.index < noun.index else "appos"
    return "dep"


def _guess_in_clause(node: Node, predicate: Node) -> str:
    precedes = node.index < predicate.index
    if node.upos == "ADV" or node.dependent("mark:adv"):
        return "advmod"
    if node.upos in ("VERB", "ADJ") or node.dependent(*_CLAUSE_SIGNS):
        return "advcl" if precedes else "parataxis"
    if node.upos not in NOMINAL:
        return "dep"
    if node.dependent("case"):
        return "obl"
    if not precedes:
        return _role_after_verb(node, predicate)
    if node.tag == "NT" or node.form in _TIME_UNITS:
        return "nmod:tmod"
    return "dep" if predicate.dependent(*_SUBJECTS) else "nsubj"


def _role_after_verb(noun: Node, verb: Node) -> str:
    """An amount is the object, as in 上涨5%, unless it says how long or how often."""
    is_adverbial = noun.form in _TIME_UNITS or noun.form in _OCCASIONS
    return "obl" if is_adverbial or verb.dependent("dobj", "obj") else "obj"


STANFORD_CHINESE = Scheme(
    name="Stanford Chinese",
    lang="zh",
    relations=_RELATIONS,
    rules=(
        add_features,
        lower_final_mark,
        lower_coverb,
        raise_verb_of_extent,
        raise_control_verb,
        raise_quantity,
        raise_measure,
        flatten_name,
        turn_coordination,
        label_function_word,
        find_party,
        find_drug,
        label_modifier,
        common.lower_conjunction,
        common.flatten_conjuncts,
        join_dose,
    ),
)
