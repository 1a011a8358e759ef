"""A phrase's grammatical role and features, read off its transformed tree."""

import re
from itertools import islice

from graphfuse.analysis.names import Determiner, Feature, Position
from graphfuse.analysis.tree import NOMINAL, SUBJECTS, Phrase
from graphfuse.languages import Language
from graphfuse.languages.order import ClauseOrder
from graphfuse.syntax.sentence import Token

#: Roles that a predicate's wording must provide for.
CORE_ROLES = frozenset({"nsubj", "obj", "iobj", "ccomp", "xcomp", "agent", "nmod:poss"})
#: The roles that say when and where, whatever their preposition.
SETTING = ("time", "place")
PLACES = frozenset({"GPE", "LOC", "FAC"})
# Further down, a prepositional phrase is too often attached to the wrong noun.
_DEEPEST_NOUN = 2
_UNPLACED = frozenset({"dep", "discourse", "dislocated", "list", "orphan", "parataxis", "vocative"})
_YEAR = re.compile(r"(1\d|20)\d\d年?")


def role_of(phrase: Phrase, language: Language) -> str:
    """The slot that a phrase fills. Dates, and places, share one whatever their preposition."""
    phrase = phrase.leader or phrase
    relation = phrase.main_relation
    if relation in SUBJECTS:
        return "nsubj"
    if phrase.relation == "obl:agent":
        return "agent"
    if phrase.relation == "obl:arg" and not phrase.marker:
        return "iobj"
    if relation in {"obj", "iobj", "ccomp", "xcomp", "conj"}:
        return relation
    if relation in {"obl", "nmod", "advmod"} and phrase.relation != "nmod:poss":
        locates = phrase.marker in language.locating_markers
        if (locates or not phrase.marker) and is_time(phrase, language):
            return "time"
        if locates and phrase.entity in PLACES:
            return "place"
    if relation == "amod" and (kind := _kind_of_adjective(phrase, language)):
        return f"amod:{kind}"
    return phrase.label


def _kind_of_adjective(phrase: Phrase, language: Language) -> str | None:
    """A thing has one colour and one size, but a colour and a size go together."""
    if phrase.entity in {"NORP", "MISC"}:
        return "origin"
    lemma = phrase.lemma.casefold()
    if phrase.entity == "ORDINAL" or lemma in language.ordinals:
        return "rank"
    endings = language.age_endings
    if phrase.entity == "DATE" and (lemma.endswith(endings) or not endings):
        return "age"
    return next((kind for kind, listed in language.adjectives.items() if lemma in listed), None)


def is_time(phrase: Phrase, language: Language) -> bool:
    if phrase.entity in {"DATE", "TIME"}:
        return True
    lemma = phrase.word.lemma.casefold()
    names = (language.months, language.weekdays, language.time_words)
    if lemma.endswith(language.day_parts) and lemma.startswith(tuple(language.weekdays)):
        return True
    return bool(_YEAR.fullmatch(phrase.word.form)) or any(lemma in listed for listed in names)


def year_of(clause: Phrase) -> int | None:
    """The year in which a clause says that its event took place."""
    tokens = (t for time in clause.fillers("time") for each in time.subtree() for t in each.core)
    return next((int(t.form[:4]) for t in tokens if _YEAR.fullmatch(t.form)), None)


def is_name(phrase: Phrase) -> bool:
    return phrase.upos == "PROPN"


def is_counted(noun: Phrase) -> bool:
    return bool(noun.dependents("nummod")) or any(token.upos == "NUM" for token in noun.core)


def has_determiner(noun: Phrase) -> bool:
    """Whether it has an article or a possessor, be it the one in "im"."""
    is_owned = any(child.relation == "nmod:poss" for child in noun.children)
    is_contracted = any("Definite" in token.features for token in noun.helpers("case"))
    return is_owned or is_contracted or bool(noun.helpers("det", "nmod"))


def is_coordinated(phrase: Phrase) -> bool:
    """Whether it is one of the conjuncts that CONJ has put side by side."""
    siblings = phrase.head.children if phrase.head else ()
    return phrase.leader is not None or any(each.leader is phrase for each in siblings)


def is_in_attribute(noun: Phrase) -> bool:
    return any(head.main_relation == "acl" for head in noun.ancestors())


def is_labelled(phrase: Phrase) -> bool:
    """Whether it is what a label announces, with the label as the root: "Impression: ..."."""
    label = phrase.head
    if label is None or label.head or label.is_clause or phrase.leader:
        return False
    colons = (mark for mark in phrase.marks if mark.form in {":", "："})
    return any(label.word.index < mark.index < phrase.word.index for mark in colons)


def is_pronoun(phrase: Phrase) -> bool:
    return phrase.word.upos == "PRON"


def is_reflexive(phrase: Phrase) -> bool:
    return phrase.word.features.get("Reflex") == "Yes"


def is_relative(token: Token) -> bool:
    return not {"Rel", "Int"}.isdisjoint(token.features.get("PronType", "").split(","))


def is_passive(phrase: Phrase) -> bool:
    return any(token.relation == "aux:pass" for token in phrase.function_words) or any(
        child.relation in {"nsubj:pass", "csubj:pass", "obl:agent"} for child in phrase.children
    )


def finite_verb(tokens: list[Token] | tuple[Token, ...]) -> Token | None:
    return next((token for token in tokens if token.features.get("VerbForm") == "Fin"), None)


