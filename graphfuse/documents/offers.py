"""A candidate's graph, and the rules and costs that it has as a sentence of a summary."""

from collections import Counter
from math import ceil
from typing import Any

from graphfuse.documents.antecedents import loose_connectives, pronouns_with_antecedents
from graphfuse.documents.candidates import Candidate
from graphfuse.documents.joint import Offer
from graphfuse.documents.quotations import quotes_a_clause
from graphfuse.graph.schema import JOINS, Graph, first_mention
from graphfuse.languages import Language, language_of
from graphfuse.model.choices import Choice, total
from graphfuse.model.objective import gain
from graphfuse.model.rules import Model, Rows, constraint, objective
from graphfuse.model.selection import listed
from graphfuse.modes import mode_of
from graphfuse.pipeline import build_graph
from graphfuse.stages import Stages

# Fusing makes no sentence longer than this, unless one of its sources already is.
LONGEST = 40
# Each cut is a risk to the grammar, and costs this much beside the words that it loses.
CUT = 3.0
# With less than this share of its words, a sentence seldom keeps its point.
LEAST_SHARE = 0.5


def offer_of(candidate: Candidate, room: int, stages: Stages, language: Language) -> Offer:
    """Several statements are fused. One is compressed, unless the weights given are for fusing."""
    sentences, lengths = [each.parsed for each in candidate], [each.words for each in candidate]
    options: dict[str, Any] = dict(stages.model)
    options["max_words"] = min(room, max(LONGEST, *lengths))
    options["min_words"] = ceil(LEAST_SHARE * min(room, *lengths))
    rules = [*listed(options.get("constraints", ())), pronouns_keep_antecedents]
    rules += [one_statement, several_sources] if len(candidate) > 1 else [few_cuts]
    if len(candidate) > 1:
        graph = build_graph(sentences, **stages.graph)
    elif stages.graph.get("weights") not in (None, "zero"):
        graph = build_graph(sentences, **stages.graph | {"mode": None})
    else:
        graph = build_graph(sentences, task="compress", **stages.graph | {"mode": "gist"})
        options["settings"] = {"attribution.keep_tags": True, **(options.get("settings") or {})}
    if quotes_a_clause(sentences[0]):
        options["min_words"] = lengths[0]
    elif not candidate[0].context:
        loose = sorted(loose_connectives(sentences, language))
        options["drop"] = [*listed(options.get("drop", ())), *loose]
    appeal = max(each.appeal for each in candidate)
    term_at = [each.term_at for each in candidate]
    return Offer(graph, term_at, appeal, options | {"constraints": [*rules, losses_only]})


def wordings(block: Model, sentence: int, token: int) -> list[Choice]:
    """The choices that print an input's word, or one that was merged with it."""
    nodes = dict.fromkeys(
        choice.node
        for choice in block.choices
        if choice.variant.sentence == sentence
        and any(each.index == token for each in choice.variant.tokens)
    )
    return [choice for node in nodes for choice in block.choices.into[node]]


@constraint
def one_statement(model: Model, graph: Graph) -> Rows:
    """No two statements are joined: a summary can give each a sentence of its own."""
    for choice in model.choices:
        if choice.variant.kind in JOINS:
            yield choice.var == 0


@constraint
def several_sources(model: Model, graph: Graph) -> Rows:
    """A fusion has, for each input, a word that this input lacks. Else it is a compression."""
    nodes = {c.node for c in model.choices}
    for number in range(len(graph.graph["sentences"])):
        own = {c.node for c in model.choices if c.variant.sentence == number}
        yield model.is_printed <= total(
            c for n in sorted(nodes - own) for c in model.choices.into[n]
        )


@constraint
def pronouns_keep_antecedents(model: Model, graph: Graph) -> Rows:
    """A pronoun is printed only with one of the nouns that stand before it in its source."""
    language = language_of(graph.graph)
    for number, sentence in enumerate(graph.graph["sentences"]):
        for pronoun, nouns in pronouns_with_antecedents(sentence, language):
            if nouns:
                choices = (each for noun in nouns for each in wordings(model, number, noun.index))
                yield model.token[number, pronoun.index] <= total(dict.fromkeys(choices))


@objective
def losses_only(model: Model, graph: Graph) -> Rows:
    """A whole input scores 0: the weights choose among wordings, and the terms among sentences.

    In a compression words earn as under a `rate`, so that none goes unless its room is needed.
    """
    gains = gain(model, graph, tie_break=False, fill=mode_of(graph).fills_budget)
    written = {
        (choice.variant.sentence, choice.variant.word): value
        for choice, value in zip(model.choices, gains.linear_coefs, strict=True)
        if choice.variant.kind == "written" and first_mention(graph, choice.node) == choice.node
    }
    wholes: Counter[int] = Counter()
    for (sentence, _), value in written.items():
        wholes[sentence] += value
    yield gains - max(wholes.values()) * model.is_printed
    yield -gain(model, graph, tie_break=False, fill=False)


@objective
def few_cuts(model: Model, graph: Graph) -> Rows:
    """Each phrase that is cut from a printed word costs, whatever its size."""
    choices = model.choices
    for choice in choices:
        if choice.variant.kind == "lifted":
            yield -CUT * choice.var
        elif choice.variant.kind == "written" and (heads := choices.own_heads(choice)):
            kept = [each for each in choices.into[choice.node] if each.head == choice.head]
            yield -CUT * (total(heads) - total(kept))
