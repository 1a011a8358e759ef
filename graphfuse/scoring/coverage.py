"""The weights of a union: every content word counts, and mending a sentence costs."""

from collections import Counter

from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.languages import Language, language_of
from graphfuse.languages.base import is_word
from graphfuse.scoring.weighing import set_weights, variants

_CONTENT_CLASSES = frozenset({"ADJ", "ADV", "INTJ", "NOUN", "NUM", "PROPN", "SYM", "VERB", "X"})
_FUNCTION_WORD = 0.05
_KIND_COSTS = {
    "written": 0.0, "reworded": 0.1, "lifted": 0.5, "borrowed": 0.0,
    "shared_subject": 0.5, "apposition": 0.5, "relative": 0.6, "clause": 0.7,
}  # fmt: skip
# What it costs to cut a dependent from a phrase that only one source has.
_CUT_COSTS = {"compound": 1.0, "amod": 0.6, "nmod": 1.0, "acl": 0.6, "obl": 0.3, "conj": 0.3}
# Among equals, sources are said in the order given, and a list has one conjunction.
_OUT_OF_ORDER = 0.02


def weigh_for_coverage(graph: Graph) -> None:
    language = language_of(graph.graph)
    cuts = {
        (variant.sentence, variant.word): _cut_cost(graph, edge, variant)
        for edge, variant in variants(graph)
        if variant.kind == "written"
    }
    at_stake: Counter[tuple[int, int | None]] = Counter()
    for _, variant in variants(graph):
        if variant.kind == "written":
            at_stake[variant.sentence, variant.governor] += cuts[variant.sentence, variant.word]  # type: ignore[assignment]

    def score(edge: Edge, variant: Variant) -> float:
        occurrence = variant.sentence, variant.word
        # A head pays for all its dependents in advance, and each one that is kept pays it back.
        wholeness = cuts[occurrence] * (variant.governor is not None) - at_stake[occurrence]
        return _content(variant, language) + wholeness - _wording_cost(graph, edge, variant)

    set_weights(graph, score)


def _content(variant: Variant, language: Language) -> float:
    value = 0.0
    for token in variant.tokens:
        is_content = token.upos in _CONTENT_CLASSES and (
            token.lemma.casefold() not in language.stop_words or token.upos == "PROPN"
        )
        if is_word(token.form):
            value += 1 if is_content else _FUNCTION_WORD
    return max(value, 4 * _FUNCTION_WORD)


def _cut_cost(graph: Graph, edge: Edge, variant: Variant) -> float:
    if len(graph.nodes[edge[0]]["sources"]) > 1 or variant.governor is None:
        return 0.0
    relation = "conj" if variant.place != "first" else graph.edges[edge]["relation"]
    return _CUT_COSTS.get(relation.partition(":")[0], 0.0)


def _wording_cost(graph: Graph, edge: Edge, variant: Variant) -> float:
    cost = _KIND_COSTS[variant.kind]
    if variant.connectives:
        is_later = variant.sentence > min(graph.nodes[edge[0]]["sources"])
        cost += _OUT_OF_ORDER * ((not is_later) + (variant.place == "last") / 2)
    return cost