def is_finite(phrase: Phrase) -> bool:
    """Whether a clause could stand alone. In a language without verb forms, any clause can."""
    forms = {token.features.get("VerbForm") for token in phrase.core + phrase.function_words}
    return phrase.is_clause and ("Fin" in forms or forms == {None})


def subject_of(phrase: Phrase) -> Phrase | None:
    """A clause's subject: its own, or the one it shares with the clause it is coordinated to."""
    for clause in (phrase, *phrase.ancestors()):
        if subjects := clause.dependents(*SUBJECTS):
            return subjects[0]
        if clause.main_relation != "conj":
            break
    return None


def relative_path(clause: Phrase) -> list[Phrase]:
    """The phrases from a clause's dependent down to its relative or question word."""
    paths = [[child] for child in clause.children if child.word.index < clause.word.index]
    for path in paths:
        phrase = path[-1]
        if phrase.is_clause:
            continue
        if any(map(is_relative, phrase.core + phrase.helpers("det", "nmod"))):
            return path
        paths += [[*path, child] for child in phrase.children]
    return []


def clause_order(phrase: Phrase) -> ClauseOrder:
    """What kind of clause a finite phrase is in its source."""
    first = phrase
    while first.main_relation == "conj" and first.head:
        first = first.head
    for clause in {phrase, first}:
        is_introduced = clause.helpers("mark") or relative_path(clause)
        if clause.head and (is_introduced or clause.main_relation == "acl"):
            return "subordinate"
    verb = finite_verb(phrase.core + phrase.function_words) or phrase.word
    openers = [child.word for child in phrase.children] + phrase.helpers("expl")
    return "statement" if any(token.index < verb.index for token in openers) else "free"


def features_of(phrase: Phrase, language: Language) -> dict[str, str]:
    """What the phrase's head and dependents must agree with."""
    own = phrase.word.features
    features = {}
    if phrase.word.upos in NOMINAL:
        features = {key: own[key] for key in ("Number", "Gender", "Case", "Person") if key in own}
        features[Feature.DETERMINER] = _determiner(phrase, language)
    if is_pronoun(phrase) or phrase.relation in {"compound", "nmod:poss", "nummod"}:
        features[Feature.BARE] = "Yes"
    if (
        phrase.main_relation == "advmod"
        and phrase.lemma.casefold() in language.discourse_words
        and not phrase.children
    ):
        is_inner = phrase.word.index > 0 and not phrase.marks
        features[Feature.DISCOURSE] = Position.INNER if is_inner else Position.OPENING
    if _is_anchored(phrase, language):
        features[Feature.ANCHORED] = "Yes"
    if phrase.is_clause:
        features[Feature.VOICE] = "Pass" if is_passive(phrase) else "Act"
        if is_finite(phrase):
            features[Feature.ORDER] = clause_order(phrase)
        verb, subject = finite_verb(phrase.core + phrase.function_words), subject_of(phrase)
        if verb and subject and language.shows_number(verb):
            features[Feature.SUBJECT_NUMBER] = _number(subject)
            features[Feature.SUBJECT_PERSON] = subject.word.features.get("Person", "3")
    return features


def _is_anchored(phrase: Phrase, language: Language) -> bool:
    """Whether it makes sense only where it stands, or its attachment is too doubtful to use."""
    relation, head = phrase.main_relation, phrase.head
    if not head or relation in _UNPLACED:
        return bool(head)
    if head.upos == "VERB" and relation in {"conj", "nummod"}:
        return not (phrase.marks or phrase.helpers("cc"))
    if relation == "obl":
        return not phrase.marker and role_of(phrase, language) not in {"time", "iobj"}
    if relation == "advmod":
        is_completed = (
            bool(phrase.children) and phrase.lemma.casefold() not in language.time_adverbs
        )
        return is_completed or phrase.word.features.get("PronType") is not None
    if relation == "appos" and (phrase.entity in PLACES or not phrase.marks):
        return True
    if relation == "nmod" and phrase.relation != "nmod:poss" and not language.nouns_come_last:
        is_deep = len(list(islice(head.ancestors(), _DEEPEST_NOUN + 1))) > _DEEPEST_NOUN
        if is_deep or (not phrase.marker and is_time(phrase, language)):
            return True
    if relation in {"appos", "acl", "nmod"}:
        low, high = sorted((phrase.word.index, head.word.index))
        return any(low < above.word.index < high for above in head.ancestors())
    is_misplaced = phrase.word.index > head.word.index or bool(phrase.helpers("det"))
    return relation in {"amod", "compound"} and is_misplaced


def _number(subject: Phrase) -> str:
    siblings = subject.head.children if subject.head else []
    if any(sibling.leader is subject for sibling in siblings):
        return "Plur"
    return subject.word.features.get("Number", "Sing")


def _determiner(phrase: Phrase, language: Language) -> str:
    if any(child.relation == "nmod:poss" for child in phrase.children):
        return Determiner.POSSESSOR
    for token in phrase.function_words:
        if token.form.casefold() in language.contractions:
            return Determiner.DEFINITE
        if token.relation.endswith(":poss"):
            return Determiner.POSSESSIVE
        if token.main_relation == "det":
            definite = token.features.get("Definite")
            if definite == "Def" or token.features.get("PronType") == "Dem":
                return Determiner.DEFINITE
            return Determiner.INDEFINITE if definite else token.lemma.casefold()
    return Determiner.NONE
