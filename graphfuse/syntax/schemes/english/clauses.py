"""Rules for predicates and the links between clauses."""

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes.common import NOMINAL, VERBAL
from graphfuse.syntax.wordlists import word_set

_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_REPORTING = word_set(
    """acknowledge add admit agree allege announce answer argue ask assert believe caution charge
    claim comment complain conclude confirm contend continue declare estimate explain fear feel
    find guess hear hope indicate insist know learn maintain mean note observe predict quote read
    recall remark reply report respond reveal rule say seem shout show state stress suggest suppose
    tell testify think tweet understand warn wonder write"""
)
_SHARE_THEIR_SUBJECT = word_set(
    "able about bound certain due eager free likely ready set sure unable unlikely willing"
)
_CHARGING = word_set("accuse acquit convict suspect")
_PLACES = word_set(
    "here there where how back away out up down over in on off around home abroad ahead"
)


def split_run_on(second: Node) -> None:
    """ClearNLP makes "I came" the complement of "saw" in "I came; I saw". UD starts at the left."""
    clauses = second.dependents("ccomp")
    earlier = [node for node in clauses if node.index < second.index and not node.dependent("mark")]
    if not earlier or (second.lemma in _REPORTING and clauses[-1].index < second.index):
        return
    first = earlier[0]
    opening = [child for child in second.children if child.index < first.index]
    joined = any(first.index < cc.index < second.index for cc in second.dependents("cc"))
    first.take_place_of(second)
    first.adopt(opening)
    for clause in earlier[1:]:
        clause.attach(first, "parataxis")
    second.attach(first, "conj" if joined else "parataxis")


def raise_subject(verb: Node) -> None:
    """In "The fire, thought to be arson, spread" the subject belongs to the last verb."""
    if verb.head or verb.dependent(*_SUBJECTS):
        return
    for clause in verb.dependents("advcl", "ccomp", "dep"):
        subject, comma = clause.dependent("nsubj", "nsubjpass"), clause.before
        is_participle = clause.tag in ("VBN", "VBD", "VBG") and clause.index < verb.index
        if subject and comma and comma.form == "," and is_participle:
            subject.move(verb)
            subject.label = "nsubjpass" if verb.dependent("auxpass") else "nsubj"
            clause.attach(subject, "acl")
            return


def raise_main_verb(noun: Node) -> None:
    """In "A ship docked at noon." the verb is the main one, and no participle on a lone noun."""
    if noun.head or noun.upos != "NOUN" or not noun.dependent("det", "poss", "nmod:poss"):
        return
    verbs = [node for node in noun.dependents("acl") if node.tag in ("VBN", "VBD")]
    if not verbs or noun.children[-1].form != "." or noun.dependent(*_SUBJECTS):
        return
    verb = verbs[-1]
    if not verb.dependent("agent", "obl:agent", *_SUBJECTS):
        verb.take_place_of(noun)
        verb.adopt(node for node in noun.children if node.index > verb.index)
        noun.attach(verb, "nsubj")
        verb.tag, verb.features = "VBD", {"Mood": "Ind", "Tense": "Past", "VerbForm": "Fin"}


def find_subject(verb: Node) -> None:
    """In "The night heron roosts" a verb has the article and modifiers of its subject."""
    noun = verb.before
    if verb.tag not in ("VBZ", "VBP") or verb.dependent(*_SUBJECTS):
        return
    if noun and noun.head is verb and noun.role == "compound":
        modifiers = verb.dependents("det", "amod", "compound", "nmod", "nummod", "poss")
        noun.adopt(node for node in modifiers if node.index < noun.index)
        noun.settle("nsubj")


def join_subjects(verb: Node) -> None:
    """In "The rookie left-hander won" there is one subject, and not two side by side."""
    *others, noun = verb.dependents("nsubj", "nsubjpass") or [verb]
    for other in reversed(others):
        is_next = min(node.index for node in noun.subtree()) == other.index + 1
        if is_next and "PRON" not in (other.upos, noun.upos) and not noun.dependent("det"):
            noun.adopt(other.dependents("det", "poss", "nmod:poss"))
            other.attach(noun, "compound" if other.form.isalnum() else "punct")


def raise_object(clause: Node) -> None:
    """In "made him leave" and "want him to go", "him" is the object of the first verb."""
    verb, subject = clause.head, clause.dependent("nsubj", "nsubjpass")
    if clause.label != "ccomp" or verb is None or subject is None or verb.upos != "VERB":
        return
    verbs = [clause, *clause.dependents("aux", "auxpass")]
    finite = any(node.tag in ("VBD", "VBZ", "VBP", "MD") for node in verbs)
    nominative = subject.word in ("i", "he", "she", "we", "they")
    if finite or nominative or clause.dependent("mark") or subject.index < verb.index:
        return
    if not verb.dependent("dobj") and verb.lemma not in _REPORTING - {"find", "hear", "ask"}:
        subject.attach(verb, "obj")
        clause.settle("xcomp")
        if "Case" in subject.features:
            subject.features["Case"] = "Acc"


