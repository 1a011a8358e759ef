"""Find where one sentence's subject is mentioned in another."""

from graphfuse.alignment.words import WordMatcher, is_nominal
from graphfuse.analysis.clause_shapes import can_be_relative, can_share_subject, lone_subject
from graphfuse.analysis.grammar import PLACES, is_name, is_pronoun
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase, Source

_KNOWN = frozenset({Determiner.DEFINITE, Determiner.POSSESSIVE, Determiner.POSSESSOR})


def shared_subject(
    first: Source, second: Source, words: WordMatcher
) -> tuple[Phrase, Phrase] | None:
    """Two mentions of one referent, one from each sentence, at which the two can be joined.

    A node has one head, so two mentions are merged only if a join can do without one of them,
    and a join can spare only one.
    """
    return _other_mention(second, first, words) or _other_mention(first, second, words)


def _other_mention(
    source: Source, other: Source, words: WordMatcher
) -> tuple[Phrase, Phrase] | None:
    subject, language = lone_subject(source[0]), words.language
    if not subject or not is_nominal(subject):
        return None
    nouns = [each for each in other if is_nominal(each)]
    other_subject = lone_subject(other[0])
    mentions = [noun for noun in nouns if _corefer(subject, noun, words)]
    if not mentions and is_pronoun(subject):
        antecedents = [
            noun
            for noun in nouns
            if noun.entity not in PLACES and words.may_refer_to(subject, noun)
        ]
        follows = subject.sentence > other[0].sentence
        mentions = antecedents if antecedents == [other_subject] and follows else []
    if other_subject in mentions:
        shares = can_share_subject(source[0], language) and can_share_subject(other[0], language)
        return (subject, other_subject) if shares and other_subject else None
    if len(mentions) == 1 and can_be_relative(source[0], mentions[0], language):
        return subject, mentions[0]
    return None


def _corefer(first: Phrase, second: Phrase, words: WordMatcher) -> bool:
    if not words.same_phrase(first, second):
        return False
    if is_name(first) and is_name(second):
        return True
    if first.key != second.key or first.features.get("Number") != second.features.get("Number"):
        return False
    if is_pronoun(first):
        is_personal = first.word.features.get("PronType") == "Prs"
        return is_personal and words.language.pronouns.get(first.key) != "thing"
    # "The plane" takes up "a French plane", and "dogs" takes up "dogs"; "a man" takes up nothing.
    brief, full = sorted(
        (first, second), key=lambda each: (len(_description(each)), -each.sentence)
    )
    determiners = brief.features[Feature.DETERMINER], full.features[Feature.DETERMINER]
    if determiners[0] in _KNOWN:
        return _description(brief) <= full.content
    is_counted = any(
        child.role == "nummod" or child.key in words.language.quantifiers
        for child in brief.children
    )
    is_generic = determiners == (Determiner.NONE, Determiner.NONE) and not is_counted
    return is_generic and _description(brief) == _description(full)


def _description(noun: Phrase) -> frozenset[str]:
    """The concepts of the modifiers that say which one is meant."""
    return frozenset().union(*(child.content for child in noun.children if not child.marks))
