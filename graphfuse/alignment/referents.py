"""Decide whether two noun phrases stand for one thing."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import product

from graphfuse.alignment.anaphora import Anaphora, one_number
from graphfuse.alignment.likeness import LIKELY, Likeness
from graphfuse.alignment.roles import are_related_otherwise, is_nominal, names_of
from graphfuse.alignment.values import bounds_clash, value_of, values_differ
from graphfuse.analysis.grammar import is_name, is_pronoun
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.scope import is_negated
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language

KNOWN = frozenset({Determiner.DEFINITE, Determiner.POSSESSIVE, Determiner.POSSESSOR})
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
        self.words = words
        self._language, self._lexicon = words.language, words.lexicon
        self._anaphora = Anaphora(words.language, words.lexicon)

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
            return is_personal and is_one and self._language.pronouns.get(first.key) != "thing"
        if value_of(first, self._language) or value_of(second, self._language):
            return False
        is_alike = self.words.are_alike(first, second)
        if is_name(first) and is_name(second):
            return is_alike and not self._are_apart(first, second)
        is_alike &= first.key == second.key or self.words.hint(first, second) >= LIKELY
        is_taken_up = _is_known(second) and self.words.narrower(first, second) is first
        if not (is_alike or (is_taken_up and not second.children)) or not one_number(first, second):
            return False
        if self._compare_modifiers(first, second) is not Match.SAME:
            return False
        # With no article to go by, "150 puppets" and "the oldest puppet" are not the same.
        is_part = first.fillers("nummod") and self._own_modifiers(first, second)[1]
        if is_part and not self._language.has_articles:
            return False
        is_new = is_introduced(first, second) and self._language.has_articles
        if not is_new and self.may_be_two(first, second):
            return False
        # "The plane" takes up "a French plane"; "a man" takes up nothing by itself.
        if _is_known(second) or _is_known(first) or self._is_taken_up_bare(first, second):
            return True
        is_generic = all(map(self._is_generic, (first, second))) and first.content == second.content
        # "A penalty" may be another one; "a fire at a warehouse" hardly is.
        is_one_story = is_one_story and len(first.content & second.content) > 1
        are_counted_alike = bool(first.fillers("nummod")) == bool(second.fillers("nummod"))
        return is_generic or (is_one_story and are_counted_alike and not first.scope | second.scope)

    def may_be_two(self, first: Phrase, second: Phrase) -> bool:
        """Whether modifiers may tell like nouns apart: "the backup keeper", "core inflation"."""
        if is_name(first) or is_name(second) or is_pronoun(first) or is_pronoun(second):
            return False
        ours, theirs = self._own_words(first, second)
        narrowing = (each for each in theirs if each.head is second and each.role != "acl")
        is_narrowed = any(self._kind(each) != "quality" for each in narrowing) and _is_given(first)
        return bool(ours and theirs) or is_narrowed

    def are_both_given(self, first: Phrase, second: Phrase) -> bool:
        """Whether each takes its modifiers to single out something that the reader knows."""
        return _is_given(first) and _is_given(second) and all(self._own_words(first, second))

    def _in_role(self, first: Phrase, second: Phrase) -> Match:
        if is_pronoun(first) or is_pronoun(second):
            return self._with_pronoun(first, second)
        if values_differ(first, second, self._language):
            is_apart = all(_specifics(a, b) for a, b in ((first, second), (second, first)))
            return Match.DISTINCT if is_apart else Match.OTHER_VALUE
        if self.words.are_alike(first, second) or self._are_paraphrases(first, second):
            return self._compare_modifiers(first, second)
        for description, name in ((first, second), (second, first)):
            if self._anaphora.describes(description, name) and self._may_be_anyone(description):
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
        return Match.SAME if self._anaphora.may_refer_to(second, first) else Match.DISTINCT

    def _are_paraphrases(self, first: Phrase, second: Phrase) -> bool:
        """Whether unlike nouns name one thing: "the aid bill" and "the aid package"."""
        if is_name(first) or is_name(second) or self.words.are_alternatives(first, second):
            return False
        if self.words.narrower(first, second):
            return one_number(first, second)
        pairs = list(product(first.children, second.children))
        shared = [a for a, b in pairs if a.concepts and self.words.are_alike(a, b)]
        categories = {self._lexicon.category(each.word.lemma, "NOUN") for each in (first, second)}
        if categories <= _PEOPLE and any(each.role == "nummod" for each in shared):
            return True
        # Who changes the verb is rewording; who keeps it and changes the noun means another thing.
        is_reworded = first.head and second.head and first.head.key != second.head.key
        is_familiar = shared and is_reworded and _is_known(second)
        is_hinted = self.words.hint(first, second) >= (_HINT if is_familiar else LIKELY)
        is_taken_up = bool(shared) or (_is_known(second) and not _is_given(first))
        return is_hinted and is_taken_up and one_number(first, second)

    def _may_be_anyone(self, description: Phrase) -> bool:
        """Whether nothing in it could belong to someone else: "his deputy" is not him."""
        owner = description.features.get(Feature.DETERMINER)
        return owner not in {Determiner.POSSESSIVE, Determiner.POSSESSOR}

    def _compare_modifiers(self, first: Phrase, second: Phrase) -> Match:
        if is_negated(first, self._language) != is_negated(second, self._language):
            return Match.DISTINCT
        if self._are_apart(first, second):
            return Match.DISTINCT
        counts = list(product(first.fillers("nummod"), second.fillers("nummod")))
        differ = [values_differ(a, b, self._language) for a, b in counts]
        if (differ and all(differ)) or bounds_clash(first, second, self._lexicon):
            return Match.OTHER_VALUE
        return Match.SAME

    def _are_apart(self, first: Phrase, second: Phrase) -> bool:
        """Whether modifiers make two things of one noun: "the silver car", "the beige car"."""
        owners = [_owners(each) for each in (first, second)]
        if all(owners) and owners[0].isdisjoint(owners[1]):
            return True
        is_ranked = second.fillers("amod:rank") and not first.fillers("amod:rank")
        if is_ranked and first.fillers("nummod"):
            return True
        if _is_another(first, self._language) != _is_another(second, self._language):
            return True
        ours, theirs = self._own_modifiers(first, second)
        if any(self._exclude_each_other(a, b) for a, b in product(ours, theirs)):
            return True
        # "The price of Brent oil" and "the price of olive oil" differ further down.
        return any(
            a.role == b.role and self.words.are_alike(a, b) and self._are_apart(a, b)
            for a, b in product(_modifiers(first), _modifiers(second))
        )

    def _own_modifiers(self, first: Phrase, second: Phrase) -> tuple[list[Phrase], list[Phrase]]:
        """Each one's modifiers for which the other has no word."""
        own = self._own_words(first, second)
        ours, theirs = (
            [each for each in _modifiers(noun) if each in words]
            for noun, words in zip((first, second), own, strict=True)
        )
        return ours, theirs

    def _own_words(self, first: Phrase, second: Phrase) -> tuple[list[Phrase], list[Phrase]]:
        """The words that say which one each is, at any depth, and that the other lacks."""
        matched = {
            each
            for a, b in product(first.subtree(), second.subtree())
            if self.words.are_alike(a, b) or self._is_part_of_name(a, b)
            if a is first or b is second or not are_related_otherwise(a, b, self._language)
            for each in (a, b)
        }
        ours, theirs = ([w for w in _defining(n) if w not in matched] for n in (first, second))
        return ours, theirs

    def _is_part_of_name(self, first: Phrase, second: Phrase) -> bool:
        less, more = sorted((first.concepts, second.concepts), key=len)
        return bool(less) and less <= more

    def _exclude_each_other(self, first: Phrase, second: Phrase) -> bool:
        words = self.words
        if words.narrower(first, second):
            return False
        if words.are_alternatives(first, second) or values_differ(first, second, self._language):
            return True
        if first.marker or second.marker:
            is_within = words.includes(first, second) or words.includes(second, first)
            return first.role == second.role and not is_within
        kinds = self._kind(first), self._kind(second)
        return kinds[0] == kinds[1] != "quality" or "unknown" in kinds

    def _kind(self, modifier: Phrase) -> str:
        """A thing is of one class, owner and origin, but has many qualities."""
        if modifier.relation == "nmod:poss" or modifier.entity in {"NORP", "GPE"}:
            return "origin"
        if is_name(modifier):
            return "name"
        if ":" in modifier.role:
            return modifier.role
        if value_of(modifier, self._language) or any(t.upos == "NUM" for t in modifier.core):
            return "quality"
        if modifier.upos == "NOUN":
            return "class"
        if modifier.upos == "VERB":
            return "quality"
        category = self._lexicon.category(modifier.key, modifier.upos)
        return {None: "unknown", "adj.pert": "class"}.get(category, "quality")

    def _is_taken_up_bare(self, first: Phrase, second: Phrase) -> bool:
        """With no articles, a subject is known unless it is counted."""
        is_subject = second.role == "nsubj" and not second.fillers("nummod")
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


