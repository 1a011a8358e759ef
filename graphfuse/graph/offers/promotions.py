"""Edges by which a phrase takes the place of the head that only introduces it."""

from dataclasses import replace

from graphfuse.analysis.clause_shapes import lone_subject
from graphfuse.analysis.grammar import is_name, is_passive, is_pronoun, relative_path
from graphfuse.analysis.names import Determiner, Feature, Reason, Scope
from graphfuse.analysis.scope import ASSERTED, is_announced, stance_of
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers.lifting import lift_with_subject
from graphfuse.graph.schema import Variant
from graphfuse.graph.wording import outer_separators
from graphfuse.languages import Language

# A head that needs a modifier for one of these reasons cannot be passed over.
_QUALIFICATIONS = frozenset(
    {Reason.ATTRIBUTION, Reason.CONDITION, Reason.MODALITY, Reason.NEGATION, Reason.COORDINATION}
)
_NAMED_ROLES = frozenset({"nsubj", "obj", "iobj", "obl", "nmod"})


def promote_relative_clauses(merger: Merger) -> None:
    """From "X is a firm that is buying Y", allow "X is buying Y"."""
    [source], [wording] = merger.sources, merger.wordings
    for noun in source:
        subject = lone_subject(noun)
        if not subject or not _identifies(noun, subject, merger.language):
            continue
        for clause in noun.dependents("acl"):
            pronoun = lone_subject(clause)
            is_relative = pronoun and is_pronoun(pronoun) and relative_path(clause) == [pronoun]
            if pronoun and is_relative and clause.is_finite and not clause.scope:
                _lift_in_place_of(merger, wording.lifted(clause), pronoun, subject)


def promote_announcements(merger: Merger) -> None:
    """From "X announced that it will buy Y", allow "X will buy Y", wherever a tag may go."""
    [source], [wording] = merger.sources, merger.wordings
    for clause in source:
        subject = lone_subject(clause)
        if not (subject and clause.is_finite and is_announced(clause, merger.language)):
            continue
        lifted = replace(wording.lifted(clause), scope=(Scope.TAG,))
        speaker = clause.head and lone_subject(clause.head)
        if not is_pronoun(subject):
            merger.offer_as_root(clause, lifted)
        elif speaker and _acts_itself(speaker, subject, clause, merger.language):
            _lift_in_place_of(merger, lifted, subject, speaker)


def offer_names(merger: Merger) -> None:
    """From "met the prime minister, Ann Lee", allow "met Ann Lee"."""
    [source], [wording] = merger.sources, merger.wordings
    for noun in source:
        names = noun.dependents("appos")
        if not noun.head or len(names) != 1 or not _is_named(noun, names[0], merger.language):
            continue
        [name] = names
        variant = wording.adapt(
            name, without=outer_separators(name),
            adding=[*noun.helpers("case"), *outer_separators(noun)],
            kind="reworded", governor=noun.head.word.index, role=noun.role,
            leader=noun.word.index,  # So the two are rivals for the role, not stacked in it.
        )  # fmt: skip
        merger.offer(
            noun.head.node, name, variant,
            label=noun.label, relation=noun.relation, marker=noun.marker,
        )  # fmt: skip


def _lift_in_place_of(merger: Merger, lifted: Variant, pronoun: Phrase, subject: Phrase) -> None:
    assert pronoun.head
    if Reason.WORD not in pronoun.needed_as:
        bonds = tuple(bond for bond in lifted.bonds if bond.word != pronoun.word.index)
        lift_with_subject(merger, pronoun.head, subject, replace(lifted, bonds=bonds))


def _acts_itself(speaker: Phrase, pronoun: Phrase, clause: Phrase, language: Language) -> bool:
    """Not so in "NASA announced that it was a meteor", or "The palace announced that she left"."""
    kind = "person" if speaker.entity == "PERSON" else "thing"
    is_one = speaker.features.get(Feature.NUMBER) == "Sing" and is_name(speaker)
    is_action = clause.upos == "VERB" and not is_passive(clause)
    return is_one and is_action and language.pronouns.get(pronoun.word.form.casefold()) == kind


def _identifies(noun: Phrase, subject: Phrase, language: Language) -> bool:
    """Whether it is plainly said that the subject is one such thing: not "It was a firm that"."""
    is_described = noun.upos == "NOUN" and bool(noun.helpers("cop")) and not noun.helpers("case")
    is_one = noun.features.get(Feature.DETERMINER) == Determiner.INDEFINITE
    is_plain = stance_of(noun, language) == ASSERTED and not _is_qualified(noun)
    agrees = subject.features.get(Feature.NUMBER) == noun.features.get(Feature.NUMBER)
    refers = (
        not is_pronoun(subject) or language.pronouns.get(subject.word.form.casefold()) == "person"
    )
    return is_described and is_one and is_plain and agrees and refers


def _is_named(noun: Phrase, name: Phrase, language: Language) -> bool:
    """Whether the name stands for the one thing that the noun describes, in the same form."""
    is_description = noun.upos == "NOUN" and not noun.is_clause and not _is_qualified(noun)
    is_in_list = noun.place != "first" or any(
        each.leader is noun for each in (noun.head.children if noun.head else ())
    )
    is_one = noun.features.get(Feature.NUMBER) == "Sing" and not noun.dependents("nummod")
    is_contracted = any(token.form.casefold() in language.contractions for token in noun.tokens)
    has_place = noun.main_relation in _NAMED_ROLES and noun.relation != "nmod:poss"
    is_movable = noun.main_relation != "nmod" or bool(noun.marker)
    is_proper = is_name(name) and bool(name.entity) and not name.helpers("case", "cc")
    is_enclosed = len(outer_separators(name)) < len(name.marks)
    return (
        is_description and is_one and has_place and is_movable and is_proper
        and noun.word.index < name.word.index
        and not (is_in_list or is_contracted or is_enclosed or noun.helpers("cc", "mark"))
        and not stance_of(noun, language).negated
    )  # fmt: skip


def _is_qualified(phrase: Phrase) -> bool:
    return any(reason in _QUALIFICATIONS for reason, _ in phrase.bonds)
