"""Decide whether a later noun names an earlier thing in other words: "a fire", "the blaze"."""

from itertools import product

from graphfuse.alignment.likeness import LIKELY, Likeness
from graphfuse.alignment.noun_phrases import (
    is_definite,
    is_given,
    is_introduced,
    is_known,
    is_mass,
    is_person,
    one_number,
)
from graphfuse.analysis.grammar import is_name
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase

_PEOPLE = frozenset({"noun.person", "noun.group"})
# The least likeness at which other signs can make two nouns one thing.
_HINT = 0.1


class Renamings:
    """Methods take the earlier input's noun first."""

    def __init__(self, words: Likeness) -> None:
        self._words, self._lexicon = words, words.lexicon

    def in_role(self, first: Phrase, second: Phrase) -> bool:
        """For two fillers of one role: "passed the aid bill", "approved the aid package"."""
        words = self._words
        is_named = any(is_name(each) and not each.lemma.isupper() for each in (first, second))
        if is_named or _is_brought_in(first, second) or words.are_alternatives(first, second):
            return False
        if words.can_reword(first, second):
            return one_number(first, second) or self._may_differ_in_number(first, second)
        if is_name(first) or is_name(second) or not one_number(first, second):
            return False
        return words.narrower(first, second) is not None or self._are_borne_out(first, second)

    def anywhere(self, first: Phrase, second: Phrase) -> bool:
        """For two nouns that no event has in one role, and so by their words alone."""
        words = self._words
        has_own_name = len(second.core) > 1 and second.entity  # "Die Stadt Passau".
        if has_own_name or _is_brought_in(first, second):
            return False
        if words.are_alike(first, second) and words.hint(first, second) >= LIKELY:
            return True
        if narrower := words.narrower(first, second):
            # By some rare sense, a wordnet has a "crossing" as a kind of "water".
            is_stuff = self._category(second) == "noun.substance" != self._category(first)
            return narrower is first and not is_stuff and _is_vaguer_mention(first, second)
        is_expected = not is_given(first) or words.hint(first, second) >= _HINT
        return is_definite(second) and is_expected and words.can_reword(first, second)

    def _may_differ_in_number(self, first: Phrase, second: Phrase) -> bool:
        """As "shares" and "the stock" may, "cocaine" and "the drugs", "a jury" and "jurors"."""
        both = first, second
        if not (any(each.fillers("nummod") for each in both) or self._words.narrower(*both)):
            return True
        return any(is_mass(each) or self._category(each) == "noun.group" for each in both)

    def _are_borne_out(self, first: Phrase, second: Phrase) -> bool:
        """Whether their modifiers and clauses show it, where no list ties the two words."""
        pairs = product(first.subtree()[1:], second.subtree()[1:])
        shared = [a for a, b in pairs if a.concepts and self._words.are_alike(a, b)]
        are_people = {self._category(first), self._category(second)} <= _PEOPLE
        if are_people and any(each in first.fillers("nummod") for each in shared):
            return True
        # Who changes the verb is rewording; who keeps it and changes the noun means another thing.
        signs = (_have_unlike_heads(first, second), bool(shared), not is_given(first))
        if sum(signs) > 1 and is_known(second) and self._are_of_one_kind(first, second):
            return True
        is_taken_up = bool(shared) or is_introduced(first, second)
        return is_taken_up and self._words.hint(first, second) >= LIKELY

    def _are_of_one_kind(self, first: Phrase, second: Phrase) -> bool:
        """Two words for people are two people, unless one says as little as "man" does."""
        are_people = [is_person(each, self._lexicon) for each in (first, second)]
        if any(are_people):
            plain = self._words.language.plain_people
            return all(are_people) and not plain.isdisjoint({first.key, second.key})
        category = self._category(first)
        if category and category == self._category(second):
            return True
        is_vague = self._words.is_vague(second) and not second.children
        return is_vague or self._words.hint(first, second) >= _HINT

    def _category(self, noun: Phrase) -> str | None:
        return self._lexicon.category(noun.word.lemma, "NOUN")


def is_called(noun: Phrase, name: Phrase) -> bool:
    """Whether they are as "closed the Red Lion pub" and "the Red Lion was shut"."""
    parts = (each.content for each in noun.dependents("compound") if each.content)
    return _have_unlike_heads(noun, name) and is_known(noun) and name.content in parts


def _is_vaguer_mention(first: Phrase, second: Phrase) -> bool:
    """Whether "the vessel" only takes up "a ferry", or at most describes it."""
    if not is_known(second) or (first.main_relation == "nmod" and is_given(first)):
        return False
    is_described = all(each.main_relation == "amod" for each in second.children)
    return all(each.is_set_off for each in second.children) or (
        is_described and not is_given(first)
    )


def _is_brought_in(first: Phrase, second: Phrase) -> bool:
    """Whether the later one is new, as "an MRI" is after "the scan"."""
    return is_known(first) and second.features.get(Feature.DETERMINER) == Determiner.INDEFINITE


def _have_unlike_heads(first: Phrase, second: Phrase) -> bool:
    return bool(first.head and second.head and first.head.key != second.head.key)
