"""The rules that keep a sentence from claiming what no input does."""

from collections import defaultdict
from collections.abc import Collection
from itertools import product

from graphfuse.alignment.result import Doubt
from graphfuse.analysis.grammar import CORE_ROLES
from graphfuse.analysis.names import Reason, Scope
from graphfuse.analysis.scope import REPORTED
from graphfuse.graph.schema import Graph, first_mention
from graphfuse.model.choices import Choice, total
from graphfuse.model.constraints.patterns import (
    by_node,
    grafts_need,
    qualified,
    said_only_by,
    same_word,
)
from graphfuse.model.events import kept_apart
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="truth")
def negation(model: Model, graph: Graph) -> Rows:
    """A negative modifier stays. ("not" and "no" are part of their head's wording.)

    v(negated word) ≤ x(its negation)
    """
    yield from qualified(model.choices, Reason.NEGATION)
    yield from kept_apart(model, graph, Doubt.NEGATION)


@constraint(family="truth")
def restrictions(model: Model, graph: Graph) -> Rows:
    """Modifiers stay under "not", "no", "every" and "if", where dropping one claims more.

    v(such a word) ≤ x(each modifier that no comma sets off)
    """
    yield from qualified(model.choices, Reason.RESTRICTION)


@constraint(family="truth")
def modality(model: Model, graph: Graph) -> Rows:
    """A hedge such as "allegedly" stays, and a clause that is only supposed is not asserted.

    v(hedged word) ≤ x(its hedge);  v(such a clause as the main one) = 0
    """
    yield from qualified(model.choices, Reason.MODALITY)
    yield from _not_lifted(model, graph, {Scope.EMBEDDING})
    yield from kept_apart(model, graph, Doubt.MODALITY)


@constraint(family="truth")
def conditions(model: Model, graph: Graph) -> Rows:
    """A condition stays with what it governs, and is not asserted itself.

    v(clause) ≤ x(its condition);  v(a condition as the main clause) = 0
    """
    yield from qualified(model.choices, Reason.CONDITION)
    yield from _not_lifted(model, graph, {Scope.CONDITION})
    yield from kept_apart(model, graph, Doubt.CONDITION)


@constraint(family="truth")
def attribution(model: Model, graph: Graph, *, keep_tags: bool = True) -> Rows:
    """What someone said or denied stays theirs. With `keep_tags` off, ", police said" may go.

    v(a reported clause as the main one) = 0;  v(what only a report says) ≤ x(the reporting verb)
    """
    choices = model.choices
    yield from _not_lifted(
        model, graph, {Scope.ATTRIBUTION, Scope.REPORT, *[Scope.TAG] * keep_tags}
    )
    yield from kept_apart(model, graph, Doubt.SPEAKER)
    if keep_tags:
        yield from qualified(choices, Reason.ATTRIBUTION)
    for head in choices.shared_heads:
        for wording in choices.into[head]:
            if wording.variant.kind == "written" and not REPORTED.isdisjoint(wording.variant.scope):
                yield from _stays_reported(model, wording)


@constraint(family="truth")
def fixed_roles(model: Model, graph: Graph) -> Rows:
    """Roles never swap: an argument enters only a role that its head's wording has open.

    v(argument) ≤ Σ v(wordings of its head whose source fills that role, and no join supplies it)
    """
    choices = model.choices

    def fits(dependent: Choice, wording: Choice) -> bool:
        role = dependent.variant.role
        if role not in CORE_ROLES - {"agent"}:
            return True
        own = (c for c in choices.own_dependents(wording) if c.variant.kind != "borrowed")
        return any(each.variant.role == role for each in own)

    yield from grafts_need(choices, fits)
    yield from kept_apart(model, graph, Doubt.ROLES)
    for head in choices.shared_heads:
        subjects, wordings = choices.slots.get((head, "nsubj"), []), choices.into[head]
        for role in sorted({role for each in wordings for role in each.variant.supplies}):
            supplying = [each for each in wordings if role in each.variant.supplies]
            slot = choices.slots.get((head, role), [])
            for fillers in by_node(c for c in slot if c.variant.place == "first").values():
                yield total(fillers + supplying) <= model.node[head]
        for borrowed in (each for each in subjects if each.variant.kind == "borrowed"):
            lifted = [c for c in choices.own_heads(borrowed) if c.variant.kind == "lifted"]
            yield borrowed.var <= total(lifted)


@constraint(family="truth")
def same_referent(model: Model, graph: Graph) -> Rows:
    """A modifier never moves to another referent: "in Ohio" stays with the 5 who died there.

    where sources fill a role differently:  v(what one source alone adds) ≤ x(that source's filler)
    """
    yield from same_word(model.choices, Reason.REFERENT)
    yield from kept_apart(model, graph, Doubt.REFERENT)


@constraint(family="truth")
def one_value(model: Model, graph: Graph) -> Rows:
    """Of conflicting numbers, dates, places or claims, one is printed, or each with its speaker.

    for each conflict:  Σ x(its sides) ≤ 1
    """
    mentions = defaultdict(list)
    for node in graph:
        mentions[first_mention(graph, node)].append(node)
    for conflict in graph.graph.get("conflicts", ()):
        if conflict.attributed:
            continue
        for nodes in product(*(mentions[node] for node in conflict.nodes)):
            yield total(choice for node in nodes for choice in model.choices.into[node]) <= 1


def _not_lifted(model: Model, graph: Graph, scopes: Collection[Scope]) -> Rows:
    for choice in model.choices.under[graph.graph["root"]]:
        if any(scope in scopes for scope in choice.variant.scope):
            yield choice.var <= 0


def _stays_reported(model: Model, wording: Choice) -> Rows:
    """What a source reports of a merged clause is not added to another's plain statement of it."""
    own = model.choices.occurrences[wording.variant.sentence, wording.variant.word]
    reported = [each for each in model.choices.into[wording.node] if each.head == wording.head]
    reported += [each for each in own if each.variant.kind == "lifted" and not each.variant.scope]
    for dependent in said_only_by(model.choices, wording):
        yield total(dependent) <= total(reported)
