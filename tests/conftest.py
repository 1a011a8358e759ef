import gc
import os
import signal
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from graphfuse.cli import main

settings.register_profile(
    "graphfuse",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("graphfuse")

os.environ["MPLBACKEND"] = "Agg"
# Each core has a worker already, and a full collection walks three parsers and their lexicons.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
gc.set_threshold(50_000, 20, 100)
# A run that was started in the background ignores Ctrl-C, and so would the commands under test.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def shared_data():
    """The folder of public corpora, which are no part of the repository."""
    beside_checkout = Path(__file__).parents[2] / "shared" / "data"
    folder = Path(os.environ.get("GRAPHFUSE_TEST_DATA", beside_checkout))
    if not folder.is_dir():
        pytest.skip("set GRAPHFUSE_TEST_DATA to the folder of corpora")
    return folder


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capfd):
    """Run `graphfuse ARGS...` in this process, which spares each test the parser's start."""

    def run(*args):
        capfd.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        return Outcome(stop.value.code, *capfd.readouterr())

    return run
