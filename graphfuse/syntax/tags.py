"""Parts of speech and entity types under their common names."""

from graphfuse.syntax.wordlists import table, word_set

_UNIVERSAL_TAGS = word_set(
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
)
_PENN_TAGS = {
    "ADJ": "JJ JJR JJS",
    "ADP": "IN RP",
    "ADV": "RB RBR RBS WRB",
    "AUX": "MD",
    "CCONJ": "CC CONJ",
    "DET": "DT PDT WDT",
    "INTJ": "UH",
    "NOUN": "NN NNS",
    "NUM": "CD",
    "PART": "POS TO",
    "PRON": "EX PRP PRP$ WP WP$",
    "PROPN": "NNP NNPS",
    "PUNCT": ". , : `` '' -LRB- -RRB- HYPH",
    "SYM": "$ #",
    "VERB": "VB VBD VBG VBN VBP VBZ",
}
_FROM_PENN = table(_PENN_TAGS)


def universal_tag(tag: str) -> str:
    """A UD part of speech for a UD or Penn Treebank tag; "X" for any other."""
    tag = tag.upper()
    return tag if tag in _UNIVERSAL_TAGS else _FROM_PENN.get(tag, "X")


def ontonotes_entity(entity: str) -> str:
    return "PERSON" if entity == "PER" else entity
