"""Explains why something was kept or pruned, by demanding the opposite and solving again."""

from dataclasses import dataclass

import pyomo.core as pyo

from graphfuse.errors import TimeLimitError
from graphfuse.explanation.subjects import Subject, Target, find_target
from graphfuse.model.clashes import find_clash, listing
from graphfuse.model.printing import print_solution
from graphfuse.model.rows import add_rows
from graphfuse.model.rules import Model
from graphfuse.model.trials import Resolver, Solution

_QUESTION = "the_opposite"


@dataclass(frozen=True, slots=True, repr=False)
class Explanation:
    """Why something was kept or pruned. It prints as a sentence or two.

    Attributes:
        kept: Whether it is in the sentence.
        rules: If the opposite is impossible, a minimal set of rules that make it so.
        cost: If the opposite is possible, by how much the objective would be worse.
        text: And the sentence that would result.
    """

    message: str
    kept: bool
    rules: tuple[str, ...] = ()
    cost: float | None = None
    text: str | None = None

    def __repr__(self) -> str:
        return self.message


def explain(solution: Solution, subject: Subject) -> Explanation:
    with solution.loaded() as model:
        target = find_target(model, subject)
        before = _worth(model)
        add_rows(model, _QUESTION, target.reverse())
        result = Resolver(model)()
        if result.status == "infeasible":
            return _forced(model, target)
        if not result.solved:
            raise TimeLimitError(f"the time limit passed before {target.name} was explained")
        text, _ = print_solution(model)
        cost = before - _worth(model)
    state, change = ("kept", "Dropping") if target.kept else ("pruned", "Keeping")
    bound = "" if result.status == "optimal" else "at most "
    message = (
        f"{target.name} is {state} by choice. {change} it would cost {bound}{cost:.3g}: {text}"
    )
    return Explanation(message, target.kept, cost=cost, text=text)


def _forced(model: Model, target: Target) -> Explanation:
    clash = find_clash(model, given=[_QUESTION])
    if clash.rules:
        state = "kept: it is required" if target.kept else "pruned: it is forbidden"
        together = " together" if len(clash.rules) > 1 else ""
        cause = f"{state} by {listing(clash.descriptions)}{together}{clash.caveat}"
    else:
        cause = "kept: every tree has it" if target.kept else "pruned: no tree has it"
    return Explanation(f"{target.name} is {cause}.", target.kept, clash.rules)


def _worth(model: Model) -> float:
    """The value of the whole model's objective, signed so that more is better."""
    objectives = model.model().component_data_objects(pyo.Objective, active=True)
    return float(sum(pyo.value(each) * (-1 if each.is_minimizing() else 1) for each in objectives))
