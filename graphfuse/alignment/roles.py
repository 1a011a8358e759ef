"""Who does what in a clause, whatever its voice, and wherever the words for them stand."""

from collections import defaultdict
from collections.abc import Container

from graphfuse.alignment.noun_phrases import is_bare
from graphfuse.analysis.grammar import is_name, is_relative
from graphfuse.analysis.names import Feature, Reason, Scope
from graphfuse.analysis.scope import ASSERTED, REPORTED, is_past, qualification, stance_of
from graphfuse.analysis.tree import NOMINAL, Phrase
from graphfuse.languages import Language

Arguments = dict[str, list[Phrase]]
_DUTY, _FUTURE = "duty", "future"


def is_nominal(phrase: Phrase) -> bool:
    return phrase.upos in NOMINAL and not phrase.is_clause


def is_mention(phrase: Phrase) -> bool:
    """Whether it is a noun phrase, and not part of another's name, a date or a measure."""
    return is_nominal(phrase) and phrase.role not in {"compound", "nummod", "time", "obl:unmarked"}


def is_predicate(phrase: Phrase) -> bool:
    """Whether it is a clause, and not a participle that stands as an adjective."""
    return phrase.is_clause and phrase.main_relation not in {"amod", "compound"}


def is_passive(clause: Phrase) -> bool:
    """Whether it is in the passive voice, as a past participle with no auxiliary is too."""
    if clause.features.get(Feature.VOICE) == "Pass":
        return True
    own = clause.word.features
    is_participle = own.get("VerbForm") == "Part" and own.get("Tense") != "Pres"
    is_modifier = clause.main_relation in {"acl", "advcl", "amod"} and not clause.helpers("aux")
    return is_participle and is_modifier and not clause.fillers("obj")


def deep_role(phrase: Phrase) -> str:
    """Its role as an active clause would have it."""
    if phrase.role == "agent":
        return "nsubj"
    if phrase.head and is_passive(phrase.head) and phrase.role == "nsubj":
        return "iobj" if phrase.head.fillers("obj") else "obj"
    return phrase.role


def arguments(clause: Phrase) -> Arguments:
    """A clause's dependents by deep role, with the subject that it leaves unsaid."""
    found: Arguments = defaultdict(list)
    for child in clause.children:
        found[deep_role(child)].append(referent(child))
    if not clause.fillers("nsubj") and (subject := understood_subject(clause)):
        found["obj" if is_passive(clause) else "nsubj"].append(subject)
    return dict(found)


def understood_subject(clause: Phrase) -> Phrase | None:
    """The subject of "and left", "citing inflation", "wants to go" or "a bus carrying 42"."""
    while not clause.fillers("nsubj") and clause.head:
        if clause.main_relation == "acl":
            return None if clause.relation == "acl:relcl" or clause.marker else clause.head
        if clause.main_relation not in {"conj", "advcl", "xcomp"}:
            return None
        if clause.role == "xcomp" and (objects := clause.head.fillers("obj")):
            return objects[0]
        clause = clause.head
    return next(map(referent, clause.fillers("nsubj")), None)


def referent(phrase: Phrase) -> Phrase:
    """The noun that a relative pronoun stands for; any other word stands for itself."""
    clause = phrase.head
    if not clause or not clause.role.startswith("acl") or not is_relative(phrase.word):
        return phrase
    return clause.head if clause.head and not clause.head.is_clause else phrase


def names_of(noun: Phrase) -> list[Phrase]:
    """It, and what else its input calls it: "the author, Marta Lindqvist"."""
    others = [each for each in noun.dependents("appos") if is_nominal(each)]
    if noun.entity == "PERSON" and is_name(noun):
        others += [each for each in noun.dependents("compound") if each.upos == "NOUN"]
    return [noun, *others, *filter(None, [measured_by(noun)])]


def measured_by(noun: Phrase) -> Phrase | None:
    """The last noun of "thousands of teachers", "two tonnes of gold" or "nine bags of rice"."""
    is_round = noun.entity == "CARDINAL" and not noun.word.form[0].isdigit()
    if not (is_round or noun.entity == "QUANTITY" or noun.fillers("nummod")):
        return None
    nouns = (each for each in noun.dependents("nmod") if each.upos == "NOUN")
    return next(filter(_is_bare_genitive, nouns), None)


def _is_bare_genitive(noun: Phrase) -> bool:
    return is_bare(noun) and noun.marker in {"", "of", "von"}


