"""Judge two like clauses: are they one event, two events, or two accounts that disagree?"""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from graphfuse.alignment.comparison import Comparison, Fillers
from graphfuse.alignment.events import Events
from graphfuse.alignment.likeness import LIKELY
from graphfuse.alignment.noun_phrases import is_introduced
from graphfuse.alignment.referents import Match, Referents
from graphfuse.alignment.result import ConflictKind, Disagreement, Doubt
from graphfuse.alignment.roles import modals_differ, scope_of, speakers_of
from graphfuse.alignment.values import value_of, values_differ
from graphfuse.analysis.grammar import SETTING, is_name, is_pronoun, relative_path
from graphfuse.analysis.names import Determiner, Feature, Reason
from graphfuse.analysis.scope import REPORTED, is_past, qualification, stance_of
from graphfuse.analysis.tree import Phrase

_AMOUNTS = frozenset({"MONEY", "PERCENT"})


class Verdict(NamedTuple):
    """With no doubts the clauses are one event, though they may disagree on its details."""

    doubts: frozenset[Doubt]
    disagreements: tuple[Disagreement, ...]


class Judge:
    def __init__(self, referents: Referents, events: Events) -> None:
        self._referents, self._events = referents, events
        self._language, self._lexicon = referents.words.language, referents.words.lexicon

    def __call__(self, found: Comparison, *, is_nested: bool) -> Verdict:
        """With `is_nested`, the two depend on one event, and so have one scope and speaker."""
        doubts = {*self._of_stance(found), *self._of_fillers(found)}
        if not is_nested:
            doubts.update(self._of_scope(found))
        if doubts <= {Doubt.SPEAKER}:
            disagreements = list(self._on_details(found))
        else:
            disagreements = list(self._on_the_claim(found, doubts))
        is_attributed = Doubt.SPEAKER in doubts
        # One input's figure must not be put into the mouth of the other's speaker.
        speakers = [bool(speakers_of(each, self._language)) for each in (found.first, found.second)]
        if disagreements and speakers[0] != speakers[1]:
            doubts.add(Doubt.SPEAKER)
        return Verdict(
            frozenset(doubts),
            tuple(each._replace(attributed=is_attributed) for each in disagreements),
        )

    def _of_stance(self, found: Comparison) -> Iterator[Doubt]:
        first, second = found.first, found.second
        ours, theirs = (stance_of(each, self._language) for each in (first, second))
        rivals = [each for each in found.contrasts if each.role != "nsubj"]
        if (
            found.are_opposites
            or ours.negated != theirs.negated
            or (ours.negated and (all(found.details) or found.compatible or rivals))
        ):
            yield Doubt.NEGATION
        if modals_differ(first, second, self._language) or self._are_two_times(found):
            yield Doubt.MODALITY
        unshared = [*found.details[0], *found.details[1], *_sides(found.contrasts)]
        unshared += _sides(found.compatible)
        if any(map(self._is_condition, unshared)):
            yield Doubt.CONDITION

    def _is_condition(self, phrase: Phrase) -> bool:
        """A "when" in the present tense is one too: "it crashes when I log in"."""
        is_whenever = phrase.role == "advcl" and relative_path(phrase) and not is_past(phrase)
        return bool(is_whenever) or qualification(phrase, self._language) == Reason.CONDITION

    def _are_two_times(self, found: Comparison) -> bool:
        """Whether tense sets them apart: "lived in Paris" and "lives in London"."""
        first, second = found.first, found.second
        if not (first.is_finite and second.is_finite) or is_past(first) == is_past(second):
            return False
        category = self._lexicon.category(first.key, first.upos)
        is_state = first.upos != "VERB" or category == "verb.stative"
        dates = [each for side in found.details for each in side if each.role == "time"]
        is_dated = any(value_of(each, self._language) for each in dates)
        return is_state or is_dated or bool(found.contrasts or found.other_values)

    def _of_scope(self, found: Comparison) -> Iterator[Doubt]:
        clauses = found.first, found.second
        if any(scope_of(each, self._language) - REPORTED for each in clauses):
            yield Doubt.MODALITY
        ours, theirs = (speakers_of(each, self._language) for each in clauses)
        if ours and theirs and not self._are_one_speaker(ours[0], theirs[0], found):
            yield Doubt.SPEAKER

    def _are_one_speaker(self, first: Phrase, second: Phrase, said: Comparison) -> bool:
        """ "The company" is Acme only if the two agree."""
        match = self._referents.in_role(first, second)
        is_bare = not any(each.children for each in (first, second) if each.upos == "NOUN")
        agree = not (said.other_values or said.contrasts or said.are_opposites)
        return match is Match.SAME or (match is Match.DESCRIBED and is_bare and agree)

    def _of_fillers(self, found: Comparison) -> Iterator[Doubt]:
        if found.are_swapped:
            yield Doubt.ROLES
        roles = {each.role for each in found.contrasts}
        values = {each.role for each in found.other_values}
        if roles and (values or len(roles) > 1 or not self._can_be_one(found)):
            yield Doubt.REFERENT
        is_guessed = any(each.is_guess for each in found.shared)
        if len(values) > 1 or (is_guessed and (roles or values)) or _name_two(found):
            yield Doubt.REFERENT
        if self._differ_twice(found) or _give_two_amounts(found) or self._set_apart(found):
            yield Doubt.REFERENT
        # Another day with other figures or details is another occasion.
        is_other_verb = found.first.key != found.second.key
        differs_further = found.compatible or all(found.details) or is_other_verb
        objects = (each for each in found.shared if each.role == "obj")
        differs_further = differs_further or any(a.content != b.content for _, a, b, _ in objects)
        is_other_day = ("time" in values and differs_further) or (values and _are_dated(found))
        if is_other_day and not self._happens_once(found):
            yield Doubt.REFERENT

    def _set_apart(self, found: Comparison) -> bool:
        """Whether their own details have two of a kind: "in the 9th minute", "the 80th minute"."""
        ours, theirs = (
            [each for part in (*details, *rivals) for each in part.subtree() if each.upos == "NOUN"]
            for details, rivals in zip(found.details, _by_side(found.compatible), strict=True)
        )
        pairs = [(a, b) for a, b in product(ours, theirs) if a.word.lemma == b.word.lemma]
        ranks = ([_ranks(each) for each in pair] for pair in pairs)
        return any(a and b and a.isdisjoint(b) for a, b in ranks) or any(
            a.children and b.children and self._referents.modifiers.tell_apart(a, b)
            for a, b in pairs
        )

    def _differ_twice(self, found: Comparison) -> bool:
        """Two accounts of one event may differ in one place. In two, they are two events."""
        nouns = [e for e in found.shared if not (e.first.is_clause or e.second.is_clause)]
        alike = [(a, b) for _, a, b, match in nouns if match is Match.SAME]
        if not (found.contrasts or found.other_values or found.are_opposites):
            return any(self._are_singled_out(*each) for each in alike)
        if not all(self._are_synonyms(a, b) for a, b in alike if _are_nouns(a, b)):
            return True
        if found.other_values and self._differ_beside_values(found):
            return True
        if found.contrasts and any(map(_differ_in_words, alike)):
            return True
        return any(self._referents.modifiers.may_tell_apart(a, b) for _, a, b, _ in nouns)

    def _differ_beside_values(self, found: Comparison) -> bool:
        ours, theirs = _own_markers(found)
        is_phased = all(found.details) and (ours | theirs) & self._language.opposed_markers
        return bool(found.compatible or ours & theirs or is_phased)

    def _are_synonyms(self, first: Phrase, second: Phrase) -> bool:
        return self._lexicon.are_synonyms(first.key, second.key, "NOUN")

    def _are_singled_out(self, first: Phrase, second: Phrase) -> bool:
        if first.key != second.key or is_name(first) or is_introduced(first, second):
            return False
        ours, theirs = _numbers(first), _numbers(second)
        have_own_figures = ours - theirs and theirs - ours
        return bool(have_own_figures) or self._referents.modifiers.are_both_given(first, second)

    def _can_be_one(self, found: Comparison) -> bool:
        """Whether one clause can hold the rivals in the one role that differs, or just one."""
        role = found.contrasts[0].role
        if role == "place" and self._happens_once(found):
            return True
        rivals = _sides(found.contrasts)
        if role == "time" or any(map(is_pronoun, rivals)) or found.compatible:
            return False
        if any(map(self._is_one_of_choices, rivals)):
            return False
        if any(_numbers(each.first) != _numbers(each.second) for each in found.shared):
            return False
        # A dose or deadline that only one gives belongs to its own drug or payment.
        details = [
            each
            for side in found.details
            for each in side
            if Feature.DISCOURSE not in each.features and each.role != "conj"
        ]
        if role == "nsubj" and found.first.fillers("ccomp"):
            return self._say_the_same(found)
        if role == "nsubj":
            return not details and _fits_any_subject(found.first)
        is_named = all(each.upos == "PROPN" for each in rivals)
        has_both = all(any(each in details for each in side) for side in found.details)
        return not details or not (is_named or has_both or {d.role for d in details} - {*SETTING})

    def _is_one_of_choices(self, phrase: Phrase) -> bool:
        links = (token.lemma.casefold() for token in phrase.helpers("cc"))
        return not self._language.disjunctions.isdisjoint(links)

    def _say_the_same(self, found: Comparison) -> bool:
        """Whether two speakers agree, so that one claim can be put down to both."""
        said = next((each for each in found.shared if each.role == "ccomp"), None)
        inner = said and self._events.compare(said.first, said.second)
        return bool(inner and not inner.other_values and not self(inner, is_nested=True).doubts)

    def _happens_once(self, found: Comparison) -> bool:
        keys = {found.first.key, found.second.key}
        is_listed = not keys.isdisjoint(self._language.once_only_verbs)
        return is_listed or any(map(self._lexicon.is_once_only, keys))

    def _on_details(self, found: Comparison) -> Iterator[Disagreement]:
        for role, first, second, _ in found.other_values:
            if not (first.is_clause or second.is_clause):
                yield self._on_value("time" if role == "time" else "number", found, first, second)
        if self._happens_once(found):
            for role, first, second, _ in found.contrasts:
                if role == "place":
                    yield Disagreement("place", found.first, (first, second))

    def _on_value(
        self, kind: ConflictKind, found: Comparison, first: Phrase, second: Phrase
    ) -> Disagreement:
        counts = list(product(first.fillers("nummod"), second.fillers("nummod")))
        if counts and not values_differ(first, second, self._language):
            return Disagreement(kind, first, counts[0])
        return Disagreement(kind, found.first, (first, second))

    def _on_the_claim(self, found: Comparison, doubts: set[Doubt]) -> Iterator[Disagreement]:
        """They contradict each other if they differ in nothing but polarity or modality."""
        clauses = first, second = found.first, found.second
        if doubts - {Doubt.NEGATION, Doubt.MODALITY, Doubt.SPEAKER}:
            return
        details = (
            [each for each in side if not qualification(each, self._language)]
            for side in found.details
        )
        if found.contrasts or found.other_values or found.compatible or all(details):
            return
        scopes = [scope_of(each, self._language) for each in clauses]
        ours, theirs = [stance_of(each, self._language) for each in clauses]
        is_later = self._are_two_times(found) and ours.modals == theirs.modals
        # "Bought a car" and "sold the car" follow each other.
        is_later |= found.are_opposites and any(is_introduced(a, b) for _, a, b, _ in found.shared)
        is_defining = any(each.role.startswith("acl") and not each.is_set_off for each in clauses)
        if any(scope - REPORTED for scope in scopes) or is_later or is_defining:
            return
        # "Did not win the final" denies less than "won" claims.
        limits = [_restricts(first, second), _restricts(second, first)]
        if all(limits) or (ours.negated and limits[0]) or (theirs.negated and limits[1]):
            return
        is_one_word = found.are_opposites or found.chance >= LIKELY
        if first.is_finite != second.is_finite or not is_one_word:
            return
        if found.are_opposites != (ours.negated != theirs.negated):
            if not modals_differ(first, second, self._language):
                yield Disagreement("polarity", first, (first, second))
        elif modals_differ(first, second, self._language) and scopes[0] == scopes[1]:
            is_timeless = not any(map(_is_done, clauses))
            if is_timeless and ours.modals ^ theirs.modals <= self._language.futures:
                return  # "Bees will roll balls" tells of a habit, as "bees roll balls" does.
            yield Disagreement("modality", first, (first, second))


