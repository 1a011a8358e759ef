"""Decide whether two clauses with the same predicate tell of the same event."""

from collections import defaultdict
from enum import Enum, auto

from graphfuse.alignment.nouns import one_includes_other, relatedness
from graphfuse.alignment.values import values_differ
from graphfuse.alignment.words import WordMatcher, referent
from graphfuse.analysis.grammar import CORE_ROLES, is_name, is_pronoun
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.scope import ASSERTED, is_negated, is_past, stance_of
from graphfuse.analysis.tree import Phrase

Arguments = dict[str, list[Phrase]]

# These add to a clause without saying which event it is.
_INCIDENTAL = frozenset({"advmod", "amod", "compound", "conj", "parataxis", "advcl", "acl:relcl"})
# A merged role has one filler. If that would cost more concepts than this, both clauses stay.
_MOST_CONCEPTS_LOST = 3


class Likeness(Enum):
    SAME = auto()
    REWORDED = auto()
    OTHER_AMOUNT = auto()
    DISTINCT = auto()


class EventMatcher:
    def __init__(self, words: WordMatcher) -> None:
        self.words = words

    def evidence(
        self, first: Phrase, second: Phrase, *, slack: int = 1, least_shared: int = 1
    ) -> float:
        """How much speaks for one event; 0 if they are two.

        At most `slack` roles may have different fillers, and `least_shared` must have like ones.
        """
        if not self.words.same_word(first, second):
            return 0
        ours, theirs = arguments(first), arguments(second)
        subjects = len(ours.get("nsubj", ())), len(theirs.get("nsubj", ()))
        if self._roles_swap(ours, theirs) or (all(subjects) and subjects[0] != subjects[1]):
            return 0
        if ("ccomp" in ours) != ("ccomp" in theirs) or _scenes_differ(first, second):
            return 0
        found = {role: self.likeness(ours[role], theirs[role]) for role in ours if role in theirs}
        incidental = self._incidental(ours, theirs)
        apart = [
            role
            for role, likeness in found.items()
            if likeness in {Likeness.DISTINCT, Likeness.OTHER_AMOUNT} and role not in incidental
        ]
        shared = sum(likeness is not Likeness.DISTINCT for likeness in found.values())
        needed = least_shared if first.key == second.key or not apart else 2
        if len(apart) > slack or (shared < needed and not self._same_but_subject(first, second)):
            return 0
        # "Lived in Paris" and "lives in London" are two states, and a date fits one tense only.
        is_dated = ("time" in ours) != ("time" in theirs)
        differs_in_tense = is_past(first) != is_past(second)
        if (apart or is_dated) and differs_in_tense and self.same_stance(first, second):
            return 0
        for role in apart:
            if found[role] is Likeness.DISTINCT and not self._may_differ(role, first, second):
                return 0
        if _concepts_lost(first, second, ours, theirs, found) > _MOST_CONCEPTS_LOST:
            return 0
        return 1 + shared + len(first.content & second.content) / 10 - len(apart) / 2

    def news(self, first: Phrase, second: Phrase) -> list[Phrase]:
        """What a clause says anew although the other has its words: "B sued A" after "A sued B"."""
        if first.key != second.key:
            return []
        ours, theirs = arguments(first), arguments(second)
        if self._roles_swap(ours, theirs):
            return [second, *second.children]
        differs = any(
            self.likeness(ours[role], theirs[role]) in {Likeness.DISTINCT, Likeness.OTHER_AMOUNT}
            for role in ours.keys() & theirs.keys() - self._incidental(ours, theirs)
        )
        return [second] if differs else []

    def are_opposites(self, first: Phrase, second: Phrase) -> bool:
        """Whether opposite verbs are said of the very same things: "won it", "lost it"."""
        language = self.words.language
        if language.opposites.isdisjoint(
            {f"{first.key} {second.key}", f"{second.key} {first.key}"}
        ):
            return False
        ours, theirs = arguments(first), arguments(second)
        return (
            ours.keys() == theirs.keys()
            and all(self.likeness(ours[role], theirs[role]) is Likeness.SAME for role in ours)
            and is_past(first) == is_past(second)
            and all(stance_of(each, language) == ASSERTED for each in (first, second))
        )

    def same_stance(self, first: Phrase, second: Phrase) -> bool:
        language = self.words.language
        return stance_of(first, language) == stance_of(second, language)

    def likeness(self, ours: list[Phrase], theirs: list[Phrase]) -> Likeness:
        """How the fillers of one role compare, going by the closest two."""
        found = (self._likeness(referent(a), referent(b)) for a in ours for b in theirs)
        return min(found, key=lambda likeness: likeness.value)

    def _incidental(self, ours: Arguments, theirs: Arguments) -> frozenset[str]:
        """A merged clause has room for one manner, which would lose "quietly" beside "quickly"."""
        manners = (any(each.concepts for each in side.get("advmod", ())) for side in (ours, theirs))
        return _INCIDENTAL - {"advmod"} if self.words.literal and all(manners) else _INCIDENTAL

    def _likeness(self, first: Phrase, second: Phrase) -> Likeness:
        words = self.words
        if first.is_clause or second.is_clause:
            if self.evidence(first, second) and self.same_stance(first, second):
                return Likeness.SAME
            return Likeness.REWORDED if _mostly_overlap(first, second) else Likeness.DISTINCT
        if words.same_thing(first, second):
            amounts = zip(first.fillers("nummod"), second.fillers("nummod"), strict=False)
            differ = any(values_differ(a, b, words.language) for a, b in amounts)
            return Likeness.OTHER_AMOUNT if differ else Likeness.SAME
        if words.may_refer_to(first, second) or words.may_refer_to(second, first):
            return Likeness.SAME
        # "Nobody" speaks of whomever the other clause names.
        if any(is_pronoun(p) and is_negated(p, words.language) for p in (first, second)):
            return Likeness.REWORDED
        if values_differ(first, second, words.language):
            return Likeness.OTHER_AMOUNT
        is_implied = one_includes_other(words.noun(first), words.noun(second), words.lexicon)
        is_reworded = is_implied or self._overlap(first, second)
        return Likeness.REWORDED if is_reworded else Likeness.DISTINCT

    def _overlap(self, first: Phrase, second: Phrase) -> bool:
        """Whether two phrases share so much that they likely stand for one thing."""
        words, orders = self.words, ((first, second), (second, first))
        if words.same_word(first, second) or (is_name(first) and is_name(second)):
            return any(a.concepts <= b.content - b.concepts for a, b in orders)
        # "A red car" is no "red bike", but "a young man" may well be "a young suspect".
        if self.words.literal and not (words.is_person(first) and words.is_person(second)):
            return any(a.concepts & b.content for a, b in orders)
        return bool(first.content & second.content)

    def _roles_swap(self, ours: Arguments, theirs: Arguments) -> bool:
        def same(role: str, other: str) -> bool:
            pairs = ((a, b) for a in ours.get(role, ()) for b in theirs.get(other, ()))
            return any(self.words.same_phrase(referent(a), referent(b)) for a, b in pairs)

        def moves(role: str, other: str) -> bool:
            return same(role, other) and not same(role, role) and not same(other, other)

        # "Ann flew from Rome" and "Ann flew to Rome" swap roles as surely as subject and object do.
        for role in ours.keys() - _INCIDENTAL:
            for other in theirs.keys() - _INCIDENTAL - {role}:
                is_taken = role in theirs or other in ours or "nsubj" in (role, other)
                if is_taken and moves(role, other):
                    return True
        return False

    def _may_differ(self, role: str, first: Phrase, second: Phrase) -> bool:
        """Whether one clause can stand for both although this role has two fillers."""
        # "Not A" and "not B" say more than "not A and B".
        if role != "nsubj" and stance_of(first, self.words.language).negated:
            return False
        ours, theirs = arguments(first), arguments(second)
        fillers = ours[role] + theirs[role]
        # A date that only one gives is that of the visit to Paris, and not of the one to Berlin.
        is_dated = ("time" in ours) != ("time" in theirs)
        if role == "obj" and is_dated and all(is_name(each) for each in fillers):
            return False
        happens_once = first.key in self.words.language.once_only_verbs
        if role not in CORE_ROLES and (role == "time" or happens_once or not self.words.literal):
            return True
        if ours[role][0].role == "nsubj" and not self._same_but_subject(first, second):
            return False
        conjunctions = {t.lemma.casefold() for each in fillers for t in each.helpers("cc")}
        is_additive = conjunctions <= self.words.language.additive_conjunctions
        return is_additive and self._can_be_listed(ours[role][0], theirs[role][0])

    def _can_be_listed(self, first: Phrase, second: Phrase) -> bool:
        if first.is_clause or second.is_clause or first.role != second.role:
            return False
        if is_pronoun(first) or is_pronoun(second):
            return False
        if first.content & second.content and not self.words.literal:
            return False
        if len({each.features["Case"] for each in (first, second) if "Case" in each.features}) > 1:
            return False
        words = self.words
        closeness = relatedness(words.noun(first), words.noun(second), words.lexicon)
        return closeness >= words.lexicon.threshold and bool(words.language.conjunction)

    def _same_but_subject(self, first: Phrase, second: Phrase) -> bool:
        """Whether the two say just the same, so that it could be said of both subjects at once."""
        ours, theirs = (
            {(child.role, child.content) for child in clause.children if child.role != "nsubj"}
            for clause in (first, second)
        )
        agrees_with_subject = first.upos == "NOUN" or any(
            child.role == "conj"
            or child.features.get(Feature.DETERMINER) == Determiner.POSSESSIVE
            or {"Reflex", "Gender"} <= child.word.features.keys()
            for child in first.children
        )
        is_fixed = agrees_with_subject or first.helpers("expl")
        return ours == theirs and first.key == second.key and not is_fixed


