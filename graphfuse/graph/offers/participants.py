"""Edges by which one input's words for a participant can stand in another's clause."""

from collections.abc import Iterator

from graphfuse.alignment.noun_phrases import is_aged, one_number, possessive
from graphfuse.analysis.clause_shapes import lone_subject
from graphfuse.analysis.grammar import is_coordinated, is_name, is_passive, is_pronoun
from graphfuse.analysis.names import Feature
from graphfuse.analysis.scope import qualification
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers.modifiers import offer_in_place_of
from graphfuse.graph.wording import outer_separators
from graphfuse.languages import Language
from graphfuse.syntax.sentence import Token


def offer_agents(merger: Merger) -> None:
    """Offer "was found by a diver" where another input tells the event as "a diver found it"."""
    marker = merger.language.agent_marker
    for node, tellings in merger.members.items() if marker else ():
        passives = [each for each in tellings if is_passive(each)]
        if not passives or any(each.fillers("agent") for each in passives):
            continue
        for clause in (each for each in tellings if _can_be_passive(each, merger.language)):
            if (subject := lone_subject(clause)) and not is_pronoun(subject):
                variant = merger.wordings[subject.sentence].adapt(
                    subject, kind="graft", role="agent", governor=None, connectives=(marker,),
                    features=subject.features | {Feature.DEMOTED: "Yes"},
                )  # fmt: skip
                merger.offer(
                    node, subject, variant,
                    label=f"obl:{marker}", relation="obl:agent", marker=marker, is_join=True,
                )  # fmt: skip


def offer_other_roles(merger: Merger) -> None:
    """Offer a subject or object wherever the other input has it in another role of that event.

    So "Ann Lee quit" lends its subject to "Lee said she quit", and "the fair was stopped" to "they
    stopped it".
    """
    for first, second, *_ in merger.alignment.events:
        if first.node != second.node:
            continue
        for noun, mention in _counterparts(merger, first, second):
            offer_in_place_of(merger, noun, mention)
        for noun, mention in _counterparts(merger, second, first):
            # A later "the fair" would come before anything had brought it in.
            if is_name(noun) or is_pronoun(mention):
                offer_in_place_of(merger, noun, mention)


def offer_descriptions(merger: Merger) -> None:
    """Offer "Ann Lee, a mother of two," where one input has her name and another the rest."""
    for name, description in dict.fromkeys(merger.alignment.descriptions):
        spared = _beside_age(description)
        variant = merger.wordings[description.sentence].adapt(
            description, elided=spared,
            without=[*description.helpers("case"), *outer_separators(description), *spared],
            kind="apposition", role="appos", governor=None, connectives=(merger.language.comma,),
        )  # fmt: skip
        merger.offer(name.node, description, variant, label="appos", relation="appos", is_join=True)
        if description.role == name.role == "nsubj" and name.sentence < description.sentence:
            offer_in_place_of(merger, name, description)


def _can_be_passive(clause: Phrase, language: Language) -> bool:
    """Not if it is hedged or reported, nor with an "its" that needs the subject before it."""
    is_qualified = clause.scope or any(qualification(each, language) for each in clause.children)
    is_active = clause.features.get(Feature.VOICE) == "Act"
    return is_active and not (is_qualified or any(map(possessive, clause.subtree())))


def _counterparts(merger: Merger, donor: Phrase, host: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    for noun in (each for each in donor.children if _is_lone_argument(each)):
        mentions = () if is_pronoun(noun) else filter(_is_lone_argument, merger.members[noun.node])
        for mention in mentions:
            has_other_role = mention.head is host and mention.role != noun.role
            is_elsewhere = has_other_role or mention.head in list(host.ancestors())
            if is_elsewhere and one_number(noun, mention) and _fits_case(noun, mention):
                yield noun, mention


def _is_lone_argument(noun: Phrase) -> bool:
    return noun.role in {"nsubj", "obj"} and not is_coordinated(noun)


def _fits_case(noun: Phrase, mention: Phrase) -> bool:
    """Only a masculine singular looks otherwise as an object than as a subject."""
    own = noun.features
    shows = (own.get(Feature.GENDER), own.get(Feature.NUMBER)) == ("Masc", "Sing")
    cases = {each.features.get(Feature.CASE) for each in (noun, mention)}
    return Feature.CASE not in own or len(cases) == 1 or (cases <= {"Nom", "Acc"} and not shows)


def _beside_age(description: Phrase) -> tuple[Token, ...]:
    """All of "the 37-year-old" but its number, which is enough after a name."""
    number = description.core[0]
    is_age = is_aged(description) and number.form.isdigit() and not description.children
    return tuple(each for each in description.tokens if each is not number) if is_age else ()
