"""Limits on the size of the sentence. `length` is the number of words that it prints."""

import math

from graphfuse.graph.schema import Graph
from graphfuse.languages import language_of
from graphfuse.model.choices import total
from graphfuse.model.rules import Model, Rows, constraint


@constraint(family="length", equation=8)
def tree_size(model: Model, graph: Graph, *, share: float = 0.6, most: int = 10) -> Rows:
    """The paper's limit on the number of edges. It applies when no length is given.

    Σ_{h,w,l} x(h,w,l) ≤ α,  α = max(1, min(share · |W|, most))
    """
    yield total(model.choices) <= min(whole_share(share, len(graph) - 1), most)


@constraint(family="request")
def max_words(model: Model, graph: Graph, *, words: int) -> Rows:
    """The sentence has at most this many words.

    length ≤ words
    """
    yield model.length <= words


@constraint(family="request")
def min_words(model: Model, graph: Graph, *, words: int) -> Rows:
    """The sentence has at least this many words.

    length ≥ words
    """
    yield model.length >= words * model.node[graph.graph["root"]]


@constraint(family="request")
def max_chars(model: Model, graph: Graph, *, characters: int) -> Rows:
    """The text has at most this many characters, spaces and punctuation included.

    len(text) ≤ characters
    """
    yield model.characters <= characters


@constraint(family="request")
def rate(model: Model, graph: Graph, *, share: float) -> Rows:
    """The sentence has at most this share of the input's words; 1 keeps a lone input whole.

    length ≤ max(1, ⌊share · words of the input⌋)
    """
    sentences = graph.graph["sentences"]
    if share == 1 and len(sentences) == 1:
        yield from _as_written(model, graph)
    else:
        count_words = language_of(graph.graph).count_words
        yield model.length <= whole_share(share, sum(map(count_words, sentences)))


def _as_written(model: Model, graph: Graph) -> Rows:
    for node in graph:
        if written := [each for each in model.choices.into[node] if each.variant.kind == "written"]:
            yield total(written) == model.node[graph.graph["root"]]


def whole_share(share: float, count: int) -> int:
    # In floating point 0.29 * 100 falls just short of 29.
    return max(1, math.floor(round(share * count, 9)))
