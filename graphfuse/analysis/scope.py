"""What a source commits to: a clause's polarity and modality, and what it is embedded under."""

from typing import NamedTuple

from graphfuse.analysis.grammar import finite_verb, is_finite
from graphfuse.analysis.names import Reason, Scope
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language

#: Scopes of a statement that someone is said to have made, with no doubt cast on it: after the
#: reporting clause ("police said that X"), or with that clause as a tag ("X, police said").
REPORTED = frozenset({Scope.REPORT, Scope.TAG})


class Stance(NamedTuple):
    negated: bool
    modals: frozenset[str]


ASSERTED = Stance(negated=False, modals=frozenset())


def stance_of(phrase: Phrase, language: Language) -> Stance:
    bearers = [phrase, *phrase.dependents("nsubj", "obj", "advmod")]
    modals = {token.lemma.casefold() for token in phrase.helpers("aux")} & language.modals
    modals |= {each.lemma.casefold() for each in phrase.dependents("advmod")} & language.doubts
    verb = finite_verb(phrase.core + phrase.function_words)
    if verb and verb.features.get("Mood") in {"Sub", "Cnd"} and not phrase.head:
        modals.add("subjunctive")
    return Stance(any(is_negated(bearer, language) for bearer in bearers), frozenset(modals))


def is_past(clause: Phrase) -> bool:
    """Whether it is in a past or perfect tense."""
    verb = finite_verb(clause.core + clause.function_words)
    forms = [token.features for token in (clause.word, *clause.helpers("aux", "cop"))]
    is_perfect = any(token.relation == "aux" for token in clause.function_words) and any(
        form.get("VerbForm") == "Part" and form.get("Tense") != "Pres" for form in forms
    )
    return is_perfect or (verb is not None and verb.features.get("Tense") == "Past")


def is_negated(phrase: Phrase, language: Language) -> bool:
    return any(map(language.is_negation, phrase.core + phrase.function_words))


def qualification(phrase: Phrase, language: Language) -> Reason | None:
    """How a dependent limits what its head claims: as a condition, attribution or hedge."""
    markers = {phrase.marker, *(token.lemma.casefold() for token in phrase.helpers("mark"))}
    relation = phrase.main_relation
    if relation == "obl":
        markers.add(f"{phrase.marker} {phrase.word.lemma.casefold()}")
    if relation != "conj" and markers & language.condition_markers:
        return Reason.CONDITION
    if relation == "advcl" and _opens_with_verb(phrase):
        return Reason.CONDITION
    if markers & language.attribution_markers or _is_tag(phrase, language):
        return Reason.ATTRIBUTION
    if phrase.lemma.casefold() in language.attribution_markers:
        return Reason.ATTRIBUTION
    if relation in {"advmod", "amod"} and (
        phrase.lemma.casefold() in language.hedges or phrase.word.form.casefold() in language.hedges
    ):
        return Reason.MODALITY
    return None


def embedding(phrase: Phrase, language: Language) -> Scope | None:
    """Why a clause is not asserted even if its head is."""
    head, relation = phrase.head, phrase.main_relation
    if not head or not phrase.is_clause or phrase.relation == "acl:relcl":
        return None
    if qualification(phrase, language) == Reason.CONDITION:
        return Scope.CONDITION
    if relation == "ccomp":
        return _kind_of_report(phrase, head, language)
    if relation in {"conj", "parataxis"}:
        if phrase.marker in language.disjunctions or not is_finite(phrase):
            return Scope.EMBEDDING
        limits = {qualification(child, language) for child in head.children if child is not phrase}
        if Reason.CONDITION in limits:
            return Scope.CONDITION
        return Scope.REPORT if Reason.ATTRIBUTION in limits else None
    is_plain = stance_of(head, language) == ASSERTED
    if relation == "advcl" and phrase.marker in language.factive_markers and is_plain:
        return None
    return Scope.EMBEDDING


def _kind_of_report(clause: Phrase, verb: Phrase, language: Language) -> Scope:
    particles = "".join(token.form for token in verb.helpers("compound"))
    reports = not language.reporting_verbs.isdisjoint({verb.lemma, particles + verb.lemma})
    if not reports or stance_of(verb, language) != ASSERTED:
        return Scope.ATTRIBUTION
    return Scope.TAG if clause.word.index < verb.word.index else Scope.REPORT


def _is_tag(phrase: Phrase, language: Language) -> bool:
    """Whether it is an inserted reporting clause: "The driver, police said, was drunk"."""
    reports = phrase.lemma.casefold() in language.reporting_verbs
    return phrase.relation == "parataxis" and reports and not phrase.dependents("ccomp", "obj")


def _opens_with_verb(clause: Phrase) -> bool:
    """A condition with no conjunction: "Had he known, ...", "Regnet es, ..."."""
    subjects = clause.dependents("nsubj")
    first = min(clause.core + clause.function_words, key=lambda token: token.index)
    is_inverted = bool(subjects) and first.index < subjects[0].word.index
    return is_inverted and first.features.get("VerbForm") == "Fin" and not clause.marker
