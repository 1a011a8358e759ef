"""Which ways of joining a sentence's main clause allows."""

from collections.abc import Sequence

from graphfuse.analysis.grammar import (
    finite_verb,
    has_determiner,
    is_finite,
    is_name,
    is_relative,
    year_of,
)
from graphfuse.analysis.names import Feature, Reason, Scope
from graphfuse.analysis.punctuation import closing_marks
from graphfuse.analysis.scope import ASSERTED, is_past, qualification, stance_of
from graphfuse.analysis.tree import Phrase, Tree
from graphfuse.languages import Language


def is_statement(tree: Tree) -> bool:
    """A full stop counts as much as a verb, since parsers take some verbs for nouns."""
    marks = {mark.form for mark in closing_marks(tree.sentence)}
    has_stop = marks & {".", "。"} or tree.sentence.tokens[-1].form.endswith(".")  # "At 4 a.m."
    has_predicate = finite_verb(tree.sentence.tokens) or is_finite(tree.root) or has_stop
    return bool(has_predicate) and marks.isdisjoint("?？")


def lone_subject(clause: Phrase) -> Phrase | None:
    subjects = clause.fillers("nsubj")
    return subjects[0] if len(subjects) == 1 else None


def main_statement(root: Phrase) -> Phrase:
    """The clause itself, or the X of "X, police said"."""
    reported = (each for each in root.fillers("ccomp") if Scope.TAG in each.scope)
    return next(reported, root)


def opening_phrase(clause: Phrase) -> Phrase | None:
    """The dependent with which a clause begins."""
    return next((child for child in clause.children if child.start == clause.start), None)


def is_topic(noun: Phrase) -> bool:
    """Whether it is its sentence's subject, or a bare part of that: the 公司 of 公司总部."""
    path = [noun, *noun.ancestors()][:-1]
    is_part = all(each.main_relation in {"nmod", "nummod", "nsubj"} for each in path)
    return bool(path) and is_part and path[-1].role == "nsubj"


def opens_with_participle(clause: Phrase) -> bool:
    """After "and", the verb of "Built in 1900, it ..." would be read as the last clause's."""
    opener = opening_phrase(clause)
    is_bare = opener and opener.main_relation == "advcl" and opener.word.index == clause.start
    return bool(opener and is_bare and not opener.is_finite)


def can_share_subject(clause: Phrase, language: Language) -> bool:
    """Whether "S does A and does B" can be made with this clause as either half."""
    subject = lone_subject(clause)
    if not subject or not clause.is_finite or not language.predicate_joiner:
        return False
    if language.moves_verbs and not finite_verb(clause.tokens):
        return False
    phrase = clause
    is_quoted = any(mark.index < subject.word.index for mark in phrase.marks)
    # Where the verb moves, an object with an article can follow it as well as precede it.
    objects = (
        each
        for each in phrase.dependents("obj")
        if not (language.moves_verbs and has_determiner(each))
    )
    is_fronted = any(
        child.word.index < subject.word.index
        for child in (*phrase.dependents("ccomp", "parataxis"), *objects)
    )
    is_inverted = any(token.relation == "expl" for token in phrase.function_words)
    has_other_subject = any(
        _has_subject(child) or (child.is_clause and child.relation == "parataxis")
        for child in phrase.dependents("conj", "parataxis")
    )
    is_unusual = is_quoted or is_fronted or is_inverted
    is_crowded = has_other_subject and not language.has_topic_chains
    return not (is_unusual or is_crowded) and not is_relative(subject.word)


def _has_subject(clause: Phrase) -> bool:
    """A bare year before a verb is its date, whatever the parser says."""
    return any(each.upos != "NUM" or each.entity != "DATE" for each in clause.dependents("nsubj"))


def reaches_over(host: Phrase, clause: Phrase, language: Language, *, shares_subject: bool) -> bool:
    """Whether the host has an "if" or an opening "In 1922" that would seem to cover both."""
    # Where a comma joins clauses, only a semicolon ends what was said or supposed.
    if language.has_topic_chains and not shares_subject:
        inner = (each for each in host.subtree()[1:] if each.is_clause)
        if any(each.scope & {Scope.ATTRIBUTION, Scope.REPORT, Scope.CONDITION} for each in inner):
            return True
    conditions = [
        [child for child in each.children if qualification(child, language) == Reason.CONDITION]
        for each in (host, clause)
    ]
    if conditions[0] and not conditions[1]:
        return shares_subject or conditions[0][0].word.index < host.word.index
    # In "would have won and lost", the second verb passes for a participle too.
    is_supposed = stance_of(host, language).modals and host.word.features.get("VerbForm") == "Part"
    if shares_subject and is_supposed and is_past(clause) and not clause.helpers("aux", "cop"):
        return True
    if not shares_subject or _openers(clause):
        return False
    # The day of a story may well cover all of it, and another date ends the reach of any.
    is_dated = bool(clause.fillers("time")) or not year_of(host)
    return any(each.role != "time" or not is_dated for each in _openers(host))


