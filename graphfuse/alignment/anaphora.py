"""Find what "she", "its" or "the company" takes up from an earlier input."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from graphfuse.alignment.roles import bearer_of, is_mention, names_of
from graphfuse.alignment.values import value_of
from graphfuse.analysis.clause_shapes import lone_subject, main_statement, opening_phrase
from graphfuse.analysis.grammar import PLACES, is_name, is_pronoun, is_time
from graphfuse.analysis.names import Determiner, Feature, Reason
from graphfuse.analysis.tree import Phrase, Source
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Token

_PEOPLE = frozenset({"noun.person", "noun.group"})
# In inputs. A person stays in mind for longer than a thing.
_REACH = {"thing": 1, "plural": 1, "person": 4, "any": 4, "description": 3}


class Anaphora:
    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self._language, self._lexicon = language, lexicon

    def may_refer_to(self, pronoun: Phrase, noun: Phrase) -> bool:
        """Whether a personal pronoun agrees with a noun, in either order of the inputs."""
        stands_for = self._language.pronouns.get(pronoun.word.form.casefold())
        if not stands_for or not is_pronoun(pronoun):
            return False
        if pronoun.features.get(Feature.NUMBER) == "Plur":
            stands_for = "plural"
        return self._agrees(stands_for, pronoun.features.get(Feature.GENDER, ""), noun)

    def describes(self, description: Phrase, name: Phrase) -> bool:
        """Whether "the company" can be "Acme", in either order of the inputs."""
        is_titled = is_name(name) or name.entity == "ORG"
        if not is_titled or not can_describe(description) or not one_number(name, description):
            return False
        is_bare = description.features.get(Feature.DETERMINER) == Determiner.NONE
        if is_bare and self._language.has_articles and not description.children:
            return False
        is_named = any(map(is_name, description.dependents("appos")))
        if value_of(description, self._language) or is_named or description.fillers("nummod"):
            return False
        # An apposition has the case of its noun, so two subjects fit in a language with cases.
        are_subjects = description.role == bearer_of(name).role == "nsubj"
        can_be_added = self._language.has_apposition or (are_subjects and self._language.spaced)
        if description.children and not can_be_added:
            return False
        return self._is_of_kind(name, description)

    def _is_of_kind(self, name: Phrase, description: Phrase) -> bool:
        lemma = description.word.lemma
        if any(token.form.casefold() == lemma.casefold() for token in name.core):
            return not description.children  # "Cyclone Halima" and "the cyclone".
        category = self._lexicon.category(lemma, "NOUN")
        if any(self._lexicon.is_hyponym(each, lemma) for each in self._kinds_of(name)):
            return not description.children  # "Interstate 80" and "the highway".
        if name.entity == "PERSON" and not self._ends_in_things(name):
            return is_person(description, self._lexicon)
        if name.entity in PLACES:
            return False
        # "The carmaker" is a person to a lexicon.
        is_body = category == "noun.group" or (category in _PEOPLE and not description.children)
        is_body = is_body or self._lexicon.is_hyponym(lemma, self._language.organization)
        is_body = is_body or self._lexicon.are_synonyms(lemma, self._language.firm, "NOUN")
        return is_body and name.entity in {"ORG", "PERSON", ""}

    def _kinds_of(self, name: Phrase) -> list[str]:
        return [name.lemma, name.core[0].form.casefold()] if name.entity in PLACES else []

    def _ends_in_things(self, name: Phrase) -> bool:
        """Whether it is a firm's, though a parser take "Acme Foods" for a person."""
        last = name.core[-1]
        is_plural = len(name.core) > 1 and last.features.get(Feature.NUMBER) == "Plur"
        return is_plural and self._lexicon.category(last.form.lower(), "NOUN") is not None

    def antecedents(
        self, source: Source, earlier: Sequence[Source], group_of: Mapping[Phrase, list[Phrase]]
    ) -> Iterator[tuple[Phrase, Phrase]]:
        """The main clause's pronouns and its descriptive subject, each with what it stands for."""
        clause = main_statement(source[0])
        subject = lone_subject(clause)
        if not subject:
            return
        kind = self._language.pronouns.get(subject.word.form.casefold())
        is_weather = self._lexicon.category(clause.key, "VERB") == "verb.weather"
        if kind and is_pronoun(subject) and not (is_weather or _is_dummy(clause, subject)):
            fits = partial(self.may_refer_to, subject)
        elif subject.features.get(Feature.DETERMINER) == Determiner.DEFINITE:
            kind, fits = "description", partial(self.describes, subject)
        else:
            return
        near = earlier[-_REACH[kind] :]
        found = _defined_as(subject, earlier) or _salient(near, group_of, fits)
        if kind == "thing" and not found:
            found = _same_subject(subject, earlier[-1])
        if found and not (kind == "any" and self._has_human_rival(found, near, fits)):
            yield subject, found

    def _has_human_rival(
        self, found: Phrase, earlier: Sequence[Source], fits: Callable[[Phrase], bool]
    ) -> bool:
        """Where things have genders, "er" is sooner a man than a later masculine thing."""
        people = (each for source in earlier for each in source if is_person(each, self._lexicon))
        return not is_person(found, self._lexicon) and any(map(fits, filter(is_mention, people)))

    def owner(
        self, source: Source, earlier: Sequence[Source], group_of: Mapping[Phrase, list[Phrase]]
    ) -> tuple[Phrase, Phrase] | None:
        """The "his assistant" that opens a main clause, with the one whose assistant it is."""
        owned = opening_phrase(main_statement(source[0]))
        pronoun = owned and possessive(owned)
        if not owned or not pronoun or not (kinds := self._language.owners(pronoun)):
            return None

        def fits(noun: Phrase) -> bool:
            return any(self._agrees(kind, gender, noun) for kind, gender in kinds)

        found = _salient(earlier[-min(_REACH[kind] for kind, _ in kinds) :], group_of, fits)
        # After "her mother", "her sister" is not the mother's.
        theirs = found and possessive(found)
        return None if not found or (theirs and theirs.lemma == pronoun.lemma) else (owned, found)

    def _agrees(self, stands_for: str, gender: str, noun: Phrase) -> bool:
        if noun.upos not in {"NOUN", "PROPN"} or is_pronoun(noun) or noun.is_clause:
            return False
        is_plural = noun.features.get(Feature.NUMBER) == "Plur"
        if stands_for == "plural":
            return is_plural
        if is_plural or value_of(noun, self._language) or is_time(noun, self._language):
            return False
        is_human = is_person(noun, self._lexicon)
        if stands_for == "any":
            kinds = (token for token in noun.core if token.upos == "NOUN")  # "Burg Eltz".
            own = next(kinds, noun.word).features.get(Feature.GENDER)
            return own == gender or (not own and is_human)
        # A parser takes many a rare first name for a firm's.
        is_first_name = is_name(noun) and len(noun.core) == 1 and not noun.function_words
        if stands_for == "person" and is_first_name and noun.role == "nsubj":
            return True
        return is_human == (stands_for == "person")


