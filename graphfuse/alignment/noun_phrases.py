"""What a noun phrase shows of its referent by itself."""

from graphfuse.analysis.grammar import is_name
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Token

_KNOWN = frozenset({Determiner.DEFINITE, Determiner.POSSESSIVE, Determiner.POSSESSOR})


def is_person(noun: Phrase, lexicon: Lexicon) -> bool:
    if is_name(noun) and noun.entity:
        return noun.entity in {"PERSON", "NORP"}
    return lexicon.is_person(noun.key) or lexicon.is_person(noun.word.lemma)


def one_number(first: Phrase, second: Phrase) -> bool:
    return len({each.features.get(Feature.NUMBER) for each in (first, second)} - {None}) < 2


def possessive(noun: Phrase) -> Token | None:
    return next((token for token in noun.function_words if token.relation.endswith(":poss")), None)


def is_known(noun: Phrase) -> bool:
    return is_name(noun) or noun.features.get(Feature.DETERMINER) in _KNOWN


def is_given(noun: Phrase) -> bool:
    determiner = noun.features.get(Feature.DETERMINER)
    is_new = determiner == Determiner.INDEFINITE or noun.fillers("nummod")
    return determiner in _KNOWN or not is_new


def is_introduced(first: Phrase, second: Phrase) -> bool:
    """Whether they are as "a bond" and "the $120 million bond"."""
    return not is_given(first) and is_known(second)
