"""Edges by which one input's phrases can hang from another's word for what may be one event."""

from dataclasses import replace

from graphfuse.analysis.grammar import CORE_ROLES, SETTING
from graphfuse.analysis.names import Feature
from graphfuse.analysis.tree import Phrase
from graphfuse.graph.merging import Merger
from graphfuse.graph.wording import outer_separators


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
    names_host = any({host, phrase} == {e.first, e.second} for e in merger.alignment.events)
    is_joined = phrase.place != "first" and not phrase.leader
    if is_own or names_host or is_joined or Feature.DISCOURSE in phrase.features:
        return False
    if host.is_clause and phrase.head.is_clause:
        if phrase.role in CORE_ROLES:
            return merger.alignment.idle.isdisjoint((host, phrase.head))
        return phrase.main_relation in {"obl", "advmod", "advcl"}
    # What else a noun takes, "the launch of a rocket", is no adverbial of its verb.
    is_adverbial = phrase.role in SETTING or phrase.marker in merger.language.adverbial_markers
    return is_adverbial and bool(phrase.marker) and host.is_clause


def _offer(merger: Merger, phrase: Phrase, host: Phrase) -> None:
    adverbial = {"nmod": "obl", "acl": "advcl"}.get(phrase.main_relation)
    label = f"{adverbial}:{phrase.marker}" if adverbial else phrase.label
    merger.offer(
        host.node, phrase, merger.wordings[phrase.sentence].adapt(phrase, kind="graft"),
        label=label, relation=adverbial or phrase.relation, marker=phrase.marker, is_join=True,
    )  # fmt: skip
