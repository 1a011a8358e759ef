"""What the inputs say and a fusion does not."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby

from graphfuse.alignment.result import Origin
from graphfuse.graph.facts import FactIndex, facts_of
from graphfuse.graph.schema import Edge, Graph, Omission, OmissionReason, Variant, variants
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Sentence


def untold(graph: Graph, chosen: Mapping[Edge, int]) -> tuple[FactIndex, set[int]]:
    """The graph's facts, and the numbers of those that no chosen wording expresses."""
    index = FactIndex(facts_of(graph))
    numbers = set(range(len(index.facts)))
    for edge, at in chosen.items():
        numbers -= index.told_by(graph.edges[edge]["variants"][at])
    return index, numbers


def omissions(
    graph: Graph, chosen: Mapping[Edge, int], reason_for: Callable[[str], OmissionReason]
) -> tuple[Omission, ...]:
    """Each stretch of an input with an untold fact. A conflict, or else `reason_for`, says why."""
    index, numbers = untold(graph, chosen)
    missed = {min(index.facts[n].tokens) for n in numbers if index.facts[n].is_notable}
    written = {(v.sentence, v.word): (e[1], v) for e, v in variants(graph) if v.kind == "written"}
    lost = _losing_sides(graph, {node for _, node, _ in chosen})
    disputed: dict[int, dict[int, bool]] = defaultdict(dict)
    for _, variant in written.values():
        if any((variant.sentence, token.index) in missed for token in variant.tokens):
            is_disputed = _is_below(variant, lost, written)
            disputed[variant.sentence] |= {t.index: is_disputed for t in variant.tokens}
    return tuple(
        Omission(number, start, end, text, "conflict" if is_disputed else reason_for(text))
        for number, sentence in enumerate(graph.graph["sentences"])
        for start, end, is_disputed in _stretches(sentence, disputed[number])
        if (text := sentence.text[start:end])
    )


def _losing_sides(graph: Graph, kept: set[int]) -> set[tuple[int, int]]:
    """The (input, node) of each side of a conflict that gave way to another."""
    return {
        (sentence, node)
        for conflict in graph.graph["conflicts"]
        if not kept.isdisjoint(conflict.nodes)
        for sentence, node in zip(conflict.sentences, conflict.nodes, strict=True)
        if node not in kept
    }


def _is_below(
    variant: Variant, sides: set[tuple[int, int]], written: Mapping[Origin, tuple[int, Variant]]
) -> bool:
    origin: tuple[int, int | None] = variant.sentence, variant.word
    # The words of a hand-made graph may govern each other in a cycle.
    ahead = dict(written) if sides else {}
    while origin[1] is not None and (found := ahead.pop((origin[0], origin[1]), None)):
        if (variant.sentence, found[0]) in sides:
            return True
        origin = variant.sentence, found[1].governor
    return False


def _stretches(sentence: Sentence, marked: Mapping[int, bool]) -> Iterator[tuple[int, int, bool]]:
    words = (token for token in sentence.tokens if is_word(token.form) or token.upos == "SYM")
    for mark, group in groupby(words, lambda token: marked.get(token.index)):
        if mark is not None:
            tokens = list(group)
            yield tokens[0].start, tokens[-1].end, mark
