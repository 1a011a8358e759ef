"""Decide whether a common noun can stand for a name: "the company" for "Acme"."""

from graphfuse.alignment.noun_phrases import is_aged, is_person, is_pointed_at, one_number
from graphfuse.alignment.roles import bearer_of, names_of
from graphfuse.alignment.values import value_of
from graphfuse.analysis.grammar import PLACES, is_name
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon
from graphfuse.lexicon.paraphrases import get_paraphrases
from graphfuse.tables import fold


class Descriptions:
    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self._language, self._lexicon = language, lexicon
        self._table = get_paraphrases(language.code)

    def may_fit(self, description: Phrase, name: Phrase) -> bool:
        """Whether "the company" can be "Acme", in either order of the inputs."""
        is_firm = name.entity == "ORG" or name.key in self._language.legal_forms
        if not (is_firm or is_name(name)) or not can_describe(description):
            return False
        is_single = description.features.get(Feature.NUMBER) != "Plur"  # As "Acme Optics" is.
        if not (one_number(name, description) or (is_firm and is_single)):
            return False
        is_bare = description.features.get(Feature.DETERMINER) == Determiner.NONE
        if is_bare and self._language.has_articles and not description.children:
            return False
        is_named = any(map(is_name, description.dependents("appos")))
        if value_of(description, self._language) or is_named or description.fillers("nummod"):
            return False
        # An apposition has the case of its noun, so two subjects fit in a language with cases.
        are_subjects = description.role == bearer_of(name).role == "nsubj"
        has_cases = Feature.CASE in self._language.concord.get("appos", ())
        can_be_added = self._language.has_apposition or (are_subjects and has_cases)
        if description.children and not can_be_added:
            return False
        return self._is_of_kind(name, description)

    def surely_fits(self, description: Phrase, name: Phrase) -> bool:
        """ "The judge" may be someone new, and "the 40-year-old judge" is not."""
        is_role = is_person(description, self._lexicon) and not is_portrait(description)
        return (is_title(description, name) or not is_role) and self.may_fit(description, name)

    def _is_of_kind(self, name: Phrase, description: Phrase) -> bool:
        lemma = description.word.lemma
        if any(token.form.casefold() == lemma.casefold() for token in name.core):
            return not description.children  # "Cyclone Halima" and "the cyclone".
        if self._shows_kind(name, description.key):
            return not description.children  # "Cyclone Ilsa" and "the storm".
        is_animal = self._lexicon.category(lemma, "NOUN") == "noun.animal"
        if is_animal and name.entity not in PLACES:
            return is_portrait(description)  # "The nine-year-old gelding".
        if name.entity == "PERSON" and not self._ends_in_things(name):
            may_be_firm = len(name.core) > 1 and self._lexicon.category(name.core[-1].form, "NOUN")
            is_firm = bool(may_be_firm) and self.is_firm(description)  # "Acme Marine".
            return is_firm or is_person(description, self._lexicon)
        if name.entity in PLACES:
            return False
        if self.is_firm(description):
            return name.entity in {"ORG", "PERSON", ""}
        is_body = self._lexicon.is_hyponym(lemma, self._language.organization)
        is_organ = self._lexicon.is_hyponym(lemma, self._language.committee)  # "The board".
        return name.entity == "ORG" and is_body and not is_organ

    def is_firm(self, noun: Phrase) -> bool:
        firm = self._lexicon.key(self._language.firm)
        is_kind = self._table.implies(noun.key, firm, "NOUN")
        return is_kind or self._lexicon.are_synonyms(noun.key, firm, "NOUN")

    def _shows_kind(self, name: Phrase, kind: str) -> bool:
        if name.entity in PLACES:
            return any(self._lexicon.is_hyponym(e, kind) for e in (name.lemma, name.core[0].form))
        ends = (name.core[0], name.core[-1]) if len(name.core) > 1 else ()
        is_listed = any(self._table.implies(fold(each.form), kind, "NOUN") for each in ends)
        return is_listed and not self._lexicon.is_person(kind)

    def _ends_in_things(self, name: Phrase) -> bool:
        """Whether it is a firm's, though a parser take "Acme Foods" for a person."""
        last = name.core[-1]
        is_plural = len(name.core) > 1 and last.features.get(Feature.NUMBER) == "Plur"
        return is_plural and self._lexicon.category(last.form.lower(), "NOUN") is not None


def is_portrait(description: Phrase) -> bool:
    """Whether it gives an age or an origin, as one does of someone who is known."""
    modifiers = description.dependents("amod", "compound")
    has_age = any(each.role == "amod:age" and len(each.core) > 1 for each in modifiers)
    has_age |= any(each.core[0].form[0].isdigit() for each in description.dependents("amod"))
    has_origin = any(each.role == "amod:origin" or each.entity == "NORP" for each in modifiers)
    is_either = description.entity or is_aged(description)
    return has_age or has_origin or bool(is_either)


def is_title(description: Phrase, name: Phrase) -> bool:
    """Whether the name comes with that noun: "a judge", and "Judge Ruiz"."""
    titles = {fold(each.word.lemma) for each in (*names_of(name), *name.dependents("compound"))}
    short = tuple(title[:-1] for title in titles if title.endswith("."))  # "Gov."
    return description.key in titles or description.key.startswith(short)


def tells_more(description: Phrase, lexicon: Lexicon) -> bool:
    """Whether it does more than point, as "the Colombian" does and "the company" does not."""
    is_listed = lexicon.category(description.word.lemma, "NOUN") is not None
    is_common = (is_listed or is_pointed_at(description)) and not is_aged(description)
    return bool(description.children or description.entity) or not is_common


def can_describe(noun: Phrase) -> bool:
    """Whether it is a common noun, as "the Colombian" is for all its capital."""
    return noun.upos == "NOUN" or (noun.entity == "NORP" and bool(noun.helpers("det")))
