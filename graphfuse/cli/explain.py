"""`graphfuse explain`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from graphfuse.cli.reporting import tell
from graphfuse.cli.single import SingleItem
from graphfuse.errors import OptionError

if TYPE_CHECKING:
    from graphfuse.explanation.subjects import Subject
    from graphfuse.fusion import Fusion

Words = Annotated[list[str] | None, Option(metavar="WORDS", help="A word or phrase to ask about.")]
Edges = Annotated[
    list[str] | None, Option(metavar="'HEAD->WORD'", help="An edge to ask about; ROOT is the root.")
]


def explain(*, word: Words = None, edge: Edges = None, item: SingleItem) -> None:
    """Say why a word or edge was kept or pruned, or which rules clash.

    With no --word or --edge, it explains the top word of each pruned phrase.

    \b
      graphfuse explain "Ann sang in Rome." "Ann danced." --word Rome
    """
    subjects: list[Subject] = [*(word or ()), *map(_ends, edge or ())]
    print(item.fusion.text)
    subjects = subjects or [*_pruned_tops(item.fusion)]
    for subject in subjects:
        print(item.fusion.why(subject))
    if not subjects:
        tell("note: no word was pruned; ask about a kept one with --word")


def _ends(edge: str) -> tuple[str, str]:
    head, _, node = map(str.strip, edge.partition("->"))
    if not (head and node):
        raise OptionError(f"--edge takes 'HEAD->WORD', in quotes, not {edge!r}")
    return head, node


def _pruned_tops(fusion: "Fusion") -> list[int]:
    graph = fusion.graph
    kept = {graph.graph["root"], *(word.node for word in fusion.words)}
    # A second mention is no word of its own.
    words = (node for node, data in graph.nodes(data=True) if "mention_of" not in data)
    return [node for node in words if node not in kept and not kept.isdisjoint(graph.pred[node])]
