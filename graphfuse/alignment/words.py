"""Compare two phrases by their words alone."""

import re
from dataclasses import dataclass
from itertools import product

from graphfuse.alignment.nouns import Noun
from graphfuse.alignment.values import value_of, values_agree, values_differ
from graphfuse.analysis.grammar import PLACES, is_name, is_pronoun, is_relative
from graphfuse.analysis.scope import is_negated
from graphfuse.analysis.tree import NOMINAL, Phrase
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon

_IDENTIFYING = ("amod", "compound", "appos", "nmod", "place")


@dataclass(frozen=True, slots=True)
class WordMatcher:
    """If `literal`, unlike words are never taken for a paraphrase, so that merging loses none."""

    language: Language
    lexicon: Lexicon
    literal: bool = False

    def same_word(self, first: Phrase, second: Phrase) -> bool:
        """Whether they are one word: by lemma or synonym, or as a name or date and a short form."""
        ours, theirs = first, second
        if first.is_clause != second.is_clause:
            return False
        if first.is_clause:
            return self._same_predicate(first, second)
        if first.key == second.key:
            genders = {each.features.get("Gender") for each in (first, second)}
            is_other_person = is_pronoun(ours) and is_pronoun(theirs) and len(genders) > 1
            return not is_other_person and not values_differ(first, second, self.language)
        if value_of(first, self.language):
            return _units_agree(first, second) and values_agree(first, second, self.language)
        if is_name(ours) or is_name(theirs):
            return _is_short_form(first, second) or _is_short_form(second, first)
        return ours.upos == theirs.upos and self.lexicon.are_synonyms(
            first.key, second.key, ours.upos
        )

    def same_thing(self, first: Phrase, second: Phrase) -> bool:
        """Whether they are one word, and no name or description sets them apart."""
        if not self.same_word(first, second) or (self.literal and _completed_apart(first, second)):
            return False
        return not self._named_apart(first, second) and not _described_apart(first, second)

    def same_phrase(self, first: Phrase, second: Phrase) -> bool:
        """Whether they are one thing, and both or neither is negated."""
        if not self.same_thing(first, second):
            return False
        return is_negated(first, self.language) == is_negated(second, self.language)

    def may_refer_to(self, pronoun: Phrase, noun: Phrase) -> bool:
        """Whether a personal pronoun agrees with a noun."""
        stands_for = self.language.pronouns.get(pronoun.word.form.casefold())
        if not stands_for or not is_pronoun(pronoun):
            return False
        if noun.upos not in {"NOUN", "PROPN"} or is_pronoun(noun) or noun.is_clause:
            return False
        is_plural = noun.features.get("Number") == "Plur"
        if stands_for == "plural" or pronoun.features.get("Number") == "Plur":
            return is_plural
        if is_plural or value_of(noun, self.language):
            return False
        if stands_for == "any":
            gender = noun.features.get("Gender")
            return gender == pronoun.features.get("Gender") or (not gender and self.is_person(noun))
        return self.is_person(noun) == (stands_for == "person")

    def is_person(self, noun: Phrase) -> bool:
        phrase = noun
        if is_name(phrase) and phrase.entity:
            return phrase.entity == "PERSON"
        return self.lexicon.is_person(noun.key) or self.lexicon.is_person(phrase.word.lemma)

    def noun(self, phrase: Phrase) -> Noun:
        form = phrase.word.form if len(phrase.core) == 1 else phrase.lemma
        return Noun.of(form, phrase.lemma, phrase.upos, phrase.entity, self.lexicon)

    def _same_predicate(self, first: Phrase, second: Phrase) -> bool:
        ours, theirs = (_with_particle(each, self.language) for each in (first, second))
        upos = first.upos
        if upos != second.upos:
            return False
        return ours == theirs or self.lexicon.are_synonyms(ours, theirs, upos)

    def _named_apart(self, first: Phrase, second: Phrase) -> bool:
        """Whether names make two things of one noun: "French troops", "German troops"."""
        names = [[c for c in each.children if _identifies(c)] for each in (first, second)]
        # Nothing tells whether "the French president" is "the president of France".
        if {c.main_relation for each in names for c in each} == {"amod", "nmod"}:
            names = [[c for c in each if c.main_relation == "amod"] for each in names]
        ours, theirs = (frozenset().union(*(c.concepts for c in each)) for each in names)
        return (
            bool(ours and theirs)
            and ours.isdisjoint(second.content)
            and theirs.isdisjoint(first.content)
        )


def referent(phrase: Phrase) -> Phrase:
    """The noun that a relative pronoun stands for; any other word stands for itself."""
    clause = phrase.head
    if not clause or not clause.role.startswith("acl") or not is_relative(phrase.word):
        return phrase
    return clause.head if clause.head and not clause.head.is_clause else phrase


def is_nominal(phrase: Phrase) -> bool:
    return phrase.upos in NOMINAL and not phrase.is_clause


def _identifies(modifier: Phrase) -> bool:
    is_proper = is_name(modifier) or modifier.entity == "NORP"
    return is_proper and modifier.role.startswith(_IDENTIFYING)


def _described_apart(first: Phrase, second: Phrase) -> bool:
    """Whether they differ in colour, rank or owner: "the red car" and "the blue car"."""
    colours, ranks = (
        [{each.key for each in noun.fillers(role)} for noun in (first, second)]
        for role in ("amod:colour", "amod:rank")
    )
    owners = [
        {t.lemma.casefold() for t in noun.function_words if t.relation.endswith(":poss")}
        for noun in (first, second)
    ]
    return any(all(sides) and sides[0].isdisjoint(sides[1]) for sides in (colours, ranks, owners))


def _completed_apart(first: Phrase, second: Phrase) -> bool:
    """Whether they fill one role with unlike nouns: "the price of oil" and "the price of gold"."""
    return not is_name(first) and any(
        (ours.role, ours.upos) == (theirs.role, theirs.upos)
        and ours.role.startswith(("nmod", "compound"))
        and ours.concepts - second.content
        and theirs.concepts - first.content
        for ours, theirs in product(first.children, second.children)
    )


def _with_particle(verb: Phrase, language: Language) -> str:
    """The verb as a dictionary has it: "give up", "zurücktreten"."""
    particles = [token.form.casefold() for token in verb.helpers("compound")]
    return (
        "".join([*particles, verb.key])
        if language.moves_verbs
        else " ".join([verb.key, *particles])
    )


def _units_agree(first: Phrase, second: Phrase) -> bool:
    """Whether two amounts count the same: "3" and "three" do, "3 days" and "3 weeks" do not."""
    ours, theirs = ({c for c in each.concepts if not c[0].isdigit()} for each in (first, second))
    return ours <= theirs or theirs <= ours


def _is_short_form(short: Phrase, full: Phrase) -> bool:
    if not (is_name(full) and short.word.form[0].isalpha()) or is_pronoun(short):
        return False
    parts = re.split(r"[\s·]+", full.key)
    initials = "".join(token.form[0] for token in full.core if token.form[0].isupper())
    if len(initials) > 1 and short.lemma.replace(".", "") == initials:
        return True
    # "South Sudan" is not a long form of "Sudan".
    if full.entity in PLACES or not is_name(short):
        return False
    given = re.split(r"[\s·]+", short.key)
    shares_an_end = given[-1] == parts[-1] or given[0] == parts[0]
    return shares_an_end and set(given) < set(parts)
