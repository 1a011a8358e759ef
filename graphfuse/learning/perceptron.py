"""An averaged structured perceptron (Collins, 2002), over features of the user's."""

import math
import random
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from numbers import Integral, Real
from typing import Any, TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray
from pyomo.core.expr import LinearExpression
from pyomo.repn import generate_standard_repn
from scipy.sparse import csr_array

from graphfuse.errors import InputError, OptionError, SolveError
from graphfuse.graph.schema import Graph
from graphfuse.languages.base import is_word
from graphfuse.learning.decoder import Decoder, check_solve_options
from graphfuse.learning.oracle import approach
from graphfuse.model.rows import term_fault
from graphfuse.model.rules import Model, Objective
from graphfuse.model.trials import trial
from graphfuse.options import SolveOptions
from graphfuse.plugins import blame

#: Something that a sentence may have, such as an edge, as a linear term; and its features.
Part: TypeAlias = tuple[Any, Mapping[str, float]]
Features: TypeAlias = Callable[[Model, Graph], Iterable[Part]]
Floats: TypeAlias = NDArray[np.float64]


class Perceptron:
    """A weight for each feature that `features(model, graph)` gives to the parts of a sentence.

    It yields pairs such as `(model.edge[edge], {"label=obj": 1, "depth": 0.3})`. A part is any
    linear term, so tokens and pairs of neighbours can have features as edges do.

    Attributes:
        weights: By name. Store them as JSON, and pass them in again.
    """

    def __init__(self, features: Features, weights: Mapping[str, float] | None = None) -> None:
        self.features, self.weights = features, dict(weights or {})

    @property
    def objective(self) -> Objective:
        """The present weights, as a rule to pass in `constraints=`. It has the features' name."""
        features, weights = self.features, dict(self.weights)

        def learned(model: Model, graph: Graph) -> Iterator[Any]:
            """What the weights of a perceptron give the sentence's features."""
            for term, values in _parts(features, model):
                yield sum(weights.get(name, 0) * value for name, value in values.items()) * term

        return Objective(learned, _name(features), family="objective")

    def fit(
        self,
        examples: Iterable[tuple[Model, str]],
        *,
        epochs: int = 5,
        margin: float = 1.0,
        **options: Unpack[SolveOptions],
    ) -> list[float]:
        """Learn from (model, reference) pairs, and return each epoch's mean loss.

        The target is the oracle's sentence, and the loss the number of input words on which another
        differs from it. Decoding adds `margin` times the loss to the score, so the target must
        win by that much. The examples are shuffled by `seed`; the options are those of `solve`.
        """
        check_solve_options(options)
        if not isinstance(epochs, Integral) or epochs < 1:
            raise OptionError(f"epochs must be a whole number, 1 or more, not {epochs!r}")
        if not isinstance(margin, Real) or not 0 <= margin < math.inf:
            raise OptionError(f"margin must be 0 or more, not {margin!r}")
        numbers = {name: number for number, name in enumerate(self.weights)}
        ready = _solvable([_Example(*pair, self.features, numbers, options) for pair in examples])
        weights = np.array([self.weights.get(name, 0) for name in numbers], float)
        # The mean over all steps is the last weights, less each update times the steps before it.
        belated, steps, losses = np.zeros_like(weights), 0, []
        shuffle = random.Random(options.get("seed") or 0).shuffle
        for _ in range(epochs):
            shuffle(ready)
            total = 0.0
            for example in ready:
                update, loss = example.correct(weights[example.features], margin)
                weights[example.features] += update
                belated[example.features] += steps * update
                steps, total = steps + 1, total + loss
            losses.append(total / len(ready))
        means = (weights - belated / steps).tolist()
        self.weights = {name: mean for name, mean in zip(numbers, means, strict=True) if mean}
        return losses


