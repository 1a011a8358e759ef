"""Pick, of the mentions that a word could take up, the one that a reader would think of."""

from collections.abc import Callable, Mapping, Sequence

from graphfuse.alignment.roles import is_mention, names_of
from graphfuse.analysis.clause_shapes import lone_subject, main_statement
from graphfuse.analysis.grammar import PLACES
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase, Source
from graphfuse.languages import Language

#: For each phrase, all the mentions of its referent so far.
Groups = Mapping[Phrase, list[Phrase]]


def most_salient(
    earlier: Sequence[Source], fits: Callable[[Phrase], bool], groups: Groups, language: Language
) -> Phrase | None:
    """It is in the nearest input that has any which fits. None if that input leaves a doubt."""
    for source in reversed(earlier):
        fitting = [
            each
            for each in filter(_is_in_view, source)
            if any(fits(name) for member in groups[each] for name in names_of(member))
        ]
        if not fitting:
            continue
        clause = main_statement(source[0])
        if (subject := lone_subject(clause)) and subject in fitting:
            others = (each for each in fitting if each is not subject)
            return None if any(_rivals(subject, e, groups, language) for e in others) else subject
        top = fitting[0]
        is_measure = top.marker and top.fillers("nummod")  # "By two lengths".
        is_alone = set(fitting) <= set(top.subtree())
        return top if is_alone and top.head is clause and not is_measure else None
    return None


def _is_in_view(phrase: Phrase) -> bool:
    is_setting = phrase.role == "place" or (phrase.marker and phrase.entity in PLACES)
    return is_mention(phrase) and phrase.role != "appos" and not is_setting


def _rivals(subject: Phrase, other: Phrase, groups: Groups, language: Language) -> bool:
    """Against the subject, only someone else, a new object or the earlier topic stands out."""
    # What is true of the motor that a drill has is as good as true of the drill.
    is_part = other.head and other.head.key in language.having_verbs
    is_indefinite = other.features.get(Feature.DETERMINER) == Determiner.INDEFINITE
    is_new = other.role == "obj" and is_indefinite and not is_part
    is_other_body = other.entity == subject.entity == "ORG" and not other.marker
    was_topic, is_topic = (_was_subject(each, groups) for each in (other, subject))
    return is_new or is_other_body or other.entity == "PERSON" or (was_topic and not is_topic)


def _was_subject(noun: Phrase, groups: Groups) -> bool:
    return any(each.role == "nsubj" and each.sentence < noun.sentence for each in groups[noun])
