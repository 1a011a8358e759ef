"""The rules on what one input may take from another, and on naming a thing again."""

from collections import defaultdict

from graphfuse.analysis.names import Feature, Reason
from graphfuse.graph.schema import Graph, mentions
from graphfuse.languages import language_of
from graphfuse.languages.base import Words
from graphfuse.model.choices import Choice, Choices, total
from graphfuse.model.constraints.patterns import are_rivals, by_node, grafts_need
from graphfuse.model.events import crossings
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="style")
def clean_grafts(model: Model, graph: Graph, *, additions: bool = True) -> Rows:
    """A phrase joins another source's head only if it makes sense away from its own.

    v(phrase) ≤ Σ v(wordings of its head that it fits)

    With `additions` off, it can only replace a phrase of that source.
    """
    choices, completing = model.choices, language_of(graph.graph).name_markers | {""}

    def fits(phrase: Choice, wording: Choice) -> bool:
        own = choices.own_dependents(wording)
        if any(each.node == phrase.node for each in own):
            return True
        if not _travels(choices, phrase, wording, completing):
            return False
        is_added = not additions or Feature.ECHO in phrase.variant.features
        return not is_added or any(are_rivals(graph, each, phrase) for each in own)

    yield from grafts_need(choices, fits)


def _travels(choices: Choices, phrase: Choice, wording: Choice, completing: Words) -> bool:
    """A phrase that the parser may have put under the wrong word must stay where it stands."""
    if any(bond.reason == Reason.WORD for bond in phrase.variant.bonds):
        return False  # Half of "70-29".
    heads = choices.own_heads(phrase)
    stays = any(
        (each.head, each.variant.role) == (wording.head, wording.variant.role) for each in heads
    )
    if Feature.ANCHORED in phrase.variant.features:
        is_adverbial = phrase.relation.startswith("obl") and wording.variant.is_clause
        return is_adverbial or (stays and phrase.relation.startswith(("nmod", "acl", "appos")))
    is_loose = phrase.relation == "nmod" and phrase.label.partition(":")[2] not in completing
    is_loose |= (
        phrase.relation == "acl" and phrase.variant.main_token.features.get("Tense") == "Pres"
    )
    return stays or not is_loose or any(each.variant.role == "nsubj" for each in heads)


@constraint(family="style")
def one_paraphrase(model: Model, graph: Graph) -> Rows:
    """An event whose inputs lend each other phrases is told once.

    v(phrase under the other's predicate) ≤ s(event);  s(event) + x(its second telling) ≤ 1
    """
    choices = model.choices
    retellings: dict[tuple[int, int], list[Choice]] = defaultdict(list)
    for node, first in mentions(graph):
        retellings[first, graph.nodes[node]["sources"][0]] += choices.into[node]
    for number, event in enumerate(graph.graph.get("events", ())):
        same = model.same_event[number]
        for lent, own in crossings(choices, event):
            yield total(lent) <= same + total(own)
        node, (sentence, _) = event.nodes[1], event.tokens[1]
        if event.nodes[0] == node and (again := retellings[node, sentence]):
            yield same + total(again) <= 1


@constraint(family="syntax")
def second_mentions(model: Model, graph: Graph) -> Rows:
    """A word of an input is printed once, and a second mention needs the first before it.

    Σ v(wordings of a word) ≤ 1;  x(second) ≤ x(first);  v(short form) + v(its input leads) ≤ 1
    """
    choices = model.choices
    for wordings in choices.occurrences.values():
        if len(by_node(wordings)) > 1:
            yield total(wordings) <= 1
            yield from _once_under_each_head(model, wordings)
    leading = defaultdict(list)
    for choice in choices.under[graph.graph["root"]]:
        leading[choice.variant.sentence].append(choice)
    for node, first in mentions(graph):
        if not (wordings := choices.into[node]):
            continue
        yield total(wordings) <= total(_by_other_words(choices.into.get(first, []), wordings))
        if short := [each for each in wordings if Feature.SECOND_MENTION in each.variant.features]:
            yield total([*short, *leading[short[0].variant.sentence]]) <= 1
        if pronouns := [each for each in wordings if each.variant.is_pronoun_for_noun]:
            for dependent in by_node(choices.under[node]).values():
                yield total([*pronouns, *dependent]) <= model.node[node]
            # Only in the clause before it is its antecedent sure to be found.
            previous = pronouns[0].variant.sentence - 1
            yield total(pronouns) <= total(leading[previous])


def _once_under_each_head(model: Model, wordings: list[Choice]) -> Rows:
    """Whole solutions meet these anyway; they keep half a head from carrying a word twice."""
    for head in dict.fromkeys(each.head for each in wordings):
        below = [each for each in wordings if each.head == head]
        if head != model.graph.graph["root"] and len(by_node(below)) > 1:
            yield total(below) <= model.node[head]


def _by_other_words(firsts: list[Choice], seconds: list[Choice]) -> list[Choice]:
    """The first mentions that can be printed beside a second, since no word is printed twice."""
    words = {(each.variant.sentence, each.variant.word) for each in seconds}
    return [each for each in firsts if words != {(each.variant.sentence, each.variant.word)}]
