"""Compare solvers on any Pyomo models. docs/benchmarking.md is the manual."""

from graphfuse_solvers.bench.mps import export_mps, mps_instance
from graphfuse_solvers.bench.plan import Contender, Instance, Plan
from graphfuse_solvers.bench.results import Row
from graphfuse_solvers.bench.running import run
from graphfuse_solvers.bench.summary import Report

__all__ = ["Contender", "Instance", "Plan", "Report", "Row", "export_mps", "mps_instance", "run"]
