"""How much of each input a fusion keeps."""

from collections.abc import Collection, Mapping
from statistics import fmean

from graphfuse.graph.schema import Edge, Graph
from graphfuse.realization.omissions import untold


def coverage(graph: Graph, chosen: Mapping[Edge, int]) -> tuple[float, ...]:
    """For each input, the share of its notable facts that is told; with no facts, of its words."""
    if "facts" not in graph.graph:
        return _by_words(graph, {node for _, node, _ in chosen})
    index, missed = untold(graph, chosen)
    told: list[list[bool]] = [[] for _ in graph.graph["sentences"]]
    for number, fact in enumerate(index.facts):
        for sentence, _ in fact.tokens if fact.is_notable else ():
            told[sentence].append(number not in missed)
    return tuple(fmean(facts) if facts else 1.0 for facts in told)


def _by_words(graph: Graph, kept: Collection[int]) -> tuple[float, ...]:
    concepts = {concept for node in kept for concept in graph.nodes[node].get("concepts", ())}
    spent: list[dict[tuple[int, int], int]] = [{} for _ in graph.graph["sentences"]]
    for _, node, data in graph.edges(data=True):
        for variant in data["variants"]:
            if variant.kind == "written":
                spent[variant.sentence][node, variant.word] = variant.words

    def share(words: dict[tuple[int, int], int]) -> float:
        said = sum(
            count
            for (node, _), count in words.items()
            if node in kept or not concepts.isdisjoint(graph.nodes[node].get("concepts", ()))
        )
        return said / whole if (whole := sum(words.values())) else 1.0

    return tuple(map(share, spent))
