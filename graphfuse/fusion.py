"""The result of a fusion or compression, and how it is read off a solved model."""

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Unpack

import pyomo.core as pyo

from graphfuse.errors import InputError, SolveError, TimeLimitError
from graphfuse.explanation.pruning import add_reasons
from graphfuse.explanation.questions import Explanation, explain
from graphfuse.explanation.subjects import Subject
from graphfuse.graph.schema import Conflict, Edge, Graph, Omission, Word
from graphfuse.handmade.completion import completed
from graphfuse.handmade.validation import tree_fault
from graphfuse.model.clashes import infeasible_error
from graphfuse.model.closest import missed_limits
from graphfuse.model.printing import solution_line
from graphfuse.model.requests import reason_for_omitting
from graphfuse.model.rules import Model
from graphfuse.model.solving import chosen_variants, last_solve
from graphfuse.model.trials import Solution
from graphfuse.realization.coverage import coverage
from graphfuse.realization.omissions import omissions
from graphfuse.realization.text import write_line
from graphfuse.verification import verify
from graphfuse_solvers import Result

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    import graphfuse_viz


@dataclass(frozen=True, eq=False)
class Fusion:
    """A sentence, with where each word came from and what was pruned.

    Attributes:
        words: Each printed token, with the places in the input that it came from.
        graph: Its own copy of the graph, with `kept` and `chosen` on the edges.
        status: "feasible" if a limit was hit before the sentence was proved the best;
            "closest" if it misses a length, as `closest=True` lets it.
        coverage: The share of each input that it expresses.
        alternatives: With `n_best`, the runners-up in order.
    """

    text: str
    status: Literal["optimal", "feasible", "closest"]
    objective: float
    coverage: tuple[float, ...]
    words: tuple[Word, ...] = field(repr=False)
    graph: Graph = field(repr=False)
    alternatives: tuple["Fusion", ...] = field(default=(), repr=False)
    _solution: Solution | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.text

    @property
    def model(self) -> Model | None:
        """The Pyomo model. A fusion loaded from a file has none."""
        return self._solution.model if self._solution else None

    @property
    def conflicts(self) -> tuple[Conflict, ...]:
        """Where the inputs disagree."""
        return tuple(self.graph.graph["conflicts"])

    @property
    def omitted(self) -> tuple[Omission, ...]:
        """The stretches of the inputs that the sentence does not express, each with its reason."""
        return tuple(self.graph.graph["omitted"])

    def draw(
        self, *, ax: "Axes | None" = None, **options: "Unpack[graphfuse_viz.Options]"
    ) -> "Axes":
        """Draw the graph with its kept and pruned edges, on `ax` or in a new figure."""
        import graphfuse_viz

        return graphfuse_viz.draw(self.graph, ax=ax, **options)

    def why(self, subject: Subject) -> Explanation:
        """Why a word, phrase, node or edge was kept or pruned. This solves the model again."""
        if self._solution is None:
            raise InputError("a loaded fusion has no model to question; solve its graph again")
        return explain(self._solution, subject)

    def verify(self) -> bool:
        """Recheck the tree, the constraints and each word's source, with no solver.

        Returns True, or raises `VerificationError` with all that is wrong.
        """
        verify(self.text, self.words, self.graph, self._solution)
        return True

    def graph_with_reasons(self) -> Graph:
        """A copy of the graph with a short `reason` on each pruned edge. No solver runs."""
        graph = self.graph.copy()
        if self._solution:
            with self._solution.loaded() as model:
                add_reasons(graph, model)
        return graph

    def _repr_html_(self) -> str:
        import graphfuse_viz

        return graphfuse_viz.to_iframe(self.graph_with_reasons())


def realize(graph: Graph, model: Model) -> Fusion | Any:
    """Read the sentence off a solved model; None if it was `optional`, and is left out.

    Raises `InfeasibleError`, which names the rules that clash, or `TimeLimitError`, if the solve
    found no sentence. After a solve that `graphfuse.solve` did not run, the status is "feasible".
    """
    if not hasattr(model, "choices"):
        raise InputError("realize takes a model from build_model, or the block that it filled")
    last = last_solve(model)
    if last and not last.result.solved:
        raise _failure(model, last.result)
    if model.component("is_printed") is not None and not chosen_variants(model):
        return None
    return read_fusion(graph, model, last.result if last else None)


def read_fusion(graph: Graph, model: Model, result: Result | None) -> Fusion:
    """The fusion that the model's variables now describe."""
    chosen = chosen_variants(model)
    graph = _marked(completed(graph), chosen)
    if fault := tree_fault(graph, chosen):
        raise SolveError(
            f"the solution is not a tree: {fault}; keep the structure rules on, and use a "
            "formulation other than degree if the graph has cycles"
        )
    text, words = write_line(graph, solution_line(model, graph))
    graph.graph.update(text=text, words=words)
    graph.graph["omitted"] = omissions(graph, chosen, partial(reason_for_omitting, model))
    is_whole = result is not None and model.parent_block() is None
    objective: Any = result.objective if result and is_whole else pyo.value(model.score)
    is_proved = result is not None and result.status == "optimal"
    return Fusion(
        text=text,
        status="closest" if missed_limits(model) else "optimal" if is_proved else "feasible",
        objective=objective,
        coverage=coverage(graph, chosen),
        words=words,
        graph=graph,
        _solution=Solution.of(model),
    )


def _failure(model: Model, result: Result) -> SolveError:
    if result.status == "infeasible":
        return infeasible_error(model)
    if result.status == "timeout":
        return TimeLimitError(
            "the time limit passed before any sentence was found; raise time_limit"
        )
    return SolveError("the objective has no maximum; give bounds to the variables that you added")


def _marked(graph: Graph, chosen: dict[Edge, int]) -> Graph:
    graph = graph.copy()
    for edge, number in chosen.items():
        if not graph.has_edge(*edge) or number >= len(graph.edges[edge]["variants"]):
            raise InputError(f"the model has an edge {edge} that the graph lacks; build it again")
    for head, node, label, data in graph.edges(keys=True, data=True):
        number_or_none = chosen.get((head, node, label))
        data.update(kept=number_or_none is not None, chosen=number_or_none)
        data.pop("reason", None)
        data.pop("causes", None)
    return graph