def is_person(noun: Phrase, lexicon: Lexicon) -> bool:
    if is_name(noun) and noun.entity:
        return noun.entity in {"PERSON", "NORP"}
    return lexicon.is_person(noun.key) or lexicon.is_person(noun.word.lemma)


def can_describe(noun: Phrase) -> bool:
    """Whether it is a common noun, as "the Colombian" is for all its capital."""
    return noun.upos == "NOUN" or (noun.entity == "NORP" and bool(noun.helpers("det")))


def tells_more(description: Phrase, lexicon: Lexicon) -> bool:
    """Whether it does more than point, as "the Colombian" does and "the company" does not."""
    is_common = lexicon.category(description.word.lemma, "NOUN") is not None
    return bool(description.children or description.entity) or not is_common


def one_number(first: Phrase, second: Phrase) -> bool:
    return len({each.features.get(Feature.NUMBER) for each in (first, second)} - {None}) < 2


def possessive(noun: Phrase) -> Token | None:
    return next((token for token in noun.function_words if token.relation.endswith(":poss")), None)


def _is_dummy(clause: Phrase, pronoun: Phrase) -> bool:
    """Whether "it" may stand for an event or nothing: "It is a record", "It seems that"."""
    is_graded = any(reason == Reason.COMPARATIVE for reason, _ in clause.bonds)  # "Too slow to".
    is_judged = clause.upos != "VERB" and bool(clause.dependents("xcomp", "csubj", "advcl"))
    is_judged = is_judged and not is_graded
    is_neuter = pronoun.features.get(Feature.GENDER) == "Neut"
    return is_neuter and (clause.upos == "NOUN" or is_judged or bool(clause.fillers("ccomp")))


def _defined_as(description: Phrase, earlier: Sequence[Source]) -> Phrase | None:
    """The "Etna" of "Etna is a volcano", for a later "the volcano"."""
    for clause in (main_statement(source[0]) for source in reversed(earlier)):
        is_definition = clause.upos == "NOUN" and clause.helpers("cop") and not clause.marker
        if is_definition and clause.key == description.key and not description.children:
            return lone_subject(clause)
    return None


def _same_subject(pronoun: Phrase, previous: Source) -> Phrase | None:
    """Two inputs in a row that open with "It" speak of one thing, if of an unknown one."""
    clause = main_statement(previous[0])
    subject = lone_subject(clause)
    is_same = subject and subject.key == pronoun.key and not _is_dummy(clause, pronoun)
    return subject if is_same else None


def _salient(
    earlier: Sequence[Source],
    group_of: Mapping[Phrase, list[Phrase]],
    fits: Callable[[Phrase], bool],
) -> Phrase | None:
    """The one mention that a reader would think of, in the nearest input that has any."""
    for source in reversed(earlier):
        clause = main_statement(source[0])
        fitting = [
            each
            for each in source
            if is_mention(each)
            and each.role not in {"appos", "place"}
            and any(fits(name) for member in group_of[each] for name in names_of(member))
        ]
        if not fitting:
            continue
        subject = lone_subject(clause)
        if subject in fitting:
            return None if any(_rivals(subject, each) for each in fitting) else subject
        is_alone = all(each in fitting[0].subtree() for each in fitting)
        return fitting[0] if is_alone and fitting[0].head is clause else None
    return None


def _rivals(subject: Phrase, other: Phrase) -> bool:
    """Against the subject, only someone else or a newly named object draws attention."""
    is_new = other.role == "obj" and other.features.get(Feature.DETERMINER) == Determiner.INDEFINITE
    is_someone = other.entity == subject.entity != "" and not other.marker
    return other is not subject and (is_new or is_someone or other.entity == "PERSON")
