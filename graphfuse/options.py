"""The keyword options of `fuse` and `compress`, by the stage that takes them."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, TypedDict

if TYPE_CHECKING:
    from graphfuse.analysis.tree import Tree
    from graphfuse.fusion import Fusion
    from graphfuse.graph.schema import Graph
    from graphfuse.languages import Language
    from graphfuse.lexicon import Lexicon
    from graphfuse.limits import Limits
    from graphfuse.model.rules import Constraint, Rule
    from graphfuse_solvers import Adapter


class GraphOptions(TypedDict, total=False):
    """See `build_graph`."""

    lang: "str | Language"
    mode: str | None
    query: str | None
    person: str | None
    parser: Any
    meta: Mapping[str, Any] | None
    lexicon: "Lexicon | None"
    aligner: Callable[..., Iterable[tuple[Any, ...]]] | None
    careful: bool
    max_sentences: int
    similarity: Any
    transforms: "Iterable[Callable[[Tree], None]]"
    scorers: "Iterable[Callable[[Graph], None]]"
    weights: str | PathLike[str] | None
    statistics: str | PathLike[str] | None
    limits: "Limits | None"


class ModelOptions(TypedDict, total=False):
    """See `build_model`."""

    max_words: int | None
    min_words: int | None
    max_chars: int | None
    rate: float | None
    closest: bool
    keep: Iterable[str]
    drop: Iterable[str]
    constraints: "Iterable[Constraint | Rule]"
    settings: Mapping[str, Any] | None
    formulation: str
    tie_break: bool
    order: bool


class SolveOptions(TypedDict, total=False):
    """See `solve`."""

    solver: "str | Adapter"
    time_limit: float | None
    gap: float
    threads: int | None
    seed: int | None
    solver_options: Mapping[str, object] | None


class RankOptions(TypedDict, total=False):
    """How many distinct sentences to find, and a score by which to order them anew."""

    n_best: int
    rerank: "Callable[[Fusion], float] | None"


class Options(GraphOptions, ModelOptions, SolveOptions, RankOptions, total=False):
    """`without` names constraints and transforms alike."""

    without: Iterable[str]