def _openers(clause: Phrase) -> list[Phrase]:
    """The adverbial phrases that stand before a clause's subject."""
    subjects = [subject.word.index for subject in clause.dependents("nsubj")]
    return [
        child
        for child in clause.dependents("obl", "advcl")
        if subjects and child.word.index < min(subjects)
    ]


def can_be_gapped(host: Phrase, clause: Phrase, language: Language) -> bool:
    """Whether the clause can follow the host with no verb: "A on Monday and B on Tuesday"."""
    ours, theirs = (
        [token.form.casefold() for token in each.tokens if token.relation != "punct"]
        for each in (host, clause)
    )
    are_affirmed = not stance_of(host, language).negated
    rests = [[c for c in each.children if c.role != "nsubj"] for each in (host, clause)]
    is_simple = not any(each.fillers(role) for each in (host, clause) for role in ("conj", "ccomp"))
    links = {t.lemma.casefold() for rest in rests for c in rest for t in c.helpers("cc")}
    is_simple = is_simple and links.isdisjoint(language.disjunctions)
    follows_verb = language.moves_verbs or all(c.word.index > clause.word.index for c in rests[1])
    return (
        language.has_gapping
        and clause.upos == "VERB"
        and sorted(ours) == sorted(theirs)
        and are_affirmed
        and is_simple
        and follows_verb
        and all(rests)
    )


def can_be_participle(clause: Phrase, language: Language) -> bool:
    """Whether it can do without its auxiliary: "was born in Ulm" as "born in Ulm"."""
    is_plain = stance_of(clause, language) == ASSERTED and not clause.fillers("conj")
    has_front = any(c.word.index < clause.word.index and c.role != "nsubj" for c in clause.children)
    return (
        language.has_participle_clauses
        and is_plain
        and not has_front
        and len(clause.helpers("aux")) <= 1
        and len(clause.children) > 1
    )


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
    has_clause = any(each.is_clause or each.role == "conj" for each in clause.subtree()[1:])
    is_contracted = not all(token.form.isalpha() for token in clause.helpers("aux", "cop"))
    is_marked = stance_of(clause, language).negated or clause.helpers("cc", "case")
    return not (has_adverb or has_clause or is_contracted or is_marked)


def can_be_relative(clause: Phrase, language: Language) -> bool:
    """Whether a main clause can be made a relative one."""
    if not can_share_subject(clause, language) or clause.helpers("cc"):
        return False
    others = clause.dependents("conj", "parataxis")
    if any(map(_has_subject, others)) or clause.word.index == clause.start:
        return False
    # A verb that moves to the end is written in one word with its particle.
    return not (language.moves_verbs and any(each.helpers("compound") for each in others))


def can_be_apposition(clause: Phrase, language: Language) -> bool:
    """Whether "S is a P" can become "S, a P,"."""
    phrase, subject = clause, lone_subject(clause)
    return (
        language.has_apposition
        and subject is not None
        and (phrase.upos == "NOUN" or (is_name(phrase) and has_determiner(phrase)))
        and not (phrase.helpers("aux", "case") or phrase.entity == "PERCENT")
        and stance_of(phrase, language) == ASSERTED
        and all(
            child.main_relation in {"amod", "compound", "nmod", "acl", "nummod"}
            or (child.main_relation == "conj" and not child.is_clause)
            or (child.marker in language.opposed_markers and child.start > clause.word.index)
            for child in (each for each in clause.children if each is not subject)
        )
    )


def can_host(noun: Phrase) -> bool:
    """Whether a relative clause or apposition can follow the noun."""
    is_enclosed = noun.role == "iobj" or (noun.role == "appos" and bool(noun.marks))
    has_clause = any(phrase.is_finite for phrase in noun.subtree()[1:])
    # In "accused Smith of fraud, who ..." the parser took the phrase for part of the name.
    is_parted = is_name(noun) and any(child.marker for child in noun.children)
    is_continued = any(
        each.word.index == noun.end + 1 and each.upos == "NOUN" and each.role != "time"
        for each in what_follows(noun)
    )
    # A parser may not see that the clause after the verb is the noun's own.
    has_clause |= any(
        each.is_finite and each.is_set_off and not (each.marker or each.fillers("nsubj"))
        for each in what_follows(noun)
    )
    is_unfit = is_enclosed or has_clause or is_parted or is_continued
    return Feature.BARE not in noun.features and not is_unfit


def what_follows(noun: Phrase) -> list[Phrase]:
    """The phrases after it, less its own heads, as a German verb can be."""
    heads = [*noun.ancestors()]
    phrases = heads[-1].subtree() if heads else []
    return [each for each in phrases if each.word.index > noun.end and each not in heads]
