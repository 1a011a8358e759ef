"""`--show`: the inputs, with the words that the fusion dropped marked."""

from collections.abc import Iterator, Set
from itertools import groupby

from rich.console import Console
from rich.text import Text

from graphfuse.graph.schema import Graph
from graphfuse.syntax.sentence import Sentence


def show_sources(graph: Graph) -> None:
    """Print each input with its number.

    Dropped words stand in `[-brackets-]`, as in `git diff --word-diff`. A terminal that may use
    colour gets them red and struck out instead.
    """
    console = Console(soft_wrap=True)
    plain = console.no_color or console.color_system is None
    spans = [span for word in graph.graph["words"] for span in word.sources]
    for number, sentence in enumerate(graph.graph["sentences"]):
        printed = {at for s in spans if s.sentence == number for at in range(s.start, s.end)}
        line = Text(f"  {number + 1}  ")
        for text, dropped in _runs(sentence, printed):
            if plain:
                line.append(f"[-{text}-]" if dropped else text)
            else:
                line.append(text, "red strike" if dropped else None)
        console.print(line)


def _runs(sentence: Sentence, printed: Set[int]) -> Iterator[tuple[str, bool]]:
    """The text in stretches, each with whether it was dropped. Marks alone do not count."""
    position = 0
    for dropped, group in groupby(sentence.tokens, key=lambda token: token.start not in printed):
        tokens = list(group)
        if dropped and any(token.upos != "PUNCT" for token in tokens):
            yield sentence.text[position : tokens[0].start], False
            position = tokens[-1].end
            yield sentence.text[tokens[0].start : position], True
    yield sentence.text[position:], False
