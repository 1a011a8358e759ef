"""What a source commits to: a clause's polarity and modality, and what it is embedded under."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from graphfuse.analysis.grammar import (
    finite_verb,
    is_finite,
    is_name,
    is_passive,
    is_time,
)
from graphfuse.analysis.names import Reason, Scope
from graphfuse.analysis.tree import Phrase, position
from graphfuse.languages import Language
from graphfuse.languages.classes import WordClass

#: Scopes of a statement that someone is said to have made, with no doubt cast on it: after the
#: reporting clause ("police said that X"), or with that clause as a tag ("X, police said").
REPORTED = frozenset({Scope.REPORT, Scope.TAG})
_ADVERBIALS = frozenset({"advcl", "advmod", "obl"})
_LONGEST_MARKER = 4


class Stance(NamedTuple):
    negated: bool
    modals: frozenset[str]


ASSERTED = Stance(negated=False, modals=frozenset())


def stance_of(phrase: Phrase, language: Language) -> Stance:
    bearers = [phrase, *phrase.dependents("nsubj", "obj", "advmod")]
    modals = {token.lemma.casefold() for token in phrase.helpers("aux")} & language.modals
    modals |= {
        adverb.lemma.casefold()
        for adverb in phrase.dependents("advmod")
        if WordClass.DOUBT in language.classes(adverb.lemma, "ADV")
    }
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
    markers = _markers(phrase, language)
    if phrase.main_relation != "conj" and _is_condition(phrase, markers, language):
        return Reason.CONDITION
    if markers & language.attribution_markers or _is_source(phrase, language) or is_tag(phrase):
        return Reason.ATTRIBUTION
    return Reason.MODALITY if _is_hedge(phrase, language) else None


def is_tag(phrase: Phrase) -> bool:
    """Whether it is an inserted clause whose object is the rest: "He, police said, was drunk"."""
    is_inserted = phrase.relation == "parataxis" and phrase.upos == "VERB"
    is_bare = not phrase.dependents("ccomp", "xcomp", "obj", "conj") and not is_passive(phrase)
    is_apart = any(mark.form in ";；:：.。" for mark in phrase.marks)
    return is_inserted and is_bare and not is_apart and bool(phrase.dependents("nsubj"))


def is_hearsay(source: Phrase, language: Language) -> bool:
    """Whether an attribution casts doubt, as all do but those known to be plain reports."""
    if is_tag(source):
        return not (_reports(source, language) or _addresses_reader(source, language))
    classes = language.classes(source.word.lemma, source.upos)
    return not classes.isdisjoint({WordClass.HEARSAY, WordClass.HEDGE})


def embedding(phrase: Phrase, language: Language) -> Scope | None:
    """Why a clause is not asserted even if its head is."""
    head, relation = phrase.head, phrase.main_relation
    if not head or not phrase.is_clause or phrase.relation == "acl:relcl":
        return None
    if qualification(phrase, language) == Reason.CONDITION:
        return Scope.CONDITION
    if relation == "ccomp":
        is_own = _addresses_reader(head, language)
        return None if is_own else _kind_of_report(phrase, head, language)
    if relation == "xcomp" and head.lemma.casefold() in language.courtesies:
        return None if _addresses_reader(phrase, language) else Scope.EMBEDDING
    if relation in {"conj", "parataxis"}:
        if phrase.marker in language.disjunctions or not is_finite(phrase):
            return Scope.EMBEDDING
        if relation == "conj" and _is_under_stance(phrase, head, language):
            return Scope.EMBEDDING
        limits = {qualification(child, language) for child in head.children if child is not phrase}
        if Reason.CONDITION in limits:
            return Scope.CONDITION
        return Scope.REPORT if Reason.ATTRIBUTION in limits else None
    is_plain = stance_of(head, language) == ASSERTED
    if relation == "advcl" and phrase.marker in language.factive_markers and is_plain:
        return None
    return Scope.EMBEDDING


def is_announced(clause: Phrase, language: Language) -> bool:
    """Whether its only scope is that of a verb which makes a fact known, and does not claim it."""
    verb = clause.head
    is_plain = verb is not None and not verb.scope and clause.scope == {Scope.REPORT}
    return is_plain and verb is not None and verb.lemma.casefold() in language.announcing_verbs


def _kind_of_report(clause: Phrase, verb: Phrase, language: Language) -> Scope:
    if not _reports(verb, language):
        return Scope.ATTRIBUTION
    return Scope.TAG if clause.word.index < verb.word.index else Scope.REPORT


def _reports(verb: Phrase, language: Language) -> bool:
    """Any verb that is not listed may doubt, deny or only imagine its complement."""
    lemma = verb.lemma.casefold()
    particles = "".join(token.lemma for token in verb.helpers("compound"))
    is_listed = not language.reporting_verbs.isdisjoint({lemma, particles + lemma})
    return is_listed and stance_of(verb, language) == ASSERTED


def _addresses_reader(verb: Phrase, language: Language) -> bool:
    """Whether the writer vouches for what follows: "We regret to inform you", "Please note"."""
    top = verb.head if verb.main_relation == "xcomp" and verb.head else verb
    subjects = top.dependents("nsubj")
    if _is_filler(verb, language):
        return stance_of(verb, language) == ASSERTED and not is_past(verb)
    is_writer = all(each.word.features.get("Person") == "1" for each in subjects)
    is_now = top.head is None and not (subjects and is_past(top))
    is_plain = stance_of(top, language) == stance_of(verb, language) == ASSERTED
    return verb.lemma.casefold() in language.informing_verbs and is_writer and is_now and is_plain


def _is_filler(clause: Phrase, language: Language) -> bool:
    wordings = (f"{each.lemma} {clause.lemma}".casefold() for each in clause.dependents("nsubj"))
    return not language.fillers.isdisjoint(wordings)


def _is_under_stance(clause: Phrase, head: Phrase, language: Language) -> bool:
    """Whether a second predicate shares a hedge or modal: "allegedly stole it and fled"."""
    if clause.dependents("nsubj") or clause.helpers("aux"):
        return False
    adverbs = (each for each in head.dependents("advmod") if each.word.index < head.word.index)
    is_hedged = any(WordClass.HEDGE in language.classes(a.lemma, a.upos) for a in adverbs)
    stance = stance_of(head, language)
    is_qualified = stance.modals or (stance.negated and not clause.marks)
    return is_hedged or (language.has_serial_verbs and bool(is_qualified))


def _markers(phrase: Phrase, language: Language) -> set[str]:
    """What may link it to its head. Parsers make all manner of trees of "so long as"."""
    found = {phrase.marker, *(token.lemma.casefold() for token in phrase.helpers("mark"))}
    if phrase.main_relation == "obl" and not phrase.helpers("nmod"):  # Not "in her case".
        found.add(f"{phrase.marker} {phrase.word.lemma.casefold()}")
    if phrase.main_relation in _ADVERBIALS:
        found.update(_openings(phrase, language))
    return found


def _openings(phrase: Phrase, language: Language) -> Iterator[str]:
    """Its first word, its first two, and so on."""
    near = [phrase, *phrase.children, *(c for child in phrase.children for c in child.children)]
    tokens = [token for each in near for token in each.core + each.function_words]
    first = nsmallest(_LONGEST_MARKER, tokens, key=position)
    words = [token.form.casefold() for token in first]
    # A lone adverb is no marker, nor is the first word of one: "once", "once again", "once a day".
    is_adverb = phrase.upos == "ADV" and all(each.upos == "ADV" for each in near)
    is_adverb |= phrase.relation == "obl:unmarked" and first[0].upos == "ADV"
    for count in range(1 + is_adverb, len(words) + 1):
        yield language.one_script((" " * language.spaced).join(words[:count]))


def _is_condition(phrase: Phrase, markers: set[str], language: Language) -> bool:
    head, relation = phrase.head, phrase.main_relation
    # "If I'm honest" is one, and "if you know" is not.
    is_idle = phrase.upos == "ADJ" and _is_filler(phrase, language)
    if markers & language.concession_markers or is_idle:
        return False
    if markers & language.condition_markers:
        return not (relation == "obl" and is_time(phrase, language))  # "until Friday"
    if relation not in _ADVERBIALS or not head:
        return False
    if relation == "advcl" and markers & language.occasion_markers:
        is_tenseless = finite_verb(head.core + head.function_words) is None
        if is_tenseless and language.has_serial_verbs:
            return bool(stance_of(head, language).modals)
        is_elliptic = is_tenseless and head.main_relation == "conj"  # "were hit and nine hurt"
        return not is_past(head.head if is_elliptic and head.head else head)
    is_completed = bool(phrase.dependents("obl", "nmod", "acl", "ccomp"))
    if is_completed and WordClass.CONDITION in language.classes(phrase.lemma, phrase.upos):
        return True
    return relation == "advcl" and _opens_with_verb(phrase, language)


def _is_source(phrase: Phrase, language: Language) -> bool:
    if phrase.lemma.casefold() in language.attribution_markers:
        return True
    if phrase.word.index == 0 and any(mark.form in {":", "："} for mark in phrase.marks):
        return WordClass.HEARSAY in language.classes(phrase.word.lemma, "NOUN")  # "Myth: ..."
    if phrase.marker not in language.source_markers:
        return False
    classes = language.classes(phrase.word.lemma, phrase.upos)
    return not classes.isdisjoint({WordClass.SOURCE, WordClass.HEARSAY})


def _is_hedge(phrase: Phrase, language: Language) -> bool:
    """Whether it is known as a hedge, or is an adverb or adjective of which nothing is known."""
    relation = phrase.main_relation
    if relation in _ADVERBIALS and len(phrase.children) < 2:
        idiom = max(_openings(phrase, language), key=len, default="")
        if WordClass.HEDGE in language.classes(idiom, "ADV"):
            return True  # "in theory", "all but"
    is_before = phrase.head is not None and phrase.word.index < phrase.head.word.index
    is_attributive = relation in {"amod", "compound", "nmod"} and is_before and not phrase.marker
    if relation != "advmod" and not is_attributive:
        return False
    is_named = phrase.entity and (phrase.word.upos != "ADV" or phrase.entity in {"DATE", "TIME"})
    if is_name(phrase) or is_named or is_negated(phrase, language):
        return False
    found = language.classes(phrase.lemma, phrase.upos).union(
        *(language.classes(token.lemma, token.upos) for token in phrase.core),
        *(language.classes(token.form, "ADJ") for token in phrase.core),
    )
    if WordClass.HEDGE in found:
        return True
    is_unknown = not found and len(phrase.core) == 1 and phrase.lemma.isalpha()
    # A particle shows a plain description (火辣辣地), and "daran" only points.
    if phrase.helpers("mark", "case") or "PronType" in phrase.word.features:
        return False
    if relation == "advmod":
        return is_unknown and phrase.upos in {"ADV", "ADJ", "VERB"}
    is_common = not phrase.word.form[0].isupper() or phrase.word.index == 0
    return is_unknown and is_common and phrase.upos == "ADJ" and language.has_word_classes


def _opens_with_verb(clause: Phrase, language: Language) -> bool:
    """A condition with no conjunction: "Had he known, ...", "Regnet es, ..."."""
    subjects = clause.dependents("nsubj")
    first = min(clause.core + clause.function_words, key=lambda token: token.index)
    is_inverted = (subjects and first.index < subjects[0].word.index) or (
        first.index == 0 and first.lemma.casefold() in language.modals
    )
    return bool(is_inverted) and first.features.get("VerbForm") == "Fin" and not clause.marker
