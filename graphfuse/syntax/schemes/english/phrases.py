"""Rules for prepositional phrases, names and the modifiers of nouns."""

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes.common import NOMINAL, VERBAL, head_first, run_before

_PREPOSITIONAL = ("prep", "agent", "dative", "pcomp", "conj")
_CORRELATIVES = ("both", "either", "neither")
_ADVERBIAL_NOUNS = ("home", "today", "tonight", "tomorrow", "yesterday")
_PLACES = ("GPE", "LOC")


def split_range(link: Node) -> None:
    """The first number heads "10 to 12" and "tens of thousands"."""
    upper, lower = link.head, link.before
    if link.word not in ("to", "of") or link.label != "quantmod" or not upper or not lower:
        return
    if lower.upos in ("NUM", "NOUN") and lower.head is upper:
        own = [node for node in upper.children if link.index < node.index < upper.index]
        upper.promote(lower, "nmod")
        upper.adopt(own)
        link.attach(upper, "case")


def raise_currency(sign: Node) -> None:
    """The sign heads "$5 million", as "dollars" would."""
    number = sign.head
    if sign.tag == "$" and number and number.upos == "NUM" and sign.index < number.index:
        number.promote(sign, "nummod", keep=("compound",))
        if sign.label == "nummod":
            sign.label = "compound"


def lower_preposition(preposition: Node) -> None:
    """The object heads a prepositional phrase."""
    heir = preposition.dependent("pobj") or preposition.dependent("pcomp")
    if heir is None and preposition.label in _PREPOSITIONAL and preposition.upos == "ADP":
        # The object of "out of town" or "before and after it" has become a dependent already.
        inner = (node for node in preposition.dependents("prep", "conj") if node.dependent("case"))
        heir = next(inner, None)
    if heir is None:
        return
    is_clause = heir.label == "pcomp" and not heir.dependent("case") and heir.upos in VERBAL
    inner_conjunctions = preposition.dependents("cc") if heir.label == "conj" else []
    preposition.promote(heir, "mark" if is_clause else "case", keep=("fixed",))
    for conjunction in inner_conjunctions:
        _coordinate_prepositions(preposition, conjunction, heir)
    if preposition.upos in ("ADP", "SCONJ"):
        preposition.upos = "SCONJ" if is_clause else "ADP"
    # "Thanks to" comes labelled as an adverb, and "to her" as a dative.
    if heir.label not in ("agent", "pcomp", "pobj", "conj", "root"):
        heir.label = "prep"


def _coordinate_prepositions(first: Node, conjunction: Node, noun: Node) -> None:
    for second in noun.dependents("case"):
        if second.index > conjunction.index:
            second.attach(first, "conj")
            conjunction.attach(second, "cc")


def flatten_name(last: Node) -> None:
    """The first word heads a person's name. Titles stay compounds of it."""
    if last.entity != "PERSON" or last.upos != "PROPN" or last.relation == "flat":
        return
    parts = [
        node
        for node in last.subtree()
        if node.entity == "PERSON" and node.label in ("compound", "nmod", "punct")
    ]
    run = run_before(last, parts)
    earlier = [node for node in run if node.label != "punct"]
    if earlier:
        head_first(last, earlier, "flat")
        for part in earlier[1:]:
            earlier[0].adopt(part.children)


def label_modifier(node: Node) -> None:
    """Choose between the relations that UD keeps apart for nouns and for predicates."""
    head = node.head
    if head is None:
        return
    of_noun = head.upos in NOMINAL
    if node.label == "agent":
        is_active = head.tag in ("VBD", "VBZ", "VBP") and not head.dependent("auxpass", "aux:pass")
        node.settle("obl" if is_active else "obl:agent")  # "Won by two votes".
    elif node.label in ("prep", "pcomp", "pobj"):
        node.settle(_prepositional_relation(node, of_noun))
    elif node.label == "npadvmod":
        premodifies = head.label == "amod" and head.upos == "VERB"
        node.settle("nmod:unmarked" if of_noun else "compound" if premodifies else "obl:unmarked")
    elif node.label == "nmod" and not node.dependent("case") and node.index < head.index:
        node.settle({"NUM": "nummod", "ADJ": "amod"}.get(node.upos, "compound"))
    elif node.label in ("det", "cc") and node.word in _CORRELATIVES and head.dependent("conj"):
        node.settle("cc:preconj")
    elif node.label == "nummod" and node.index > head.index and head.upos != "SYM":
        node.settle("nmod:unmarked" if node.entity in ("DATE", "TIME") else "flat")


def label_afterthought(node: Node) -> None:
    """The last parts of "May 5, 1999" and "Ulm, Germany" neither rename nor add to the first."""
    head = node.head
    if head is None or node.label not in ("appos", "conj"):
        return
    if node.label == "appos" and node.entity == head.entity == "DATE" and node.upos == "NUM":
        node.settle("nmod:unmarked")
    elif node.entity in _PLACES and head.entity in _PLACES and head.role != "conj":
        is_list = head.dependent("cc") or node.dependent("cc", "conj")
        if not is_list and any(mark.form == "," for mark in head.children):
            node.settle("nmod:unmarked")


def _prepositional_relation(node: Node, of_noun: bool) -> str:
    if node.dependent("mark") or (node.upos in VERBAL and not node.dependent("case")):
        return "acl" if of_noun else "advcl"
    if node.upos == "ADV" and not node.dependent("case"):
        return "advmod"
    return "nmod" if of_noun else "obl"


def join_day_half(half: Node) -> None:
    """The "a.m." of "at 3:12 a.m." is part of the time, wherever the parser hung it."""
    hour = half.before
    is_half = half.word in ("a.m.", "p.m.", "am", "pm") and half.upos != "AUX"
    if is_half and hour and hour.upos == "NUM" and half.head and not half.children:
        half.attach(hour, "flat")


def find_object(noun: Node) -> None:
    """A bare noun that the parser does not know may pass for an adverbial: "Stop lisinopril"."""
    verb = noun.before
    if noun.role != "obl:unmarked" or noun.tag != "NN" or not verb or verb is not noun.head:
        return
    is_bare = not (noun.entity or noun.dependent("det", "nummod") or noun.word in _ADVERBIAL_NOUNS)
    if is_bare and verb.upos == "VERB" and not verb.dependent("dobj", "auxpass"):
        noun.settle("obj")


def join_last_noun(noun: Node) -> None:
    """With no number or article, the "days" of "cuts migraine days" is no adverbial."""
    first = noun.before
    if noun.role != "obl:unmarked" or noun.tag != "NNS" or noun.children or first is None:
        return
    if first.tag == "NN" and first.head is noun.head and first.role in ("dobj", "obl"):
        first.promote(noun, "compound")
