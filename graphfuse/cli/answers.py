"""What `fuse` and `compress` make of one item, in whichever process does the work."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from graphfuse.baselines.output import Output
from graphfuse.batch.items import Item
from graphfuse.batch.rows import Result, result_fields
from graphfuse.cli.figures import FigureOptions
from graphfuse.cli.results import Answer
from graphfuse.fusion import Fusion
from graphfuse.modes import mode_of

if TYPE_CHECKING:
    from graphfuse.documents.reading import SummarySentence

_OMISSIONS_NAMED = 10


def solved_answer(
    solve: Callable[..., Fusion], figures: FigureOptions, item: Item, /, **options: Any
) -> Answer:
    fusion = solve(item, **options)
    fields, lines = result_fields(fusion), [fusion.text]
    if options.get("n_best", 1) > 1:
        others = fusion.alternatives
        fields["alternatives"] = [{"text": one.text, "objective": one.objective} for one in others]
        lines += [f"  {one.text}" for one in others]
    graph = None
    if figures.needs_graph:
        graph = fusion.graph_with_reasons() if figures.needs_reasons else fusion.graph
    return Answer(fields, tuple(lines), (*notes_on(fusion), *omission_notes(fusion)), graph)


def baseline_answer(method: Callable[..., Output], item: Item, /, **options: Any) -> Answer:
    output = method(item.sentences, **options)
    return Answer(result_fields(output), (output.text,))


def notes_on(result: "Result | SummarySentence") -> Iterator[str]:
    if result.status == "feasible":
        yield "the solver stopped at a limit, so a better sentence may exist"
    for conflict in result.conflicts:
        values = " or ".join(map(repr, conflict.values))
        yield f"the inputs disagree about {conflict.about!r}: {values}"


def omission_notes(fusion: Fusion) -> Iterator[str]:
    """Only a union promises to say everything. The loser of a conflict has its note already."""
    if not mode_of(fusion.graph).joins:
        return
    by_reason = defaultdict(list)
    for omission in fusion.omitted:
        if omission.reason != "conflict":
            by_reason[omission.reason].append(repr(omission.text))
    for reason, texts in by_reason.items():
        more = f" and {len(texts) - _OMISSIONS_NAMED} more" * (len(texts) > _OMISSIONS_NAMED)
        yield f"left out ({reason}): {', '.join(texts[:_OMISSIONS_NAMED])}{more}"
