"""One word's senses, and those that lie near them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

Link = Literal["antonyms", "entailments", "relatives"]
Weights = Mapping[str, float]

#: What is left of a sense's weight after one link.
STEP = 0.7
_OTHER_SIDE = str.maketrans("+-", "-+")


class Traits(NamedTuple):
    """A sense's WordNet category, and its places in `graphfuse.lexicon.classes`."""

    category: str = ""
    field: str = ""
    side: str = ""
    once_only: bool = False


class Senses(Protocol):
    def hypernyms(self, sense: str) -> Sequence[str]: ...
    def links(self, sense: str, link: Link) -> Sequence[str]: ...
    def traits(self, sense: str) -> Traits: ...


class Profile:
    """Each set of senses is weighted from 0 to 1, and found when it is first asked for.

    Attributes:
        own: The word's senses. Its commonest weighs 1.
    """

    def __init__(self, senses: Senses, shares: Weights, upos: str) -> None:
        self._senses = senses
        self._shares = shares
        self._upos = upos
        # The root keeps rarer senses in play: two words in one context select each other's.
        most = max(shares.values(), default=1)
        self.own = {sense: (share / most) ** 0.5 for sense, share in shares.items()}

    @cached_property
    def neighbours(self) -> Weights:
        """Its own, what they are directly kinds of, and the same in other parts of speech."""
        return _merged(self.own, self._above(self.own), self._follow(self.own, "relatives"))

    @cached_property
    def implied(self) -> Weights:
        broader = _merged(self.own, self._above(self.own))
        return _merged(broader, self._above(broader), self._follow(self.own, "entailments"))

    @cached_property
    def kindred(self) -> Weights:
        """Those whose antonyms are its own: a buyer is to a seller as buying is to selling."""
        if self._upos in {"NOUN", "PROPN"}:
            # What is opposed to a kind of thing is not opposed to its kinds: a man, to a waitress.
            return _merged(self.own, self._follow(self.own, "relatives"))
        # Nor do the halves of a field oppose: grey is achromatic, yet no contrary of red.
        traits = self._senses.traits
        return {s: w for s, w in self.neighbours.items() if s in self.own or not traits(s).field}

    @cached_property
    def opposed(self) -> Weights:
        return self._follow(self.kindred, "antonyms", 1)

    @cached_property
    def sides(self) -> Weights:
        """The ends of scales at which it stands. Only verbs are listed on all of them."""
        senses = self.own if self._upos == "VERB" else self.kindred
        return _strongest(
            (side, w) for s, w in senses.items() if (side := self._senses.traits(s).side)
        )

    @cached_property
    def other_sides(self) -> Weights:
        return {side.translate(_OTHER_SIDE): weight for side, weight in self.sides.items()}

    @cached_property
    def fields(self) -> Weights:
        return self._sum("field")

    @cached_property
    def categories(self) -> Weights:
        return self._sum("category")

    def _sum(self, trait: Literal["category", "field"]) -> Weights:
        shares: dict[str, float] = defaultdict(float)
        for sense, share in self._shares.items():
            if value := getattr(self._senses.traits(sense), trait):
                shares[value] += share
        return shares

    def _above(self, senses: Weights) -> Weights:
        hypernyms = self._senses.hypernyms
        return _strongest((up, STEP * w) for s, w in senses.items() for up in hypernyms(s))

    def _follow(self, senses: Weights, link: Link, step: float = STEP) -> Weights:
        links = self._senses.links
        return _strongest((to, step * w) for s, w in senses.items() for to in links(s, link))


def overlap(first: Weights, second: Weights) -> float:
    """The weight of the strongest key that both have."""
    return max((first[key] * second[key] for key in first.keys() & second.keys()), default=0)


def _merged(*weights: Weights) -> Weights:
    return _strongest(item for each in weights for item in each.items())


def _strongest(items: Iterable[tuple[str, float]]) -> Weights:
    strongest: dict[str, float] = {}
    for key, weight in items:
        if weight > strongest.get(key, 0):
            strongest[key] = weight
    return strongest
