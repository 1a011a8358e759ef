"""Label schemes, recognised from the labels and converted to Universal Dependencies."""

from collections.abc import Sequence

from graphfuse.errors import InputError
from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes.chinese import STANFORD_CHINESE
from graphfuse.syntax.schemes.english import CLEARNLP
from graphfuse.syntax.schemes.german import TIGER
from graphfuse.syntax.schemes.scheme import Scheme, words

UNIVERSAL_RELATIONS = words(
    """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse
    dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis
    punct reparandum root vocative xcomp"""
)
UNIVERSAL = Scheme(lang="", relations={}, rules=())
SCHEMES = (CLEARNLP, TIGER, STANFORD_CHINESE)


def convert(nodes: Sequence[Node], lang: str = "") -> None:
    """Settle every node's UD relation."""
    for node in nodes:
        node.label = "root" if node.head is None else node.label.lower()
    _recognize({node.label for node in nodes} - {"root"}, lang).convert(nodes)


def _recognize(labels: set[str], lang: str) -> Scheme:
    for scheme in SCHEMES:
        if scheme.lang == lang and labels <= scheme.relations.keys():
            return scheme
    foreign = {label for label in labels if label.partition(":")[0] not in UNIVERSAL_RELATIONS}
    for scheme in (UNIVERSAL, *SCHEMES):
        if foreign <= scheme.relations.keys():
            return scheme
    raise InputError(f"unknown dependency labels: {', '.join(sorted(foreign))}")