def _is_known(noun: Phrase) -> bool:
    return is_name(noun) or noun.features.get(Feature.DETERMINER) in KNOWN


def _is_given(noun: Phrase) -> bool:
    return noun.features.get(Feature.DETERMINER) != Determiner.INDEFINITE and not noun.fillers(
        "nummod"
    )


def is_introduced(first: Phrase, second: Phrase) -> bool:
    """Whether they are as "a bond" and "the $120 million bond"."""
    return not _is_given(first) and _is_known(second)


def _is_another(noun: Phrase, language: Language) -> bool:
    tokens = (*noun.helpers("det"), *(each.word for each in noun.dependents("amod")))
    return any(language.one_script(token.lemma.casefold()) in language.others for token in tokens)


def _specifics(amount: Phrase, other: Phrase) -> frozenset[str]:
    """What only this amount is said to be of: "18% of those on the drug"."""
    parts = (each.content for each in amount.dependents("nmod", "acl"))
    return frozenset[str]().union(*parts) - other.content


def _owners(noun: Phrase) -> set[str]:
    return {t.lemma.casefold() for t in noun.function_words if t.relation.endswith(":poss")}


def _modifiers(noun: Phrase) -> list[Phrase]:
    """The dependents that say which one is meant. A date under a noun is the parser's slip."""
    return [
        child
        for child in noun.dependents("amod", "compound", "nmod", "appos", "acl")
        if child.concepts and child.role != "time" and not (child.role == "appos" and child.marks)
        if child.main_relation != "acl" or child.word.index < noun.word.index
    ]


def _defining(noun: Phrase) -> Iterator[Phrase]:
    """All below it but asides, and figures, which may differ between accounts of one thing."""
    for child in noun.children:
        is_aside = child.main_relation in {"appos", "acl"} and child.marks
        is_figure = child.role == "nummod" and noun.features.get(Feature.NUMBER) != "Sing"
        if not (is_aside or is_figure):
            yield from [child] * bool(child.concepts)
            yield from _defining(child)
