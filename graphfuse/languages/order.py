"""The terms in which a language states its word order."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

#: What a finite clause is in the output: a statement with its own subject, a predicate that
#: shares the subject before it, a subordinate clause, or one whose order is left as written.
ClauseOrder: TypeAlias = Literal["statement", "predicate", "subordinate", "free"]


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    """A run of words that moves as one: a head, one of its function words, or a dependent.

    `relation` is a main UD relation, or "head", "negation" or "relative" (a phrase that holds
    the relative pronoun). `before_head` is None where no source says.
    """

    relation: str
    role: str = ""
    before_head: bool | None = None
    is_finite_verb: bool = False
    is_pronoun: bool = False
