"""A lexicon that asks one of NLTK's wordnet readers."""

from collections.abc import Mapping
from threading import Lock
from typing import Any

from graphfuse.errors import InputError, ResourceError
from graphfuse.languages.morphology import MORPHOLOGY
from graphfuse.lexicon import synsets
from graphfuse.lexicon.network import SenseNetwork
from graphfuse.lexicon.profile import Link, Traits
from graphfuse.tables import fold

PARTS_OF_SPEECH = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
PERSON = "person.n.01"
MOST_SENSES = 3
RAREST_SHARE = 0.25
MOST_SHARES = 10

# NLTK's readers load lazily and seek in shared files, so two threads would corrupt each other.
_READING = Lock()


def usual_senses(counts: Mapping[str, int]) -> list[str]:
    """The few senses that are not much rarer than a word's commonest. Ties keep their order."""
    ranked = sorted(counts, key=lambda sense: -counts[sense])[:MOST_SENSES]
    return [s for s in ranked if counts[s] + 1 >= RAREST_SHARE * (counts[ranked[0]] + 1)]


def shares_of(weights: Mapping[str, float]) -> dict[str, float]:
    """The share of each of a word's commoner senses, in whole hundredths."""
    total = sum(weights.values())
    ranked = sorted(weights, key=lambda sense: -weights[sense])[:MOST_SHARES]
    return {sense: share for sense in ranked if (share := round(weights[sense] / total, 2))}


class WordNetLexicon(SenseNetwork):
    """English answers from a live wordnet: `nltk.corpus.wordnet`, or the reader given."""

    person = PERSON
    morphology = MORPHOLOGY["en"]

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

    def derivations(self, lemma: str) -> frozenset[str]:
        lemma = fold(lemma)
        entries = [entry for pos in "nvar" for entry in self._entries(lemma, pos)]
        with _READING:
            found = {_spelling(e.name()) for entry in entries for e in synsets.derived(entry)}
        if " " not in lemma and self._entries(lemma, "v"):
            found.add(synsets.gerund(lemma))
        return frozenset(found - {lemma})

    def sense_shares(self, lemma: str, upos: str) -> dict[str, float]:
        counts = self._fitting_counts(lemma, upos) if upos in PARTS_OF_SPEECH else {}
        return shares_of({sense: count + 1 for sense, count in counts.items()})

    def links(self, sense: str, link: Link) -> list[str]:
        with _READING:
            return sorted(synsets.LINKS[link](self.reader.synset(sense)) - {sense})

    def traits(self, sense: str) -> Traits:
        sources = [sense]
        with _READING:
            synset = self.reader.synset(sense)
            # "French" and "German" exclude each other because France and Germany do.
            sources += synsets.pertainyms(synset)
        lineage = frozenset().union(*map(self._lineage, sources))
        is_place = any(map(self._is_place, sources))
        with _READING:
            return synsets.traits(synset, lineage, is_place)

    def senses(self, lemma: str) -> list[str]:
        return usual_senses(self._sense_counts(self._entries(lemma, "n")))

    def hypernyms(self, sense: str) -> list[str]:
        with _READING:
            synset = self.reader.synset(sense)
            direct = sorted(synsets.hypernyms(synset))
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

    def sense_at(self, pos: str, offset: int) -> str:
        """The sense that the tab files of other languages know by this number."""
        with _READING:
            synset = self.reader.synset_from_pos_and_offset(pos, offset)
        if synset is None:
            raise InputError(
                f"there is no sense {offset:08}-{pos}; the tab files must refer to WordNet 3.0"
            )
        return str(synset.name())

    def _is_place(self, sense: str) -> bool:
        with _READING:
            return synsets.is_place(self.reader.synset(sense))

    def _attested_senses(self, lemma: str, upos: str) -> list[str]:
        """The first sense, and the usual ones that the tagged corpus bears out.

        It has too few names to rank their senses. A verb also keeps the sense that its first is a
        kind of, as "resign" keeps that of "step down".
        """
        counts = self._fitting_counts(lemma, upos)
        usual = usual_senses(counts)
        found = [s for rank, s in enumerate(usual) if counts[s] or not rank or upos == "PROPN"]
        if found and upos == "VERB":
            found += [sense for sense in self.hypernyms(found[0]) if sense in counts]
        return found

    def _fitting_counts(self, lemma: str, upos: str) -> dict[str, int]:
        entries = self._entries(lemma, PARTS_OF_SPEECH[upos])
        return self._sense_counts([entry for entry in entries if _fits(entry.name(), upos)])

    def _sense_counts(self, entries: list[Any]) -> dict[str, int]:
        return {entry.synset().name(): self._counts.get(entry.key(), 0) for entry in entries}

    def _entries(self, lemma: str, pos: str) -> list[Any]:
        with _READING:
            return list(self.reader.lemmas(lemma.replace(" ", "_"), pos))

    def _words(self, sense: str) -> list[str]:
        with _READING:
            return list(map(_spelling, self.reader.synset(sense).lemma_names()))


def _spelling(name: str) -> str:
    return fold(name.replace("_", " "))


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
