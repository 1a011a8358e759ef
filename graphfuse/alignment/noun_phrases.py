"""What a noun phrase shows of its referent by itself."""

from graphfuse.analysis.grammar import is_name
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Token

_KNOWN = frozenset({Determiner.DEFINITE, Determiner.POSSESSIVE, Determiner.POSSESSOR})
_SITES = frozenset({"noun.location", "noun.object"})
_THINGS = _SITES | {"noun.animal", "noun.artifact", "noun.food", "noun.plant", "noun.substance"}
_EVENTS = frozenset({"noun.act", "noun.event", "noun.process", "noun.phenomenon"})


def is_person(noun: Phrase, lexicon: Lexicon) -> bool:
    if is_aged(noun):
        return True
    if is_name(noun) and noun.entity == "PERSON":
        # Parsers take "Lake Arna" and "the bandoneon" for people.
        opener = noun.core[0].form if len(noun.core) > 1 else ""
        is_site = opener.istitle() and lexicon.category(opener, "NOUN") in _SITES
        return not (is_site or noun.helpers("det"))
    if is_name(noun) and noun.entity:
        return noun.entity == "NORP"
    return lexicon.is_person(noun.key) or lexicon.is_person(noun.word.lemma)


def is_aged(noun: Phrase) -> bool:
    """Whether it calls a person by age: "the 17-year-old"."""
    return noun.word.features.get(Feature.ANIMACY) == "Hum"


def is_ambiguous(noun: Phrase, language: Language, lexicon: Lexicon) -> bool:
    """Whether a word for a person can as well be one for a thing: "monitor"."""
    return noun.upos == "NOUN" and lexicon.is_hyponym(noun.key, language.artifact)


def is_event(noun: Phrase, lexicon: Lexicon) -> bool:
    return lexicon.category(noun.key, "NOUN") in _EVENTS


def is_concrete(noun: Phrase, lexicon: Lexicon) -> bool:
    """Whether it is a thing that one can touch, or "part of" one."""
    nouns = (noun, *(each for each in noun.dependents("nmod") if noun.key == "part"))
    return any(lexicon.category(each.key, "NOUN") in _THINGS for each in nouns)


def is_pointed_at(noun: Phrase) -> bool:
    return any(token.features.get("PronType") == "Dem" for token in noun.helpers("det"))


def defines(clause: Phrase) -> bool:
    """Whether it says what its subject is: "is a volcano"."""
    return clause.upos == "NOUN" and bool(clause.helpers("cop")) and not clause.helpers("case")


def is_plural(noun: Phrase) -> bool:
    return noun.features.get(Feature.NUMBER) == "Plur"


def is_neuter(pronoun: Phrase) -> bool:
    """Whether it is as "it" or "that"; a parse may give such a word no features at all."""
    is_third = pronoun.features.get(Feature.PERSON, "3") == "3" and not is_plural(pronoun)
    return is_third and pronoun.features.get(Feature.GENDER, "Neut") == "Neut"


def is_bare(noun: Phrase) -> bool:
    return noun.features.get(Feature.DETERMINER) == Determiner.NONE


def is_definite(noun: Phrase) -> bool:
    return noun.features.get(Feature.DETERMINER) == Determiner.DEFINITE


def one_number(first: Phrase, second: Phrase) -> bool:
    return len({each.features.get(Feature.NUMBER) for each in (first, second)} - {None}) < 2


def is_mass(noun: Phrase) -> bool:
    """Whether it is a singular with no article, which a plural can take up: "cocaine"."""
    return is_bare(noun) and noun.upos == "NOUN" and noun.features.get(Feature.NUMBER) == "Sing"


def possessive(noun: Phrase) -> Token | None:
    return next((token for token in noun.function_words if token.relation.endswith(":poss")), None)


def has_third_owner(noun: Phrase) -> bool:
    """Whether it is as "her mother", after which "she" is as likely the daughter."""
    owner = possessive(noun)
    return owner is not None and owner.features.get(Feature.PERSON, "3") == "3"


def is_known(noun: Phrase) -> bool:
    return is_name(noun) or noun.features.get(Feature.DETERMINER) in _KNOWN


def is_given(noun: Phrase) -> bool:
    determiner = noun.features.get(Feature.DETERMINER)
    is_new = determiner == Determiner.INDEFINITE or noun.fillers("nummod")
    return determiner in _KNOWN or not is_new


def is_introduced(first: Phrase, second: Phrase) -> bool:
    """Whether they are as "a bond" and "the $120 million bond"."""
    return not is_given(first) and is_known(second)
