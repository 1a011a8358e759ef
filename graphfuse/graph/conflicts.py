"""Put the inputs' disagreements into words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from graphfuse.alignment import Alignment
from graphfuse.analysis.scope import is_negated
from graphfuse.analysis.tree import Phrase, Tree
from graphfuse.graph.schema import Conflict
from graphfuse.languages.classes import WordClass


def conflicts_of(alignment: Alignment, trees: Sequence[Tree]) -> Iterator[Conflict]:
    seen = set()
    for kind, topic, pair, attributed in alignment.disagreements:
        sides = sorted(pair, key=lambda side: side.sentence)
        nodes = tuple(side.node for side in sides)
        if len(set(nodes)) > 1 and frozenset(nodes) not in seen:
            seen.add(frozenset(nodes))
            values = tuple(_claim(side, trees[side.sentence]) for side in sides)
            sentences = tuple(side.sentence for side in sides)
            about = trees[topic.sentence].form_of(topic)
            yield Conflict(kind, about, values, sentences, nodes, attributed)


def _claim(side: Phrase, tree: Tree) -> str:
    """A conflict's side in words: a value alone, a verb with its auxiliaries and negation."""
    if not side.is_clause:
        return tree.form_of(side)
    language = tree.language
    words = [*side.core, *side.helpers("aux", "cop", "advmod", "compound")]
    for child in side.dependents("nsubj", "obj", "advmod"):
        if is_negated(child, language) or WordClass.DOUBT in language.classes(child.lemma, "ADV"):
            words += child.core + child.function_words
    words.sort(key=lambda token: token.index)
    spaces = [language.spaced and left.end != right.start for left, right in pairwise(words)]
    return "".join(" " * space + t.form for space, t in zip([False, *spaces], words, strict=True))
