"""Which ways of joining a sentence's main clause allows."""

from collections.abc import Sequence

from graphfuse.analysis.grammar import finite_verb, is_name, is_relative
from graphfuse.analysis.names import Feature
from graphfuse.analysis.scope import ASSERTED, stance_of
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language

# In content words. A longer relative clause loses the thread of the sentence that it interrupts.
_LONGEST_INTERRUPTION = 6


def lone_subject(clause: Phrase) -> Phrase | None:
    subjects = clause.fillers("nsubj")
    return subjects[0] if len(subjects) == 1 else None


def can_share_subject(clause: Phrase, language: Language) -> bool:
    """Whether "S does A and does B" can be made with this clause as either half."""
    subject = lone_subject(clause)
    if not subject or not clause.is_finite or not language.predicate_joiner:
        return False
    phrase = clause
    is_quoted = any(mark.index < subject.word.index for mark in phrase.marks)
    is_fronted = any(
        child.word.index < subject.word.index
        for child in phrase.dependents("ccomp", "parataxis", "obj")
    )
    is_inverted = any(token.relation == "expl" for token in phrase.function_words)
    has_other_subject = any(
        child.dependents("nsubj") or (child.is_clause and child.relation == "parataxis")
        for child in phrase.dependents("conj", "parataxis")
    )
    is_unusual = is_quoted or is_fronted or is_inverted or has_other_subject
    return not is_unusual and not is_relative(subject.word)


def can_share_auxiliaries(clauses: Sequence[Phrase], language: Language) -> bool:
    """Whether "was born in Ulm and was educated in Bern" can do without its second "was"."""
    kinds = {
        (phrase.upos, *((token.form, token.relation) for token in phrase.helpers("aux", "cop")))
        for phrase in clauses
    }
    return (
        language.shares_function_words
        and len(kinds) == 1
        and all(_is_plain(p, language) for p in clauses)
    )


def _is_plain(clause: Phrase, language: Language) -> bool:
    """Whether it has no "not", "very" or inner clause that a bare predicate could fall under."""
    has_adverb = any(each.word.index < clause.word.index for each in clause.dependents("advmod"))
    has_clause = any(each.is_clause for each in clause.subtree()[1:])
    is_contracted = not all(token.form.isalpha() for token in clause.helpers("aux", "cop"))
    is_marked = stance_of(clause, language).negated or clause.helpers("cc", "case")
    return not (has_adverb or has_clause or is_contracted or is_marked)


def can_be_relative(clause: Phrase, noun: Phrase, language: Language) -> bool:
    """Whether the clause can follow this other mention of its subject as "..., which does B"."""
    if not can_share_subject(clause, language) or not can_host(noun):
        return False
    if len(clause.content) > _LONGEST_INTERRUPTION and not _ends_sentence(noun):
        return False
    if not language.relative_pronoun(noun.word, is_person=False):
        return False
    phrase = clause
    # A verb that moves to the end would have to be written in one word with its particle.
    verb = finite_verb(phrase.core)
    is_parted = language.moves_verbs and verb is not None and bool(phrase.helpers("compound"))
    has_more_clauses = language.moves_verbs and bool(phrase.dependents("conj", "parataxis"))
    return not (is_parted or has_more_clauses or phrase.helpers("cc"))


def can_be_apposition(clause: Phrase, language: Language) -> bool:
    """Whether "S is a P" can become "S, a P,"."""
    phrase, subject = clause, lone_subject(clause)
    return (
        language.has_apposition
        and subject is not None
        and phrase.upos == "NOUN"
        and not phrase.helpers("aux", "case")
        and stance_of(phrase, language) == ASSERTED
        and all(
            child.main_relation in {"amod", "compound", "nmod", "acl", "nummod"}
            for child in (each for each in clause.children if each is not subject)
        )
    )


def can_host(noun: Phrase) -> bool:
    """Whether a relative clause or apposition can follow the noun."""
    is_enclosed = noun.role == "iobj" or (noun.role == "appos" and bool(noun.marks))
    has_clause = any(phrase.main_relation == "acl" for phrase in noun.subtree())
    # In "accused Smith of fraud, who ..." the parser took the phrase for part of the name.
    is_parted = is_name(noun) and any(child.marker for child in noun.children)
    return Feature.BARE not in noun.features and not (is_enclosed or has_clause or is_parted)


def _ends_sentence(noun: Phrase) -> bool:
    phrase = noun
    root = [phrase, *phrase.ancestors()][-1]
    ends = (max(each.word.index for each in top.subtree()) for top in (phrase, root))
    return next(ends) == next(ends)
