"""Rules for prepositional phrases, coordination, names and modifiers."""

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes.common import (
    NOMINAL,
    fix_expression,
    head_first,
    is_clause,
    match_words,
    run_before,
)

CLAUSE_SIGNS = ("cop", "aux", "aux:pass", "cp", "sb", "nsubj")
_KERNEL_RANKS = {"NOUN": 0, "PROPN": 0, "PRON": 1, "X": 2, "NUM": 3, "ADJ": 4, "ADV": 5}


def join_expression(first: Node) -> None:
    """Make one word of "als auch", and of "mehr als" before a number, which then heads it."""
    if first.label == "cd" and (nodes := match_words(first, ("als", "auch"))):
        fix_expression(nodes, "cd")
    elif first.word in ("mehr", "weniger") and (nodes := match_words(first, (first.word, "als"))):
        compared = nodes[1].head
        if compared and compared.head is first and _is_quantity(compared):
            first.promote(compared, "advmod")
            first.upos = "ADV"
            nodes[1].attach(first, "fixed")


def _is_quantity(node: Node) -> bool:
    return any(part.upos == "NUM" and not part.entity for part in (node, *node.children))


def lower_preposition(preposition: Node) -> None:
    """The noun heads a prepositional phrase."""
    if not preposition.tag.startswith("AP") and preposition.upos != "ADP":
        return
    kernel = preposition.dependents("nk")
    if not kernel:
        return
    noun = min(kernel, key=lambda node: _KERNEL_RANKS.get(node.upos, len(_KERNEL_RANKS)))
    preposition.promote(noun, "case")
    if noun.label == "nk":
        noun.label = "mnr"


def lower_conjunction(conjunction: Node) -> None:
    """TIGER strings "A und B" into a chain; in UD, B hangs on A and "und" on B."""
    if conjunction.label == "cj":
        conjunction.settle("compound" if conjunction.tag == "TRUNC" else "conj")
    elif conjunction.label == "cd" and (stub := _truncated(conjunction)):
        # "Kohle- und" cannot head "Kohle- und Gassteuer": it is no word without the rest.
        conjunction.promote(stub, "cc")
        stub.settle("compound")
    elif conjunction.label == "cd" and (conjuncts := conjunction.dependents("cj", "conj")):
        conjunction.promote(conjuncts[-1], "cc", keep=("fixed",))
        conjuncts[-1].settle("conj")
    elif conjunction.label == "cd" and conjunction.word in ("sowohl", "weder", "entweder"):
        conjunction.settle("cc:preconj")


def _truncated(conjunction: Node) -> Node | None:
    earlier = (node for node in conjunction.children if node.index < conjunction.index)
    return next((node for node in earlier if node.tag == "TRUNC"), None)


def flatten_name(last: Node) -> None:
    """The first word heads a name."""
    if last.label != "pnc" and last.dependent("pnc"):
        parts = [node for node in last.subtree() if node.label == "pnc"]
        if earlier := run_before(last, parts):
            head_first(last, earlier, "flat")


def raise_name(title: Node) -> None:
    """The name heads "Kanzler Kohl", but stays in apposition in "der Kanzler Kohl"."""
    names = [node for node in title.dependents("nk") if node.upos == "PROPN"]
    if title.upos != "NOUN" or not names or names[0].entity != "PERSON":
        return
    modified = any(node.index < title.index for node in title.dependents("nk", "ag"))
    if names[0].index > title.index and not modified:
        title.promote(names[0], "compound", keep=("ag",))


def free_subjunction(word: Node) -> None:
    """The parser may take the "um" of "um mehr zu lernen" for a preposition with an object."""
    if word.tag == "KOUI" and word.label == "cp" and word.head:
        for child in word.dependents("nk"):
            child.move(word.head)
            child.label = "oa"


def label_kernel(node: Node) -> None:
    """TIGER gives one label to all the core words of a noun phrase."""
    if node.label != "nk" or node.head is None:
        return
    if node.tag == "PPOSAT":
        node.settle("det:poss")
    elif node.upos in ("DET", "PRON"):
        node.settle("det")
    elif node.upos in ("ADJ", "VERB"):
        node.settle("amod")
    elif node.upos == "ADV":
        node.settle("advmod")
    elif node.index > node.head.index:
        node.settle(_postmodifier(node, node.head))
    else:
        node.settle("nummod" if node.upos == "NUM" else "compound")


def _postmodifier(node: Node, head: Node) -> str:
    if node.upos == "NUM" or head.dependent("nummod") or node.entity == "DATE":
        return "nmod"
    is_one_name = node.entity == head.entity != "" or node.upos == head.upos == "PROPN"
    return "flat" if is_one_name else "appos"


def label_modifier(node: Node) -> None:
    """Choose a modifier's relation by what it is, and by what it modifies."""
    head = node.head
    if head is None:
        return
    if node.label == "ag" and node.index < head.index and not node.dependent("det"):
        node.settle("det:poss" if node.upos == "DET" else "nmod:poss")
    elif node.label == "cm" and is_clause(head, CLAUSE_SIGNS):
        node.settle("mark")
    elif node.label in ("mo", "mnr", "cc", "op", "ams"):
        of_noun = head.upos in NOMINAL and not (node.label == "mo" and head.dependent("cop"))
        node.settle(_modifier(node, of_noun))
    elif node.label == "par" and head.upos in NOMINAL and not is_clause(node, CLAUSE_SIGNS):
        node.settle("appos")


def _modifier(node: Node, of_noun: bool) -> str:
    if is_clause(node, CLAUSE_SIGNS):
        return "acl" if of_noun else "advcl"
    if node.upos not in NOMINAL and not node.dependent("case"):
        return "advmod"
    if of_noun:
        return "nmod"
    if node.entity == "DATE" and not node.dependent("case"):
        return "obl:tmod"
    return "obl:arg" if node.label == "op" else "obl"
