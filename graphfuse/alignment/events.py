"""Compare two clauses role by role, to see whether they can tell of one event."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import product

from graphfuse.alignment.comparison import UNLIKELY, Comparison, Fillers
from graphfuse.alignment.likeness import LIKELY
from graphfuse.alignment.noun_phrases import is_person
from graphfuse.alignment.nouns import relatedness
from graphfuse.alignment.referents import Match, Referents
from graphfuse.alignment.roles import Arguments, arguments, is_nominal, modals_differ
from graphfuse.alignment.values import value_of
from graphfuse.analysis.grammar import CORE_ROLES, PLACES, SETTING, is_name, is_pronoun
from graphfuse.analysis.names import Reason
from graphfuse.analysis.scope import qualification, stance_of
from graphfuse.analysis.tree import Phrase

_SITES = frozenset({"noun.artifact", "noun.group", "noun.location", "noun.object"})
# Comparing each item of a list with so many keeps the work in step with its length.
_MOST_RIVALS = 8
# These add to a clause without saying which event it is.
_INCIDENTAL = ("advmod", "amod", "compound", "conj", "parataxis", "advcl", "acl", "appos", "dep")


class Events:
    """Methods take the earlier input's phrase first."""

    def __init__(self, referents: Referents) -> None:
        self._referents, self._words = referents, referents.words
        self._known: dict[tuple[Phrase, Phrase], Comparison | None] = {}

    def compare(self, first: Phrase, second: Phrase) -> Comparison | None:
        """None if the two have too little in common to be one event."""
        if (first, second) not in self._known:
            self._known[first, second] = None  # A relative clause leads back to its own noun.
            found = self._compare(first, second)
            self._known[first, second] = found if found and found.is_likely else None
        return self._known[first, second]

    def _compare(self, first: Phrase, second: Phrase) -> Comparison | None:
        words = self._words
        if {first.upos, second.upos} == {"NOUN", "VERB"} and words.language.has_articles:
            return None  # "It was their first win" is a comment on "they won".
        chance, are_opposites = words.of(first, second), words.are_opposites(first, second)
        is_reworded = self._may_be_reworded(first, second)
        are_opposites = are_opposites and not is_reworded
        if not (are_opposites or is_reworded) and chance < LIKELY:
            is_narrower = not words.can_reword(first, second) and words.narrower(first, second)
            if not is_narrower and words.hint(first, second) < LIKELY:
                return None
            chance = LIKELY if is_narrower and chance > UNLIKELY else chance
        found = Comparison(
            first, second, chance, are_opposites=are_opposites, is_reworded=is_reworded
        )
        ours, theirs = _with_setting(first), _with_setting(second)
        if not are_opposites:
            self._turn_middle(found, ours, theirs)
        for role in [role for role in ours if role in theirs]:
            self._pair_up(found, role, ours[role], theirs[role])
        self._pair_across_roles(found, ours, theirs)
        for role in [role for role in ours if role in theirs]:
            for a, b in product(ours[role], theirs[role]):
                is_compatible = self._are_compatible(role, a, b)
                match = Match.UNKNOWN if is_compatible else self._match(a, b)
                (found.compatible if is_compatible else found.contrasts).append(
                    Fillers(role, a, b, match)
                )
        for details, own, other in zip(found.details, (ours, theirs), (theirs, ours), strict=True):
            details += [each for role in own if not other.get(role) for each in own[role]]
        return found

    def _may_be_reworded(self, first: Phrase, second: Phrase) -> bool:
        """A participle on a noun says too little to tell, as does "had" without a like object."""
        language, both = self._words.language, (first, second)
        if any(each.relation == "acl" for each in both):
            return False
        is_light = any(each.key in language.light_verbs | language.having_verbs for each in both)
        are_alike = ("obj" in arguments(first)) == ("obj" in arguments(second))
        return self._words.can_reword(first, second) and (are_alike or not is_light)

    def _turn_middle(self, found: Comparison, ours: Arguments, theirs: Arguments) -> None:
        """Let the subject of "it came to light" meet the object of "they found it"."""
        for clause, own, other in ((found.first, ours, theirs), (found.second, theirs, ours)):
            if "obj" in own or not ("nsubj" in own and "obj" in other):
                continue
            subject, thing = own["nsubj"][0], other["obj"][0]
            if is_name(subject) or is_pronoun(subject) or is_person(subject, self._words.lexicon):
                continue
            pair = (subject, thing) if own is ours else (thing, subject)
            if self._match(*pair) is Match.SAME:
                own["obj"], found.middle = own.pop("nsubj"), clause
                return

    def _pair_up(
        self, found: Comparison, role: str, ours: list[Phrase], theirs: list[Phrase]
    ) -> None:
        """Move the fillers that match from the two lists to `found.shared`."""
        pairs = [Fillers(role, a, b, self._match(a, b)) for a, b in self._likely(ours, theirs)]
        for pair in sorted(pairs, key=lambda each: each.match):
            if pair.match <= Match.OTHER_VALUE and pair.first in ours and pair.second in theirs:
                ours.remove(pair.first)
                theirs.remove(pair.second)
                found.shared.append(pair)

    def _likely(self, ours: list[Phrase], theirs: list[Phrase]) -> Iterator[tuple[Phrase, Phrase]]:
        """Each filler with those of the other list that are most like it, in their order."""
        for a in ours:
            chances = {b: self._words.of_tokens(a.word, b.word) for b in theirs}
            nearest = set(nlargest(_MOST_RIVALS, theirs, key=chances.__getitem__))
            yield from ((a, b) for b in theirs if b in nearest)

    def _pair_across_roles(self, found: Comparison, ours: Arguments, theirs: Arguments) -> None:
        """Match "in Rome" with "at Rome", but see a swap in "from Rome" and "to Rome"."""
        taken = {each.role for each in found.shared}
        for role, other in product(ours, theirs):
            if role == other or role.startswith(_INCIDENTAL) or other.startswith(_INCIDENTAL):
                continue
            for a, b in product(list(ours[role]), list(theirs[other])):
                is_free = a in ours[role] and b in theirs[other]
                if not is_free or is_pronoun(a) or is_pronoun(b) or a.is_clause or b.is_clause:
                    continue
                is_one_word = a.key == b.key or (is_name(a) and is_name(b))
                if not is_one_word or self._match(a, b) is not Match.SAME:
                    continue
                is_contested = theirs.get(role) or ours.get(other) or taken & {role, other}
                is_core = not CORE_ROLES.isdisjoint({role, other})
                # "Ann sued" and "sued Ann"; but "Ann sank it" is "it sank".
                is_reversed = {role, other} == {"nsubj", "obj"} and is_name(a)
                if (is_core and is_contested) or is_reversed or self._are_opposed(a, b):
                    found.are_swapped = True
                else:
                    ours[role].remove(a)
                    theirs[other].remove(b)
                    found.shared.append(Fillers(role, a, b, Match.SAME))

    def _are_opposed(self, first: Phrase, second: Phrase) -> bool:
        markers = {first.marker, second.marker}
        is_located = not markers.isdisjoint(self._words.language.locating_markers)
        return (
            len(markers - {""}) == 2
            and not is_located
            and bool(markers & self._words.language.opposed_markers)
        )

    def _match(self, first: Phrase, second: Phrase) -> Match:
        if first.is_clause and second.is_clause:
            language, inner = self._words.language, self.compare(first, second)
            if not inner or inner.are_swapped or inner.are_opposites or inner.contrasts:
                return Match.UNKNOWN
            if inner.other_values and qualification(first, language) == Reason.CONDITION:
                return Match.DISTINCT
            is_one = stance_of(first, language).negated == stance_of(second, language).negated
            is_one = is_one and not modals_differ(first, second, language)
            return Match.SAME if is_one else Match.DISTINCT
        if first.is_clause or second.is_clause:
            return Match.UNKNOWN
        return self._referents.in_role(first, second)

    def _are_compatible(self, role: str, first: Phrase, second: Phrase) -> bool:
        words = self._words
        if role in CORE_ROLES or words.are_alternatives(first, second):
            return False
        if role == "time":
            ours, theirs = (value_of(each, words.language).keys() for each in (first, second))
            return bool(ours or theirs) and (not ours & theirs or words.are_alike(first, second))
        if {first.key, second.key} <= words.language.frequencies:
            return False
        if role == "advmod" and (endings := words.language.manner_endings):
            return not (first.key.endswith(endings) and second.key.endswith(endings))
        if role.startswith(_INCIDENTAL):
            return not (first.marker and first.marker in words.language.condition_markers)
        return is_nominal(first) and is_nominal(second) and self._mark_two_roles(first, second)

    def _mark_two_roles(self, first: Phrase, second: Phrase) -> bool:
        words = self._words
        if words.includes(first, second) or words.includes(second, first):
            return True
        if is_name(first) and is_name(second):
            return "FAC" in (first.entity, second.entity) and first.entity != second.entity
        if self._match(first, second) is Match.DISTINCT:
            return False
        if first.marker not in words.language.locating_markers or first.key == second.key:
            return False
        # One preposition before unrelated nouns marks two roles: "at her home", "at 91".
        closeness = relatedness(words.noun(first), words.noun(second), words.lexicon)
        ours, theirs = (words.lexicon.category(each.key, "NOUN") for each in (first, second))
        are_unlike = bool(ours and theirs) and ours != theirs and not {ours, theirs} <= _SITES
        is_named = any(is_name(each) and each.entity in PLACES for each in (first, second))
        is_number = "NUM" in (first.upos, second.upos)
        return is_named or is_number or (are_unlike and closeness < words.lexicon.threshold)


def _with_setting(clause: Phrase) -> Arguments:
    """Its arguments, and a time or place that the parser put under one of them."""
    found = arguments(clause)
    nouns = [each for each in clause.dependents("obj", "obl", "xcomp") if is_nominal(each)]
    for noun in nouns:
        nouns += [each for each in noun.dependents("nmod") if each.role not in SETTING]
    for role in SETTING:
        if role not in found and (hidden := [each for n in nouns for each in n.fillers(role)]):
            found[role] = hidden
    return found
