"""Find what "she", "its" or "the company" takes up from an earlier input."""

from collections.abc import Iterator, Sequence
from functools import partial

from graphfuse.alignment.descriptions import Descriptions
from graphfuse.alignment.noun_phrases import (
    defines,
    has_third_owner,
    is_bare,
    is_definite,
    is_person,
    is_plural,
    one_number,
    possessive,
)
from graphfuse.alignment.pronouns import Pronouns
from graphfuse.alignment.roles import is_mention
from graphfuse.alignment.salience import Groups, most_salient
from graphfuse.analysis.clause_shapes import lone_subject, main_statement, opening_phrase
from graphfuse.analysis.grammar import is_name, is_passive
from graphfuse.analysis.tree import Phrase, Source
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon

# In inputs. A person stays in mind for longer than a thing.
_REACH = {"thing": 1, "plural": 1, "person": 4, "any": 4, "description": 3}


class Anaphora:
    """Reads `groups` as it grows, input by input."""

    def __init__(self, language: Language, lexicon: Lexicon, groups: Groups) -> None:
        self._language, self._lexicon, self._groups = language, lexicon, groups
        self._descriptions = Descriptions(language, lexicon)
        self._pronouns = Pronouns(language, lexicon)

    def antecedents(
        self, source: Source, earlier: Sequence[Source]
    ) -> Iterator[tuple[Phrase, Phrase]]:
        """The main clause's pronouns and its descriptive subject, each with what it stands for."""
        opener = _first_nominal(source) if self._language.has_topic_chains else None
        if opener and (found := self._of_topic(opener, earlier[-1])):
            yield opener, found
        clause, previous = main_statement(source[0]), main_statement(earlier[-1][0])
        for pronoun in [] if clause.dependents("xcomp", "ccomp") else clause.fillers("obj")[:1]:
            if found := self._of_object(pronoun, previous):
                yield pronoun, found
        if subject := lone_subject(clause):
            found = self._of_subject(subject, clause, earlier)
            if found := found or self._of_description(subject, earlier):
                yield subject, found

    def owner(self, source: Source, earlier: Sequence[Source]) -> tuple[Phrase, Phrase] | None:
        """The "his assistant" that opens a main clause, with the one whose assistant it is."""
        owned = opening_phrase(main_statement(source[0]))
        pronoun = owned and possessive(owned)
        if not owned or not pronoun or not (kinds := self._language.owners(pronoun)):
            return None

        def fits(noun: Phrase) -> bool:
            return any(self._pronouns.agrees(kind, gender, noun) for kind, gender in kinds)

        near = earlier[-min(_REACH[kind] for kind, _ in kinds) :]
        found = most_salient(near, fits, self._groups, self._language)
        # After "her mother", "her sister" is not the mother's.
        theirs = found and possessive(found)
        return None if not found or (theirs and theirs.lemma == pronoun.lemma) else (owned, found)

    def _of_subject(
        self, pronoun: Phrase, clause: Phrase, earlier: Sequence[Source]
    ) -> Phrase | None:
        kind, previous = self._pronouns.kind(pronoun), main_statement(earlier[-1][0])
        if not kind or self._pronouns.is_dummy(pronoun, clause, previous):
            return None
        last = lone_subject(previous)
        if kind == "thing" and last and last.key == pronoun.key and self._groups[last][0] is last:
            # Two inputs in a row that open with "It" speak of one thing, if of an unknown one.
            return None if self._pronouns.is_dummy(pronoun, previous, previous) else last
        near, fits = earlier[-_REACH[kind] :], partial(self._pronouns.may_refer_to, pronoun)
        found = most_salient(near, fits, self._groups, self._language)
        return None if not found or self._has_rival(found, pronoun, earlier) else found

    def _has_rival(self, found: Phrase, pronoun: Phrase, earlier: Sequence[Source]) -> bool:
        """Whether a reader could as well take the pronoun for something else."""
        kind, lexicon = self._pronouns.kind(pronoun), self._lexicon
        *before, previous = (main_statement(source[0]) for source in earlier[-2:])
        if kind == "person":  # "She wrote to her client. She had moved."
            others = (each for each in previous.children if not is_plural(each))
            people = (each for each in others if is_person(each, lexicon))
            is_beside = found.head is previous  # "The nurse woke the patient. She was pale."
            return any(
                has_third_owner(each) or (is_beside and each is not found and is_definite(each))
                for each in people
            )
        fits = partial(self._pronouns.may_refer_to, pronoun)
        if kind == "any" and not is_person(found, lexicon):
            # Where things have genders, "er" is sooner a man than a later masculine thing.
            mentions = (e for source in earlier[-_REACH[kind] :] for e in source if is_mention(e))
            return any(is_person(each, lexicon) and fits(each) for each in mentions)
        # "The arena holds 900. A roof was added. It hosted two finals."
        topic = lone_subject(before[-1]) if before and self._groups[found][0] is found else None
        if kind != "thing" or not topic or (is_name(topic) and is_definite(found)):
            return False
        return topic.key == pronoun.key or fits(topic)

    def _of_object(self, pronoun: Phrase, previous: Phrase) -> Phrase | None:
        """For the "it" of "Huygens found it", the last input must be about just one such thing."""
        participants = (each for each in previous.children if each.role in {"nsubj", "obj"})
        fitting = [
            each
            for each in participants
            if self._pronouns.may_refer_to(pronoun, self._groups[each][0])
        ]
        # After "its core", "it" is as likely what has the core.
        return fitting[0] if len(fitting) == 1 and not has_third_owner(fitting[0]) else None

    def _of_description(self, noun: Phrase, earlier: Sequence[Source]) -> Phrase | None:
        is_plain = is_bare(noun) and not (noun.children or is_name(noun))
        points_back = is_definite(noun) or (is_plain and not self._language.has_articles)
        if not points_back or self._pronouns.kind(noun):
            return None
        for clause in (main_statement(source[0]) for source in reversed(earlier)):
            subject = lone_subject(clause)
            if subject and one_number(subject, noun) and self._makes(clause, noun):
                return subject
        near, fits = (
            earlier[-_REACH["description"] :],
            partial(self._descriptions.surely_fits, noun),
        )
        return most_salient(near, fits, self._groups, self._language)

    def _makes(self, clause: Phrase, noun: Phrase) -> bool:
        """Whether the clause makes its subject "the volcano" or "the robber"."""
        lexicon = self._lexicon
        if noun.children:
            return False
        if defines(clause):
            sorts = (
                each for each in clause.dependents("nmod") if is_bare(each)
            )  # "A type of harp".
            kinds = (each.key for each in (clause, *sorts) if not is_name(each))
            return any(k.endswith(noun.key) or lexicon.is_hyponym(k, noun.key) for k in kinds)
        is_doer = is_person(noun, lexicon) and noun.key.startswith(clause.key[:-1])
        is_active = clause.upos == "VERB" and not is_passive(clause)
        return is_doer and is_active and lexicon.are_derived(noun.key, clause.key)

    def _of_topic(self, pronoun: Phrase, previous: Source) -> Phrase | None:
        """In a chain, an opening 他, 他的 or 它 is the one with whom the last input opens."""
        kind, opener = self._language.pronouns.get(pronoun.word.form), _first_nominal(previous)
        predicate = previous[0].word.index
        if not opener or opener.word.index > predicate:
            return None
        if kind == "person":
            people = [
                e for e in previous[1:] if is_person(e, self._lexicon) or e.key == pronoun.key
            ]
            people = [each for each in people if each.head not in people]
            return people[0] if len(people) == 1 and people[0].word.index < predicate else None
        is_someone = opener.entity == "PERSON" and not self._lexicon.category(opener.key, "NOUN")
        subjects = (each for each in (opener, *opener.ancestors()) if each.role == "nsubj")
        return next(subjects, None) if kind == "thing" and not is_someone else None


def _first_nominal(source: Source) -> Phrase | None:
    nominals = (each for each in source if is_mention(each) and each.head)
    undated = (e for e in nominals if not any(head.role == "time" for head in e.ancestors()))
    return min(undated, key=lambda each: each.word.index, default=None)
