"""The built-in rules that a mode can name."""

from graphfuse.model.constraints import (
    agreement,
    completeness,
    grafting,
    lengths,
    semantic,
    style,
    syntactic,
    truth,
)
from graphfuse.model.rules import Constraint
from graphfuse.modes import Mode
from graphfuse.plugins import split_settings

RULES = {
    rule.name: rule
    for module in (agreement, completeness, grafting, lengths, semantic, style, syntactic, truth)
    for rule in vars(module).values()
    if isinstance(rule, Constraint)
}


def built_in(mode: Mode) -> list[Constraint]:
    """A mode's rules, with its settings bound."""
    arguments = split_settings(mode.settings)
    return [
        RULES[name].using(**arguments[name]) if name in arguments else RULES[name]
        for name in mode.rules
    ]
