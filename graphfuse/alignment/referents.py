"""Decide whether two noun phrases stand for one thing."""

from enum import IntEnum
from itertools import product

from graphfuse.alignment.anaphora import Anaphora
from graphfuse.alignment.descriptions import Descriptions
from graphfuse.alignment.likeness import LIKELY, Likeness
from graphfuse.alignment.modifiers import Modifiers
from graphfuse.alignment.noun_phrases import (
    has_third_owner,
    is_given,
    is_introduced,
    is_known,
    is_mass,
    is_person,
    is_pointed_at,
    one_number,
)
from graphfuse.alignment.roles import is_nominal, names_of
from graphfuse.alignment.values import bounds_clash, value_of, values_differ
from graphfuse.analysis.clause_shapes import is_topic
from graphfuse.analysis.grammar import is_name, is_pronoun
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.scope import is_negated
from graphfuse.analysis.tree import Phrase

_PEOPLE = frozenset({"noun.person", "noun.group"})
# Unlike nouns are one thing in one role, if they and their modifiers are alike by so much.
_HINT = 0.1


class Match(IntEnum):
    """How two fillers of one role compare, the closest first."""

    SAME = 0
    #: A name, and a description that fits it.
    DESCRIBED = 1
    #: One thing, with two counts or amounts.
    OTHER_VALUE = 2
    #: Unlike words, of which nothing is known.
    UNKNOWN = 3
    DISTINCT = 4


