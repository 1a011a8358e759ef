"""Write the built-in rules into docs/model.md, from their docstrings: `make docs`."""

import re
from collections import defaultdict

from manual import rewrite_section

from graphfuse.model.rules import Constraint
from graphfuse.model.selection import all_rules, default_rules
from graphfuse.modes import MODES


def rule_reference() -> str:
    """A list for each family, in the order in which the rules run."""
    names = {mode: {rule.name for rule in default_rules(mode)} for mode in MODES}
    families = defaultdict(list)
    for rule in all_rules().values():
        initials = "".join(mode[0].upper() for mode in MODES if rule.name in names[mode])
        families[rule.family].append(_entry(rule, initials))
    return "\n\n".join(
        "\n".join([f"### {family.capitalize()}\n", *entries])
        for family, entries in families.items()
    )


def _entry(rule: Constraint, modes: str) -> str:
    facts = [modes]
    if rule.equation is not None:
        facts.append(f"({rule.equation})")
    if rule.penalty is not None:
        facts.append("soft")
    facts += [f"`{name}=`" for name in rule.parameters]
    return f"- **`{rule.name}`** [{', '.join(facts)}] {_escaped(rule.summary)}"


def _escaped(text: str) -> str:
    """Markdown would take a lone star or angle bracket for markup."""
    return re.sub(r"`[^`]*`|([*<])", lambda found: "\\" * bool(found[1]) + found[0], text)


if __name__ == "__main__":
    rewrite_section("model.md", "rules", rule_reference())
