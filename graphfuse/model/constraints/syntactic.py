"""The rules that make the chosen wordings fit their places in the tree.

In the formulas v(c) is 1 if choice c, a variant of an edge, is picked.
"""

from collections import defaultdict
from itertools import combinations, product

from graphfuse.analysis.grammar import is_relative
from graphfuse.analysis.names import Feature, Reason, Scope
from graphfuse.graph.schema import CONJUNCT_JOINS, JOINS, Graph, Variant, first_mention
from graphfuse.languages import language_of
from graphfuse.model.choices import Choice, Choices, total
from graphfuse.model.constraints.lists import list_rows
from graphfuse.model.constraints.patterns import by_node, same_word, same_wording
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="syntax", equation=9)
def subordinators(model: Model, graph: Graph) -> Rows:
    """A subordinating conjunction is printed if and only if its clause is subordinate.

    Σ v(wordings of w with the conjunction) − Σ v(wordings of w as that subordinate clause) = 0
    """
    # A subordinate wording always holds its conjunction, so the difference is the lifted ones.
    for choice in model.choices.under[graph.graph["root"]]:
        variant = choice.variant
        has_conjunction = any(
            t.relation == "mark" and t.head == variant.word for t in variant.tokens
        )
        if variant.kind == "lifted" and has_conjunction:
            yield choice.var <= 0


@constraint(family="syntax")
def whole_words(model: Model, graph: Graph) -> Rows:
    """Tokens written as one word, such as "I" and "'m", stay or go together.

    for tokens a, b with no space between them:  v(a) = v(b)
    """
    yield from same_wording(model.choices, Reason.WORD)


@constraint(family="syntax")
def one_filler(model: Model, graph: Graph) -> Rows:
    """A role has one filler, unless its fillers are coordinated or a source stacks them.

    for each head and role:  Σ v(c), c first in its coordination  ≤ x(head)
    """
    for (head, _), slot in model.choices.slots.items():
        if len(slot) < 2 or head == graph.graph["root"]:
            continue
        firsts = by_node(choice for choice in slot if choice.variant.place == "first")
        for rivals in _exclusive_sets(firsts):
            yield total(choice for node in rivals for choice in firsts[node]) <= model.node[head]


@constraint(family="syntax")
def well_formed_lists(model: Model, graph: Graph) -> Rows:
    """A coordination has a first conjunct, and a conjunction before its last.

    v(later conjunct) ≤ Σ v(first conjunct before it);  v(middle) ≤ Σ v(last conjunct after it)
    """
    for slot in model.choices.slots.values():
        yield from list_rows(model, slot)
    yield from same_word(model.choices, Reason.COORDINATION)


@constraint(family="syntax")
def sound_joins(model: Model, graph: Graph) -> Rows:
    """A joined clause hangs from a main clause or a full noun, and a subject it shares is there.

    v(join) ≤ Σ v(fitting wordings of its head);  v(shared subject join) ≤ Σ v(that subject);
    a head takes one "and" of each kind;  Σ v(new sentences) < max_sentences
    """
    choices, moves_verbs = model.choices, language_of(graph.graph).moves_verbs
    yield from _paired_rows(choices)
    yield from _one_interruption(choices, moves_verbs)
    rivals = defaultdict(list)
    for join in (choice for choice in choices if choice.variant.kind in JOINS):
        hosts, variant = choices.into[join.head], join.variant
        fitting = [host for host in hosts if _can_host(host, join, moves_verbs)]
        if len(fitting) < len(hosts):
            yield join.var <= total(fitting)
        if variant.kind in CONJUNCT_JOINS and variant.supplies:
            yield from _shared_subject_rows(choices, graph, join)
        if join.relation != "parataxis" and variant.place != "middle":
            relation = join.relation.partition(":")[0]
            rivals[join.head, relation, relation == "conj" and bool(variant.supplies)].append(join)
    if sentences := [choice for choice in choices if choice.variant.kind == "sentence"]:
        yield total(sentences) <= graph.graph.get("max_sentences", 1) - 1
    for joins in rivals.values():
        if len(by_node(joins)) > 1:
            yield total(joins) <= model.node[joins[0].head]


