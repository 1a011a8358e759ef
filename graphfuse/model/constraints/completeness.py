"""The rules of grammar that keep what a word cannot do without."""

from graphfuse.graph.schema import Graph
from graphfuse.model.choices import total
from graphfuse.model.constraints.patterns import grafts_need, same_word, same_wording
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="grammar")
def required_arguments(model: Model, graph: Graph, *, obliques: bool = True) -> Rows:
    """A word keeps its subject, objects and the prepositional phrase that it needs.

    for each role that a wording needs and no join supplies:  v(wording) ≤ Σ v(fillers of the role)

    With `obliques` off, the weights decide about a phrase that may be a mere adverbial.
    """
    choices = model.choices
    for wordings, needed in choices.bonds("argument"):
        slot = choices.slots.get((wordings[0].node, needed[0].variant.role), [])
        own = needed[0].variant
        if not obliques and own.main_token.relation == "obl":
            continue
        # Where a source stacks several fillers in a role, another of them is no substitute.
        stacked = {
            c.node for c in slot
            if c.variant.sentence == own.sentence and own.word not in (c.variant.word, c.variant.leader)
        }  # fmt: skip
        fillers = [c for c in slot if c.variant.place == "first" and c.node not in stacked]
        yield total(wordings) <= total(fillers)


@constraint(family="grammar")
def usual_complements(model: Model, graph: Graph, *, threshold: float = 0.5) -> Rows:
    """A word keeps a prepositional phrase that it has in most of its uses: "based on", "son of".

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
    for wordings, needed in model.choices.bonds("relative"):
        yield total(wordings) == total(needed)


@constraint(family="grammar")
def comparatives(model: Model, graph: Graph) -> Rows:
    """A comparison stays whole: "more", "than ...", and what a superlative ranges over.

    v(graded word) ≤ x(its degree word or standard)
    """
    yield from same_word(model.choices, "comparative")


@constraint(family="grammar")
def idioms(model: Model, graph: Graph) -> Rows:
    """A fixed expression stays whole: "take place", "zum Ausdruck bringen".

    v(head) ≤ x(the rest of the expression)
    """
    yield from same_word(model.choices, "idiom")


@constraint(family="grammar")
def whole_names(model: Model, graph: Graph) -> Rows:
    """A name stays whole where the transforms left it in several nodes.

    v(head of the name) ≤ x(each other part)
    """
    yield from same_word(model.choices, "name")


@constraint(family="grammar")
def whole_numbers(model: Model, graph: Graph) -> Rows:
    """A noun keeps a number, and a number keeps what qualifies it: "at least 3 people".

    v(counted word) ≤ Σ v(fillers of the number's role)
    """
    choices = model.choices
    for wordings, needed in choices.bonds("number"):
        slot = choices.slots.get((wordings[0].node, needed[0].variant.role), [])
        yield total(wordings) <= total(slot)


@constraint(family="grammar")
def whole_quotations(model: Model, graph: Graph) -> Rows:
    """What stands in quotation marks is printed word for word, or not at all.

    v(wording with the marks) ≤ v(each word between them)
    """
    choices = model.choices
    yield from same_wording(choices, "quotation")
    quoted = {c for pair in choices.bonds("quotation") for wordings in pair for c in wordings}
    if quoted:
        yield from grafts_need(choices, lambda _, wording: wording not in quoted)
