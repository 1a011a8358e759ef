"""Compare two phrases of two inputs by their own words, leaving their dependents aside."""

import re
from functools import cache

from graphfuse.alignment.noun_phrases import is_event
from graphfuse.alignment.nouns import Noun, includes
from graphfuse.alignment.similarity_words import Array
from graphfuse.alignment.values import value_of, values_agree, values_differ
from graphfuse.analysis.expressions import entry_of
from graphfuse.analysis.grammar import PLACES, is_name, is_pronoun
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.lexicon import Lexicon
from graphfuse.lexicon.paraphrases import Paraphrases, get_paraphrases
from graphfuse.syntax.sentence import Token

#: From this chance on, two words are taken to say the same.
LIKELY = 0.5
#: What equal lemmas score at least: a similarity doubts them in unlike surroundings.
_EQUAL = 0.9
_SYNONYMOUS = 0.55
# A fitted similarity rates any two words in like places highly. Unless the lexicon ties them too,
# or it is this sure, they stay just below likely.
_SURE, _UNTIED = 0.97, 0.45
_STEM, _ENDING = 4, 2


class Likeness:
    """Methods take the earlier input's phrase first.

    Args:
        chances: For each token of the earlier input, its chance of matching each of the later.
        is_own: Whether the chances are a user's, which need no backing from the lexicon.
        is_final: Whether they are a user's verdict, which no lemma or synonym may raise either.
    """

    def __init__(
        self, language: Language, lexicon: Lexicon, chances: Array,
        *, is_own: bool = False, is_final: bool = False,
    ) -> None:  # fmt: skip
        self.language, self.lexicon = language, lexicon
        self._paraphrases = Paraphrases() if is_final else get_paraphrases(language.code)
        self._chances: list[list[float]] = chances.tolist()
        self._is_own, self._is_final = is_own, is_final
        self.entry = cache(lambda phrase: entry_of(phrase, language))
        self._has_value = cache(lambda phrase: bool(value_of(phrase, language)))
        self._known: dict[tuple[Phrase, Phrase], float] = {}

    def of(self, first: Phrase, second: Phrase) -> float:
        """The chance that the two say the same."""
        if (first, second) not in self._known:
            self._known[first, second] = self._compare(first, second)
        return self._known[first, second]

    def are_alike(self, first: Phrase, second: Phrase) -> bool:
        return self.of(first, second) >= LIKELY

    def of_tokens(self, first: Token, second: Token) -> float:
        chance = self._chances[first.index][second.index]
        is_equal = first.lemma.casefold() == second.lemma.casefold()
        if is_equal and not self._is_final:
            return max(chance, _EQUAL)
        is_half_named = (first.upos == "PROPN") != (second.upos == "PROPN")
        if is_half_named and not (self._is_own or self._is_final):
            return min(chance, _UNTIED)
        return self._backed(chance, first, second)

    def hint(self, first: Phrase, second: Phrase) -> float:
        """The similarity's own chance, for where the structure gives the backing."""
        chance = self._chances[first.word.index][second.word.index]
        return chance if self.of(first, second) else 0.0

    def narrower(self, first: Phrase, second: Phrase) -> Phrase | None:
        """The one that implies the other, if just one does: "drown" and "die", "oak" and "tree"."""
        if first.key == second.key or self._is_final or self._are_prefixed(first, second):
            return None
        found = [a for a, b in ((first, second), (second, first)) if self._implies(a, b)]
        return found[0] if len(found) == 1 else None

    def are_opposites(self, first: Phrase, second: Phrase) -> bool:
        return self.lexicon.are_opposites(self.entry(first), self.entry(second), first.upos)

    def are_alternatives(self, first: Phrase, second: Phrase) -> bool:
        return self.lexicon.are_alternatives(self.entry(first), self.entry(second), first.upos)

    def can_reword(self, first: Phrase, second: Phrase) -> bool:
        """Whether one is a listed paraphrase of the other, which their context must bear out."""
        if first.is_clause != second.is_clause:
            return False
        upos = "VERB" if first.is_clause else "NOUN"
        return self._paraphrases.can_reword(self._listed_as(first), self._listed_as(second), upos)

    def _listed_as(self, phrase: Phrase) -> str:
        """A predicate is listed with its copula, "be dead", and a compound under its end."""
        if self.language.closes_compounds and phrase.upos == "NOUN" and not phrase.is_clause:
            return self._paraphrases.listed_end(phrase.key, 4 if self.language.spaced else 2)
        return " ".join([*(each.lemma for each in phrase.helpers("cop")[:1]), self.entry(phrase)])

    def is_vague(self, noun: Phrase) -> bool:
        """Whether it can take up many kinds of thing, as "the measure" can."""
        return self._paraphrases.is_vague(noun.key)

    def can_name(self, noun: Phrase, verb: Phrase) -> bool:
        """Whether it is a noun for the verb's event: "the lawsuit" and "is suing"."""
        is_derived = is_event(noun, self.lexicon) and self.lexicon.are_derived(noun.key, verb.key)
        is_listed = self._paraphrases.names_event(noun.key, self.entry(verb))
        return is_listed or (is_derived and not self._is_final)

    def noun(self, phrase: Phrase) -> Noun:
        form = phrase.word.form if len(phrase.core) == 1 else phrase.lemma
        return Noun.of(form, phrase.lemma, phrase.upos, phrase.entity, self.lexicon)

    def _compare(self, first: Phrase, second: Phrase) -> float:
        chance = self._chances[first.word.index][second.word.index]
        if self._is_final:
            return chance
        ours, theirs = self.entry(first), self.entry(second)
        are_values = self._has_value(first) and self._has_value(second)
        if are_values and values_differ(first, second, self.language):
            return 0.0
        if ours == theirs:
            return max(chance, _EQUAL)
        if are_values:
            agree = values_agree(first, second, self.language) and _units_agree(first, second)
            return _EQUAL if agree else 0.0
        if is_name(first) and is_name(second):
            return _EQUAL if self._are_one_name(first, second) else 0.0
        if first.word.form == second.word.form and min(len(first.core), len(second.core)) > 1:
            return 0.0  # "Scrum-half" and "fly-half".
        if first.key == second.key:
            # "Give up" is not "give in"; "open up" is "open".
            are_parted = first.helpers("compound") and second.helpers("compound")
            return 0.0 if are_parted else chance
        if (first.role == "time") != (second.role == "time") or self._are_prefixed(first, second):
            return 0.0
        return self._of_unlike_words(first, second, chance)

    def _are_prefixed(self, first: Phrase, second: Phrase) -> bool:
        short, long = sorted((first.key, second.key), key=len)
        is_noun = first.upos == second.upos == "NOUN"
        return is_noun and long.removesuffix(short) in self.language.noun_prefixes

    def _of_unlike_words(self, first: Phrase, second: Phrase, chance: float) -> float:
        ours, theirs = self.entry(first), self.entry(second)
        if is_pronoun(first) or is_pronoun(second) or first.upos != second.upos:
            is_cognate = self._is_own or self._are_cognate(first.word, second.word)
            return chance if is_cognate else min(chance / 2, _UNTIED)
        if chance > 0.02 and self.lexicon.are_synonyms(ours, theirs, first.upos):
            return max(chance, _SYNONYMOUS)
        backed = self._backed(chance, first.word, second.word)
        if backed == chance or self._share_a_sense(ours, theirs, first.upos):
            return chance
        return chance if self.narrower(first, second) else backed

    def _backed(self, chance: float, first: Token, second: Token) -> float:
        if not _UNTIED < chance < _SURE or self._is_own or self._is_final:
            return chance
        a, b = first.lemma.casefold(), second.lemma.casefold()
        is_tied = self._are_cognate(first, second) or self._share_a_sense(a, b, first.upos)
        is_tied = is_tied or self._paraphrases.are_alike(a, b, first.upos)
        return chance if is_tied or first.upos == second.upos == "NUM" else _UNTIED

    def _share_a_sense(self, first: str, second: str, upos: str) -> bool:
        ours, theirs = (self.lexicon.concepts(each, upos)[0] for each in (first, second))
        return not ours.keys().isdisjoint(theirs)

    def _are_cognate(self, first: Token, second: Token) -> bool:
        """Two nouns with one start are two things: a fire is no firefighter."""
        a, b = sorted((first.lemma.casefold(), second.lemma.casefold()), key=len)
        if first.upos == second.upos == "NOUN":
            is_inflected = self.language.spaced and len(b) - len(a) <= _ENDING
            return b.endswith(a) or (b.startswith(a) and is_inflected)
        stem = a[: max(_STEM, len(a) - _ENDING)]
        return b.startswith(stem) or b.endswith(a) or self.lexicon.are_derived(a, b)

    def _implies(self, narrow: Phrase, wide: Phrase) -> bool:
        if narrow.upos == wide.upos and self.can_reword(narrow, wide):
            listed = self._listed_as(narrow), self._listed_as(wide)
            return self._paraphrases.implies(*listed, "VERB" if narrow.is_clause else "NOUN")
        if narrow.upos in {"VERB", "ADJ"}:
            a, b = self.entry(narrow), self.entry(wide)
            return narrow.upos == wide.upos and self.lexicon.implies(a, b, narrow.upos)
        if wide.upos != "NOUN" or narrow.upos not in {"NOUN", "PROPN"}:
            return False
        # A compound is a kind of what it ends with: "Heizungsgesetz", "嫌疑人".
        is_compound = self.language.closes_compounds and narrow.key.endswith(wide.key)
        return is_compound or self.lexicon.is_hyponym(self.noun(narrow).lemma, wide.lemma)

    def includes(self, general: Phrase, specific: Phrase) -> bool:
        return includes(self.noun(general), self.noun(specific), self.lexicon)

    def within(self, first: Phrase, second: Phrase) -> Phrase | None:
        """The place that lies in the other, if the other's name is all that it adds."""
        pairs = ((first, second), (second, first))
        inner = (a for a, b in pairs if is_name(a) and not b.children and self.includes(b, a))
        return next(inner, None)

    def _are_one_name(self, first: Phrase, second: Phrase) -> bool:
        """Whether one is the other's short form: "Ruiz", "the Fed", "WHO"."""
        ours, theirs = (self._parts(each) for each in (first, second))
        if not ours or not theirs or _spells(first, second) or _spells(second, first):
            return bool(ours and theirs)
        pairs = [(a, b) for a in ours for b in theirs if self._are_one_part(a, b)]
        short, full = sorted((ours, theirs), key=len)
        matched = {id(token) for pair in pairs for token in pair}
        if not all(id(token) in matched for token in short):
            return _has_parts_of(first, second) or _has_parts_of(second, first)
        if all(id(token) in matched for token in full):
            return True
        # "South Sudan" is not a long form of "Sudan", nor "Paris Club" of "Paris".
        if self.language.nouns_come_last and id(full[-1]) in matched:
            return True  # An address goes from the whole to the part: 四川省雅安市.
        if "PERSON" in (first.entity, second.entity) and len(short) > 1:
            return id(full[-1]) in matched  # "John Hale Jr." is not "John Hale".
        is_place = not PLACES.isdisjoint({first.entity, second.entity} - {"FAC"})
        return not is_place and any(id(token) in matched for token in (full[0], full[-1]))

    def _are_one_part(self, first: Token, second: Token) -> bool:
        """Names are spelled alike, or are others: "Fed" and "Federal", not "Kofi" and "Kwame"."""
        a, b = sorted((first.form.casefold(), second.form.casefold()), key=len)
        is_close = a.isalpha() and len(a) > 2 and a[:3] == b[:3]
        return a == b or (is_close and self.of_tokens(first, second) >= LIKELY)

    def _parts(self, name: Phrase) -> list[Token]:
        stop_words = self.language.stop_words
        return [
            token
            for token in name.core
            if is_word(token.form)
            and (token.form.isupper() or token.form.lower() not in stop_words)
        ]


def _spells(short: Phrase, full: Phrase) -> bool:
    initials = "".join(token.form[0] for token in full.core if token.form[0].isupper())
    return len(initials) > 1 and short.lemma.replace(".", "") == initials


def _has_parts_of(full: Phrase, short: Phrase) -> bool:
    """For a name that is one token, as 玛丽·居里 is."""
    return short.key in re.split(r"·+", full.key)


def _units_agree(first: Phrase, second: Phrase) -> bool:
    """Whether two amounts count the same: "3" and "three" do, "3 days" and "3 weeks" do not."""
    ours, theirs = ({c for c in each.concepts if not c[0].isdigit()} for each in (first, second))
    return ours <= theirs or theirs <= ours
