"""ClearNLP labels."""

from graphfuse.syntax.schemes.scheme import Scheme, words

SAME = "acl advcl advmod amod appos aux case cc ccomp compound conj csubj dep det expl mark nmod nsubj nummod parataxis punct xcomp"
RELATIONS = {label: label for label in words(SAME)} | dict(acomp="xcomp", agent="obl:agent", attr="nsubj", auxpass="aux:pass", csubjpass="csubj:pass", dative="iobj", dobj="obj", intj="discourse", meta="dep", neg="advmod", npadvmod="obl:unmarked", nsubjpass="nsubj:pass", oprd="xcomp", pcomp="advcl", pobj="obl", poss="nmod:poss", preconj="cc:preconj", predet="det:predet", prep="obl", prt="compound:prt", quantmod="advmod", relcl="acl:relcl")


def preposition(node, nodes):
    if node.label in ("prep", "agent", "dative") and (heir := node.dependent("pobj", "pcomp")):
        clause, nominal = heir.label == "pcomp", node.head.upos in ("NOUN", "PROPN", "PRON", "NUM")
        agent = node.label == "agent"
        node.promote(heir, "mark" if clause else "case")
        heir.settle("obl:agent" if agent else [["obl", "nmod"], ["advcl", "acl"]][clause][nominal])


def copula(node, nodes):
    if node.lemma == "be" and not node.dependent("expl") and (heir := node.dependent("attr", "acomp")):
        node.promote(heir, "cop")


def conjunction(node, nodes):
    if node.label == "cc":
        later = [c for c in node.head.dependents("conj") if c.index > node.index]
        if later:
            node.move(later[0])


def chain(node, nodes):
    while node.label == "conj" and node.head.label == "conj":
        node.move(node.head.head)


CLEARNLP = Scheme("en", RELATIONS, (preposition, conjunction, chain, copula))
