"""Edges by which one input's phrases can hang from another's word for what may be one event."""

from dataclasses import replace

from graphfuse.alignment.events import SETTING
from graphfuse.alignment.noun_phrases import one_number, possessive
from graphfuse.analysis.clause_shapes import lone_subject
from graphfuse.analysis.grammar import CORE_ROLES, is_name, is_passive, is_pronoun
from graphfuse.analysis.names import Feature
from graphfuse.analysis.scope import qualification
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.offers.modifiers import offer_in_place_of
from graphfuse.graph.wording import outer_separators
from graphfuse.syntax.sentence import Token


def offer_grafts(merger: Merger) -> None:
    """Predicates that share a node need none; these are for a doubtful pair, or a verb and noun."""
    offered = set()
    for first, second, *_ in merger.alignment.events:
        for host, donor in ((first, second), (second, first)):
            if host.node == donor.node or (host.node, donor) in offered:
                continue
            offered.add((host.node, donor))
            for phrase in donor.children:
                if _can_move(merger, phrase, host):
                    _offer(merger, phrase, host)


def offer_agents(merger: Merger) -> None:
    """Offer "was found by a diver" where another input tells the event as "a diver found it"."""
    language, marker = merger.language, merger.language.agent_marker
    for node, tellings in merger.members.items() if marker else ():
        passives = [each for each in tellings if is_passive(each)]
        if not passives or any(each.fillers("agent") for each in passives):
            continue
        for clause in (each for each in tellings if each.features.get(Feature.VOICE) == "Act"):
            subject = lone_subject(clause)
            is_plain = not (
                clause.scope or any(qualification(c, language) for c in clause.children)
            )
            is_plain = is_plain and not any(
                map(possessive, clause.subtree())
            )  # "Its own ... by X".
            if subject and is_plain and not is_pronoun(subject):
                variant = merger.wordings[subject.sentence].adapt(
                    subject, kind="graft", role="agent", governor=None, connectives=(marker,),
                    features=subject.features | {Feature.DEMOTED: "Yes"},
                )  # fmt: skip
                merger.offer(
                    node, subject, variant,
                    label=f"obl:{marker}", relation="obl:agent", marker=marker, is_join=True,
                )  # fmt: skip


def offer_participants(merger: Merger) -> None:
    """Offer each input's name for a participant wherever the other input has it in that event.

    So "Ann Lee quit" lends its subject to "Lee said she quit", and "the fair was stopped" to "they
    stopped it".
    """
    for first, second, *_ in merger.alignment.events:
        for donor, host in ((first, second), (second, first)) if first.node == second.node else ():
            for noun in (e for e in donor.children if _can_change_role(e) and not is_pronoun(e)):
                for mention in filter(_can_change_role, merger.members[noun.node]):
                    is_elsewhere = mention.head in host.ancestors() or (
                        mention.head is host and mention.role != noun.role
                    )
                    is_alike = one_number(noun, mention) and _fits_case(noun, mention)
                    # A later "the fair" would come before anything had brought it in.
                    can_open = donor is first or is_name(noun) or is_pronoun(mention)
                    if is_elsewhere and is_alike and can_open:
                        offer_in_place_of(merger, noun, mention)


def _fits_case(noun: Phrase, mention: Phrase) -> bool:
    """Only a masculine singular looks otherwise as an object than as a subject."""
    own = noun.features
    shows = (own.get(Feature.GENDER), own.get(Feature.NUMBER)) == ("Masc", "Sing")
    cases = {each.features.get(Feature.CASE) for each in (noun, mention)}
    return Feature.CASE not in own or len(cases) == 1 or (cases <= {"Nom", "Acc"} and not shows)


def _can_change_role(noun: Phrase) -> bool:
    is_listed = noun.leader or (noun.head and any(e.leader is noun for e in noun.head.children))
    return noun.role in {"nsubj", "obj"} and not is_listed


