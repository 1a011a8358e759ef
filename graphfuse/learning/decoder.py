"""Solves one model again and again, each time with other costs."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Unpack

import numpy as np
import pyomo.core as pyo
from pyomo.core.base.block import BlockData
from pyomo.repn import generate_standard_repn

from graphfuse.errors import InputError, OptionError
from graphfuse.model.rows import term_fault
from graphfuse.model.rules import Model
from graphfuse.model.solving import solve, solve_compiled, translated_errors
from graphfuse.options import SolveOptions
from graphfuse_solvers import Problem, Result, compile_model


def check_solve_options(options: Iterable[str]) -> None:
    for name in set(options) - SolveOptions.__optional_keys__:
        raise OptionError.unknown("option", name, SolveOptions.__optional_keys__)


class Decoder:
    """Compiles a model once, and solves it with any term added to its objective.

    Takes the options of `solve`. Variables and rows that the model gains later are noticed; after
    any other change to it, make a new decoder.
    """

    def __init__(self, model: Model, **options: Unpack[SolveOptions]) -> None:
        check_solve_options(options)
        is_whole = isinstance(model, BlockData) and model.parent_block() is None
        found = list(model.component_data_objects(pyo.Objective, active=True)) if is_whole else []
        if len(found) != 1:
            raise InputError("a decoder takes a whole model with one objective, not a block of one")
        self._model, self._options, self._objective = model, options, found[0]
        self._stated = self._objective.expr
        self._compile()

    def solve(self, term: Any = 0) -> Result:
        """Solve with this linear term in place of the last one. `realize` then reads the model."""
        if fault := term_fault(term):
            raise InputError(fault)
        if self._size != self._count():
            self._compile()
        # The model says what was solved, so that `why` and the word order agree with the answer.
        self._objective.expr = self._stated + term
        with translated_errors():
            problem = self._with_term(term)
        result = solve_compiled(problem, **self._options)
        if result.status == "infeasible":
            # With `closest=True` a limit now gives way, and by as much for every term.
            result = solve(self._model, **self._options)
            self._compile()
        return result

    def reset(self) -> None:
        """Give the model its own objective back."""
        self._objective.expr = self._stated

    def _compile(self) -> None:
        current = self._objective.expr
        self.reset()
        with translated_errors():
            self._problem = compile_model(self._model)
        self._objective.expr, self._size = current, self._count()

    def _count(self) -> int:
        return sum(map(len, self._model.component_objects((pyo.Var, pyo.Constraint), active=True)))

    def _with_term(self, term: Any) -> Problem:
        linear = generate_standard_repn(term, quadratic=False)
        costs = self._problem.costs(linear.linear_vars) + np.array(linear.linear_coefs, float)
        problem = self._problem.with_costs(linear.linear_vars, costs)
        offset = problem.matrix.offset + problem.factor * linear.constant
        return problem.restated(replace(problem.matrix, offset=offset))
