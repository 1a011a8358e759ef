"""What release 0.1.0 offered is still there. Its list is never written again.

The list is what `support/surface.py` printed for that release, less the constructors of results
and the members that its manual does not name.
"""

import re
from pathlib import Path

import pytest

from support import surface

RELEASED = set((Path(__file__).parent / "surface-0.1.0.txt").read_text("utf-8").splitlines())


@pytest.fixture(scope="module")
def current():
    return set(surface.facts())


def losses(released, current):
    """What is gone. A parameter may cease to be required."""
    return sorted(fact for fact in released - current if " requires " not in fact)


def new_demands(released, current):
    """The parameters and flags that a released call would have to add."""
    called = {re.split(r"\(| -| ARGUMENT", fact)[0] for fact in released if re.search("[($]", fact)}
    demands = (fact.partition(" requires ") for fact in current - released)
    return sorted(f"{name}: {what}" for name, _, what in demands if what and name in called)


def test_no_name_parameter_default_or_flag_is_gone(current):
    assert losses(RELEASED, current) == []


def test_no_call_needs_more_than_it_did(current):
    assert new_demands(RELEASED, current) == []


@pytest.mark.parametrize(
    ("changed", "breaks"),
    [
        (lambda text, lang="en", *, seed=0, new=None: None, False),
        (lambda text="", lang="en", seed=0: None, False),
        (lambda text, lang="en": None, True),
        (lambda text, lang="de", *, seed=0: None, True),
        (lambda text, *, lang="en", seed=0: None, True),
        (lambda text, /, lang="en", *, seed=0: None, True),
        (lambda text, new=None, lang="en", *, seed=0: None, True),
        (lambda text, lang="en", *, seed=0, new: None, True),
    ],
)
def test_a_break_is_told_from_an_addition(changed, breaks):
    old = set(surface.call_facts("f", lambda text, lang="en", *, seed=0: None))
    new = set(surface.call_facts("f", changed))
    assert bool(losses(old, new) + new_demands(old, new)) == breaks
