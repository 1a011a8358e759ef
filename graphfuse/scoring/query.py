"""Shift the weights toward what a query asks about."""

import re

from graphfuse.errors import OptionError
from graphfuse.graph.schema import Graph, variants
from graphfuse.languages import Language, language_of
from graphfuse.lexicon import Lexicon
from graphfuse.tables import fold

_RELEVANCE = 3.0
# The rest of a phrase that the query names is worth keeping; other words are worth dropping.
_DETAIL = 0.3
_DIGRESSION = 0.3
_PREFIX = 5


def focus(graph: Graph, query: str, lexicon: Lexicon) -> None:
    """Reward the words that the query names or asks for, and charge for the others.

    A query that touches nothing in the graph leaves the weights as they are.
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
    relevant = named | _answers(graph, named, asked)
    if not relevant:
        return
    details = _phrases_of(graph, relevant)
    for _, node, data in graph.edges(data=True):
        value = _RELEVANCE if node in relevant else _DETAIL if node in details else -_DIGRESSION
        # A tenth of the mode's own weight still decides among wordings and among equals.
        data["weight"] = value + data["weight"] / 10
        if "budget" in data:
            data["budget"] /= 10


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


def _answers(graph: Graph, named: set[int], asked: set[str]) -> set[int]:
    """The nodes of the role or type that a question word asks for; near a named word if any."""
    found = [
        (head, node)
        for (head, node, _), variant in variants(graph)
        if asked & {graph.nodes[node]["entity"], variant.role, variant.role.partition(":")[0]}
    ]
    return {node for head, node in found if head in named} or {node for _, node in found}


def _phrases_of(graph: Graph, heads: set[int]) -> set[int]:
    """All that hangs below these nodes, but for the dependents of a main clause's predicate."""
    predicates = set(graph.successors(graph.graph["root"]))
    queue = list(heads - predicates)
    found = set(queue)
    for head in queue:
        below = {node for _, node, edge in graph.out_edges(head, data=True) if edge["sources"]}
        queue += below - found
        found |= below
    return found
