"""Find the clauses that a speaker only leads up to: "I want to let you know that X"."""

from graphfuse.analysis.grammar import is_pronoun, relative_path, subject_of
from graphfuse.analysis.scope import ASSERTED, is_past, qualification, stance_of
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language


def is_message(clause: Phrase, language: Language) -> bool:
    """Whether the speaker asserts it, and all that stands above it merely presents it."""
    frame = clause.head
    if not frame or clause.main_relation != "ccomp":
        return False
    frames = list(clause.ancestors())
    if any(each.head and each.main_relation != "xcomp" for each in frames):
        return False
    is_qualified = any(qualification(c, language) for each in frames for c in each.children)
    if is_qualified or any(stance_of(each, language) != ASSERTED for each in frames):
        return False
    return _is_cleft(frame, language) or _is_own_telling(frames, language)


def _is_cleft(copula: Phrase, language: Language) -> bool:
    """As in "What happened was X" and "All I'm trying to say is X", but not "What he said"."""
    if copula.head or copula.lemma not in language.copulas:
        return False
    for subject in copula.dependents("csubj", "nsubj"):
        clause = next(iter(subject.dependents("acl")), subject) if is_pronoun(subject) else subject
        verbs = [clause, *clause.dependents("xcomp")]
        if any(stance_of(verb, language) != ASSERTED for verb in verbs):
            return False
        if clause.lemma in language.occurrence_verbs and relative_path(clause):
            return len(clause.children) == 1  # Not "What happened in the dream".
        is_telling = verbs[-1].lemma in language.telling_verbs
        return is_telling and _is_speaker(subject_of(clause)) and not is_past(clause)
    return False


def _is_own_telling(frames: list[Phrase], language: Language) -> bool:
    """As in "We wanted to let you know" and "Please be aware". The frames come innermost first."""
    verb, *above = frames
    if verb.lemma.casefold() not in language.knowing_words:
        return False
    if not above:
        return not verb.dependents("nsubj") and verb.word.index < 3
    is_to_reader = any(_person(each) == "2" for each in above[0].dependents("obj", "nsubj"))
    is_meant = all(each.lemma.casefold() in language.courtesies for each in above[1:])
    subjects = above[-1].dependents("nsubj")
    return is_to_reader and is_meant and all(map(_is_speaker, subjects))


def _is_speaker(subject: Phrase | None) -> bool:
    return subject is not None and _person(subject) == "1"


def _person(phrase: Phrase) -> str | None:
    return phrase.word.features.get("Person")