def _can_host(host: Choice, join: Choice, moves_verbs: bool) -> bool:
    ours, theirs = host.variant, join.variant
    if not ours.is_clause and theirs.kind not in CONJUNCT_JOINS:
        return Feature.BARE not in ours.features
    if host.relation == "acl:relcl":
        has_pronoun = ours.kind == "written" or (ours.supplies == ("nsubj",) and not moves_verbs)
        is_at_end = Feature.INTERRUPTS not in ours.features
        return theirs.kind == "shared_subject" and has_pronoun and is_at_end
    if Scope.TAG in ours.scope and ours.role == "ccomp":
        return Scope.TAG in theirs.scope
    if ours.governor is not None or ours.role not in {"root", "conj"} or ours.kind == "gapped":
        return False
    if theirs.kind == "gapped":
        return _verb_forms(ours) == _verb_forms(theirs) and ours.kind != "shared_subject"
    # What shares a subject hangs from the clause that has it, and "and" does not chain.
    is_chain = theirs.kind == "clause" and join.relation == host.relation == "conj"
    return ours.kind != "shared_subject" and not is_chain


def _one_interruption(choices: Choices, moves_verbs: bool) -> Rows:
    """Relative clauses are not nested, as any two may be where a verb waits at the end."""
    inner = [
        each
        for each in choices
        if each.variant.kind == "relative"
        and (moves_verbs or Feature.INTERRUPTS in each.variant.features)
    ]
    if len(by_node(inner)) > 1:
        yield total(inner) <= 1


def _paired_rows(choices: Choices) -> Rows:
    """A noun is reworded for a "whose" or a "that" if and only if its clause has that word."""
    halves: dict[tuple[str, int], tuple[list[Choice], list[Choice]]] = defaultdict(lambda: ([], []))
    for choice in choices:
        variant = choice.variant
        for feature in (Feature.OWNED, Feature.SUMS_UP):
            if feature in variant.features:
                halves[feature, variant.sentence][variant.is_clause].append(choice)
    for nouns, clauses in halves.values():
        yield total(nouns) == total(clauses)


def _verb_forms(variant: Variant) -> set[str]:
    return {t.form.casefold() for t in (*variant.tokens, *variant.elided) if t.upos == "VERB"}


def _shared_subject_rows(choices: Choices, graph: Graph, join: Choice) -> Rows:
    own = (each for each in choices.own_dependents(join) if each.variant.role == "nsubj")
    subject = {first_mention(graph, each.node) for each in own}
    slot = choices.slots.get((join.head, "nsubj"), [])
    if language_of(graph.graph).has_topic_chains:
        # An object that a second verb follows is not what the host has brought in.
        is_pivot = (join.head, "xcomp") in choices.slots
        topics = (each for node in subject for each in choices.into[node])
        yield join.var <= total(e for e in topics if not (is_pivot and e.variant.role == "obj"))
        return
    same = [
        each
        for each in slot
        if first_mention(graph, each.node) in subject or is_relative(each.variant.main_token)
    ]
    relative = [each for each in choices.into[join.head] if each.variant.kind == "relative"]
    yield join.var <= total([*same, *(c for c in relative if c.variant.supplies == ("nsubj",))])
    if added := [each for each in slot if each.variant.place == "last"]:
        yield total([join, *added]) <= total(choices.into[join.head])


def _exclusive_sets(firsts: dict[int, list[Choice]]) -> list[list[int]]:
    """Sets of fillers, at most one of which may be kept, that cover every rivalry."""
    phrases = {
        node: {c.variant.sentence: _coordination_of(c) for c in wordings}
        for node, wordings in firsts.items()
    }
    by_sentence: dict[int, dict[int, list[int]]] = defaultdict(dict)
    for node, own in phrases.items():
        for sentence, coordination in own.items():
            by_sentence[sentence].setdefault(coordination, []).append(node)
    stacked = {
        frozenset(pair)
        for coordinations in by_sentence.values()
        for two in combinations(coordinations.values(), 2)
        for pair in product(*two)
    }
    additions = [n for n, own in firsts.items() if Feature.ADDITION in own[0].variant.features]
    stacked |= {frozenset(pair) for pair in combinations(additions, 2) if _can_stack(firsts, pair)}
    stackers = sorted(frozenset[int]().union(*stacked))
    lone = [node for node in firsts if node not in stackers]
    rival_stackers = [list(p) for p in combinations(stackers, 2) if frozenset(p) not in stacked]
    sets = [[*lone, node] for node in stackers] or [lone]
    return [nodes for nodes in sets + rival_stackers if len(nodes) > 1]


def _can_stack(firsts: dict[int, list[Choice]], nodes: tuple[int, int]) -> bool:
    """Two finite clauses are listed instead: "because A and because B"."""
    first, second = (firsts[node][0].variant for node in nodes)
    return first.sentence != second.sentence and not (first.is_finite and second.is_finite)


def _coordination_of(choice: Choice) -> int:
    variant = choice.variant
    return variant.word if variant.leader is None else variant.leader
