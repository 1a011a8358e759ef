"""Find the modifier that is the point of its phrase: "a lower risk", "a quarter point"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from graphfuse.analysis.grammar import PLACES, has_determiner, is_counted, is_name, is_time
from graphfuse.analysis.names import Reason
from graphfuse.analysis.tree import Phrase, position
from graphfuse.languages import Language
from graphfuse.languages.classes import WordClass


def points(phrases: Sequence[Phrase], language: Language) -> Iterator[tuple[Reason, Phrase]]:
    """The modifiers without which their heads say nothing, or something else."""
    nouns = Counter(each.core[-1].lemma for each in phrases if _is_argument(each))
    for head in phrases:
        if head.upos == "NOUN" and head.children:
            yield from _of_noun(head, language, is_repeated=nouns[head.core[-1].lemma] > 1)
        elif head.upos == "VERB":
            yield from _of_verb(head, language)


def _of_noun(
    noun: Phrase, language: Language, *, is_repeated: bool
) -> Iterator[tuple[Reason, Phrase]]:
    classes = language.classes(noun.word.lemma, noun.upos)
    modifiers = [each for each in noun.children if _is_attributive(each, noun)]
    is_dated = is_time(noun, language)
    is_measure = is_counted(noun) and (WordClass.UNIT in classes or _is_extent(noun, language))
    for modifier in modifiers:
        if _is_ranked(modifier, language):
            yield Reason.COMPARATIVE, modifier
        is_figure = modifier.word.form[0].isdigit() and len(modifier.core) == 1  # "im 6. Stock"
        is_amount = _is_fraction(modifier, language) or (is_measure and modifier is modifiers[-1])
        if is_amount or (is_figure and not noun.is_clause):
            yield Reason.NUMBER, modifier
        elif modifier.relation == "compound" and is_time(modifier, language) and is_dated:
            yield Reason.NUMBER, modifier  # "Thursday afternoon"
        elif WordClass.SCALE in classes and language.has_articles and _gives_value(modifier, noun):
            yield Reason.ARGUMENT, modifier
    yield from ((Reason.ARGUMENT, each) for each in noun.children if _is_needed(each, language))
    is_contrasted = is_repeated and _is_argument(noun)
    if _is_manner(noun, language):
        yield from ((Reason.ARGUMENT, each) for each in noun.dependents("amod")[-1:])
    if is_contrasted:
        yield from ((Reason.ARGUMENT, each) for each in modifiers if is_name(each))
    if modifiers and (is_contrasted or _says_little(noun, modifiers[-1], language)):
        yield Reason.ARGUMENT, modifiers[-1]


def _is_needed(modifier: Phrase, language: Language) -> bool:
    noun = modifier.head
    assert noun
    if modifier.main_relation == "acl" and _may_be_noun(modifier, noun):
        return True
    is_held = noun.relation == "obj" and noun.head and noun.head.lemma in language.light_verbs
    if is_held and modifier.relation == "acl" and modifier.word.index == noun.word.index + 1:
        return not modifier.function_words  # "keep the doors locked"
    if modifier.relation == "amod" and noun.relation in {"obl:unmarked", "obj"}:
        return modifier.word.index > noun.word.index  # "fell three votes short", "left it open"
    # With no articles, a bare subject stands for its whole kind.
    is_share = not language.has_articles and modifier.lemma in language.quantifiers
    return is_share and noun.main_relation == "nsubj"


def _of_verb(verb: Phrase, language: Language) -> Iterator[tuple[Reason, Phrase]]:
    for child in verb.dependents("obl"):
        is_delay = not child.marker and child.core[-1].form in language.time_adverbs  # "a day late"
        is_delay = is_delay and child.word.index > verb.word.index
        if is_delay or (is_counted(child) and _is_extent(child, language)):
            yield Reason.NUMBER, child
    for adverb in verb.dependents("advmod"):
        is_measured = is_counted(adverb) or any(map(is_counted, adverb.dependents("obl")))
        if is_measured and adverb.word.index > verb.word.index and not adverb.is_set_off:
            yield Reason.NUMBER, adverb  # "opens two hours later"
    for noun, period in pairwise(verb.children):
        if _is_range(period, noun, language):
            yield Reason.COMPARATIVE, period
    if language.moves_verbs:
        # A predicative adjective ends the middle field: "sprach ihn am Montag schuldig".
        middle = verb.dependents("nsubj", "obj", "obl", "advmod")
        if middle and middle[-1].main_relation == "advmod" and middle[-1].upos == "ADJ":
            yield Reason.ARGUMENT, middle[-1]


def _is_range(period: Phrase, noun: Phrase, language: Language) -> bool:
    """Parsers hang on the verb the last phrase of "had its worst result in a decade"."""
    is_next = noun.core[-1].index + 1 in map(position, period.helpers("case"))
    is_best = any(each.word.features.get("Degree") == "Sup" for each in noun.dependents("amod"))
    is_period = is_time(period, language) and not is_name(period)
    return is_next and is_best and is_period and noun.main_relation == "obj"


def _is_argument(noun: Phrase) -> bool:
    return noun.main_relation in {"nsubj", "obj"}


def _is_attributive(modifier: Phrase, noun: Phrase) -> bool:
    is_before = modifier.word.index < noun.word.index and not modifier.leader
    is_close = modifier.relation in {"amod", "compound", "nmod", "acl", "acl:relcl"}
    return is_before and is_close and not (noun.is_clause and modifier.is_set_off)


def _gives_value(modifier: Phrase, noun: Phrase) -> bool:
    """Of "a high risk" something is said, and "the high risk" is only named."""
    is_definite = any(token.features.get("Definite") == "Def" for token in noun.helpers("det"))
    return modifier.relation == "amod" and not is_definite and not modifier.entity


def _says_little(noun: Phrase, modifier: Phrase, language: Language) -> bool:
    """Whether the noun means next to nothing without this modifier, the one that is nearest."""
    if noun.main_relation == "obj" and noun.head and noun.head.lemma in language.having_verbs:
        return True  # Everyone has a history, so that the news is in "a family history".
    classes = language.classes(noun.word.lemma, noun.upos)
    later = [c for c in noun.children if c.word.index > noun.word.index and not c.is_set_off]
    if any(each.entity not in PLACES for each in later):  # "In Delhi" does not say of what.
        return False
    return (
        WordClass.GENERAL in classes
        or (WordClass.SCALE in classes and modifier.relation != "amod")
        or (WordClass.RELATIONAL in classes and language.nouns_come_last)
    )


def _is_fraction(modifier: Phrase, language: Language) -> bool:
    is_rank = modifier.relation == "amod" and modifier.lemma in language.ordinals
    return not is_rank and WordClass.FRACTION in language.classes(modifier.lemma, modifier.upos)


def _is_ranked(modifier: Phrase, language: Language) -> bool:
    """Whether it picks one out by its place: "third", "nearest", "lower", "the other"."""
    graded = (modifier, *modifier.dependents("advmod"))
    is_graded = any(each.word.features.get("Degree") in {"Cmp", "Sup"} for each in graded)
    if modifier.lemma in language.contrasting_words:
        return modifier.head is not None and has_determiner(modifier.head)
    return is_graded or (modifier.relation == "amod" and modifier.lemma in language.ordinals)


def _is_manner(noun: Phrase, language: Language) -> bool:
    """With no article it is there to carry its adjective: "in good health", "at high speed"."""
    is_singular = noun.word.features.get("Number") == "Sing" and not noun.entity
    is_bare = language.has_articles and not (has_determiner(noun) or noun.dependents("nummod"))
    return noun.main_relation == "obl" and bool(noun.marker) and is_singular and is_bare


def _is_extent(noun: Phrase, language: Language) -> bool:
    """Whether it says by how much: "fell 5%", "was delayed by two hours"."""
    if noun.main_relation != "obl" or noun.marker not in language.extent_markers or not noun.head:
        return False
    if noun.relation == "obl:agent":
        return noun.entity in {"DATE", "TIME", "PERCENT", "MONEY", "QUANTITY"}
    follows = noun.word.index > noun.head.word.index or language.moves_verbs
    return follows and bool(noun.marker or not is_time(noun, language))


def _may_be_noun(participle: Phrase, noun: Phrase) -> bool:
    """Parsers read "a tornado warning for Dallas" as a tornado that warns."""
    is_next = participle.word.index == noun.core[-1].index + 1 and not participle.is_set_off
    is_bare = not (participle.function_words or participle.dependents("obj", "ccomp", "xcomp"))
    is_gerund = participle.word.features.get("Tense") == "Pres" or (
        participle.word.features.get("VerbForm") == "Ger"
    )
    is_alone = not participle.children  # "wear and tear excepted"
    may_modify = noun.word.features.get("Number") != "Plur"
    return is_next and is_bare and ((is_gerund and may_modify) or is_alone) and not is_name(noun)