class _Example:
    """A compiled model, with its features and its input's words as matrices over its variables.

    Attributes:
        features: The number of each feature that it has, among those of all examples.
        target: The variables' values for the oracle's sentence; None if there is none to aim at.
    """

    def __init__(
        self,
        model: Model,
        reference: str,
        features: Features,
        numbers: dict[str, int],
        options: SolveOptions,
    ) -> None:
        if not hasattr(model, "choices") or model.parent_block() is not None:
            raise InputError("an example is a model from build_model, and its reference")
        self._columns: dict[int, tuple[int, Any]] = {}
        rows: dict[str, int] = {}
        valued = [
            (rows.setdefault(name, len(rows)), column, share * value)
            for term, values in _parts(features, model)
            for column, share in self._read(term)
            for name, value in values.items()
        ]
        words = list(_words(model))
        printing = [(row, *entry) for row, word in enumerate(words) for entry in self._read(word)]
        self._variables = [variable for _, variable in self._columns.values()]
        self._values = _matrix(valued, (len(rows), len(self._variables)))
        self._words = _matrix(printing, (len(words), len(self._variables)))
        self.features = np.array([numbers.setdefault(name, len(numbers)) for name in rows], int)
        self.target = self._aim(model, reference, options)
        self._decoder = Decoder(model, **options)

    def correct(self, weights: Floats, margin: float) -> tuple[Floats, float]:
        """The target's features less those of its strongest rival, and that rival's loss."""
        assert self.target is not None
        wanted = self._words @ self.target
        costs = weights @ self._values + margin * (1 - 2 * wanted) @ self._words
        term = LinearExpression(linear_coefs=costs.tolist(), linear_vars=self._variables)
        result = self._decoder.solve(term)
        self._decoder.reset()
        if not result.solved:
            raise SolveError(f"an example's solve ended as {result.status}; raise time_limit")
        difference = self.target - self._loaded()
        return self._values @ difference, float(np.abs(self._words @ difference).sum())

    def _aim(self, model: Model, reference: str, options: SolveOptions) -> Floats | None:
        if isinstance(reference, str) and not is_word(reference):
            return None
        score = model.score.expr
        with trial(model):
            try:
                approach(model, reference, options)
            finally:
                model.score.expr = score
            return self._loaded() if model.last_solve.result.solved else None

    def _loaded(self) -> Floats:
        # A solver's rounding errors would otherwise become updates.
        return np.array([variable.value for variable in self._variables], float).round(6)

    def _read(self, term: Any) -> Iterator[tuple[int, float]]:
        linear = generate_standard_repn(term, quadratic=False)
        for variable, share in zip(linear.linear_vars, linear.linear_coefs, strict=True):
            yield self._columns.setdefault(id(variable), (len(self._columns), variable))[0], share


def _solvable(examples: list[_Example]) -> list[_Example]:
    ready = [example for example in examples if example.target is not None]
    if not ready:
        raise InputError(f"none of the {len(examples)} examples has a sentence to learn from")
    if len(ready) < len(examples):
        message = f"{len(examples) - len(ready)} of {len(examples)} examples are left out"
        cause = "their rules allow no sentence, or their reference has no word"
        warnings.warn(f"{message}: {cause}", stacklevel=3)
    return ready


def _parts(features: Features, model: Model) -> list[Part]:
    with blame("feature function", _name(features), features):
        parts = list(features(model, model.graph))
        for part in parts:
            if fault := _part_fault(part):
                raise TypeError(fault)
    return parts


def _part_fault(part: Any) -> str | None:
    if not (isinstance(part, tuple) and len(part) == 2 and isinstance(part[1], Mapping)):
        return "it must yield pairs of a linear term and {name: value}"
    for name, value in part[1].items():
        if not (isinstance(name, str) and isinstance(value, Real) and math.isfinite(value)):
            return (
                f"a feature has a string for its name and a finite value, not {name!r}: {value!r}"
            )
    return term_fault(part[0])


def _name(features: Features) -> str:
    return getattr(features, "__name__", "features")


def _words(model: Model) -> Iterator[Any]:
    for number, sentence in enumerate(model.graph.graph["sentences"]):
        yield from (model.token[number, t.index] for t in sentence.tokens if is_word(t.form))


def _matrix(entries: list[tuple[int, int, float]], shape: tuple[int, int]) -> Any:
    rows, columns, values = np.array(entries, float).reshape(-1, 3).T
    return csr_array((values, (rows.astype(int), columns.astype(int))), shape=shape)
