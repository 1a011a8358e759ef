"""Finds the choices that print a word or phrase, matched by form or lemma in any case."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from graphfuse.graph.schema import Graph
from graphfuse.languages import language_of
from graphfuse.model.choices import Choice
from graphfuse.syntax.sentence import Sentence

# An occurrence is printed when, for each of its parts, one of that part's choices is made.
Occurrence: TypeAlias = list[list[Choice]]

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


class _Unit(NamedTuple):
    """A token as a phrase may spell it, and whether a space must precede it there."""

    spellings: frozenset[str]
    after_space: bool


def find_phrase(phrase: str, choices: Iterable[Choice], graph: Graph) -> list[Occurrence]:
    """Each way to print `phrase`: within one choice, or over several as an input has it."""
    wanted = " ".join(_fold(phrase).split())
    spaced = language_of(graph.graph).spaced
    sources = [_units(sentence, spaced) for sentence in graph.graph["sentences"]]
    printed = [(choice, _printed(choice, graph, spaced)) for choice in choices]
    within = [choice for choice, units in printed if any(_matches(wanted, units))]
    occurrences = [[within]] if within else []
    for number, units in enumerate(sources):
        for span in _matches(wanted, units):
            if len(span) > 1 and (parts := _parts(number, span, units, printed)):
                occurrences.append(parts)
    return occurrences


def _parts(
    number: int,
    span: range,
    units: Sequence[_Unit],
    printed: Sequence[tuple[Choice, Sequence[_Unit]]],
) -> Occurrence:
    """For each token of a span, the choices that print it; nothing if one choice has them all."""
    homes: dict[int, set[int]] = defaultdict(set)
    for choice, _ in printed:
        if choice.variant.sentence == number:
            held = [token.index for token in choice.variant.tokens if token.index in span]
            if len(held) == len(span):
                return []
            for index in held:
                homes[index].add(choice.node)
    # Another input's wording of the same node prints the word just as well.
    return [
        [
            choice
            for choice, wording in printed
            if choice.node in nodes and any(units[index].spellings & u.spellings for u in wording)
        ]
        for index, nodes in homes.items()
    ]


def _printed(choice: Choice, graph: Graph, spaced: bool) -> list[_Unit]:
    variant = choice.variant
    added = [_Unit(frozenset({_fold(word)}), spaced) for word in variant.connectives]
    if variant.is_pronoun_for_noun:
        return [*added, _Unit(frozenset({_fold(variant.main_token.form)}), spaced)]
    source = graph.graph["sentences"][variant.sentence]
    return added + _units(Sentence(source.text, variant.tokens), spaced)


def _units(sentence: Sentence, spaced: bool) -> list[_Unit]:
    units, end = [], 0
    for token in sentence.tokens:
        # The written form differs from the token's in a contraction: "im" for "in".
        spellings = {token.form, token.lemma, sentence.text[token.start : token.end]} - {""}
        units.append(_Unit(frozenset(map(_fold, spellings)), spaced and token.start > end))
        end = token.end
    return units


def _matches(wanted: str, units: Sequence[_Unit]) -> Iterator[range]:
    for start in range(len(units)):
        rests = {" " + wanted}
        for end in range(start, len(units)):
            rests = {after for rest in rests for after in _consume(rest, units[end])}
            if "" in rests:
                yield range(start, end + 1)
            if "" in rests or not rests:
                break


def _consume(rest: str, unit: _Unit) -> Iterator[str]:
    if rest.startswith(" ") or not unit.after_space:
        rest = rest.lstrip()
        yield from (rest[len(word) :] for word in unit.spellings if rest.startswith(word))


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_STRAIGHT_QUOTES)
