"""The rules of grammar that keep what a word cannot do without."""

from graphfuse.analysis.names import Reason
from graphfuse.graph.schema import Graph
from graphfuse.lexicon import lexicon_of
from graphfuse.model.choices import Choice, Choices, total
from graphfuse.model.constraints.patterns import (
    grafts_need,
    in_any_wording,
    same_word,
    same_wording,
)
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="grammar")
def required_arguments(model: Model, graph: Graph, *, obliques: bool = True) -> Rows:
    """A word keeps its subject, objects and the prepositional phrase that it needs.

    for each role that a wording needs and no join supplies:  v(wording) ≤ Σ v(fillers of the role)

    The weights decide about a phrase that may be a mere adverbial, if `obliques` is off or its
    edge is marked `loose`.
    """
    choices = model.choices
    for wordings, needed in choices.bonds(Reason.ARGUMENT):
        is_doubtful = needed[0].variant.main_token.relation == "obl" and not obliques
        if not (is_doubtful or _is_loose(graph, needed[0])):
            yield total(wordings) <= total(_substitutes(choices, wordings[0].node, needed[0]))


@constraint(family="grammar", penalty=10.0)
def loose_phrases(model: Model, graph: Graph) -> Rows:
    """Cutting what may be an argument or a mere adverbial costs so much that it must be forced.

    for edges marked `loose` with k:  k · v(wording) ≤ k · Σ v(fillers of the role)
    """
    choices = model.choices
    for wordings, (filler, *_) in choices.bonds(Reason.ARGUMENT):
        if cost := graph.edges[filler.head, filler.node, filler.label].get("loose"):
            fillers = _substitutes(choices, wordings[0].node, filler)
            yield cost * total(wordings) <= cost * total(fillers)


@constraint(family="grammar")
def usual_complements(model: Model, graph: Graph, *, threshold: float = 0.5) -> Rows:
    """A word keeps a prepositional phrase that it has in most of its uses: "based on".

    for edges with a preposition and P(l|h) ≥ threshold:  v(wording of h) ≤ Σ v(fillers of the role)
    """
    choices = model.choices
    for choice in choices:
        variant = choice.variant
        if variant.kind != "written" or variant.place != "first" or variant.role == "time":
            continue
        edge = graph.edges[choice.head, choice.node, choice.label]
        is_prepositional = edge["marker"] and edge["relation"].startswith(("obl", "nmod"))
        if is_prepositional and edge.get("probability", 0) >= threshold:
            yield total(choices.own_heads(choice)) <= total(
                choices.slots[choice.head, variant.role]
            )


@constraint(family="grammar")
def relative_pronouns(model: Model, graph: Graph) -> Rows:
    """A relative clause keeps its pronoun, and the pronoun stays in its own clause.

    v(clause) = v(phrase with its relative or question word)
    """
    for wordings, needed in model.choices.bonds(Reason.RELATIVE):
        yield total(wordings) == total(needed)


@constraint(family="grammar")
def comparatives(model: Model, graph: Graph) -> Rows:
    """A comparison stays whole: "more", "than ...", and what a superlative ranges over.

    v(graded word) ≤ x(its degree word or standard)
    """
    yield from same_word(model.choices, Reason.COMPARATIVE)


@constraint(family="grammar")
def idioms(model: Model, graph: Graph) -> Rows:
    """A fixed expression stays whole: "take place", "zum Ausdruck bringen".

    v(head) ≤ x(the rest of the expression)
    """
    yield from same_word(model.choices, Reason.IDIOM)


@constraint(family="grammar", penalty=10.0)
def whole_terms(model: Model, graph: Graph) -> Rows:
    """Cutting a term of the lexicon, such as "heart attack", costs so much that it must be forced.

    v(noun) ≤ x(the word before it)
    """
    choices, lexicon = model.choices, lexicon_of(graph.graph)
    for choice in choices:
        variant = choice.variant
        is_before_noun = choice.relation in {"compound", "amod"} and variant.kind == "written"
        if is_before_noun and variant.governor == variant.word + 1:
            term = f"{variant.main_token.form} {graph.nodes[choice.head]['lemma']}"
            spellings = [term, term.replace(" ", "")] if choice.relation == "compound" else [term]
            if any(lexicon.relatedness(each, each) is not None for each in spellings):
                yield total(choices.own_heads(choice)) <= total(in_any_wording(choices, [choice]))


@constraint(family="grammar")
def whole_names(model: Model, graph: Graph) -> Rows:
    """A name stays whole where the transforms left it in several nodes.

    v(head of the name) ≤ x(each other part)
    """
    yield from same_word(model.choices, Reason.NAME)


@constraint(family="grammar")
def whole_numbers(model: Model, graph: Graph) -> Rows:
    """A noun keeps a number, and a number keeps what qualifies it: "at least 3 people".

    v(counted word) ≤ Σ v(fillers of the number's role)
    """
    choices = model.choices
    for wordings, needed in choices.bonds(Reason.NUMBER):
        if needed[0].relation != "nummod" or not _is_loose(graph, needed[0]):
            yield total(wordings) <= total(_substitutes(choices, wordings[0].node, needed[0]))


@constraint(family="grammar")
def whole_quotations(model: Model, graph: Graph) -> Rows:
    """What stands in quotation marks is printed word for word, or not at all.

    v(wording with the marks) ≤ v(each word between them)
    """
    choices = model.choices
    yield from same_wording(choices, Reason.QUOTATION)
    quoted = {c for pair in choices.bonds(Reason.QUOTATION) for wordings in pair for c in wordings}
    if quoted:
        yield from grafts_need(choices, lambda _, wording: wording not in quoted)


def _is_loose(graph: Graph, choice: Choice) -> bool:
    return "loose" in graph.edges[choice.head, choice.node, choice.label]


def _substitutes(choices: Choices, head: int, needed: Choice) -> list[Choice]:
    """What can fill the needed word's role. A filler that its source stacks beside it cannot."""
    own, slot = needed.variant, choices.slots.get((head, needed.variant.role), [])
    if own.place != "first" and own.leader is None:  # A conjunct that hangs from its first.
        return [each for each in slot if each.node == needed.node]
    stacked = {
        each.node
        for each in slot
        if each.variant.sentence == own.sentence
        and own.word not in (each.variant.word, each.variant.leader)
    }
    return [each for each in slot if each.variant.place == "first" and each.node not in stacked]