class Referents:
    """Methods take the earlier input's phrase first."""

    def __init__(self, words: Likeness) -> None:
        self.words, self.modifiers = words, Modifiers(words)
        self._language, self._lexicon = words.language, words.lexicon
        self._anaphora = Anaphora(words.language, words.lexicon)
        self._descriptions = Descriptions(words.language, words.lexicon)

    def in_role(self, first: Phrase, second: Phrase) -> Match:
        """How two phrases compare that fill one role of like predicates."""
        return min(self._in_role(a, b) for a, b in product(names_of(first), names_of(second)))

    def anywhere(self, first: Phrase, second: Phrase, *, is_one_story: bool) -> bool:
        """Whether two nouns stand for one thing although no event has them in one role."""
        if not (is_nominal(first) and is_nominal(second)):
            return False
        if is_pronoun(first) or is_pronoun(second):
            is_personal = first.word.features.get("PronType") == "Prs"
            is_one = first.key == second.key and self._pronouns_agree(first, second)
            # One in an inner clause is itself an echo, and its noun is the better partner.
            is_echo = first.features.get(Feature.PERSON) == "3" and first.head and first.head.head
            return (
                is_personal
                and is_one
                and not is_echo
                and self._language.pronouns.get(first.key) != "thing"
            )
        if value_of(first, self._language) or value_of(second, self._language):
            return False
        is_alike = self.words.are_alike(first, second)
        if is_name(first) and is_name(second):
            return is_alike and not self.modifiers.tell_apart(first, second)
        if first.key != second.key and len(second.core) > 1 and second.entity:
            return False  # "Die Stadt Passau" has its own name, and takes up no "Altstadt".
        is_alike &= first.key == second.key or self.words.hint(first, second) >= LIKELY
        narrower = self.words.narrower(first, second)
        is_definite = second.features.get(Feature.DETERMINER) == Determiner.DEFINITE
        if self.words.can_reword(first, second) and not narrower and is_definite:
            is_alike |= not is_given(first) or self.words.hint(first, second) >= _HINT
        is_taken_up = is_known(second) and narrower is first
        is_portrait = not is_given(first) and all(
            e.main_relation == "amod" for e in second.children
        )
        is_taken_up = is_taken_up and (is_portrait or all(e.is_set_off for e in second.children))
        is_taken_up = is_taken_up and not (first.main_relation == "nmod" and is_given(first))
        if first.key != second.key and _is_brought_in(first, second):
            return False
        if not (is_alike or is_taken_up) or not one_number(first, second):
            return False
        if self._compare_modifiers(first, second) is not Match.SAME:
            return False
        # With no article to go by, "150 puppets" and "the oldest puppet" are not the same.
        is_part = first.fillers("nummod") and self.modifiers.own(first, second)[1]
        if is_part and not self._language.has_articles:
            return False
        is_new = is_introduced(first, second) and self._language.has_articles
        is_new = is_new or is_pointed_at(second)
        may_be_two = not is_new and self.modifiers.may_tell_apart(first, second)
        return not may_be_two and self._takes_up(first, second, is_one_story=is_one_story)

    def _takes_up(self, first: Phrase, second: Phrase, *, is_one_story: bool) -> bool:
        """ "The plane" takes up "a French plane"; "a man" takes up nothing by itself."""
        if is_known(second) or self._is_taken_up_bare(first, second):
            return True
        if is_known(first) and (is_one_story or first.content <= second.content):
            return True
        is_generic = all(map(self._is_generic, (first, second))) and first.content == second.content
        # "A penalty" may be another one; "a fire at a warehouse" hardly is.
        is_one_story = is_one_story and (len(first.content & second.content) > 1 or _leads(first))
        are_counted_alike = bool(first.fillers("nummod")) == bool(second.fillers("nummod"))
        return is_generic or (is_one_story and are_counted_alike and not first.scope)

    def _in_role(self, first: Phrase, second: Phrase) -> Match:
        if is_pronoun(first) or is_pronoun(second):
            return self._with_pronoun(first, second)
        if values_differ(first, second, self._language):
            is_apart = all(_specifics(a, b) for a, b in ((first, second), (second, first)))
            return Match.DISTINCT if is_apart else Match.OTHER_VALUE
        if self.words.are_alike(first, second) or self._are_paraphrases(first, second):
            return self._compare_modifiers(first, second)
        if _is_called(first, second) or _is_called(second, first):
            return Match.SAME
        for description, name in ((first, second), (second, first)):
            if self._descriptions.may_fit(description, name) and self._may_be_anyone(description):
                return Match.DESCRIBED
        if is_name(first) and is_name(second):
            is_within = first.role == second.role == "place" and self.words.within(first, second)
            return Match.SAME if is_within else Match.DISTINCT
        return Match.DISTINCT if self.words.are_alternatives(first, second) else Match.UNKNOWN

    def _with_pronoun(self, first: Phrase, second: Phrase) -> Match:
        if any(is_pronoun(each) and is_negated(each, self._language) for each in (first, second)):
            return Match.SAME  # "Nobody" speaks of anyone.
        if is_pronoun(first) and is_pronoun(second):
            is_one = first.key == second.key and self._pronouns_agree(first, second)
            return Match.SAME if is_one else Match.DISTINCT
        if self._anaphora.may_refer_to(first, second) and self._may_be_anyone(second):
            # After the first input, a pronoun has an antecedent that this pair does not show.
            return Match.SAME if first.sentence == 0 else Match.UNKNOWN
        is_one = self._anaphora.may_refer_to(second, first) or self._may_stand_in(second, first)
        return Match.SAME if is_one else Match.DISTINCT

    def _may_stand_in(self, pronoun: Phrase, noun: Phrase) -> bool:
        """In one role, "they" can be "Ann and Bob"."""
        siblings = noun.head.children if noun.head else ()
        is_plural = pronoun.features.get(Feature.NUMBER) == "Plur"
        is_personal = pronoun.word.form.casefold() in self._language.pronouns
        return is_personal and is_plural and any(each.leader is noun for each in siblings)

    def _are_paraphrases(self, first: Phrase, second: Phrase) -> bool:
        """Whether unlike nouns name one thing: "the aid bill" and "the aid package"."""
        is_named = any(is_name(each) and not each.lemma.isupper() for each in (first, second))
        if is_named or self.words.are_alternatives(first, second):
            return False
        if _is_brought_in(first, second):
            return False
        if self.words.can_reword(first, second):
            is_counted = any(each.fillers("nummod") for each in (first, second))
            is_whole = not (is_counted or self.words.narrower(first, second))  # "Shares", "stock".
            is_collective = is_whole or any(map(self._is_collective, (first, second)))
            return is_collective or one_number(first, second)
        if is_name(first) or is_name(second) or not one_number(first, second):
            return False
        if self.words.narrower(first, second):
            return True
        pairs = product(first.subtree()[1:], second.subtree()[1:])
        shared = [a for a, b in pairs if a.concepts and self.words.are_alike(a, b)]
        categories = {self._lexicon.category(each.word.lemma, "NOUN") for each in (first, second)}
        if categories <= _PEOPLE and any(each in first.fillers("nummod") for each in shared):
            return True
        # Who changes the verb is rewording; who keeps it and changes the noun means another thing.
        signs = (_is_reworded(first, second), bool(shared), not is_given(first))
        if sum(signs) > 1 and is_known(second) and self._are_of_one_kind(first, second):
            return True
        is_taken_up = bool(shared) or is_introduced(first, second)
        return is_taken_up and self.words.hint(first, second) >= LIKELY

    def _are_of_one_kind(self, first: Phrase, second: Phrase) -> bool:
        """Two words for people are two people, unless one says as little as "man" does."""
        if any(is_person(each, self._lexicon) for each in (first, second)):
            is_plain = not self._language.plain_people.isdisjoint({first.key, second.key})
            return is_plain and all(is_person(each, self._lexicon) for each in (first, second))
        ours, theirs = (self._lexicon.category(each.key, "NOUN") for each in (first, second))
        is_vague = self.words.is_vague(second) and not second.children
        return (
            is_vague or (bool(ours) and ours == theirs) or self.words.hint(first, second) >= _HINT
        )

    def _is_collective(self, noun: Phrase) -> bool:
        """Whether a plural can take it up: "cocaine" and "the drugs", "a jury" and "jurors"."""
        return is_mass(noun) or self._lexicon.category(noun.key, "NOUN") == "noun.group"

    def _may_be_anyone(self, description: Phrase) -> bool:
        """Whether nothing in it could belong to someone else: "his deputy" is not him."""
        is_owned = description.features.get(Feature.DETERMINER) == Determiner.POSSESSOR
        return not (is_owned or has_third_owner(description))

    def _compare_modifiers(self, first: Phrase, second: Phrase) -> Match:
        if is_negated(first, self._language) != is_negated(second, self._language):
            return Match.DISTINCT
        if self.modifiers.tell_apart(first, second):
            return Match.DISTINCT
        counts = list(product(first.fillers("nummod"), second.fillers("nummod")))
        differ = [values_differ(a, b, self._language) for a, b in counts]
        if (differ and all(differ)) or bounds_clash(first, second, self._lexicon):
            return Match.OTHER_VALUE
        return Match.SAME

    def _is_taken_up_bare(self, first: Phrase, second: Phrase) -> bool:
        """With no articles, a subject is known unless it is counted."""
        is_subject = is_topic(second) and not second.fillers("nummod")
        return not self._language.has_articles and is_subject and first.key.endswith(second.key)

    def _is_generic(self, noun: Phrase) -> bool:
        is_counted = any(
            child.role == "nummod" or child.key in self._language.quantifiers
            for child in noun.children
        )
        return noun.features.get(Feature.DETERMINER) == Determiner.NONE and not is_counted

    def _pronouns_agree(self, first: Phrase, second: Phrase) -> bool:
        names = (Feature.GENDER, Feature.NUMBER, Feature.PERSON)
        return all(first.features.get(name) == second.features.get(name) for name in names)


def _is_called(noun: Phrase, name: Phrase) -> bool:
    """Whether they are as "the Red Lion pub" and "the Red Lion"."""
    parts = (each.content for each in noun.dependents("compound") if each.content)
    return _is_reworded(noun, name) and is_known(noun) and name.content in parts


def _is_brought_in(first: Phrase, second: Phrase) -> bool:
    """Whether the later one is new, as "an MRI" is after "the scan"."""
    return is_known(first) and second.features.get(Feature.DETERMINER) == Determiner.INDEFINITE


def _is_reworded(first: Phrase, second: Phrase) -> bool:
    return bool(first.head and second.head and first.head.key != second.head.key)


def _leads(noun: Phrase) -> bool:
    """Whether its story is about it, as the first subject of a report is."""
    return noun.sentence == 0 and noun.role == "nsubj" and not (noun.head and noun.head.head)


def _specifics(amount: Phrase, other: Phrase) -> frozenset[str]:
    """What only this amount is said to be of: "18% of those on the drug"."""
    parts = (each.content for each in amount.dependents("nmod", "acl"))
    return frozenset[str]().union(*parts) - other.content
