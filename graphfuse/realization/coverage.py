"""How much of each input a fusion keeps."""

from collections.abc import Collection

from graphfuse.graph.schema import Graph


def coverage(graph: Graph, kept: Collection[int]) -> tuple[float, ...]:
    """For each input, the share of its words whose node is kept, in whichever wording."""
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
