"""Which references a graph can print, and which rules shut out the rest."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import mean
from typing import Any

from graphfuse.batch.items import Item
from graphfuse.errors import InputError, SolveError
from graphfuse.evaluation.ablation import choose_task
from graphfuse.evaluation.data import name_some
from graphfuse.evaluation.tables import Report, Table, number
from graphfuse.fusion import Fusion
from graphfuse.learning.oracle import oracle
from graphfuse.learning.reference import Reference
from graphfuse.model.clashes import find_clash
from graphfuse.model.rows import add_rows
from graphfuse.model.rules import Model
from graphfuse.model.trials import Resolver, switched_off, trial
from graphfuse.pipeline import build_graph
from graphfuse.stages import split_options

NOT_IN_GRAPH, FAILED = "(not in the graph)", "(failed)"
_SAME_WORDS = "the_reference"


@dataclass(frozen=True)
class Attempt:
    """The oracle's sentence for an item's nearest reference, and what keeps it from that."""

    id: str | int
    reference: str
    text: str | None
    score: float
    obstacles: tuple[str, ...]


@dataclass(frozen=True)
class Reach(Report):
    attempts: list[Attempt]

    def tables(self) -> list[Table]:
        attempts = self.attempts
        counts = Counter(name for each in attempts for name in each.obstacles or ["(reached)"])
        alone = Counter(each.obstacles[0] for each in attempts if len(each.obstacles) == 1)
        rows = [
            [name, str(count), f"{count / len(attempts):.1%}", str(alone[name] or "")]
            for name, count in counts.most_common()
        ]
        score = number(100 * mean(each.score for each in attempts), 1)
        title = f"What shuts out the references of {len(attempts)} items"
        header = ["obstacle", "items", "share", "alone"]
        summary = Table(title, header, rows, ["", f"The oracle's unigram F is {score}."])
        examples = []
        for name, _ in alone.most_common():
            blocked = (each for each in attempts if each.obstacles == (name,))
            shortest = min(blocked, key=lambda each: len(each.reference))
            examples.append([name, "reference", shortest.reference])
            examples.append([f"  item {shortest.id}", "oracle", shortest.text or FAILED])
        return [summary, Table("The shortest case of each", [], examples, align="left")]


def measure_reach(
    items: Sequence[Item],
    *,
    task: str | None = None,
    advance: Callable[[], None] = lambda: None,
    **options: Any,
) -> Reach:
    """Run the oracle on each item. `options` are those of `fuse`."""
    task = choose_task(items, task)
    if lacking := [item.id for item in items if not item.references]:
        raise InputError(f'the oracle needs "references", which these lack: {name_some(lacking)}')
    stages = split_options(options)
    attempts = []
    for item in items:
        stages.graph["meta"] = {**(options.get("meta") or {}), **item.meta}
        try:
            graph = build_graph(item.sentences, task=task, **stages.graph)
            found = {
                text: oracle(graph, text, **stages.model, **stages.solve)
                for text in item.references
            }
            reference = max(found, key=lambda text: found[text].objective)
            attempts.append(_attempt(item, reference, found[reference]))
        except (SolveError, InputError):
            attempts.append(Attempt(item.id, item.references[0], None, 0.0, (FAILED,)))
        advance()
    return Reach(attempts)


def _attempt(item: Item, reference: str, fusion: Fusion) -> Attempt:
    obstacles = () if fusion.objective == 1 else _obstacles(fusion.model, reference)
    return Attempt(item.id, reference, fusion.text, fusion.objective, obstacles)


def _obstacles(model: Model, reference: str) -> tuple[str, ...]:
    """Rules to switch off, one clash after another, until the reference's words can be printed."""
    found: list[str] = []
    with trial(model), ExitStack() as undo:
        add_rows(model, _SAME_WORDS, Reference(model, reference).same_words())
        while Resolver(model)().status == "infeasible":
            rules = find_clash(model, given=[_SAME_WORDS]).rules
            if not rules:
                return (NOT_IN_GRAPH,)
            found += rules
            undo.enter_context(switched_off(map(model.component, rules)))
    return tuple(found) or (FAILED,)
