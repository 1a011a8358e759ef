"""The rules on which phrases are worth taking from one source into another."""

from collections import defaultdict

from graphfuse.analysis.names import Feature
from graphfuse.graph.overlap import Overlap
from graphfuse.graph.schema import Graph
from graphfuse.model.choices import Choice, Choices, total
from graphfuse.model.constraints.patterns import are_rivals, by_node, grafts_need
from graphfuse.model.rules import Model, Rows, constraint

_MOST_REPEATED_SHARE = 0.25


@constraint(family="style")
def clean_grafts(model: Model, graph: Graph, *, additions: bool = True) -> Rows:
    """A phrase joins another source's head only if it is self-contained, and new or a replacement.

    v(phrase) ≤ Σ v(wordings of its head whose source lacks its content, or has a rival for it)

    With `additions` off, it can only be a replacement.
    """
    choices, overlap = model.choices, Overlap(graph)

    def fits(phrase: Choice, wording: Choice) -> bool:
        own = choices.own_dependents(wording)
        if any(each.node == phrase.node for each in own):
            return True
        if Feature.ANCHORED in phrase.variant.features:
            return False
        if any(are_rivals(graph, each, phrase) for each in own):
            return True
        return additions and bool(_news(choices, overlap, phrase, wording.variant.sentence))

    yield from grafts_need(choices, fits)


@constraint(family="style")
def one_paraphrase(model: Model, graph: Graph) -> Rows:
    """A sentence takes from its paraphrase only a new name or number, or what fills a gap in it.

    for each other phrase of the paraphrase:  x(phrase) + Σ v(the sentence's main clause) ≤ 1
    """
    choices, overlap = model.choices, Overlap(graph)
    main_clauses = defaultdict(list)
    for choice in choices.under[graph.graph["root"]]:
        main_clauses[choice.variant.sentence].append(choice)

    def restates(phrase: Choice, wording: Choice) -> bool:
        source, host = phrase.variant.sentence, wording.variant.sentence
        if host in graph.nodes[phrase.node]["sources"] or not overlap.are_paraphrases(source, host):
            return False
        news = [graph.nodes[node] for node in _news(choices, overlap, phrase, host)]
        is_specific = any(word["entity"] or word["upos"] == "NUM" for word in news)
        own = choices.own_dependents(wording)
        fills_gap = all(source in graph.nodes[each.node]["sources"] for each in own)
        return not (news and (is_specific or fills_gap))

    for head in choices.shared_heads:
        wordings = [each for each in choices.into[head] if each.variant.kind == "written"]
        dependents = (c for c in choices.under[head] if c.variant.governor is not None)
        for phrase in by_node(dependents).values():
            hosts = [each.variant.sentence for each in wordings if restates(phrase[0], each)]
            if hosts:
                yield total([*phrase, *(c for host in hosts for c in main_clauses[host])]) <= 1


def _news(choices: Choices, overlap: Overlap, phrase: Choice, host: int) -> list[int]:
    """The phrase's content words that the host lacks; none if it repeats much of the host."""
    below = [phrase]
    for choice in below:
        below += (each for each in choices.own_dependents(choice) if each.variant.kind == "written")
    content = [choice.node for choice in below if choice.node in overlap.keys]
    new = [node for node in content if not overlap.repeats(node, host)]
    return new if len(content) - len(new) <= _MOST_REPEATED_SHARE * len(content) else []
