"""The lemmas, parts of speech and features that UD has and spaCy's German models lack."""

import re

from graphfuse.languages.closed_words import NEGATORS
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
_POINTING = word_set("da damals dann dort dorther dorthin")
_MONTHS = word_set(
    """januar jänner februar märz april mai juni juli august september oktober november dezember"""
)
_DAYS = word_set(
    "montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag gestern heute"
)
_YEAR = re.compile(r"1\d{3}|20\d\d")
_ORDINAL = re.compile(r"(?:ers|zwei|drit|vier|fünf|sechs|sieb|ach|neun|\w*zehn|elf|zwölf)te[mnrs]?")
_ADVERB = re.compile(r"[a-zäöüß]{4,}erweise")
_RELATIVE_TAGS = word_set("PRELS PRELAT PWS PWAT PWAV")


def mend_word(node: Node) -> None:
    node.upos = _UPOS.get(node.tag, node.upos)
    if node.upos == "PUNCT" and any(map(str.isalnum, node.form)):
        node.upos = "X"
    elif node.form in ("*", "†"):
        node.upos = "SYM"
    elif node.upos == "NOUN" and node.entity == "PERSON":
        node.upos = "PROPN"
    if node.tag == "PPER":
        node.lemma = _PERSONAL_LEMMAS.get(node.word, node.lemma)
    elif node.upos == "ADP" and node.word in _CONTRACTED:
        node.lemma = _CONTRACTED[node.word]
        node.features["Definite"] = "Def"
    if node.upos in ("DET", "PRON") and node.word.startswith("kein"):
        node.features.update(PronType="Neg", Polarity="Neg")
    elif node.word in ("niemand", "niemanden", "niemandem", "nichts"):
        node.features["PronType"] = "Neg"
    elif node.word in NEGATORS["de"]:
        node.features["Polarity"] = "Neg"
    elif node.tag in ("PROAV", "PAV") or (node.tag == "ADV" and node.word in _POINTING):
        node.features["PronType"] = "Dem"


def mend_number(verb: Node) -> None:
    """After an opening "Sie", taggers take any verb for a plural."""
    is_plural = (verb.features.get("Number"), verb.features.get("Person")) == ("Plur", "3")
    if verb.tag.endswith("FIN") and is_plural and not verb.word.endswith(("n", "sind")):
        verb.features["Number"] = "Sing"


def mend_adverb(node: Node) -> None:
    """The tagger takes a rare "irrtümlicherweise" for a noun, and so an opening "Gestern"."""
    is_day = node.word in ("gestern", "heute", "vorgestern") and not node.children
    if is_day or _ADVERB.fullmatch(node.form):
        node.upos, node.tag, node.lemma, node.features = "ADV", "ADV", node.word, {}
        node.entity = ""


def split_false_name(preposition: Node) -> None:
    """The model takes a rare noun and its phrase for a name: "Wippsäge für Kinder"."""
    if preposition.entity in ("MISC", "LOC") and preposition.word in ("für", "mit", "gegen"):
        preposition.entity = ""


def mend_ordinal(node: Node) -> None:
    """The lemmatizer gives "dritt", "dritte" or "dritter" as it pleases."""
    if node.tag == "ADJA" and _ORDINAL.fullmatch(node.word):
        node.lemma = node.word.rstrip("mnrs") + "r"


def mark_date(node: Node) -> None:
    """The German models know no dates among their entities."""
    if node.entity == "PERSON":
        return
    counts = node.label in ("nk", "nmc") and node.head is not None and node.index < node.head.index
    is_day = node.form[0].isdigit() and node.after is not None and node.after.word in _MONTHS
    is_year = _YEAR.fullmatch(node.form) and not counts
    if is_day or is_year or node.word in _MONTHS or node.word in _DAYS:
        node.entity = "DATE"


def mark_relative_word(clause: Node) -> None:
    if clause.label == "rc":
        first_words = sorted(clause.subtree(), key=lambda node: node.index)
        word = next((node for node in first_words if node.tag in _RELATIVE_TAGS), None)
        if word is not None:
            word.features["PronType"] = "Rel"
