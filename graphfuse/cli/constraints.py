"""`graphfuse constraints`."""

import textwrap
from collections.abc import Sequence
from inspect import Parameter
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from graphfuse.cli.options import Formulation, Mode, Plugin
from graphfuse.errors import OptionError

if TYPE_CHECKING:
    from graphfuse.model.rules import Constraint

Names = Annotated[list[str] | None, Argument(metavar="NAME", help="List only these.")]


def constraints(
    *,
    names: Names = None,
    mode: Mode = None,
    formulation: Formulation = None,
    plugin: Plugin = None,
) -> None:
    """List the constraints, with their families, formulas and equation numbers.

    Equations are numbered as in Filippova & Strube (2008). Switch a rule off with --without NAME.
    Parameters are shown as the first mode listed sets them.
    """
    from graphfuse.model.formulations import DEFAULT_FORMULATION
    from graphfuse.model.selection import default_rules, own_rules
    from graphfuse.modes import MODES
    from graphfuse.plugins import load_plugins

    if mode is not None and mode not in MODES:
        raise OptionError.unknown("mode", mode, MODES)
    own = own_rules(load_plugins(plugin or ()).get("constraints", ()))
    by_mode = {
        each: [*default_rules(each, formulation or DEFAULT_FORMULATION), *own] for each in MODES
    }
    rules: dict[str, Constraint] = {}
    for each in [mode] if mode else MODES:
        rules |= {rule.name: rule for rule in by_mode[each] if rule.name not in rules}
    for name in names or ():
        if name not in rules:
            raise OptionError.unknown("constraint", name, rules)
    families = list(dict.fromkeys(rule.family for rule in rules.values()))
    for name in names or sorted(rules, key=lambda name: families.index(rules[name].family)):
        modes = [each for each in MODES if any(rule.name == name for rule in by_mode[each])]
        print(_entry(rules[name], modes if len(modes) < len(MODES) else ["all modes"]))


def _entry(rule: "Constraint", modes: Sequence[str]) -> str:
    facts = [rule.family]
    if rule.equation is not None:
        facts.append(f"equation ({rule.equation})")
    if rule.penalty is not None:
        facts.append(f"soft, penalty {rule.penalty:g}")
    settings = [
        f"--set {rule.name}.{name}={'VALUE' if value is Parameter.empty else repr(value)}"
        for name, value in rule.parameters.items()
    ]
    body = "\n".join(filter(None, [textwrap.fill(rule.summary, 96), rule.formula, *settings]))
    return (
        f"{rule.name}  [{'; '.join([*facts, ', '.join(modes)])}]\n{textwrap.indent(body, '    ')}\n"
    )
