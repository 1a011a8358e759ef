"""From Stanford Chinese labels, which spaCy's Chinese models use, to UD."""

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes import common
from graphfuse.syntax.schemes.common import NOMINAL, head_first, run_before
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
_NEGATIONS = word_set("不 没 没有 未 别 无 非 勿 不再 并不 并未 并非 从不 从未 尚未 绝不 不曾 未曾")
_NEGATIVE_VERBS = word_set("不是 不能 不会 不要 不可 不得 无法 未能 不必 不用 不该")
_CONNECTIVES = word_set("但 但是 而 而且 并 并且 且 所以 因此 然而 可是 不过 则 因为 由于 于是 却")
_PARTICLES = {"DEC": "mark:rel", "DEV": "mark:adv", "DER": "compound:ext", "MSP": "mark"}


def add_features(node: Node) -> None:
    node.upos = _UPOS.get(node.tag, node.upos)
    if node.label in ("cop", "aux:modal"):
        node.upos = "AUX"
    if node.label == "neg" or node.form in _NEGATIONS or node.form in _NEGATIVE_VERBS:
        node.features["Polarity"] = "Neg"
    if node.tag == "AS" and node.form in _ASPECTS:
        node.features["Aspect"] = _ASPECTS[node.form]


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


def raise_measure(measure: Node) -> None:
    """A classifier that counts no noun is the noun: 长 17 公里."""
    number = measure.head
    if measure.label == "mark:clf" and number and number.upos == "NUM":
        counted = number.head
        if counted is None or counted.upos not in NOMINAL or counted.index < number.index:
            number.promote(measure, "nummod")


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
    elif node.tag == "SP":
        node.settle("discourse:sp" if node.form in "吗呢吧啊" else "discourse")
    elif node.label == "advmod" and (node.tag == "CS" or node.form in _CONNECTIVES):
        node.settle("mark")
        node.upos = "SCONJ"


def label_modifier(node: Node) -> None:
    head = node.head
    if head is None:
        return
    of_noun = head.upos in NOMINAL and not head.dependent("cop")
    if node.label in ("acl", "amod") and node.dependent("mark:rel"):
        node.settle("amod" if node.upos == "ADJ" and not node.dependent("nsubj") else "acl:relcl")
    elif node.label == "nmod:prep" and (of_noun or node.upos == "VERB"):
        node.settle("nmod" if of_noun else "advcl")
    elif _is_premodifier(node, head):
        node.settle("nmod")
    elif node.label == "nsubj" and node.upos == "VERB":
        node.settle("csubj")
    elif node.label == "ccomp" and node.upos == "VERB" and not node.dependent("nsubj"):
        node.settle("xcomp" if node.index > head.index else "advcl")
    elif node.label == "dep":
        node.settle(_guess(node, head, of_noun))


def _is_premodifier(node: Node, head: Node) -> bool:
    """A title before a name, or a noun before any head but a suffix such as 馆 or 队."""
    if node.label == "compound:nn":
        return len(head.form) > 1 or bool(node.children)
    return node.label == "appos" and node.index < head.index


def _guess(node: Node, head: Node, of_noun: bool) -> str:
    """The parser leaves many words without a label."""
    if node.upos == "NUM" and of_noun:
        return "nummod"
    if node.upos in ("VERB", "ADJ") and not of_noun:
        return "advcl" if node.index < head.index else "parataxis"
    if node.upos in NOMINAL and of_noun:
        return "nmod" if node.index < head.index else "appos"
    return "dep"


STANFORD_CHINESE = Scheme(
    name="Stanford Chinese",
    lang="zh",
    relations=_RELATIONS,
    rules=(
        add_features,
        lower_coverb,
        raise_verb_of_extent,
        raise_measure,
        flatten_name,
        turn_coordination,
        label_function_word,
        label_modifier,
        common.lower_conjunction,
        common.flatten_conjuncts,
    ),
)
