"""The inputs' own trees, which a graph from `build_graph` keeps."""

from graphfuse.analysis.tree import Phrase
from graphfuse.graph.schema import ROOT, Edge, Graph


def source_phrases(graph: Graph) -> list[Phrase]:
    """Every input's phrases, heads before their dependents."""
    return [phrase for tree in graph.graph["trees"] for phrase in tree.phrases]


def written_edge(phrase: Phrase) -> Edge:
    """The edge that a phrase has in its own input."""
    return (
        (phrase.head.node, phrase.node, phrase.label)
        if phrase.head
        else (ROOT, phrase.node, "root")
    )