def arguments(clause: Phrase) -> Arguments:
    """A clause's dependents by role, as an active clause would have them."""
    found: Arguments = defaultdict(list)
    for child in clause.children:
        found[deep_role(child)].append(child)
    above = _holder_of_subject(clause)
    if above is not clause and (subjects := above.fillers("nsubj")):
        found["obj" if clause.features.get(Feature.VOICE) == "Pass" else "nsubj"] += subjects
    return dict(found)


def _holder_of_subject(clause: Phrase) -> Phrase:
    """The clause itself, or the earlier conjunct whose subject it shares."""
    while not clause.fillers("nsubj") and clause.role == "conj" and clause.head:
        clause = clause.head
    return clause


def deep_role(phrase: Phrase) -> str:
    if phrase.role == "agent":
        return "nsubj"
    is_passive = phrase.head and phrase.head.features.get(Feature.VOICE) == "Pass"
    return "obj" if is_passive and phrase.role == "nsubj" else phrase.role


def _scenes_differ(first: Phrase, second: Phrase) -> bool:
    """Whether each opens on an occasion of its own: "In the final", "After the first round"."""
    ours, theirs = _scene(first), _scene(second)
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _scene(clause: Phrase) -> frozenset[str]:
    """What stands first, if it is neither a date nor a named place. Conjuncts share it."""
    clause = _holder_of_subject(clause)
    opening = clause.children[0] if clause.children else clause
    is_fronted = opening.word.index < clause.word.index
    return opening.content if is_fronted and opening.role.startswith("obl:") else frozenset()


def _concepts_lost(
    first: Phrase,
    second: Phrase,
    ours: Arguments,
    theirs: Arguments,
    found: dict[str, Likeness],
) -> int:
    """How much new content the poorer clause has in roles that the two compete for."""
    contested = {role for role, likeness in found.items() if likeness is not Likeness.SAME}
    if all(side.keys() & (CORE_ROLES - found.keys()) for side in (ours, theirs)):
        contested |= CORE_ROLES - found.keys()
    contested -= {"conj"}
    return min(
        len(set().union(*(f.content for role in contested for f in side.get(role, ()))) - other)
        for side, other in ((ours, second.content), (theirs, first.content))
    )


def _mostly_overlap(first: Phrase, second: Phrase) -> bool:
    shared = len(first.content & second.content)
    return 2 * shared > min(len(first.content), len(second.content))
