"""Opposites, alternatives, implication and categories, read off a network of senses."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from graphfuse.lexicon.morphology import Morphology
from graphfuse.lexicon.taxonomy import Taxonomy

Link = Literal["antonyms", "entailments", "relatives"]
Weights = Mapping[str, float]

#: What is left of a sense's weight after one link.
STEP = 0.7
# The least weights of a pair of senses: of antonyms, at two ends of a scale, of which one follows.
LEAST_OPPOSITION = 0.48
LEAST_POLARITY = 0.2
LEAST_IMPLICATION = 0.45
#: The least chance that two words are both meant in one field. A colour is often a rarer sense.
LEAST_IN_FIELD = 0.25
LEAST_IN_FIELD_AS_ADJECTIVES = 0.1
#: The least weight of a usual sense.
USUAL = 0.5
REMEMBERED_WORDS = 20_000

# Parsers confuse these tags, and wordnets file particles and quantifiers under others.
_STAND_INS = {
    "PROPN": "NOUN", "NOUN": "PROPN", "ADV": "ADJ", "ADJ": "NOUN", "AUX": "VERB",
    "ADP": "ADV", "DET": "ADJ", "NUM": "NOUN",
}  # fmt: skip
_OTHER_SIDE = str.maketrans("+-", "-+")


class Traits(NamedTuple):
    """A sense's WordNet category, and its places in `graphfuse.lexicon.classes`."""

    category: str = ""
    field: str = ""
    side: str = ""
    once_only: bool = False


class _Profile(NamedTuple):
    """A word's senses and those near them. Its commonest sense weighs 1."""

    shares: Weights
    own: Weights
    #: Its own senses, and those that they are directly kinds of.
    broader: Weights
    opposed: Weights
    sides: Weights


class SenseNetwork(Taxonomy):
    """A taxonomy that also has the senses of verbs, adjectives and adverbs, and links across it.

    An adjective's hypernym is the plain one that it is a shade of: "large" for "huge".
    """

    morphology = Morphology()

    def __init__(self) -> None:
        super().__init__()
        self._profiles: dict[tuple[str, str], _Profile] = {}

    @abstractmethod
    def sense_shares(self, lemma: str, upos: str) -> Weights:
        """How often a word, in the spelling of `key`, is meant in each of its senses."""

    @abstractmethod
    def links(self, sense: str, link: Link) -> Sequence[str]:
        """The senses that one link leads to. Relatives say the same in another part of speech."""

    @abstractmethod
    def traits(self, sense: str) -> Traits: ...

    def are_opposites(self, a: str, b: str, upos: str) -> bool:
        if self.are_synonyms(a, b, upos):
            return False
        a, b = self.key(a), self.key(b)
        first, second = self._profile(a, upos), self._profile(b, upos)
        likeness = _overlap(first.own, second.own)
        if b in self.morphology.opposites(a) or a in self.morphology.opposites(b):
            return likeness < USUAL
        opposition = _overlap(first.opposed, second.broader)
        other_sides = {side.translate(_OTHER_SIDE): w for side, w in second.sides.items()}
        polarity = _overlap(first.sides, other_sides)
        return (opposition >= LEAST_OPPOSITION and opposition > likeness) or (
            polarity >= LEAST_POLARITY
            and polarity > max(likeness, _overlap(first.sides, second.sides))
        )

    def are_alternatives(self, a: str, b: str, upos: str) -> bool:
        if self.are_opposites(a, b, upos):
            return True
        first, second = self._profile(a, upos), self._profile(b, upos)
        least = LEAST_IN_FIELD_AS_ADJECTIVES if upos == "ADJ" else LEAST_IN_FIELD
        return (
            _overlap(self._sum(first, "field"), self._sum(second, "field")) >= least
            and not self.are_synonyms(a, b, upos)
            and not self._includes(first, second)
            and not self._includes(second, first)
            and not (self.is_meronym(a, b) or self.is_meronym(b, a))
        )

    def implies(self, a: str, b: str, upos: str) -> bool:
        first, second = self._profile(a, upos), self._profile(b, upos)
        implied = _merged(
            first.broader, self._above(first.broader), self._follow(first.own, "entailments")
        )
        usual = {sense: weight for sense, weight in second.own.items() if weight >= USUAL}
        return self.are_synonyms(a, b, upos) or (
            _overlap(implied, usual) >= LEAST_IMPLICATION and not self.are_opposites(a, b, upos)
        )

    def category(self, lemma: str, upos: str) -> str | None:
        shares = self._sum(self._profile(lemma, upos), "category")
        return max(shares, key=shares.__getitem__, default=None)

    def is_once_only(self, verb: str) -> bool:
        own = self._profile(verb, "VERB").own
        return any(self.traits(sense).once_only for sense in own if own[sense] >= 0.8)

    def concepts(self, lemma: str, upos: str) -> tuple[Weights, Weights]:
        own = self._profile(lemma, upos).own
        return own, _merged(own, self._above(own), self._follow(own, "relatives"))

    def _profile(self, lemma: str, upos: str) -> _Profile:
        if (known := self._profiles.get((lemma, upos))) is not None:
            return known
        shares = self._shares(self.key(lemma), upos)
        # The root keeps rarer senses in play: two words in one context select each other's.
        most = max(shares.values(), default=1)
        own = {sense: (share / most) ** 0.5 for sense, share in shares.items()}
        # What is opposed to a kind of thing is not opposed to its kinds: a man, to a waitress.
        broader = own if upos in {"NOUN", "PROPN"} else _merged(own, self._above(own))
        sides = _strongest((side, w) for s, w in own.items() if (side := self.traits(s).side))
        profile = _Profile(shares, own, broader, self._follow(broader, "antonyms", 1), sides)
        if len(self._profiles) >= REMEMBERED_WORDS:
            self._profiles.clear()
        self._profiles[lemma, upos] = profile
        return profile

    def _shares(self, word: str, upos: str) -> Weights:
        return self.sense_shares(word, upos) or self.sense_shares(word, _STAND_INS.get(upos, ""))

    def _above(self, senses: Weights) -> Weights:
        return _strongest((up, STEP * w) for s, w in senses.items() for up in self.hypernyms(s))

    def _follow(self, senses: Weights, link: Link, step: float = STEP) -> Weights:
        return _strongest((to, step * w) for s, w in senses.items() for to in self.links(s, link))

    def _sum(self, profile: _Profile, trait: Literal["category", "field"]) -> Weights:
        shares: dict[str, float] = defaultdict(float)
        for sense, share in profile.shares.items():
            if value := getattr(self.traits(sense), trait):
                shares[value] += share
        return shares

    def _includes(self, general: _Profile, specific: _Profile) -> bool:
        return any(not self._lineage(sense).isdisjoint(general.own) for sense in specific.own)


def _overlap(first: Weights, second: Weights) -> float:
    return max((first[key] * second[key] for key in first.keys() & second.keys()), default=0)


def _merged(*weights: Weights) -> Weights:
    return _strongest(item for each in weights for item in each.items())


def _strongest(items: Iterable[tuple[str, float]]) -> Weights:
    strongest: dict[str, float] = {}
    for key, weight in items:
        strongest[key] = max(weight, strongest.get(key, 0))
    return strongest
