"""A candidate's graph, and the rules and costs that it has as a sentence of a summary."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from graphfuse.analysis.clause_shapes import main_statement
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
from graphfuse.modes import GIST, mode_of
from graphfuse.pipeline import build_graph
from graphfuse.stages import Stages
from graphfuse.syntax.sentence import Sentence

# Fusing makes no sentence longer than this, unless one of its sources already is.
LONGEST = 40
# Each cut is a risk to the grammar, and costs this much beside the words that it loses.
CUT = 3.0
# With less than this share of its words, a sentence seldom keeps its point.
LEAST_SHARE = 0.5
# A summary can leave a sentence out, and so need never drop its speaker or write a headline.
_PROSE = {"attribution.keep_tags": True, "articles.penalty": None}
_ADVERBIALS = frozenset({"time", "place", "obl", "advcl"})
_FOR_FUSIONS = ("mode", "aligner", "careful")


def offer_of(candidate: Candidate, room: int, stages: Stages, language: Language) -> Offer:
    sentences, lengths = [each.parsed for each in candidate], [each.words for each in candidate]
    options: dict[str, Any] = dict(stages.model)
    options["max_words"] = min(room, max(LONGEST, *lengths))
    options["min_words"] = ceil(LEAST_SHARE * min(room, *lengths))
    options["settings"] = {**_PROSE, **(options.get("settings") or {})}
    rules = [*listed(options.get("constraints", ())), pronouns_keep_antecedents]
    if len(candidate) > 1:
        rules += [one_statement, several_sources, own_dependents]
    options["constraints"] = [*rules, few_cuts, losses_only]
    if quotes_a_clause(sentences[0]):
        options["min_words"] = lengths[0]
    elif not candidate[0].context:
        loose = sorted(loose_connectives(sentences, language))
        options["drop"] = [*listed(options.get("drop", ())), *loose]
    graph, appeal = _graph_of(sentences, stages.graph), max(each.appeal for each in candidate)
    return Offer(graph, [each.term_at for each in candidate], appeal, options)


def _graph_of(sentences: Sequence[Sentence], options: Mapping[str, Any]) -> Graph:
    """Several sentences are fused. One is compressed, unless the weights given are for fusing."""
    if len(sentences) > 1:
        return build_graph(sentences, **options)
    shared = {name: value for name, value in options.items() if name not in _FOR_FUSIONS}
    if options.get("weights") not in (None, "zero"):
        return build_graph(sentences, **shared)
    return build_graph(sentences, task="compress", mode=GIST.name, **shared)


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
def own_dependents(model: Model, graph: Graph) -> Rows:
    """Inputs share their main event, and may differ in any other: only that takes another's words.

    It takes an adverbial, or a further conjunct. Any other phrase stays under its own input's head.
    """
    choices = model.choices
    mains = [main_statement(tree.root).origin for tree in graph.graph["trees"]]
    events = {choice.node for origin in mains for choice in choices.occurrences.get(origin, ())}
    for choice in choices:
        variant = choice.variant
        is_addition = variant.role.partition(":")[0] in _ADVERBIALS or variant.place != "first"
        if variant.governor is not None and not (choice.head in events and is_addition):
            own = [each for each in choices.own_heads(choice) if each.node == choice.head]
            yield choice.var <= total(own)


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
