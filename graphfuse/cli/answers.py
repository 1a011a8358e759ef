"""What `fuse` and `compress` make of one item, in whichever process does the work."""

from collections.abc import Callable, Iterator
from typing import Any

from graphfuse.baselines.output import Output
from graphfuse.batch.items import Item
from graphfuse.batch.rows import Result, result_fields
from graphfuse.cli.figures import FigureOptions
from graphfuse.cli.results import Answer
from graphfuse.fusion import Fusion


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
    return Answer(fields, tuple(lines), tuple(notes_on(fusion)), graph)


def baseline_answer(method: Callable[..., Output], item: Item, /, **options: Any) -> Answer:
    output = method(item.sentences, **options)
    return Answer(result_fields(output), (output.text,))


def notes_on(result: Result) -> Iterator[str]:
    if result.status == "feasible":
        yield "the solver stopped at a limit, so a better sentence may exist"
    for conflict in result.conflicts:
        values = " or ".join(map(repr, conflict.values))
        yield f"the inputs disagree about {conflict.about!r}: {values}"