def offer_descriptions(merger: Merger) -> None:
    """Offer "Ann Lee, a mother of two," where one input has her name and another the rest."""
    language = merger.language
    for name, description in dict.fromkeys(merger.alignment.descriptions):
        spared = _age_words(description)
        variant = merger.wordings[description.sentence].adapt(
            description, elided=spared,
            without=[*description.helpers("case"), *outer_separators(description), *spared],
            kind="apposition", role="appos", governor=None, connectives=(language.comma,),
        )  # fmt: skip
        merger.offer(name.node, description, variant, label="appos", relation="appos", is_join=True)
        if description.role == name.role == "nsubj" and name.sentence < description.sentence:
            offer_in_place_of(merger, name, description)


def _age_words(description: Phrase) -> tuple[Token, ...]:
    """All of "the 37-year-old" but its number, which is enough after a name."""
    is_age = Feature.ANIMACY in description.word.features and description.core[0].form.isdigit()
    spared = (each for each in description.tokens if each is not description.core[0])
    return tuple(spared) if is_age and not description.children else ()


def offer_declined_adjectives(merger: Merger) -> None:
    """Offer "einen alten Kahn" where one input has "einen Kahn" and another "der alte Kahn"."""
    concord = merger.language.concord.get("amod", ())
    for mentions in merger.members.values() if concord else ():
        host = mentions[0]
        wanted = {name: host.features[name] for name in concord if name in host.features}
        own = {each.node for each in host.children}
        for adjective in (each for noun in mentions[1:] for each in noun.dependents("amod")):
            form = merger.language.adjective_form(adjective.word, wanted)
            if form and adjective.node not in own and len(adjective.core) == 1:
                variant = merger.wordings[adjective.sentence].adapt(
                    adjective, without=adjective.core, adding=[replace(adjective.word, form=form)],
                    kind="reworded",
                    features=adjective.features | wanted | {Feature.DECLINED: "Yes"},
                )  # fmt: skip
                merger.offer(host.node, adjective, variant, label=adjective.label, relation="amod")


def offer_heirs(merger: Merger) -> None:
    """From "killing 14 and injuring 23", offer "injuring 23" if another input tells of the dead."""
    for clause in merger.second_mentions:
        heir = next((each for each in clause.fillers("conj") if each.is_clause), None)
        if not heir or not clause.head or clause.role == "conj" or heir.fillers("conj"):
            continue
        is_additive = heir.marker in merger.language.additive_conjunctions
        if is_additive and heir.is_finite == clause.is_finite == bool(heir.fillers("nsubj")):
            links = [] if heir.helpers("mark") else clause.helpers("mark", "case")
            variant = merger.wordings[heir.sentence].adapt(
                heir, without=[*heir.helpers("cc"), *outer_separators(heir)],
                adding=[*links, *outer_separators(clause)],
                kind="reworded", role=clause.role, place="first",
                governor=clause.head.word.index, leader=clause.word.index,
            )  # fmt: skip
            for head in merger.nodes_of(clause.head):
                merger.offer(
                    head, heir, variant,
                    label=clause.label, relation=clause.relation, marker=clause.marker,
                )  # fmt: skip


def _can_move(merger: Merger, phrase: Phrase, host: Phrase) -> bool:
    assert phrase.head
    is_own = host.sentence in merger.graph.nodes[phrase.node]["sources"]
    is_own |= any({host, phrase} == {*each[:2]} for each in merger.alignment.events)
    if (
        is_own
        or (phrase.place != "first" and not phrase.leader)
        or Feature.DISCOURSE in phrase.features
    ):
        return False
    if host.is_clause and phrase.head.is_clause:
        if phrase.role in CORE_ROLES:
            return merger.alignment.idle.isdisjoint((host, phrase.head))
        return phrase.main_relation in {"obl", "advmod", "advcl"}
    # What else a noun takes, "the launch of a rocket", is no adverbial of its verb.
    is_adverbial = phrase.role in SETTING or phrase.marker in merger.language.adverbial_markers
    return is_adverbial and bool(phrase.marker) and host.is_clause


def _offer(merger: Merger, phrase: Phrase, host: Phrase) -> None:
    relation = {"nmod": "obl", "acl": "advcl"}.get(phrase.main_relation)
    variant = merger.wordings[phrase.sentence].adapt(phrase, kind="graft")
    merger.offer(
        host.node, phrase, variant, label=f"{relation}:{phrase.marker}" if relation else phrase.label,
        relation=relation or phrase.relation, marker=phrase.marker, is_join=True,
    )  # fmt: skip