def _sides(pairs: list[Fillers]) -> list[Phrase]:
    return [side for each in pairs for side in (each.first, each.second)]


def _are_dated(found: Comparison) -> bool:
    """Whether each has a date of its own, however deep: "on each of the next four days"."""
    sides = ((each for part in side for each in part.subtree()) for side in found.details)
    return all(any(each.entity == "DATE" for each in side) for side in sides)


def _is_done(clause: Phrase) -> bool:
    return is_past(clause) or any(t.features.get("Aspect") == "Perf" for t in clause.function_words)


def _ranks(noun: Phrase) -> set[str]:
    tokens = (token for each in (noun, *noun.fillers("amod:rank")) for token in each.core)
    return {token.lemma for token in tokens if token.upos == "ADJ" and token.form[0].isdigit()}


def _by_side(pairs: list[Fillers]) -> tuple[list[Phrase], list[Phrase]]:
    return [each.first for each in pairs], [each.second for each in pairs]


def _are_nouns(*phrases: Phrase) -> bool:
    return all(each.upos == "NOUN" and not each.fillers("nummod") for each in phrases)


def _own_markers(found: Comparison) -> Iterator[set[str]]:
    """For each clause, the prepositions of what only its predicate says, at any depth."""
    values = _sides(found.other_values)
    for clause, other in permutations((found.first, found.second)):
        said = (each for part in clause.children if part.role != "nsubj" for each in part.subtree())
        own = (each for each in said if each.content - other.content)
        yield {each.marker for each in own if each not in values} - {""}


