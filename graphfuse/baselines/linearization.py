"""The model's own trees and realiser, for the baselines that must share them to be comparable."""

from collections.abc import Iterable, Sequence

from graphfuse.alignment import Alignment
from graphfuse.analysis.description import describe
from graphfuse.analysis.transforms import transform
from graphfuse.analysis.tree import Phrase
from graphfuse.baselines.output import Output, traced
from graphfuse.graph.merging import Merger
from graphfuse.graph.schema import Edge
from graphfuse.graph.sources import written_edge
from graphfuse.languages import Language
from graphfuse.lexicon import get_lexicon
from graphfuse.realization.text import realize_tree
from graphfuse.syntax.sentence import Sentence


class Forest:
    """The transformed trees of a group."""

    def __init__(
        self, sentences: Sequence[Sentence], language: Language, person: str | None = None
    ) -> None:
        self.lexicon = get_lexicon(language.code)
        self.trees = [transform(sentence, language, person=person) for sentence in sentences]
        self.sources = describe(self.trees, self.lexicon)

    def merge(self, groups: list[list[Phrase]]) -> Merger:
        merger = Merger(self.trees, self.sources, Alignment(groups), self.lexicon)
        merger.graph.graph["language"] = merger.language
        return merger


def linearize(merger: Merger, kept: Iterable[Phrase], *, precedence: bool = True) -> Output:
    """Print these phrases, each worded and attached as in its source."""
    graph = merger.graph
    chosen: dict[Edge, int] = {}
    for each in kept:
        edge = written_edge(each)
        written = merger.wordings[each.sentence].written[each]
        chosen[edge] = graph.edges[edge]["variants"].index(written)
    text, words = realize_tree(graph, chosen, precedence=precedence)
    return traced(text, words, graph.graph["sentences"], merger.language)
