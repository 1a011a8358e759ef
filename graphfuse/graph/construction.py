"""From transformed trees to the unweighted graph of a mode."""

from collections.abc import Sequence

from graphfuse.graph import coordination, lifting, shortening
from graphfuse.graph.alignment import align_by_context, align_by_lemma
from graphfuse.graph.joining import offer_joins
from graphfuse.graph.merging import Merger
from graphfuse.graph.occurrence import describe
from graphfuse.graph.schema import Graph
from graphfuse.graph.titles import titles
from graphfuse.graph.transforms import Transform
from graphfuse.graph.tree import Tree
from graphfuse.lexicon import Lexicon


def mode_transforms(mode: str) -> list[Transform]:
    """What a mode applies after the paper's six transforms."""
    return [titles] if mode in {"gist", "skeleton"} else []


def merge_trees(trees: Sequence[Tree], mode: str, lexicon: Lexicon) -> Graph:
    """Align and merge the trees, then add the edges and wordings that the mode allows."""
    sources = describe(trees, lexicon)
    if mode == "filippova":
        merger = Merger(trees, sources, align_by_lemma(sources, lexicon))
        lifting.lift_every_verb(merger)
        coordination.offer_new_coordinations(merger, nouns_only=False)
    else:
        alignment = align_by_context(trees, sources, lexicon, lossless=mode == "union")
        merger = Merger(trees, sources, alignment)
        lifting.lift_statements(merger)
    coordination.offer_shortened_coordinations(merger)
    if mode == "union":
        coordination.offer_new_coordinations(merger, nouns_only=True)
        offer_joins(merger, lexicon)
    if mode in {"gist", "skeleton"}:
        shortening.offer_unquoted(merger)
    if mode == "gist":
        shortening.offer_terse_wordings(merger)
    return merger.graph
