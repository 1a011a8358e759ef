"""Read a chosen tree out as a sentence."""

from collections.abc import Mapping

from graphfuse.analysis.punctuation import closing_marks
from graphfuse.graph.schema import Edge, Graph, Span, Word
from graphfuse.languages import language_of
from graphfuse.languages.base import is_word
from graphfuse.realization.constituents import Constituent, Piece, chosen_tree
from graphfuse.realization.markup import marked_gaps
from graphfuse.realization.ordering import order
from graphfuse.realization.punctuation import punctuate
from graphfuse.realization.spelling import spell


def realize_tree(
    graph: Graph, chosen: Mapping[Edge, int], *, precedence: bool = True
) -> tuple[str, tuple[Word, ...]]:
    """The text of the chosen variants, and its words.

    Without `precedence` the sources' word order is ignored, and the language's rules and the
    trigram model order every phrase.
    """
    return write_line(graph, usual_line(graph, chosen_tree(graph, chosen), precedence=precedence))


def usual_line(graph: Graph, root: Constituent, *, precedence: bool = True) -> list[Piece]:
    """The tree's pieces in order, with their punctuation mended."""
    language, sentences = language_of(graph.graph), graph.graph["sentences"]
    return punctuate(order(root, graph, language, precedence=precedence), root, sentences, language)


def write_line(graph: Graph, line: list[Piece]) -> tuple[str, tuple[Word, ...]]:
    language, sentences = language_of(graph.graph), graph.graph["sentences"]
    closing = closing_marks(sentences[line[-1].sentence])
    text, words = "", []
    spaced = spell(line, sentences, language)
    *gaps, tail = marked_gaps(spaced, graph)
    for gap, (_, piece) in zip(gaps, spaced, strict=True):
        text += gap
        node = None if piece.token in closing else piece.owner.node
        words.append(Word(piece.form, _sources(graph, piece), node, len(text)))
        text += piece.form
    return text + tail, tuple(words)


def _sources(graph: Graph, piece: Piece) -> tuple[Span, ...]:
    """The piece's own place in the input, then where other inputs have it in the same node."""
    if not piece.token:
        return ()
    spans = {piece.sentence: Span(piece.sentence, piece.token.start, piece.token.end)}
    node, form = piece.owner.node, piece.token.form.casefold()
    if is_word(form) and len(graph.nodes[node]["sources"]) > 1:
        for *_, edge in graph.in_edges(node, data=True):
            for variant in edge["variants"]:
                for token in variant.tokens:
                    if token.form.casefold() == form:
                        spans.setdefault(
                            variant.sentence, Span(variant.sentence, token.start, token.end)
                        )
    return tuple(sorted(spans.values()))
