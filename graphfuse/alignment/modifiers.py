"""Decide whether modifiers make two things of one noun: "the silver car", "the beige car"."""

from collections.abc import Iterator
from itertools import pairwise, product

from graphfuse.alignment.likeness import Likeness
from graphfuse.alignment.noun_phrases import is_given
from graphfuse.alignment.roles import are_related_otherwise
from graphfuse.alignment.values import value_of, values_differ
from graphfuse.analysis.grammar import PLACES, is_name, is_pronoun, is_time
from graphfuse.analysis.names import Feature
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language


class Modifiers:
    """Methods take the earlier input's noun first."""

    def __init__(self, words: Likeness) -> None:
        self._words, self._language, self._lexicon = words, words.language, words.lexicon

    def tell_apart(self, first: Phrase, second: Phrase) -> bool:
        """Whether they surely do."""
        owners = [_owners(each) for each in (first, second)]
        if all(owners) and owners[0].isdisjoint(owners[1]):
            return True
        ours_labels, theirs_labels = _labels(first), _labels(second)
        if ours_labels and theirs_labels and ours_labels.isdisjoint(theirs_labels):
            return True
        is_ranked = second.fillers("amod:rank") and not first.fillers("amod:rank")
        if is_ranked and first.fillers("nummod"):
            return True
        if _is_another(first, self._language) != _is_another(second, self._language):
            return True
        if _is_singled_out(first, self._language) != _is_singled_out(second, self._language):
            return True
        ours, theirs = self.own(first, second)
        if any(self._exclude_each_other(a, b) for a, b in product(ours, theirs)):
            return True
        # "The price of Brent oil" and "the price of olive oil" differ further down.
        return any(
            a.role == b.role and self._words.are_alike(a, b) and self.tell_apart(a, b)
            for a, b in product(_modifiers(first), _modifiers(second))
        )

    def may_tell_apart(self, first: Phrase, second: Phrase) -> bool:
        """As those of "the backup keeper" and "core inflation" may."""
        if is_name(first) or is_name(second) or is_pronoun(first) or is_pronoun(second):
            return False
        ours, theirs = self._own_words(first, second)
        if not any(map(is_name, ours)):
            theirs = [each for each in theirs if not self._is_from_story(each, first)]
        narrowing = (each for each in theirs if each.head is second and each.role != "acl")
        is_narrowed = any(self._kind(each) != "quality" for each in narrowing) and is_given(first)
        return bool(ours and theirs) or is_narrowed

    def are_both_given(self, first: Phrase, second: Phrase) -> bool:
        """Whether each takes its modifiers to single out something that the reader knows."""
        ours, theirs = self._own_words(first, second)
        # "The £12 million plan" gives the size of a plan, and picks none out.
        are_picked = ours and not all(map(_is_measure, theirs))
        return is_given(first) and is_given(second) and bool(are_picked)

    def _is_from_story(self, modifier: Phrase, noun: Phrase) -> bool:
        """Whether it only recalls the noun's own clause: "the cancelled Porto concert"."""
        clause = next((head for head in noun.ancestors() if head.is_clause), noun)
        told = [clause, *(each for each in clause.children if each is not noun)]
        is_setting = modifier.upos in {"ADJ", "VERB"} or modifier.entity in {*PLACES, "DATE"}
        is_setting = is_setting or is_time(modifier, self._language)
        return is_setting and any(self._words.are_alike(each, modifier) for each in told)

    def own(self, first: Phrase, second: Phrase) -> tuple[list[Phrase], list[Phrase]]:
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
            if self._words.are_alike(a, b) or self._is_part_of_name(a, b)
            if a is first or b is second or not are_related_otherwise(a, b, self._language)
            for each in (a, b)
        }
        ours, theirs = ([w for w in _defining(n) if w not in matched] for n in (first, second))
        return ours, theirs

    def _is_part_of_name(self, first: Phrase, second: Phrase) -> bool:
        less, more = sorted((first.concepts, second.concepts), key=len)
        return bool(less) and less <= more and not values_differ(first, second, self._language)

    def _exclude_each_other(self, first: Phrase, second: Phrase) -> bool:
        words = self._words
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


def _is_measure(modifier: Phrase) -> bool:
    return len(modifier.core) > 1 and any(token.upos == "NUM" for token in modifier.core)


def _is_another(noun: Phrase, language: Language) -> bool:
    tokens = (*noun.helpers("det"), *(each.word for each in noun.dependents("amod")))
    return any(language.one_script(token.lemma.casefold()) in language.others for token in tokens)


def _is_singled_out(noun: Phrase, language: Language) -> bool:
    """What is said of "only patients with a fever" is said of no others."""
    is_narrowed = bool(noun.dependents("nmod", "acl", "amod")) and not noun.fillers("nummod")
    quantifiers = noun.dependents("advmod", "amod")
    return is_narrowed and any(each.key in language.universals for each in quantifiers)


def _labels(noun: Phrase) -> set[str]:
    """The numbers that name it and count nothing: "phase 2 trial", "bed 9"."""
    parts = (each for each in noun.subtree() if not each.is_clause and each.role != "time")
    tokens = sorted((t for each in parts for t in each.core), key=lambda token: token.index)
    return {
        number.form
        for word, number in pairwise(tokens)
        if word.upos == "NOUN" and number.upos == "NUM" and number.start == word.end + 1
    }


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
        is_aside = child.is_set_off or (child.main_relation in {"appos", "acl"} and child.marks)
        is_figure = child.role == "nummod" and noun.features.get(Feature.NUMBER) != "Sing"
        if not (is_aside or is_figure):
            yield from [child] * bool(child.concepts)
            yield from _defining(child)
