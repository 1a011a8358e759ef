"""Decide what a pronoun can stand for, by its form and by what is said of it."""

from graphfuse.alignment.descriptions import Descriptions
from graphfuse.alignment.noun_phrases import (
    defines,
    has_third_owner,
    is_ambiguous,
    is_concrete,
    is_neuter,
    is_person,
    is_plural,
)
from graphfuse.alignment.values import value_of
from graphfuse.analysis.grammar import PLACES, is_name, is_pronoun, is_time
from graphfuse.analysis.names import Feature, Reason
from graphfuse.analysis.scope import is_past
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon


class Pronouns:
    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self._language, self._lexicon = language, lexicon
        self._descriptions = Descriptions(language, lexicon)

    def kind(self, phrase: Phrase) -> str | None:
        """What it stands for, as in `Language.pronouns`; None if it is no such pronoun."""
        listed = self._language.pronouns.get(phrase.word.form.casefold())
        return listed if is_pronoun(phrase) else None

    def may_refer_to(self, pronoun: Phrase, noun: Phrase) -> bool:
        """Whether a personal pronoun agrees with a noun, in either order of the inputs."""
        kind = self.kind(pronoun)
        if not kind or (kind == "person" and has_third_owner(noun)):
            return False
        if kind == "plural" or is_plural(pronoun):
            return _may_be_team(pronoun, noun) or self.agrees("plural", "", noun)
        return self.agrees(kind, pronoun.features.get(Feature.GENDER, ""), noun)

    def is_dummy(self, pronoun: Phrase, clause: Phrase, previous: Phrase) -> bool:
        """Whether "it" may stand for the previous clause or for nothing: "It seems that"."""
        if self.kind(pronoun) == "person" or not is_neuter(pronoun):
            return False
        is_graded = Reason.COMPARATIVE in dict(clause.bonds)  # "Too slow to".
        is_judged = clause.upos != "VERB" and clause.dependents("xcomp", "csubj") and not is_graded
        is_abstract = clause.upos == "NOUN" and not is_concrete(clause, self._lexicon)
        is_verdict = is_abstract and is_past(previous)  # "It is a record".
        is_weather = self._lexicon.category(clause.key, "VERB") == "verb.weather"
        return bool(is_judged or is_verdict or is_weather or clause.fillers("ccomp"))

    def agrees(self, kind: str, gender: str, noun: Phrase) -> bool:
        if noun.upos not in {"NOUN", "PROPN"} or is_pronoun(noun) or noun.is_clause:
            return False
        if kind == "plural":
            return is_plural(noun)
        are_many = is_plural(noun) and noun.entity != "ORG"  # "Acme Holdings" is one.
        is_amount = noun.entity == "MONEY" or value_of(noun, self._language)
        if are_many or is_amount or is_time(noun, self._language):
            return False
        # "Lake Arna is a lake" says more than a parser's guess at the name.
        telling = noun.head if noun.role == "nsubj" and noun.head and defines(noun.head) else noun
        is_human = is_person(telling, self._lexicon) and noun.entity not in {*PLACES, "ORG"}
        if kind == "any":
            commons = (token for token in noun.core if token.upos == "NOUN")  # "Burg Eltz".
            own = next(commons, noun.word).features.get(Feature.GENDER)
            is_defined = is_name(noun) and telling.word.features.get(Feature.GENDER) == gender
            return own == gender or is_defined or (not own and is_human)
        if is_human == (kind == "person"):
            return True
        may_be_other = self._may_be_thing if is_human else self._may_be_someone
        return noun.role == "nsubj" and may_be_other(noun)

    def _may_be_thing(self, subject: Phrase) -> bool:
        """Parsers take "Acme Brewing" and "Basque" for people, and lexicons "the maker"."""
        if not is_name(subject):
            is_firm = self._descriptions.is_firm(subject)
            return is_firm or is_ambiguous(subject, self._language, self._lexicon)
        is_loose = len(subject.core) > 1 or subject.entity == "NORP"
        return is_loose and self._ends_in_noun(subject) and not subject.children

    def _may_be_someone(self, subject: Phrase) -> bool:
        """Parsers take a rare name for a firm's, and a pet is "she" too."""
        is_rare = not self._ends_in_noun(subject)
        if is_name(subject):
            is_owned = subject.function_words or subject.fillers("nmod:poss")
            is_thing = is_owned or subject.word.form.islower()
            return not is_thing and (len(subject.core) == 1 or is_rare)
        is_animal = self._lexicon.category(subject.key, "NOUN") == "noun.animal"
        return is_animal or (is_rare and not subject.children)

    def _ends_in_noun(self, phrase: Phrase) -> bool:
        return self._lexicon.category(phrase.core[-1].form, "NOUN") is not None


def _may_be_team(pronoun: Phrase, noun: Phrase) -> bool:
    """A team is "they", and its name can take over a verb that shows no number."""
    is_free = pronoun.head is not None and Feature.SUBJECT_NUMBER not in pronoun.head.features
    is_team = is_name(noun) and noun.entity in {"ORG", "GPE"}
    return is_free and is_team and pronoun.role == noun.role == "nsubj"
