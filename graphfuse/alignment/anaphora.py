"""Find what "she", "its" or "the company" takes up from an earlier input."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from graphfuse.alignment.descriptions import Descriptions
from graphfuse.alignment.noun_phrases import (
    has_third_owner,
    is_ambiguous,
    is_concrete,
    is_person,
    one_number,
    possessive,
)
from graphfuse.alignment.roles import is_mention, names_of
from graphfuse.alignment.values import value_of
from graphfuse.analysis.clause_shapes import lone_subject, main_statement, opening_phrase
from graphfuse.analysis.grammar import PLACES, is_name, is_passive, is_pronoun, is_time
from graphfuse.analysis.names import Determiner, Feature, Reason
from graphfuse.analysis.scope import is_past
from graphfuse.analysis.tree import Phrase, Source
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon

# In inputs. A person stays in mind for longer than a thing.
_REACH = {"thing": 1, "plural": 1, "person": 4, "any": 4, "description": 3}


class Anaphora:
    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self._language, self._lexicon = language, lexicon
        self._descriptions = Descriptions(language, lexicon)

    def may_refer_to(self, pronoun: Phrase, noun: Phrase) -> bool:
        """Whether a personal pronoun agrees with a noun, in either order of the inputs."""
        stands_for = self._language.pronouns.get(pronoun.word.form.casefold())
        if not stands_for or not is_pronoun(pronoun):
            return False
        if stands_for == "person" and has_third_owner(noun):
            return False
        if pronoun.features.get(Feature.NUMBER) == "Plur":
            stands_for = "plural"
        # A team is "they", and can share a verb that shows no number.
        is_free = pronoun.head is not None and Feature.SUBJECT_NUMBER not in pronoun.head.features
        if stands_for == "plural" and is_free and pronoun.role == "nsubj" and _is_team(noun):
            return True
        return self._agrees(stands_for, pronoun.features.get(Feature.GENDER, ""), noun)

    def antecedents(
        self, source: Source, earlier: Sequence[Source], group_of: Mapping[Phrase, list[Phrase]]
    ) -> Iterator[tuple[Phrase, Phrase]]:
        """The main clause's pronouns and its descriptive subject, each with what it stands for."""
        if self._language.has_topic_chains:
            yield from self._topic_taken_up(source, earlier[-1])
        clause = main_statement(source[0])
        if found := self._object_taken_up(clause, earlier[-1], group_of):
            yield found
        subject = lone_subject(clause)
        if not subject:
            return
        kind = self._language.pronouns.get(subject.word.form.casefold())
        if kind and is_pronoun(subject) and not self._is_dummy(clause, subject, earlier[-1]):
            fits = partial(self.may_refer_to, subject)
        elif self._points_back(subject):
            kind, fits = "description", partial(self._descriptions.surely_fits, subject)
        else:
            return
        near = earlier[-_REACH[kind] :]
        found = self._defined_as(subject, earlier) if kind == "description" else None
        found = found or self._salient(near, group_of, fits)
        if kind == "thing" and not found:
            found = self._same_subject(subject, earlier[-1])
        if found and not (kind == "any" and self._has_human_rival(found, near, fits)):
            yield subject, found

    def _object_taken_up(
        self, clause: Phrase, previous: Source, group_of: Mapping[Phrase, list[Phrase]]
    ) -> tuple[Phrase, Phrase] | None:
        """The "it" of "Huygens found it", if the last input is about just one such thing."""
        pronoun, told = next(iter(clause.fillers("obj")), None), main_statement(previous[0])
        if not pronoun or not is_pronoun(pronoun) or clause.dependents("xcomp", "ccomp"):
            return None
        participants = (each for each in told.children if each.role in {"nsubj", "obj"})
        fitting = [each for each in participants if self.may_refer_to(pronoun, group_of[each][0])]
        is_sure = len(fitting) == 1 and not has_third_owner(fitting[0])  # "Its core", and "it".
        return (pronoun, fitting[0]) if is_sure else None

    def _is_dummy(self, clause: Phrase, pronoun: Phrase, previous: Source) -> bool:
        """Whether "it" may stand for an event or nothing: "It is a record", "It seems that"."""
        if self._language.pronouns.get(pronoun.key) == "person" or not _is_neuter(pronoun):
            return False
        is_graded = Reason.COMPARATIVE in dict(clause.bonds)  # "Too slow to".
        is_judged = clause.upos != "VERB" and clause.dependents("xcomp", "csubj") and not is_graded
        is_abstract = clause.upos == "NOUN" and not is_concrete(clause, self._lexicon)
        is_verdict = is_abstract and is_past(main_statement(previous[0]))
        is_weather = self._lexicon.category(clause.key, "VERB") == "verb.weather"
        return bool(is_judged or is_verdict or is_weather or clause.fillers("ccomp"))

    def _same_subject(self, pronoun: Phrase, previous: Source) -> Phrase | None:
        """Two inputs in a row that open with "It" speak of one thing, if of an unknown one."""
        clause = main_statement(previous[0])
        subject = lone_subject(clause)
        is_same = subject and subject.key == pronoun.key
        return subject if is_same and not self._is_dummy(clause, pronoun, previous) else None

    def _defined_as(self, description: Phrase, earlier: Sequence[Source]) -> Phrase | None:
        """The subject of "Etna is a volcano" or "Two men robbed it", for "the volcano", "robbers"."""
        lexicon, noun = self._lexicon, description.key
        for clause in (main_statement(source[0]) for source in reversed(earlier)):
            subject = lone_subject(clause)
            if not subject or description.children or not one_number(subject, description):
                continue
            if _defines(clause):
                kinds = [clause, *(each for each in clause.dependents("nmod") if _is_sort(each))]
                if any(e.key.endswith(noun) or lexicon.is_hyponym(e.key, noun) for e in kinds):
                    return subject
            elif clause.upos == "VERB" and not is_passive(clause):
                is_doer = is_person(description, lexicon) and noun.startswith(clause.key[:-1])
                if is_doer and lexicon.are_derived(noun, clause.key):
                    return subject
        return None

    def _points_back(self, subject: Phrase) -> bool:
        determiner = subject.features.get(Feature.DETERMINER)
        is_bare = determiner == Determiner.NONE and not subject.children and not is_name(subject)
        return determiner == Determiner.DEFINITE or (is_bare and not self._language.has_articles)

    def _topic_taken_up(self, source: Source, previous: Source) -> Iterator[tuple[Phrase, Phrase]]:
        """In a chain, an opening 他, 他的 or 它 is the one with whom the last input opens."""
        pronoun, opener = (_first_nominal(each) for each in (source, previous))
        kind = pronoun and self._language.pronouns.get(pronoun.word.form)
        if not pronoun or not opener or opener.word.index > previous[0].word.index:
            return
        people = [e for e in previous[1:] if is_person(e, self._lexicon) or e.key == pronoun.key]
        people = [each for each in people if each.head not in people]
        if kind == "person" and len(people) == 1 and people[0].word.index < previous[0].word.index:
            yield pronoun, people[0]
        elif kind == "thing" and not self._is_someone(opener):
            subjects = (each for each in (opener, *opener.ancestors()) if each.role == "nsubj")
            yield from ((pronoun, subject) for subject in islice(subjects, 1))

    def _is_someone(self, noun: Phrase) -> bool:
        return noun.entity == "PERSON" and not self._lexicon.category(noun.key, "NOUN")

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

        found = self._salient(earlier[-min(_REACH[kind] for kind, _ in kinds) :], group_of, fits)
        # After "her mother", "her sister" is not the mother's.
        theirs = found and possessive(found)
        return None if not found or (theirs and theirs.lemma == pronoun.lemma) else (owned, found)

    def _salient(
        self,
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
                and not (each.marker and each.entity in PLACES)
                and any(fits(name) for member in group_of[each] for name in names_of(member))
            ]
            if not fitting:
                continue
            subject = lone_subject(clause)
            if subject in fitting:
                others = (each for each in fitting if each is not subject)
                return (
                    None
                    if any(self._rivals(subject, each, group_of) for each in others)
                    else subject
                )
            is_alone = all(each in fitting[0].subtree() for each in fitting)
            is_measure = fitting[0].marker and fitting[0].fillers("nummod")  # "By two lengths".
            return fitting[0] if is_alone and fitting[0].head is clause and not is_measure else None
        return None

    def _rivals(
        self, subject: Phrase, other: Phrase, group_of: Mapping[Phrase, list[Phrase]]
    ) -> bool:
        """Against the subject, only someone else, a new object or the earlier topic draws attention."""
        is_new = (
            other.role == "obj" and other.features.get(Feature.DETERMINER) == Determiner.INDEFINITE
        )
        # What is true of the motor that a drill has is as good as true of the drill.
        is_new = is_new and not (other.head and other.head.key in self._language.having_verbs)
        is_other_body = other.entity == subject.entity == "ORG" and not other.marker
        is_someone = other.entity == "PERSON" or is_other_body
        was_topic, is_topic = (_was_subject(each, group_of) for each in (other, subject))
        return is_new or is_someone or (was_topic and not is_topic)

    def _agrees(self, stands_for: str, gender: str, noun: Phrase) -> bool:
        if noun.upos not in {"NOUN", "PROPN"} or is_pronoun(noun) or noun.is_clause:
            return False
        is_plural = noun.features.get(Feature.NUMBER) == "Plur"
        if stands_for == "plural":
            return is_plural
        is_plural = is_plural and noun.entity != "ORG"  # "Acme Holdings" is one.
        is_amount = noun.entity == "MONEY" or value_of(noun, self._language)
        if is_plural or is_amount or is_time(noun, self._language):
            return False
        # "Lake Arna is a lake" says more than a parser's guess at the name.
        kind = noun.head if noun.role == "nsubj" and noun.head and _defines(noun.head) else noun
        is_human = is_person(kind, self._lexicon) and noun.entity not in {*PLACES, "ORG"}
        if stands_for == "any":
            kinds = (token for token in noun.core if token.upos == "NOUN")  # "Burg Eltz".
            own = next(kinds, noun.word).features.get(Feature.GENDER)
            is_defined = kind.word.features.get(Feature.GENDER) == gender and is_name(noun)
            return own == gender or is_defined or (not own and is_human)
        if is_human == (stands_for == "person"):
            return True
        return noun.role == "nsubj" and self._may_be_mistaken(noun, as_person=is_human)

    def _may_be_mistaken(self, subject: Phrase, *, as_person: bool) -> bool:
        """Parsers take a rare name for a firm's, and "Acme Brewing" or "Basque" for people."""
        is_listed = self._lexicon.category(subject.core[-1].form, "NOUN") is not None
        if as_person and not is_name(subject):
            is_firm = self._descriptions.is_firm(subject)
            return is_firm or is_ambiguous(subject, self._language, self._lexicon)
        if as_person:
            is_loose = len(subject.core) > 1 or subject.entity == "NORP"
            return is_listed and is_loose and not subject.children
        if not is_name(subject):
            is_animal = self._lexicon.category(subject.key, "NOUN") == "noun.animal"
            return is_animal or (not is_listed and not subject.children)
        return not subject.function_words and (len(subject.core) == 1 or not is_listed)


def _first_nominal(source: Source) -> Phrase | None:
    nominals = (each for each in source if is_mention(each) and each.head)
    undated = (e for e in nominals if not any(h.role == "time" for h in e.ancestors()))
    return min(undated, key=lambda each: each.word.index, default=None)


def _is_team(noun: Phrase) -> bool:
    return is_name(noun) and noun.role == "nsubj" and noun.entity in {"ORG", "GPE"}


def _is_neuter(pronoun: Phrase) -> bool:
    is_plural = pronoun.features.get(Feature.NUMBER) == "Plur"
    return pronoun.features.get(Feature.GENDER, "Neut") == "Neut" and not is_plural


def _defines(clause: Phrase) -> bool:
    return clause.upos == "NOUN" and bool(clause.helpers("cop")) and not clause.helpers("case")


def _is_sort(noun: Phrase) -> bool:
    """As in "a type of concertina"."""
    return noun.features.get(Feature.DETERMINER) == Determiner.NONE and not is_name(noun)


def _was_subject(noun: Phrase, group_of: Mapping[Phrase, list[Phrase]]) -> bool:
    return any(each.role == "nsubj" and each.sentence < noun.sentence for each in group_of[noun])
