"""The default solver beside the other free ones, on the library. docs/speed.md holds the figures.

`graphfuse bench` reports more, but by the wall clock alone.
"""

import argparse
import sys
from collections import defaultdict

from stopwatch import Stopwatch
from tabulate import tabulate

from graphfuse.evaluation.library import FAMILIES, Library
from graphfuse.evaluation.library.frozen import thaw
from graphfuse_solvers import solve
from graphfuse_solvers.bench.summary import shifted_geometric_mean
from graphfuse_solvers.probing import trivial_model

FREE = ("highs", "pyomo:highs", "scip", "cbc", "glpk", "lp_solve")
SHIFT = 0.01
STOCK_GAP = 1e-4


def seconds(args: argparse.Namespace) -> dict[str, dict[str, list[float]]]:
    """By solver and family, each instance's time. One that is not solved counts as the limit."""
    limit, solvers, timed = args.time_limit, args.solvers, Stopwatch(cpu=args.cpu)
    library, times = Library(), {solver: defaultdict(list) for solver in solvers}
    for solver in solvers:
        solve(trivial_model(2), solver)
    for entry in library.entries[:: args.every]:
        model = thaw(library.graphs(entry), library.programme(entry))
        wall = limit * timed.stretch()
        for solver in solvers:
            took, result = timed.run(solve, model, solver, time_limit=wall)
            is_solved = result.status == "optimal"
            if is_solved and result.objective < entry.best - STOCK_GAP * abs(entry.best):
                print(f"{solver} is wrong on {entry.name}: {result.objective}")
                is_solved = False
            print(entry.name, solver, result.status, result.objective, took, file=sys.stderr)
            times[solver][entry.family].append(min(took, limit) if is_solved else limit)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solvers", nargs="+", default=FREE)
    parser.add_argument("--time-limit", type=float, default=10)
    parser.add_argument("--every", type=int, default=1, help="take only every so many instances")
    parser.add_argument("--cpu", action="store_true", help="time by CPU, on a busy machine")
    args = parser.parse_args()
    rows = []
    for solver, times in seconds(args).items():
        every = [each for family in times.values() for each in family]
        means = [1e3 * shifted_geometric_mean(t, SHIFT) for t in (every, *map(times.get, FAMILIES))]
        rows.append([solver, sum(each < args.time_limit for each in every), *means])
    rows.sort(key=lambda row: row[2])
    table = [[*row[:3], f"{row[2] / rows[0][2]:.2f}", *row[3:]] for row in rows]
    headers = ("solver", "solved", "time (ms)", "relative", *FAMILIES)
    print(tabulate(table, headers, "github", floatfmt=".1f", disable_numparse=[3]))


if __name__ == "__main__":
    main()