def raise_charge(charge: Node) -> None:
    """In "convicted a builder of fraud" the fraud belongs to the verb, and not to the builder."""
    noun, link = charge.head, charge.dependent("case", "mark")
    verb = noun and noun.head
    if not noun or not verb or not link or link.word != "of" or charge.dependent("det"):
        return
    is_charged = verb.lemma in _CHARGING or any(each.word == "guilty" for each in verb.children)
    is_free = not noun.dependent("case", "mark") and noun.word != "guilty"
    if is_charged and is_free and noun.index > verb.index and charge.upos != "PROPN":
        charge.attach(verb, "advcl" if charge.upos in VERBAL else "obl")


def mark_extraposition(verb: Node) -> None:
    """In "it is hard to say", "it" holds the place of the clause."""
    subject, predicate = verb.dependent("nsubj"), verb.dependent("acomp", "attr")
    if verb.lemma != "be" or not subject or subject.word != "it" or not predicate:
        return
    clause = verb.dependent("xcomp", "ccomp") or predicate.dependent("xcomp", "ccomp")
    if clause is None or clause.index < verb.index:
        return
    if clause.label == "ccomp" or predicate.word not in _SHARE_THEIR_SUBJECT:
        subject.settle("expl")
        clause.settle("csubj")


def mark_extraposed_object(verb: Node) -> None:
    """In "makes it hard to say" the infinitive is what is hard."""
    placeholder = verb.after
    if verb.upos != "VERB" or not placeholder or placeholder.word != "it":
        return
    predicate = verb.dependent("xcomp", "oprd") if placeholder.head is verb else placeholder.head
    if not predicate or predicate.head is not verb or predicate.upos in VERBAL:
        return
    clauses = (*predicate.children, *verb.children)
    infinitives = (n for n in clauses if n.index > predicate.index and n.tag == "VB")
    if clause := next(infinitives, None):
        placeholder.attach(verb, "obj")
        predicate.settle("xcomp")
        clause.attach(predicate, "csubj")


def lower_copula(verb: Node) -> None:
    """The predicate heads a clause with "be". Where there is none, "be" is a full verb."""
    if verb.lemma != "be" or verb.role in ("aux", "auxpass", "cop"):
        return
    expletive = verb.dependent("expl")
    if expletive is not None and expletive.word == "there":
        for subject in verb.dependents("attr")[:1]:
            subject.settle("nsubj")
    elif predicate := _predicate(verb):
        for other in verb.dependents("attr", "acomp"):
            if other is not predicate and not verb.dependent(*_SUBJECTS):
                other.settle("nsubj")
        if predicate.dependent("nsubj"):
            for subject in verb.dependents("nsubj"):
                subject.settle("nsubj:outer")
        verb.promote(predicate, "cop")
        verb.upos = "AUX"
        return
    verb.upos = "VERB"


def _predicate(verb: Node) -> Node | None:
    if complements := verb.dependents("attr", "acomp"):
        return next((node for node in complements if node.index > verb.index), complements[-1])
    if verb.dependent("ccomp", "xcomp"):
        return None
    places = [
        node
        for node in verb.dependents("obl", "advmod")
        if (node.role == "obl" and node.index > verb.index) or node.word in _PLACES
    ]
    return next((node for node in places if node.index > verb.index), next(iter(places), None))


def label_clause(node: Node) -> None:
    head = node.head
    if head is None:
        return
    of_noun = head.upos in NOMINAL and not head.dependent("cop")
    if node.label in ("ccomp", "xcomp") and of_noun:
        node.settle("acl")
    elif node.label == "relcl" and head.upos in VERBAL:
        node.settle("advcl:relcl")
    elif node.label == "relcl" and node.children and node.children[0].tag == "TO":
        node.settle("acl")
    elif node.label == "advcl" and _opens_with_which(node):
        node.settle("advcl:relcl")
    elif node.label == "dep" and node.tag == "VBG" and not of_noun:
        node.settle("advcl")
    elif node.label == "dep" and node.upos in VERBAL and node.dependent(*_SUBJECTS):
        node.settle("parataxis")


def _opens_with_which(clause: Node) -> bool:
    return any(child.word == "which" for child in clause.dependents("nsubj", "nsubjpass", "dobj"))


def label_function_word(node: Node) -> None:
    if node.label == "aux" and node.tag == "TO":
        node.settle("mark")
    elif node.label in ("aux", "auxpass"):
        node.upos = "AUX"
    elif node.tag == "WRB" or (node.upos == "ADP" and node.label in ("advmod", "quantmod")):
        node.upos = "ADV"
    elif node.upos == "AUX" and node.lemma in ("have", "do") and node.dependent("dobj", "xcomp"):
        node.upos = "VERB"
