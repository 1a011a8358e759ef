"""Seeded fusion graphs over made-up words, for benchmarks and tests."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from numbers import Integral
from random import Random
from typing import NamedTuple

from graphfuse.errors import OptionError
from graphfuse.graph.schema import Graph, Variant
from graphfuse.handmade.validation import checked
from graphfuse.syntax.sentence import Sentence, Token

_ROOT = 0
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
# Word number n of the vocabulary has the part of speech at n, counting round this tuple.
_PARTS_OF_SPEECH = ("VERB", "NOUN", "NOUN", "NOUN", "ADJ")
_ENDINGS = {"VERB": "ted", "NOUN": "n", "ADJ": "lish"}


class _Slot(NamedTuple):
    relation: str
    upos: str
    marker: str = ""

    @property
    def label(self) -> str:
        return f"{self.relation}:{self.marker}" if self.marker else self.relation


# The dependents that a word can have, in the order in which they are written.
_SLOTS = {
    "VERB": (
        _Slot("nsubj", "NOUN"),
        _Slot("obj", "NOUN"),
        *(_Slot("obl", "NOUN", marker) for marker in ("in", "with")),
        _Slot("advcl", "VERB", "while"),
    ),
    "NOUN": (_Slot("amod", "ADJ"), *(_Slot("nmod", "NOUN", marker) for marker in ("of", "near"))),
    "ADJ": (),
}
_BEFORE_HEAD = ("nsubj", "amod")


@dataclass(eq=False)
class _Phrase:
    word: int
    slot: _Slot
    head: "_Phrase | None" = None
    children: dict[_Slot, "_Phrase"] = field(default_factory=dict)


def random_graph(
    sentences: int = 3, *, words: int = 10, vocabulary: int | None = None, seed: int = 0
) -> Graph:
    """Merge random trees over a shared vocabulary into a graph with random weights.

    Args:
        sentences: How many trees.
        words: Content words in each tree; fewer if the vocabulary has no more that fit.
        vocabulary: Content words to draw from; by default, twice `words`. The fewer there are,
            the more the trees share, and the more cycles the graph has.
        seed: The same arguments always give the same graph.
    """
    _check("sentences", sentences, 1, 1_000)
    _check("words", words, 1, 200)
    vocabulary = 2 * words if vocabulary is None else vocabulary
    _check("vocabulary", vocabulary, words, 100_000)
    _check("seed", seed, 0, 2**64)
    rng = Random(int(seed))
    graph = Graph(root=_ROOT, sentences=())
    graph.add_node(_ROOT)
    for _ in range(sentences):
        _merge(graph, _random_tree(rng, words, vocabulary), rng)
    return checked(graph)


def _check(name: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, Integral) or not least <= value <= most:
        raise OptionError(f"{name} must be a whole number from {least} to {most:,}, not {value!r}")


def _random_tree(rng: Random, size: int, vocabulary: int) -> _Phrase:
    """Fill open slots at random, subjects first, with words that this tree has not used."""
    unused: dict[str, list[int]] = {upos: [] for upos in _SLOTS}
    for word in range(vocabulary):
        unused[_PARTS_OF_SPEECH[word % len(_PARTS_OF_SPEECH)]].append(word)

    def draw(slot: _Slot, head: _Phrase | None) -> _Phrase:
        words = unused[slot.upos]
        return _Phrase(words.pop(_below(rng, len(words))), slot, head)

    phrases = [draw(_Slot("root", "VERB"), None)]
    while len(phrases) < size:
        vacant = [
            (head, slot)
            for head in phrases
            for slot in _SLOTS[head.slot.upos]
            if slot not in head.children and unused[slot.upos]
        ]
        vacant = [(head, slot) for head, slot in vacant if slot.relation == "nsubj"] or vacant
        if not vacant:
            break
        head, slot = vacant[_below(rng, len(vacant))]
        head.children[slot] = draw(slot, head)
        phrases.append(head.children[slot])
    return phrases[0]


def _below(rng: Random, count: int) -> int:
    # Python promises a stable sequence for random() alone.
    return int(rng.random() * count)


def _merge(graph: Graph, tree: _Phrase, rng: Random) -> None:
    """Add a tree as one more source. Equal words share a node, and equal links an edge."""
    number = len(graph.graph["sentences"])
    sentence, tokens_of = _written(tree)
    graph.graph["sentences"] += (sentence,)
    for phrase, tokens in tokens_of.items():
        main, slot = tokens[-1], phrase.slot
        edge = (phrase.head.word + 1 if phrase.head else _ROOT, phrase.word + 1, slot.label)
        graph.add_node(edge[1], form=main.form, upos=main.upos)
        if not graph.has_edge(*edge):
            # Longer phrases are worth more, which makes a word budget hard to fill well.
            weight = round(len(tokens) * (0.3 + 0.4 * rng.random()), 4)
            graph.add_edge(
                *edge, relation=slot.relation, marker=slot.marker, weight=weight, variants=()
            )
        variant = Variant(number, main.index, main.head, tokens, len(tokens), role=slot.label)
        graph.edges[edge]["variants"] += (variant,)


def _written(tree: _Phrase) -> tuple[Sentence, dict[_Phrase, tuple[Token, ...]]]:
    """The tree as a sentence, and each phrase's own tokens: its marker, if any, and its word."""
    places = {place: index for index, place in enumerate(_in_order(tree))}
    tokens: list[Token] = []
    tokens_of: dict[_Phrase, tuple[Token, ...]] = {}
    for (phrase, marker), index in places.items():
        head: int | None = places[phrase, ""]
        if marker:
            upos, relation = ("SCONJ", "mark") if phrase.slot.upos == "VERB" else ("ADP", "case")
        else:
            upos, relation = phrase.slot.upos, phrase.slot.relation
            head = places[phrase.head, ""] if phrase.head else None
        form = marker or _spelling(phrase.word) + _ENDINGS[upos]
        start = tokens[-1].end + 1 if tokens else 0
        tokens.append(Token(index, form, form, upos, head, relation, start, start + len(form)))
        tokens_of[phrase] = (*tokens_of.get(phrase, ()), tokens[-1])
    return Sentence(" ".join(token.form for token in tokens), tuple(tokens)), tokens_of


def _in_order(phrase: _Phrase) -> Iterator[tuple[_Phrase, str]]:
    """Each token, as its phrase and its marker; the marker is empty for the phrase's word."""
    slots = [slot for slot in _SLOTS[phrase.slot.upos] if slot in phrase.children]
    if phrase.slot.marker:
        yield phrase, phrase.slot.marker
    for slot in slots:
        if slot.relation in _BEFORE_HEAD:
            yield from _in_order(phrase.children[slot])
    yield phrase, ""
    for slot in slots:
        if slot.relation not in _BEFORE_HEAD:
            yield from _in_order(phrase.children[slot])


def _spelling(number: int) -> str:
    rest, syllable = divmod(number, len(_SYLLABLES))
    return (_spelling(rest) if rest else "") + _SYLLABLES[syllable]
