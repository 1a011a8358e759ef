"""The alignment of Filippova & Strube (2008), section 4.3."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

import networkx as nx

from graphfuse.alignment.result import Alignment
from graphfuse.analysis.grammar import is_relative
from graphfuse.analysis.tree import Phrase, Source
from graphfuse.lexicon import Lexicon

_CONTENT = frozenset({"NOUN", "PROPN", "PRON", "VERB", "AUX", "ADJ", "ADV", "NUM"})


def align_by_lemma(sources: Sequence[Source], lexicon: Lexicon) -> Alignment:
    """Align content words of one part of speech that have one lemma or are synonyms.

    Where the paper picks among several candidates at random, this takes the one with the same
    lemma, then the same label, then the first. An alignment that would close a cycle is not made.
    """
    groups: dict[tuple[str, str], list[list[Phrase]]] = defaultdict(list)
    merged: nx.DiGraph[Phrase] = nx.DiGraph()
    for source in sources:
        merged.add_nodes_from(source)
        merged.add_edges_from((each.head, each) for each in source if each.head)
        for phrase in source:
            if phrase.upos not in _CONTENT or is_relative(phrase.word):
                continue
            lemmas = [phrase.key, *sorted(lexicon.synonyms(phrase.key, phrase.upos))]
            candidates = [
                group
                for lemma in lemmas
                for group in groups.get((lemma, phrase.upos), ())
                if group[-1].sentence != phrase.sentence
            ]
            candidates.sort(key=lambda g: (g[0].key != phrase.key, g[0].role != phrase.role))
            for group in candidates:
                if _merge_unless_cyclic(merged, group[0], phrase):
                    group.append(phrase)
                    break
            else:
                groups[phrase.key, phrase.upos].append([phrase])
    return Alignment(list(chain.from_iterable(groups.values())))


def _merge_unless_cyclic(graph: "nx.DiGraph[Phrase]", kept: Phrase, new: Phrase) -> bool:
    if nx.has_path(graph, kept, new) or nx.has_path(graph, new, kept):
        return False
    graph.add_edges_from([(head, kept) for head in graph.predecessors(new)])
    graph.add_edges_from([(kept, child) for child in graph.successors(new)])
    graph.remove_node(new)
    return True
