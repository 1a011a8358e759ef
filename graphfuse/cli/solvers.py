"""`graphfuse solvers`."""

import warnings


def solvers() -> None:
    """List the solvers: installed or not, their licence, and the limits that they apply."""
    from tabulate import tabulate

    from graphfuse_solvers import SOLVERS, availability

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Xpress warns of the licence that the table shows.
        states = [availability(name) for name in SOLVERS]
    rows = [
        (each.name, each.version, each.licence, ", ".join(each.supports), "")
        if each.version
        else (each.name, "not installed", "", "", each.install)
        for each in states
    ]
    headers = ("solver", "version", "licence", "supports", "to install")
    print(tabulate(rows, headers, disable_numparse=True))
    print("\nAny of Pyomo's own interfaces can be named as pyomo:NAME, such as pyomo:highs.")
