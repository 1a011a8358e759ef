"""Label schemes, recognised from the labels and converted to Universal Dependencies."""

from collections.abc import Sequence, Set

from graphfuse.errors import InputError
from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes.chinese import STANFORD_CHINESE
from graphfuse.syntax.schemes.english import CLEARNLP
from graphfuse.syntax.schemes.german import TIGER
from graphfuse.syntax.schemes.scheme import Scheme
from graphfuse.syntax.wordlists import word_set

SCHEMES = (CLEARNLP, TIGER, STANFORD_CHINESE)
UNIVERSAL_RELATIONS = word_set(
    """acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse
    dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis
    punct reparandum root vocative xcomp"""
)
_RENAMED_SINCE_UD_1 = {
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dobj": "obj",
    "foreign": "flat:foreign",
    "mwe": "fixed",
    "name": "flat:name",
    "neg": "advmod",
    "nsubjpass": "nsubj:pass",
    "remnant": "orphan",
}


def convert(nodes: Sequence[Node], parser_lang: str = "") -> None:
    """Settle every node's UD relation. UD trees pass through.

    A short sentence may use only labels that UD shares with the scheme of the spaCy models for
    `parser_lang`; it is converted like the longer ones.
    """
    for node in nodes:
        label = node.label.lower()
        node.label = "root" if node.head is None else "dep" if label in ("", "root") else label
    if scheme := _recognize({node.label for node in nodes} - {"root"}, parser_lang):
        scheme.convert(nodes)
        return
    for node in nodes:
        if node.label == "neg":
            node.features["Polarity"] = "Neg"
        node.settle(_RENAMED_SINCE_UD_1.get(node.label, node.label))


def _recognize(labels: Set[str], parser_lang: str) -> Scheme | None:
    for scheme in SCHEMES:
        if scheme.lang == parser_lang and labels <= scheme.relations.keys():
            return scheme
    foreign = {label for label in labels if label.partition(":")[0] not in UNIVERSAL_RELATIONS}
    if foreign <= _RENAMED_SINCE_UD_1.keys():
        return None
    for scheme in SCHEMES:
        if foreign <= scheme.relations.keys():
            return scheme
    raise InputError(
        f"the dependency labels {', '.join(sorted(foreign))} fit none of the known schemes: "
        f"Universal Dependencies, {', '.join(scheme.name for scheme in SCHEMES)}"
    )
