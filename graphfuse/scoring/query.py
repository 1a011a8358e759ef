"""Shift the weights toward what a query asks about."""

import re
from collections.abc import Mapping
from typing import Any

from graphfuse.analysis.names import Scope
from graphfuse.errors import OptionError
from graphfuse.graph.facts import FactIndex
from graphfuse.graph.schema import Edge, Graph, Variant, variants
from graphfuse.languages import Language, language_of
from graphfuse.lexicon import Lexicon
from graphfuse.scoring.weighing import set_weights
from graphfuse.tables import fold

_RELEVANCE = 3.0
# The rest of a phrase that the query names is worth keeping; other words are worth dropping.
_DETAIL = 0.3
_DIGRESSION = 0.3
_PREFIX = 5


def focus(graph: Graph, query: str, lexicon: Lexicon, *, counts_facts: bool = False) -> None:
    """Reward the words that the query names or asks for, and charge for the others.

    A query that touches nothing in the graph leaves the weights as they are. `counts_facts`
    says that they are a union's.
    """
    if not query.strip():
        raise OptionError("the query is empty")
    language, text = language_of(graph.graph), fold(query)
    terms = set(re.findall(r"\w+", text))
    asked = {
        kind
        for word, kind in language.question_words.items()
        if (word in terms if language.spaced else word in text)
    }
    named = {node for node in graph if _is_named(graph, node, text, terms, language, lexicon)}
    relevant = named | _answers(graph, named, asked, language)
    if not relevant:
        return
    details = _phrases_of(graph, relevant)
    values = {
        node: _RELEVANCE if node in relevant else _DETAIL if node in details else -_DIGRESSION
        for node in graph
    }
    if counts_facts:
        _revalue_facts(graph, values)
        return
    for _, node, data in graph.edges(data=True):
        # A tenth of the mode's own weight still decides among wordings and among equals.
        data["weight"] = values[node] + data["weight"] / 10


def _revalue_facts(graph: Graph, values: Mapping[int, float]) -> None:
    """Give each fact the value of its word, so that an answer too is given once."""
    old = FactIndex(graph.graph["facts"])
    worths = [0.0] * len(old.facts)
    for (_, node, _), variant in variants(graph):
        for number in old.told_by(variant):
            worths[number] = max(worths[number], values[node] * min(old.facts[number].worth, 1))

    weights: dict[Edge, float] = {edge: data["weight"] for edge, data in graph.edges.items()}

    def score(edge: Edge, variant: Variant) -> float:
        change = sum(worths[number] - old.facts[number].worth for number in old.told_by(variant))
        return weights[edge] + variant.bonus + change + min(values[edge[1]], 0)

    set_weights(graph, score)
    pairs = zip(old.facts, worths, strict=True)
    graph.graph["facts"] = tuple(fact._replace(worth=worth) for fact, worth in pairs)


def _is_named(
    graph: Graph, node: int, text: str, terms: set[str], language: Language, lexicon: Lexicon
) -> bool:
    if node == graph.graph["root"]:
        return False
    data = graph.nodes[node]
    words = set(re.findall(r"\w+", fold(f"{data['form']} {data['lemma']}"))) - language.stop_words
    words |= lexicon.synonyms(data["lemma"], data["upos"])
    if not language.spaced:
        return any(word in text for word in words)
    terms = terms - language.stop_words
    if not {word[:_PREFIX] for word in words}.isdisjoint(term[:_PREFIX] for term in terms):
        return True
    return data["upos"] == "NOUN" and any(lexicon.is_hyponym(data["lemma"], t) for t in terms)


def _answers(graph: Graph, named: set[int], asked: set[str], language: Language) -> set[int]:
    """The nodes that best fit a question word; in the clause of a named word if there are any."""
    fits = [
        (fit, head in named, node)
        for (head, node, label), variant in variants(graph)
        if variant.kind == "written"
        and (
            fit := _fit(graph.nodes[node], graph.edges[head, node, label], variant, asked, language)
        )
    ]
    best = max(((is_near, fit) for fit, is_near, _ in fits), default=None)
    return {node for fit, is_near, node in fits if (is_near, fit) == best}


def _fit(
    word: Mapping[str, Any], edge: Mapping[str, Any], variant: Variant,
    asked: set[str], language: Language,
) -> int:  # fmt: skip
    """How well a phrase answers: "because" tells why better than "after", or a bare clause."""
    if (
        "advcl" in asked
        and variant.role != "time"
        and edge["relation"].startswith(("obl", "advcl"))
    ):
        markers = (language.cause_markers, language.implied_cause_markers)
        return next((3 - n for n, listed in enumerate(markers) if edge["marker"] in listed), 0) or (
            edge["relation"] == "advcl"
        )
    is_located = edge["relation"] == "obl" and edge["marker"] in language.locating_markers
    if "place" in asked and is_located and variant.role != "time" and word["upos"] != "NUM":
        return 1
    return bool(asked & {word["entity"], variant.role, variant.role.partition(":")[0]})


def _phrases_of(graph: Graph, heads: set[int]) -> set[int]:
    """All that hangs below these nodes, but for the dependents of a main clause's predicate."""
    main = (v for _, v in variants(graph, graph.graph["root"]) if v.kind == "written")
    reported = (v for _, v in variants(graph) if v.role == "ccomp" and Scope.TAG in v.scope)
    origins = {(each.sentence, each.word) for each in (*main, *reported)}
    predicates = {node for (_, node, _), v in variants(graph) if (v.sentence, v.word) in origins}
    queue = list(heads - predicates)
    found = set(queue)
    for head in queue:
        below = {node for _, node, edge in graph.out_edges(head, data=True) if edge["sources"]}
        queue += below - found
        found |= below
    return found
