"""The lemmas and features that UD has and spaCy's English models lack."""

from graphfuse.languages.closed_words import NEGATORS
from graphfuse.syntax.nodes import Node
from graphfuse.syntax.wordlists import table, word_set

_CLITIC_LEMMAS = table(
    {"be": "'m 're ai", "have": "'ve", "will": "'ll wo", "can": "ca", "not": "n't nt"}
)
_PRONOUN_TYPES = table(
    {
        "Art": "a an the",
        "Dem": "this that these those",
        "Tot": "all both each every everybody everyone everything",
        "Ind": "any anybody anyone anything either some somebody someone something",
        "Neg": "neither no nobody none nothing",
    }
)
_CASES = table({"Nom": "i he she we they", "Acc": "me him her us them whom"})
_RELATIVE_WORDS = word_set("that which who whom whose where when why whereby wherein")


def mend_lemma(node: Node) -> None:
    if node.word == "'s" and node.tag == "VBZ":
        perfect = node.label == "aux" and node.head is not None and node.head.tag == "VBN"
        node.lemma = "have" if perfect else "be"
    elif node.word == "'d" and node.upos == "AUX":
        node.lemma = "would" if node.tag == "MD" else "have"
    elif node.upos in ("AUX", "VERB", "PART"):
        node.lemma = _CLITIC_LEMMAS.get(node.word, node.lemma)


def mend_acronym(node: Node) -> None:
    """In "IT wiped the disk" the subject is a department."""
    is_shouted = node.after is not None and node.after.form.isupper()
    if node.upos == "PRON" and len(node.form) > 1 and node.form.isupper() and not is_shouted:
        node.upos, node.tag, node.lemma, node.features = "PROPN", "NNP", node.form, {}


def mend_noun(node: Node) -> None:
    """A subject with an article is a noun, though it look like an adjective: "the mosaic"."""
    is_singular = (node.head is not None and node.head.tag == "VBZ") or node.dependent("appos")
    if node.tag == "JJ" and node.label == "nsubj" and is_singular and node.dependent("det"):
        node.upos, node.tag, node.features = "NOUN", "NN", {"Number": "Sing"}


def add_features(node: Node) -> None:
    features = node.features
    is_negator = node.word in NEGATORS["en"] and node.upos not in ("NOUN", "PROPN")
    is_not_yet = node.word == "yet" and node.after is not None and node.after.tag == "TO"
    if node.label == "neg" or is_negator or is_not_yet:
        features["Polarity"] = "Neg"
    if node.tag.startswith("W"):
        features["PronType"] = "Int"
    elif node.upos in ("DET", "PRON") and node.word in _PRONOUN_TYPES:
        features["PronType"] = _PRONOUN_TYPES[node.word]
    if node.tag in ("PRP$", "WP$"):
        features.update(Poss="Yes", Case="Gen")
    elif node.upos == "PRON" and node.word in _CASES:
        features["Case"] = _CASES[node.word]
    elif node.tag == "PRP" and node.word in ("it", "you"):
        features["Case"] = "Nom" if node.label.startswith("nsubj") else "Acc"
    if node.tag == "VBZ":
        features.update(Number="Sing", Person="3")
    if node.tag in ("VBZ", "VBP", "VBD"):
        features["Mood"] = "Ind"
    if node.dependent("auxpass", "agent"):
        features["Voice"] = "Pass"


def mark_finite(verb: Node) -> None:
    """A modal is finite, and so is a main verb with no auxiliary that looks like a participle."""
    is_main = verb.head is None and verb.dependent("nsubj") and verb.dependent("dobj")
    if verb.tag == "MD" or (verb.tag == "VBN" and is_main and not verb.dependent("aux", "auxpass")):
        verb.features["VerbForm"] = "Fin"
        verb.features.pop("Aspect", None)


def mark_relative_word(clause: Node) -> None:
    if clause.role not in ("relcl", "advcl:relcl"):
        return
    for verb in [clause, *clause.dependents("conj")]:
        opening = (node for node in verb.subtree() if node.index <= verb.index)
        relatives = [node for node in opening if _is_relative(node)]
        if relatives:
            word = min(relatives, key=lambda node: node.index)
            word.features["PronType"] = "Rel"
            if word.upos in ("DET", "SCONJ") and word.role != "det":
                word.upos = "PRON"


def _is_relative(node: Node) -> bool:
    is_argument = node.label in ("nsubj", "nsubjpass", "dobj")
    return node.word in _RELATIVE_WORDS and (node.tag.startswith("W") or is_argument)
