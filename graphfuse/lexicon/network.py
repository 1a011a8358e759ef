"""Opposites, alternatives, implication and categories, read off a network of senses."""

from abc import abstractmethod
from collections.abc import Sequence

from graphfuse.languages.morphology import Morphology
from graphfuse.lexicon.classes import MEASURES, PLAIN_SCALES
from graphfuse.lexicon.profile import STEP, Link, Profile, Traits, Weights, overlap
from graphfuse.lexicon.taxonomy import Taxonomy

# The least weights of a pair of senses: of antonyms, at two ends of a scale, of which one follows.
LEAST_OPPOSITION = 0.3
LEAST_POLARITY = 0.1
LEAST_IMPLICATION = 0.45
#: The least chance that two words are both meant in one field. A colour is often a rarer sense.
LEAST_IN_FIELD = 0.25
LEAST_IN_FIELD_AS_ADJECTIVES = 0.1
#: The least weights of a usual sense, and of one that is about as common as any.
USUAL, LEADING = 0.5, 0.8
REMEMBERED_WORDS = 20_000

# Parsers confuse these tags, and wordnets file particles and quantifiers under others.
_STAND_INS = {
    "PROPN": "NOUN", "NOUN": "PROPN", "ADV": "ADJ", "ADJ": "NOUN", "AUX": "VERB",
    "ADP": "ADV", "DET": "ADJ", "NUM": "NOUN",
}  # fmt: skip
_TAGS_OF_PARTS = "VERB", "ADJ", "NOUN"


class SenseNetwork(Taxonomy):
    """A taxonomy that also has the senses of verbs, adjectives and adverbs, and links across it.

    An adjective's hypernym is the plain one that it is a shade of: "large" for "huge".
    """

    morphology = Morphology()

    def __init__(self) -> None:
        super().__init__()
        self._profiles: dict[tuple[str, str], Profile] = {}
        self._unknown = Profile(self, {}, "")

    @abstractmethod
    def sense_shares(self, lemma: str, upos: str) -> Weights:
        """How often a word, in the spelling of `key`, is meant in each of its senses."""

    @abstractmethod
    def links(self, sense: str, link: Link) -> Sequence[str]:
        """The senses that one link leads to. Relatives say the same in another part of speech."""

    @abstractmethod
    def traits(self, sense: str) -> Traits: ...

    def are_opposites(self, a: str, b: str, upos: str) -> bool:
        a, b = self.key(a), self.key(b)
        likeness = overlap(self._profile(a, upos).own, self._profile(b, upos).own)
        parts = self.morphology.differing_parts(a, b) if likeness < USUAL else None
        return (
            self._oppose(a, b, upos, likeness)
            or (parts is not None and any(self._oppose(*parts, tag, 0) for tag in _TAGS_OF_PARTS))
        ) and not self.are_synonyms(a, b, upos)

    def are_alternatives(self, a: str, b: str, upos: str) -> bool:
        if self.are_opposites(a, b, upos) or self._share_a_field(a, b, upos):
            return True
        if self._profile(a, upos).own and self._profile(b, upos).own:
            return False
        parts = self.morphology.differing_parts(self.key(a), self.key(b))
        return parts is not None and self._share_a_field(*parts, "NOUN")

    def implies(self, a: str, b: str, upos: str) -> bool:
        usual = {s: weight for s, weight in self._profile(b, upos).own.items() if weight >= USUAL}
        return self.are_synonyms(a, b, upos) or (
            overlap(self._profile(a, upos).implied, usual) >= LEAST_IMPLICATION
            and not self.are_opposites(a, b, upos)
        )

    def category(self, lemma: str, upos: str) -> str | None:
        shares = self._profile(lemma, upos).categories
        return max(shares, key=shares.__getitem__, default=None)

    def is_once_only(self, verb: str) -> bool:
        own = self._profile(verb, "VERB").own
        return any(self.traits(sense).once_only for sense in own if own[sense] >= LEADING)

    def concepts(self, lemma: str, upos: str) -> tuple[Weights, Weights]:
        profile = self._profile(lemma, upos)
        if not profile.own:
            return {}, {}
        sides = {side: w for side, w in profile.sides.items() if side[1:] in PLAIN_SCALES}
        as_senses = {side: STEP * w for side, w in sides.items()} if upos == "VERB" else {}
        return {**profile.own, **as_senses}, {**profile.neighbours, **sides}

    def _oppose(self, a: str, b: str, upos: str, likeness: float) -> bool:
        if self.morphology.opposes(a, b):
            return likeness < USUAL
        first, second = self._profile(a, upos), self._profile(b, upos)
        opposition = overlap(first.opposed, second.kindred)
        polarity = overlap(first.sides, second.other_sides)
        return (opposition >= LEAST_OPPOSITION and opposition > likeness) or (
            polarity >= LEAST_POLARITY
            and polarity > max(likeness, overlap(first.sides, second.sides))
        )

    def _share_a_field(self, a: str, b: str, upos: str) -> bool:
        first, second = self._profile(a, upos), self._profile(b, upos)
        least = LEAST_IN_FIELD_AS_ADJECTIVES if upos == "ADJ" else LEAST_IN_FIELD
        shared = {
            f for f, share in first.fields.items() if share * second.fields.get(f, 0) >= least
        }
        return (
            bool(shared)
            and not self.are_synonyms(a, b, upos)
            and not self._includes(first, second)
            and not self._includes(second, first)
            and (bool(shared & MEASURES) or not (self.is_meronym(a, b) or self.is_meronym(b, a)))
        )

    def _includes(self, general: Profile, specific: Profile) -> bool:
        return any(not self._lineage(sense).isdisjoint(general.own) for sense in specific.own)

    def _profile(self, lemma: str, upos: str) -> Profile:
        if (known := self._profiles.get((lemma, upos))) is not None:
            return known
        word = self.key(lemma)
        shares = self.sense_shares(word, upos) or self.sense_shares(word, _STAND_INS.get(upos, ""))
        if len(self._profiles) >= REMEMBERED_WORDS:
            self._profiles.clear()
        profile = Profile(self, shares, upos) if shares else self._unknown
        self._profiles[lemma, upos] = profile
        return profile
