"""The lemmas, parts of speech and features that UD has and spaCy's German models lack."""

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.wordlists import table, word_set

_UPOS = {"ADJD": "ADJ", "PTKVZ": "ADP", "KOKOM": "ADP", "PPOSAT": "DET", "PTKA": "ADV"}
_PERSONAL_LEMMAS = table(
    {"ich": "mich mir", "du": "dich dir", "er": "ihn ihm", "sie": "ihr ihnen", "wir": "uns"}
)
_CONTRACTED = table(
    {
        "an": "am ans",
        "auf": "aufs",
        "bei": "beim",
        "durch": "durchs",
        "für": "fürs",
        "in": "im ins",
        "um": "ums",
        "von": "vom",
        "zu": "zum zur",
    }
)
_NEGATIONS = word_set("nicht nie niemals keineswegs keinesfalls nirgends weder")
_RELATIVE_TAGS = word_set("PRELS PRELAT PWS PWAT PWAV")


def mend_word(node: Node) -> None:
    node.upos = _UPOS.get(node.tag, node.upos)
    if node.tag == "PPER":
        node.lemma = _PERSONAL_LEMMAS.get(node.word, node.lemma)
    elif node.upos == "ADP" and node.word in _CONTRACTED:
        node.lemma = _CONTRACTED[node.word]
        node.features["Definite"] = "Def"
    if node.upos in ("DET", "PRON") and node.word.startswith("kein"):
        node.features.update(PronType="Neg", Polarity="Neg")
    elif node.word in ("niemand", "niemanden", "niemandem", "nichts"):
        node.features["PronType"] = "Neg"
    elif node.word in _NEGATIONS:
        node.features["Polarity"] = "Neg"


def mark_relative_word(clause: Node) -> None:
    if clause.label == "rc":
        first_words = sorted(clause.subtree(), key=lambda node: node.index)
        word = next((node for node in first_words if node.tag in _RELATIVE_TAGS), None)
        if word is not None:
            word.features["PronType"] = "Rel"
