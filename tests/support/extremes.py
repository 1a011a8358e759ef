"""Seeded models with extreme numbers, and their optima by exact enumeration."""

import random
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

import pyomo.core as pyo

SIZE = 6


@dataclass
class Puzzle:
    """Maximise over binaries. A soft row costs its penalty for each unit by which it is missed."""

    costs: list
    rows: list = field(default_factory=list)  # lower, coefficients, upper
    soft: list = field(default_factory=list)  # penalty, coefficients, upper
    fixed: dict = field(default_factory=dict)
    constant: float = 0.0

    def model(self):
        model = pyo.ConcreteModel()
        model.x = x = pyo.Var(range(SIZE), domain=pyo.Binary)
        model.slack = pyo.Var(range(len(self.soft)), bounds=(0, 1e30))
        model.rows = pyo.ConstraintList()
        for lower, factors, upper in self.rows:
            model.rows.add((lower, _dot(factors, x.values()), upper))
        gain = _dot(self.costs, x.values()) + self.constant
        for slack, (penalty, factors, upper) in zip(model.slack.values(), self.soft, strict=True):
            model.rows.add(_dot(factors, x.values()) <= upper + slack)
            gain -= penalty * slack
        for column, value in self.fixed.items():
            x[column].fix(value)
        model.gain = pyo.Objective(expr=gain, sense=pyo.maximize)
        return model

    def worth(self, choice):
        """The exact objective, or None if the choice is no solution."""
        choice = [int(value) for value in choice]
        if any(choice[column] != value for column, value in self.fixed.items()):
            return None
        if not all(lower <= _exact(row, choice) <= upper for lower, row, upper in self.rows):
            return None
        misses = [max(_exact(row, choice) - upper, 0) for _, row, upper in self.soft]
        return _exact(self.costs, choice) - _exact([each[0] for each in self.soft], misses)

    def best(self):
        values = map(self.worth, product((0, 1), repeat=SIZE))
        return max((value for value in values if value is not None), default=None)


def _dot(factors, values):
    return sum(factor * value for factor, value in zip(factors, values, strict=True))


def _exact(factors, values):
    return _dot(map(Fraction, factors), values)


def _small(rng):
    return [rng.randint(1, 9) for _ in range(SIZE)]


def soft_rows(puzzle, rng):
    puzzle.soft += [(rng.choice([0.3, 1, 1.5]), _small(rng), rng.randint(4, 12)) for _ in "ab"]


def penalties(puzzle, rng):
    """Soft rows, of which the last cannot be met together with the first."""
    penalty = 10.0 ** rng.choice([7, 9, 12, 15])
    puzzle.soft += [(penalty * rng.randint(1, 2), _small(rng), rng.randint(4, 12)) for _ in "ab"]
    if rng.random() < 0.5:
        puzzle.soft.append((penalty, [-each for each in puzzle.soft[0][1]], -14))


def fixed_cost(puzzle, rng):
    puzzle.fixed[0] = rng.randint(0, 1)
    puzzle.costs[0] = rng.choice([1e12, -1e15, 1e25])
    puzzle.constant = rng.choice([0, 1e18])


def large_costs(puzzle, rng):
    for column in rng.sample(range(SIZE), 3):
        puzzle.costs[column] += rng.choice([-1, 1, 2]) * 1e12


def scattered_costs(puzzle, rng):
    puzzle.costs = [rng.choice([-1, 1]) * 10 ** rng.uniform(-2, 13) for _ in range(SIZE)]


def vast_sides(puzzle, rng):
    vast = rng.choice([1e17, 1e19, 1e20, 1e30])
    puzzle.rows.append((rng.randint(8, 16), _small(rng), vast))
    puzzle.rows.append((-vast, _small(rng), rng.randint(10, 25)))
    puzzle.costs = [-cost for cost in puzzle.costs]


def near_miss(puzzle, rng):
    """Some choices break this row by one part in a million or less."""
    unit, spread = 10 ** rng.choice([6, 7, 9]), rng.choice([0, 3])
    factors = [unit + rng.randint(0, spread) for _ in range(SIZE)]
    puzzle.rows.append((0, factors, rng.randint(2, 3) * unit - 1))


def tiny_row(puzzle, rng):
    unit = 2.0 ** rng.choice([-24, -34, -44])
    puzzle.rows.append((0, [unit * each for each in _small(rng)], unit * rng.randint(5, 12)))


def big_m(puzzle, rng):
    """The others can be chosen only with the first, which costs."""
    puzzle.costs[0] = -rng.uniform(1, 8)
    puzzle.rows.append((-1e30, [-(10 ** rng.choice([6, 8, 10])), *[1] * (SIZE - 1)], 0))


KINDS = (
    penalties,
    fixed_cost,
    large_costs,
    scattered_costs,
    vast_sides,
    near_miss,
    tiny_row,
    big_m,
)


def puzzle_of(kind, seed):
    """A knapsack with small costs, and one kind of extreme."""
    rng = random.Random(seed)
    puzzle = Puzzle([round(rng.uniform(0.1, 5), 2) for _ in range(SIZE)])
    puzzle.rows.append((0, _small(rng), rng.randint(15, 25)))
    kind(puzzle, rng)
    return puzzle
