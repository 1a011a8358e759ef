"""Explains why something was kept or pruned, by demanding the opposite and solving again."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any

import pyomo.core as pyo

from graphfuse.errors import TimeLimitError
from graphfuse.explanation import causes
from graphfuse.explanation.causes import IT, Cause, Ground
from graphfuse.explanation.pruning import Pruning
from graphfuse.explanation.subjects import Subject, Target, find_target
from graphfuse.model.clashes import find_clash
from graphfuse.model.printing import print_solution
from graphfuse.model.rows import add_rows, breaks, rule_components
from graphfuse.model.rules import Model
from graphfuse.model.trials import Resolver, Solution, switched_off, trial

_QUESTION = "the_opposite"
_WORTH_IT = Cause(Ground.SCORE, f"the sentence scores higher with {IT}")
_ground = attrgetter("ground")


@dataclass(frozen=True, slots=True, repr=False)
class Explanation:
    """Why something was kept or pruned. It prints as the cause, and then the rules behind it.

    Attributes:
        kept: Whether it is in the sentence.
        rules: If the opposite is impossible, a minimal set of rules that make it so.
        cost: If the opposite is possible, by how much the objective would be worse.
        text: And the sentence that would result.
        reason: The deciding cause alone, in plain words.
    """

    message: str
    kept: bool
    rules: tuple[str, ...] = ()
    cost: float | None = None
    text: str | None = None
    reason: str = ""

    def __repr__(self) -> str:
        return self.message


def explain(solution: Solution, subject: Subject) -> Explanation:
    with solution.loaded() as model:
        target = find_target(model, subject)
        cause = _WORTH_IT if target.kept else _pruned_for(model, target)
        before = _worth(model)
        add_rows(model, _QUESTION, target.reverse())
        result = Resolver(model)()
        if result.status == "infeasible":
            return _forced(model, target, cause)
        if not result.solved:
            raise TimeLimitError(f"the time limit passed before {target.name} was explained")
        text, _ = print_solution(model)
        cost = before - _worth(model)
    bound = "" if result.status == "optimal" else "at most "
    other = f"{'Dropping' if target.kept else 'Keeping'} it would cost {bound}{cost:.3g}: {text}"
    message = _message(target, cause, other)
    return Explanation(message, target.kept, cost=cost, text=text, reason=cause.text)


def _pruned_for(model: Model, target: Target) -> Cause:
    """The cause in the sentence as it stands. A limit decides only if lifting it changes that."""
    choice = target.missing()
    cause = Pruning(model).cause(choice)
    limits = [rule for rule in _rules(model).values() if causes.is_limit(rule)]
    rows = [row for rule in limits for row in rule.values() if row.active]
    if not limits or cause.ground < Ground.RULE:
        return cause
    with trial(model), switched_off(rows):
        result = Resolver(model)()
        if result.status != "optimal":
            return cause
        returns, broken = target.is_printed, list(filter(_is_broken, limits))
    if returns and broken:
        return causes.forbidden_by(broken[0], target.form)
    return Pruning(model, limits=False).cause(choice)


def _forced(model: Model, target: Target, near: Cause) -> Explanation:
    """`near` is the cause in the sentence as it stands, which knows the words that are at odds."""
    clash, known = find_clash(model, given=[_QUESTION]), _rules(model)
    rules = [known[name] for name in clash.rules]
    if not rules:
        how_many = "every" if target.kept else "no"
        cause = Cause(Ground.SHAPE, f"{how_many} possible sentence has {IT}")
    elif target.kept:
        cause = min((causes.required_by(rule, target.form) for rule in rules), key=_ground)
    else:
        found = [causes.forbidden_by(rule, target.form) for rule in rules]
        # The other rules in a clash with a limit only say what has to fit.
        cause = min(found, key=lambda each: (each.ground != Ground.LIMIT, each.ground))
        if near.ground == Ground.CONFLICT or near.rules.keys() == cause.rules.keys():
            cause = near
    cause = cause.citing(rules)
    caveat = [] if clash.minimal else ["Time ran out; fewer of these rules may be enough."]
    return Explanation(
        _message(target, cause, *caveat), target.kept, clash.rules, reason=cause.text
    )


def _message(target: Target, cause: Cause, *remarks: str) -> str:
    rules = (
        f"{name}: {description}" if description else name
        for name, description in cause.rules.items()
    )
    state = "kept" if target.kept else "pruned"
    return "\n  ".join([f"{target.name} is {state}: {cause.continuation}", *remarks, *rules])


def _rules(model: Model) -> dict[str, Any]:
    return {rule.name: rule for rule in rule_components(model.model())}


def _is_broken(rule: Any) -> bool:
    return any(breaks(row, pyo.value(row.body)) for row in rule.values())


def _worth(model: Model) -> float:
    """The value of the whole model's objective, signed so that more is better."""
    objectives = model.model().component_data_objects(pyo.Objective, active=True)
    return float(sum(pyo.value(each) * (-1 if each.is_minimizing() else 1) for each in objectives))