def _name_two(found: Comparison) -> bool:
    """Whether their own details have unlike names after one preposition, wherever those hang."""
    ours, theirs = (
        [each for detail in side for each in detail.subtree() if is_name(each) and each.marker]
        for side in found.details
    )
    return any(
        (a.role.partition(":")[2], a.entity) == (b.marker, b.entity)
        and a.concepts.isdisjoint(b.concepts)
        for a, b in product(ours, theirs)
    )


def _give_two_amounts(found: Comparison) -> bool:
    """Whether unlike verbs each have a sum or share of their own: "fell 19%", "closed down 6%"."""
    ours, theirs = (
        {each.entity for detail in side for each in detail.subtree()} & _AMOUNTS
        for side in found.details
    )
    return found.first.key != found.second.key and not ours.isdisjoint(theirs)


def _differ_in_words(pair: tuple[Phrase, Phrase]) -> bool:
    first, second = pair
    if is_name(first) or is_name(second) or is_pronoun(first) or is_pronoun(second):
        return False
    is_other_subject = first.role == "nsubj" and first.key != second.key
    return is_other_subject or bool(
        first.content - second.content and second.content - first.content
    )


def _numbers(phrase: Phrase) -> set[str]:
    return {concept for concept in phrase.content if concept[0].isdigit()}


def _restricts(clause: Phrase, other: Phrase) -> bool:
    """Whether it says of its event anything that the other does not."""
    parts = (each for each in clause.children if each.role not in {"conj", "parataxis", "nsubj"})
    hedges = {word for reason, word in clause.bonds if reason == Reason.MODALITY}
    return any(each.content - other.content for each in parts if each.word.index not in hedges)


def _fits_any_subject(clause: Phrase) -> bool:
    """Whether "A and B" can take the place of its subject: not in "A is a chemist"."""
    refers_to_subject = any(
        child.role == "conj"
        or child.features.get(Feature.DETERMINER) == Determiner.POSSESSIVE
        or {"Reflex", "Gender"} <= child.word.features.keys()
        for child in clause.children
    )
    return not (clause.upos == "NOUN" or refers_to_subject or clause.helpers("expl"))
