"""Rules for auxiliaries, copulas and the arguments of a predicate."""

from operator import attrgetter

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes.common import NOMINAL, VERBAL, is_clause
from graphfuse.syntax.schemes.german.phrases import CLAUSE_SIGNS
from graphfuse.syntax.wordlists import word_set

_AUXILIARIES = word_set("haben sein werden dürfen können mögen möchten müssen sollen wollen")
_LINKING = word_set("sein werden bleiben")
_SEEMING = word_set("bleiben werden scheinen wirken klingen aussehen")
_PLACES = word_set("da dabei daheim dort draußen drinnen hier unterwegs vorbei weg zurück")


def resolve_placeholder(clause: Node) -> None:
    """A clause that "es" or "darauf" announces depends on the verb, not on that word."""
    placeholder = clause.head
    if clause.label != "re" or placeholder is None or placeholder.head is None:
        return
    if placeholder.word == "es":
        clause.move(placeholder.head)
        clause.label = "sb" if placeholder.label == "sb" else "oc"
        placeholder.settle("expl")
    elif placeholder.upos == "ADV":
        clause.move(placeholder.head)
        clause.label = "mo" if placeholder.tag == "ADV" else "re"


def find_subject(verb: Node) -> None:
    """In "Katzen jagen Hunde" the parser finds two objects and no subject."""
    objects = verb.dependents("oa")
    if len(objects) < 2 or not verb.tag.endswith("FIN") or verb.dependent("sb", "ep"):
        return
    if objects[0].index < verb.index and objects[0].upos != "PRON":
        objects[0].label = "sb"


def swap_roles(verb: Node) -> None:
    """In "Der Käufer darf sie behalten" the article shows the subject, whatever the parser says."""
    subject = verb.dependent("sb")
    objects = (each for head in (verb, *verb.dependents("oc")) for each in head.dependents("oa"))
    is_marked = subject and any(each.word in ("der", "er") for each in (subject, *subject.children))
    for noun in () if is_marked else objects:
        is_singular = (noun.features.get("Number"), noun.features.get("Gender")) == ("Sing", "Masc")
        if subject and is_singular and any(each.word == "der" for each in noun.dependents("nk")):
            subject.move(noun.head or verb)
            noun.move(verb)
            subject.label, noun.label = "oa", "sb"
            return


def keep_one_subject(verb: Node) -> None:
    """Where case is ambiguous, the parser often calls two phrases the subject."""
    candidates = verb.dependents("sb")
    if len(candidates) < 2:
        return
    subject = min(candidates, key=_unlikeliness_as_subject)
    for other in candidates:
        if other is subject:
            continue
        label = "pd" if verb.lemma in _LINKING and not verb.dependent("oc") else "oa"
        is_taken = any(node.dependent(label) for node in (verb, *verb.dependents("oc")))
        if is_taken or _follows_comma(other, subject):
            other.attach(subject, "appos" if other.index > subject.index else "nmod")
        else:
            other.label = "oc" if other.upos in VERBAL and label == "oa" else label


def _unlikeliness_as_subject(node: Node) -> tuple[bool, bool, bool]:
    is_pronoun = node.tag == "PPER" or node.word == "man"
    return node.features.get("Case") != "Nom", not is_pronoun, node.upos in VERBAL


def _follows_comma(node: Node, subject: Node) -> bool:
    opening = min(node.subtree(), key=attrgetter("index")).before
    is_later_noun = node.index > subject.index and node.upos in ("NOUN", "PROPN")
    return is_later_noun and opening is not None and opening.form == ","


def lower_auxiliary(verb: Node) -> None:
    """The main verb heads its auxiliaries, and a predicate heads "sein"."""
    if not _is_auxiliary(verb):
        return
    main = next((node for node in verb.dependents("oc", "pd") if _is_governed(node, verb)), None)
    if main is not None:
        passive = _is_passive(verb, main)
        verb.promote(main, "aux:pass" if passive else "aux")
        if passive:
            main.features["Voice"] = "Pass"
    elif verb.lemma == "sein" and (predicate := _predicate(verb)):
        for modifier in verb.dependents("mnr"):
            modifier.label = "mo"
        verb.promote(predicate, "cop")
    verb.upos = "AUX" if verb.relation in ("aux", "aux:pass", "cop") else "VERB"


def _is_auxiliary(node: Node) -> bool:
    return node.tag.startswith(("VA", "VM")) or (node.upos in VERBAL and node.lemma in _AUXILIARIES)


def _is_governed(node: Node, auxiliary: Node) -> bool:
    """Whether a complement is the non-finite rest of the auxiliary's own clause."""
    if node.label == "pd":
        return node.tag == "VVPP" and auxiliary.lemma in ("sein", "werden")
    if node.dependent("cp") or (node.dependent("sb") and auxiliary.dependent("sb")):
        return False
    return node.upos in VERBAL or node.dependent("cop") is not None


def _is_passive(auxiliary: Node, main: Node) -> bool:
    if main.dependent("aux", "aux:pass", "cop"):
        return False
    if auxiliary.lemma == "werden":
        return main.tag.endswith("PP") or main.features.get("VerbForm") == "Part"
    return main.label == "pd"


def _predicate(copula: Node) -> Node | None:
    if predicate := copula.dependent("pd"):
        # "Das Ziel ist, zu gewinnen" keeps its verb: the clause has a predicate of its own.
        return None if is_clause(predicate, CLAUSE_SIGNS) else predicate
    # What comes first only sets the scene: "Nach dem Umzug ist er in Ulm".
    later = [node for node in copula.children[1:] if node.label == "mo" and node.entity != "DATE"]
    places = [node for node in later if node.dependent("case") or node.word in _PLACES]
    return places[-1] if places else None


def label_argument(node: Node) -> None:
    head = node.head
    if head is None:
        return
    if node.label == "sb":
        relation = "csubj" if is_clause(node, CLAUSE_SIGNS) else "nsubj"
        node.settle(f"{relation}:pass" if head.dependent("aux:pass") else relation)
    elif node.label in ("oc", "re", "rs"):
        node.settle(_complement(node, head))
    elif node.label == "pd" and node.dependent("cp", "sb", "nsubj"):
        node.settle("ccomp")
    elif node.label == "mo" and _is_predicative(node, head):
        node.settle("xcomp")


def _is_predicative(adjective: Node, verb: Node) -> bool:
    """The parser takes the "erfolglos" of "blieb erfolglos" for an adverb."""
    if verb.upos != "VERB" or verb.lemma not in _SEEMING or verb.dependent("pd", "oc", "xcomp"):
        return False
    return adjective.tag == "ADJD" and adjective is verb.dependents("mo")[-1]


def _complement(clause: Node, head: Node) -> str:
    if head.upos in NOMINAL and not (head.dependent("cop") and clause.index < head.index):
        return "acl" if is_clause(clause, CLAUSE_SIGNS) else "appos"
    verbs = [clause, *clause.dependents("aux", "aux:pass", "cop")]
    finite = any(verb.tag.endswith("FIN") for verb in verbs)
    complete = finite or clause.dependent("cp", "sb", "nsubj", "nsubj:pass") is not None
    return "ccomp" if complete or clause.label == "rs" else "xcomp"