def are_related_otherwise(first: Phrase, second: Phrase, language: Language) -> bool:
    """ "Within the city" and "outside the city"; "of", "in" and "at" fit most relations."""
    vague = language.locating_markers | language.name_markers | {""}
    return len({first.marker, second.marker} - vague) == 2


def bearer_of(noun: Phrase) -> Phrase:
    """The noun of which it is one of the names, or itself."""
    head = noun.head
    return head if head and is_nominal(head) and noun in names_of(head) and is_name(noun) else noun


def scope_of(phrase: Phrase, language: Language) -> frozenset[Scope]:
    """Its scope, in which "citing inflation" and "a bus carrying 42" count as asserted."""
    if Scope.EMBEDDING not in phrase.scope:
        return phrase.scope
    for each in (phrase, *phrase.ancestors()):
        if each.head and each.is_clause and not _follows_from_head(each, language):
            return phrase.scope
    return phrase.scope - {Scope.EMBEDDING}


def _follows_from_head(clause: Phrase, language: Language) -> bool:
    assert clause.head
    if clause.relation == "acl:relcl" or clause.role == "ccomp":
        return True
    if _is_infinitive_of(clause, language.implicatives | language.deciding_verbs):
        return stance_of(clause.head, language) == ASSERTED
    if clause.key in language.result_verbs and _is_infinitive_of(clause, {clause.head.key}):
        is_purpose = clause.relation == "advcl" and is_past(clause.head)
        return is_purpose and stance_of(clause.head, language) == ASSERTED
    is_dated = any(each.key in language.occasion_markers for each in clause.dependents("advmod"))
    is_presumed = is_dated or clause.marker in language.factive_markers
    if clause.main_relation == "advcl" and is_presumed and is_past(clause) and is_past(clause.head):
        return not stance_of(clause.head, language).modals  # "Nobody was hurt when it fell".
    if stance_of(clause.head, language) != ASSERTED:
        return False
    if clause.role == "conj":
        return clause.marker not in language.disjunctions
    is_plain = not clause.marker or clause.marker in language.factive_markers
    if clause.main_relation == "advcl" and not (clause.children or is_past(clause.head)):
        return False  # "Folded, it fits in a bag".
    return clause.main_relation in {"advcl", "acl"} and is_plain and not _is_infinitive(clause)


def _is_infinitive(clause: Phrase) -> bool:
    return clause.word.features.get("VerbForm") == "Inf" and not clause.is_finite


def _is_infinitive_of(clause: Phrase, verbs: Container[str]) -> bool:
    is_complement = _is_infinitive(clause) and clause.relation in {"xcomp", "advcl"}
    return is_complement and clause.head is not None and clause.head.key in verbs


def modals_differ(first: Phrase, second: Phrase, language: Language) -> bool:
    """ "Will close", "is closing" and a reported "would close" are one claim."""
    ours, theirs = (_modals(each, language) for each in (first, second))
    if ours ^ theirs != {_FUTURE}:
        return ours != theirs
    future, plain = (first, second) if _FUTURE in ours else (second, first)
    if _is_infinitive_of(future, language.implicatives):
        return False  # What is voted for is done at once, or will be.
    planned, told = ([each.content for each in c.fillers("time")] for c in (future, plain))
    is_scheduled = bool(told) and told == planned  # "Opens in June".
    return is_past(plain) or not (is_scheduled or language.can_mean_future(plain.word))


def _modals(clause: Phrase, language: Language) -> set[str]:
    if _is_infinitive_of(clause, language.deciding_verbs):
        return {_FUTURE}
    futures = language.futures | (language.conditionals if clause.scope & REPORTED else set())
    meanings = dict.fromkeys(language.obligations, _DUTY) | dict.fromkeys(futures, _FUTURE)
    return {meanings.get(each, each) for each in stance_of(clause, language).modals}


def speakers_of(clause: Phrase, language: Language) -> list[Phrase]:
    """Those on whose word its input gives it, the nearest first."""
    found = []
    for each in (clause, *clause.ancestors()):
        tags = (c for c in each.children if qualification(c, language) == Reason.ATTRIBUTION)
        found += [next(iter(tag.fillers("nsubj")), tag) for tag in tags]
        if each.role == "ccomp" and each.head and not REPORTED.isdisjoint(each.scope):
            found.append(understood_subject(each.head) or each.head)
    return found
