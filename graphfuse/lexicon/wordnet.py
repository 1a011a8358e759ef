"""A lexicon that asks one of NLTK's wordnet readers."""

from collections.abc import Mapping
from threading import Lock
from typing import Any

from graphfuse.errors import ResourceError
from graphfuse.lexicon.taxonomy import Taxonomy
from graphfuse.tables import fold

PARTS_OF_SPEECH = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
PERSON = "person.n.01"
MOST_SENSES = 3
RAREST_SHARE = 0.25

# NLTK's readers load lazily and seek in shared files, so two threads would corrupt each other.
_READING = Lock()


def usual_senses(counts: Mapping[str, int]) -> list[str]:
    """The few senses that are not much rarer than a word's commonest. Ties keep their order."""
    ranked = sorted(counts, key=lambda sense: -counts[sense])[:MOST_SENSES]
    return [s for s in ranked if counts[s] + 1 >= RAREST_SHARE * (counts[ranked[0]] + 1)]


class WordNetLexicon(Taxonomy):
    """English answers from a live wordnet: `nltk.corpus.wordnet`, or the reader given."""

    person = PERSON

    def __init__(self, reader: Any = None, *, threshold: float = 0.43) -> None:
        super().__init__()
        self.threshold = threshold
        with _READING:
            self.reader = _default_reader() if reader is None else reader
            # Lemma.count() searches this file anew for each call.
            with self.reader.open("cntlist.rev") as lines:
                self._counts = {key: int(count) for key, _, count in map(str.split, lines)}

    def synonyms(self, lemma: str, upos: str) -> frozenset[str]:
        """The words that share a sense which is the first of one and a usual one of the other."""
        if upos not in PARTS_OF_SPEECH:
            return frozenset()
        lemma = fold(lemma)
        own = self._attested_senses(lemma, upos)
        found = set()
        for sense in own:
            for word in self._words(sense):
                theirs = self._attested_senses(word, upos)
                if sense in theirs and sense in (own[0], theirs[0]):
                    found.add(word)
        return frozenset(found - {lemma})

    def senses(self, lemma: str) -> list[str]:
        return usual_senses(self._sense_counts(self._entries(lemma, "n")))

    def hypernyms(self, sense: str) -> list[str]:
        with _READING:
            synset = self.reader.synset(sense)
            direct = sorted(s.name() for s in synset.hypernyms() + synset.instance_hypernyms())
        # WordNet files operators, and so drivers and pilots, with people, but links them past it.
        if direct == ["causal_agent.n.01"] and synset.lexname() == "noun.person":
            return [PERSON]
        return direct

    def holonyms(self, sense: str) -> list[str]:
        with _READING:
            synset = self.reader.synset(sense)
            return sorted(s.name() for s in synset.part_holonyms() + synset.member_holonyms())

    def frequency(self, sense: str) -> int:
        """How often the sense was met, under any word, in the wordnet's tagged corpus."""
        with _READING:
            entries = self.reader.synset(sense).lemmas()
        return sum(self._counts.get(entry.key(), 0) for entry in entries)

    def is_name(self, sense: str) -> bool:
        """Whether the sense is one person, place or thing, as opposed to a kind."""
        with _READING:
            return bool(self.reader.synset(sense).instance_hypernyms())

    def _attested_senses(self, lemma: str, upos: str) -> list[str]:
        """The first sense, and the usual ones that the tagged corpus bears out."""
        entries = self._entries(lemma, PARTS_OF_SPEECH[upos])
        counts = self._sense_counts([entry for entry in entries if _fits(entry.name(), upos)])
        return [
            sense for rank, sense in enumerate(usual_senses(counts)) if counts[sense] or not rank
        ]

    def _sense_counts(self, entries: list[Any]) -> dict[str, int]:
        return {entry.synset().name(): self._counts.get(entry.key(), 0) for entry in entries}

    def _entries(self, lemma: str, pos: str) -> list[Any]:
        with _READING:
            return list(self.reader.lemmas(lemma.replace(" ", "_"), pos))

    def _words(self, sense: str) -> list[str]:
        with _READING:
            return [
                fold(name.replace("_", " ")) for name in self.reader.synset(sense).lemma_names()
            ]


def _fits(spelling: str, upos: str) -> bool:
    """Names and common nouns keep apart, as the firm Acme is no "peak". "TV" can be either."""
    if upos not in ("NOUN", "PROPN") or spelling.isupper():
        return True
    return spelling[0].isupper() == (upos == "PROPN")


def _default_reader() -> Any:
    from nltk.corpus import wordnet

    try:
        wordnet.ensure_loaded()
    except LookupError as error:
        raise ResourceError(
            "NLTK has no WordNet; run `python -m nltk.downloader wordnet`, or set NLTK_DATA"
        ) from error
    return wordnet
