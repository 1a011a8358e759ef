"""What two clauses have in common, and whether that makes one event likely."""

from dataclasses import dataclass, field
from typing import NamedTuple

from graphfuse.alignment.descriptions import is_portrait
from graphfuse.alignment.likeness import LIKELY
from graphfuse.alignment.referents import Match
from graphfuse.alignment.roles import deep_role
from graphfuse.analysis.grammar import CORE_ROLES, is_name
from graphfuse.analysis.names import Determiner, Feature
from graphfuse.analysis.tree import Phrase

#: Below this, not even "drown" and "die" are one event on that ground alone.
UNLIKELY = 0.2
_SURE = 0.85
_CLAUSAL = frozenset({"xcomp", "ccomp"})


class Fillers(NamedTuple):
    """Two phrases in one role, the earlier input's first."""

    role: str
    first: Phrase
    second: Phrase
    match: Match

    @property
    def is_guess(self) -> bool:
        """Whether a description is taken for a name, though it does more than point back."""
        both = self.first, self.second
        determiners = (each.features.get(Feature.DETERMINER) for each in both if not is_name(each))
        is_plain = not any(each.children for each in both if not is_name(each))
        is_plain = is_plain or (is_name(self.first) and is_portrait(self.second))
        points_back = is_plain and Determiner.DEFINITE in determiners
        return self.match is Match.DESCRIBED and not points_back


@dataclass(slots=True)
class Comparison:
    """What two clauses have in common, and where they differ.

    Attributes:
        shared: Fillers that stand for one thing, if with other values.
        compatible: Unlike fillers that can both be true of one event: "on Sunday", "at noon".
        contrasts: Unlike fillers of which one event has only one, or a list.
        details: For each clause, its dependents in roles that the other leaves open.
        are_swapped: Whether one thing has unlike roles in the two.
        is_reworded: Whether the predicates are unlike words that can tell one event.
        middle: The clause whose subject is the other's object, though it is no passive.
    """

    first: Phrase
    second: Phrase
    chance: float
    shared: list[Fillers] = field(default_factory=list)
    compatible: list[Fillers] = field(default_factory=list)
    contrasts: list[Fillers] = field(default_factory=list)
    details: tuple[list[Phrase], list[Phrase]] = field(default_factory=lambda: ([], []))
    are_swapped: bool = False
    are_opposites: bool = False
    is_reworded: bool = False
    middle: Phrase | None = None

    @property
    def other_values(self) -> list[Fillers]:
        return [each for each in self.shared if each.match is Match.OTHER_VALUE]

    @property
    def support(self) -> float:
        """How much speaks for one event. A participant counts 1, and a circumstance half."""
        roles = {each.role for each in self.shared if each.match is not Match.OTHER_VALUE}
        roles |= {each.role for each in self.other_values if each.role in CORE_ROLES}
        # That "a man" can be Smith is no evidence that he is, unless the rest is taken as known.
        is_retold = self.is_reworded or any(each.role == "obj" for each in self.details[0])
        roles -= {each.role for each in self.shared if each.is_guess and not is_retold}
        return sum(1 if role in CORE_ROLES else 0.5 for role in roles)

    @property
    def is_likely(self) -> bool:
        """Whether the predicates are alike, and said of some of the same things."""
        unshared = {deep_role(each) for side in self.details for each in side}
        if self.first.key != self.second.key and unshared > {"obj"} and unshared & _CLAUSAL:
            return self.are_opposites
        if "obj" in unshared and not self._may_lack_object():
            return self.are_opposites
        if self.chance < LIKELY and not self.are_opposites:
            differ = self.contrasts or self.other_values or self.are_swapped
            return self.support >= (1 if self.is_reworded else 1.5) and not differ
        is_all_else_equal = len(self.contrasts) == 1 and not (any(self.details) or self.compatible)
        if is_all_else_equal and self.first.key == self.second.key:
            return True
        return self.are_swapped or self.support >= (1 if self.contrasts else 0.5)

    def _may_lack_object(self) -> bool:
        """ "Took victory" has its object in it, and "relocated" needs none."""
        keys = self.first.key, self.second.key
        is_whole = " " in "".join(keys) or self.chance > UNLIKELY
        return keys[0] == keys[1] or self.chance > _SURE or (self.is_reworded and is_whole)
