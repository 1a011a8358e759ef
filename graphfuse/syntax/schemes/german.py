"""TIGER labels."""

from graphfuse.syntax.schemes.scheme import Scheme

RELATIONS = dict(ac="case", adc="flat", ag="nmod", ams="obl", app="appos", avc="advmod", cc="obl", cd="cc", cj="conj", cm="case", cp="mark", cvc="obl", da="obl:arg", dep="dep", dm="discourse", ep="expl", ju="cc", mnr="nmod", mo="advmod", ng="advmod", nk="nmod", nmc="compound", oa="obj", oc="ccomp", og="obl:arg", op="obl", par="parataxis", pd="xcomp", pg="nmod", ph="expl", pm="mark", pnc="flat", punct="punct", rc="acl:relcl", re="ccomp", rs="ccomp", sb="nsubj", sbp="obl:agent", svp="compound:prt", uc="flat", vo="vocative")


def preposition(node, nodes):
    if node.upos == "ADP" and (heirs := [c for c in node.dependents("nk") if c.upos in ("NOUN", "PROPN", "PRON", "NUM")]):
        node.promote(heirs[0], "case")


def conjunction(node, nodes):
    if node.label == "cd" and (heir := node.dependent("cj")):
        node.promote(heir, "cc")
        heir.label = "cj"


def chain(node, nodes):
    while node.label == "cj" and node.head.label == "cj":
        node.move(node.head.head)


def auxiliary(node, nodes):
    if node.upos == "AUX" and (heir := node.dependent("oc", "pd")):
        node.promote(heir, "aux" if heir.label == "oc" else "cop")


def kernel(node, nodes):
    if node.label == "nk":
        node.settle({"DET": "det", "ADJ": "amod", "NUM": "nummod"}.get(node.upos, "appos"))
    elif node.label == "mo" and node.upos not in ("ADV", "ADJ", "PART"):
        node.settle("advcl" if node.upos == "VERB" else "obl")


TIGER = Scheme("de", RELATIONS, (preposition, conjunction, chain, auxiliary, kernel))
