"""Decide whether two noun phrases stand for one thing."""

from enum import IntEnum
from itertools import product

from graphfuse.alignment.descriptions import Descriptions
from graphfuse.alignment.likeness import Likeness
from graphfuse.alignment.modifiers import Modifiers
from graphfuse.alignment.noun_phrases import (
    has_third_owner,
    is_introduced,
    is_known,
    is_plural,
    is_pointed_at,
    one_number,
)
from graphfuse.alignment.pronouns import Pronouns
from graphfuse.alignment.renamings import Renamings, is_called
from graphfuse.alignment.roles import is_nominal, measured_by, names_of
from graphfuse.alignment.values import bounds_clash, value_of, values_differ
from graphfuse.analysis.clause_shapes import is_topic
from graphfuse.analysis.grammar import is_coordinated, is_name, is_pronoun
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.scope import is_negated
from graphfuse.analysis.tree import Phrase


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
        self._pronouns, self._renamings = Pronouns(words.language, words.lexicon), Renamings(words)
        self._descriptions = Descriptions(words.language, words.lexicon)

    def in_role(self, first: Phrase, second: Phrase) -> Match:
        """How two phrases compare that fill one role of like predicates."""
        if measured_by(first) and measured_by(second):
            return self._in_role(first, second)  # Two doses of one drug are two.
        return min(self._in_role(a, b) for a, b in product(names_of(first), names_of(second)))

    def anywhere(self, first: Phrase, second: Phrase, *, is_one_story: bool) -> bool:
        """Whether two nouns stand for one thing although no event has them in one role."""
        if not (is_nominal(first) and is_nominal(second)):
            return False
        if is_pronoun(first) or is_pronoun(second):
            return self._are_one_person(first, second)
        if value_of(first, self._language) or value_of(second, self._language):
            return False
        if is_name(first) and is_name(second):
            is_alike = self.words.are_alike(first, second)
            return is_alike and not self.modifiers.tell_apart(first, second)
        are_one = self.words.are_alike if first.key == second.key else self._renamings.anywhere
        if not are_one(first, second) or not one_number(first, second):
            return False
        is_taken_up = self._takes_up(first, second, is_one_story=is_one_story)
        return is_taken_up and self._may_be_one(first, second)

    def _are_one_person(self, first: Phrase, second: Phrase) -> bool:
        """Two like pronouns are. But one in an inner clause has a noun, the better partner."""
        is_personal = first.word.features.get("PronType") == "Prs"
        is_echo = first.features.get(Feature.PERSON) == "3" and first.head and first.head.head
        if not is_personal or is_echo or self._pronouns.kind(first) == "thing":
            return False
        return first.key == second.key and self._pronouns_agree(first, second)

    def _may_be_one(self, first: Phrase, second: Phrase) -> bool:
        """Whether their modifiers leave no doubt of it."""
        if self._compare_modifiers(first, second) is not Match.SAME:
            return False
        # With no article to go by, "150 puppets" and "the oldest puppet" are not the same.
        is_part = first.fillers("nummod") and self.modifiers.own(first, second)[1]
        if is_part and not self._language.has_articles:
            return False
        is_new = is_introduced(first, second) and self._language.has_articles
        return is_new or is_pointed_at(second) or not self.modifiers.may_tell_apart(first, second)

    def _takes_up(self, first: Phrase, second: Phrase, *, is_one_story: bool) -> bool:
        """ "The plane" takes up "a French plane"; "a man" takes up nothing by itself."""
        if is_known(second) or self._is_taken_up_bare(first, second):
            return True
        if is_known(first) and (is_one_story or first.content <= second.content):
            return True
        is_generic = all(map(self._is_generic, (first, second))) and first.content == second.content
        is_generic &= first.marker == second.marker or not (first.marker and second.marker)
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
        if self.words.are_alike(first, second) or self._renamings.in_role(first, second):
            return self._compare_modifiers(first, second)
        if is_called(first, second) or is_called(second, first):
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
        if self._pronouns.may_refer_to(first, second) and self._may_be_anyone(second):
            # After the first input, a pronoun has an antecedent that this pair does not show.
            return Match.SAME if first.sentence == 0 else Match.UNKNOWN
        # In one role, "they" can be "Ann and Bob".
        is_pair = self._pronouns.kind(second) and is_plural(second) and is_coordinated(first)
        is_one = (is_pair and not first.leader) or self._pronouns.may_refer_to(second, first)
        return Match.SAME if is_one else Match.DISTINCT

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


def _leads(noun: Phrase) -> bool:
    """Whether its story is about it, as the first subject of a report is."""
    return noun.sentence == 0 and noun.role == "nsubj" and not (noun.head and noun.head.head)


def _specifics(amount: Phrase, other: Phrase) -> frozenset[str]:
    """What only this amount is said to be of: "18% of those on the drug"."""
    parts = (each.content for each in amount.dependents("nmod", "acl"))
    return frozenset[str]().union(*parts) - other.content
