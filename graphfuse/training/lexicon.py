"""Builds the lexicon index: a language's words, hung on WordNet's hierarchy of nouns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from statistics import multimode
from typing import NamedTuple

from graphfuse.errors import InputError
from graphfuse.lexicon import Taxonomy, WordNetLexicon
from graphfuse.lexicon.taxonomy import reachable
from graphfuse.lexicon.wordnet import MOST_SENSES, PARTS_OF_SPEECH, usual_senses
from graphfuse.syntax.sentence import Sentence
from graphfuse.tables import Rows, fold, write_archive
from graphfuse.training.calibration import Calibration, calibrate
from graphfuse.training.omw import Offsets, omw_synonyms
from graphfuse.training.thesaurus import thesaurus_synonyms

Pair = tuple[str, str, str]


class Morphology(NamedTuple):
    """How a language derives nouns that no wordnet lists.

    Attributes:
        endings: Plural endings, which also link the parts of a compound.
        shortest_part: The fewest characters in a part of a compound; None if it writes them apart.
        feminine: The ending that makes a noun for a person feminine.
    """

    endings: tuple[str, ...] = ()
    shortest_part: int | None = None
    feminine: str | None = None


MORPHOLOGY = {
    "en": Morphology(endings=("s", "es")),
    "de": Morphology(endings=("s", "n", "e", "en", "es"), shortest_part=3, feminine="in"),
    "zh": Morphology(endings=("们",), shortest_part=2),
}


class Vocabulary(Taxonomy):
    """A language's nouns and synonyms while they are being collected."""

    def __init__(self, wordnet: WordNetLexicon, lang: str) -> None:
        super().__init__()
        self.wordnet = wordnet
        self.person = wordnet.person
        self.morphology = MORPHOLOGY.get(lang, Morphology())
        self.nouns: dict[str, list[str]] = {}
        self.alike: defaultdict[tuple[str, str], set[str]] = defaultdict(set)

    def senses(self, lemma: str) -> Sequence[str]:
        return self.nouns.get(lemma, ())

    def hypernyms(self, sense: str) -> Sequence[str]:
        return self.wordnet.hypernyms(sense)

    def holonyms(self, sense: str) -> Sequence[str]:
        return self.wordnet.holonyms(sense)


def english_vocabulary(wordnet: WordNetLexicon) -> Vocabulary:
    """WordNet's own words, exactly as the live lexicon answers for them."""
    vocabulary = Vocabulary(wordnet, "en")
    vocabulary.nouns = {word: wordnet.senses(word) for word in _english_words(wordnet, "n")}
    for upos, pos in PARTS_OF_SPEECH.items():
        for word in _english_words(wordnet, pos):
            if synonyms := wordnet.synonyms(word, upos):
                vocabulary.alike[word, upos] = set(synonyms)
    return vocabulary


def translated_vocabulary(
    wordnet: WordNetLexicon, lang: str, offsets: Offsets, thesaurus: Iterable[str]
) -> Vocabulary:
    """Another language's words, and the names in WordNet, which most languages spell alike."""
    vocabulary = Vocabulary(wordnet, lang)
    vocabulary.nouns = {
        word: _translated_senses(wordnet, own) for (word, pos), own in offsets.items() if pos == "n"
    }
    _add_synonyms(vocabulary, chain(omw_synonyms(offsets), thesaurus_synonyms(thesaurus)))
    vocabulary.nouns |= dict(_nouns_known_by_synonym(vocabulary))
    vocabulary.nouns = dict(chain(_names(wordnet), _feminine_nouns(vocabulary))) | vocabulary.nouns
    return vocabulary


def write_lexicon(vocabulary: Vocabulary, corpus: Iterable[Sentence], path: Path) -> Calibration:
    """Calibrate the threshold on the corpus, and write the file that `IndexedLexicon` reads."""
    calibration = calibrate(vocabulary, corpus)
    used = set(chain.from_iterable(vocabulary.nouns.values()))
    used |= reachable(used, lambda s: [*vocabulary.hypernyms(s), *vocabulary.holonyms(s)])
    # Numbers take a third of the room of names such as "natural_science.n.01".
    numbers = {sense: str(number) for number, sense in enumerate(sorted(used))}

    def numbered(links: Mapping[str, Sequence[str]]) -> Rows:
        return {key: [numbers[s] for s in senses] for key, senses in links.items() if senses}

    header = {
        **calibration._asdict(),
        "person": numbers.get(vocabulary.person or ""),
        "endings": vocabulary.morphology.endings,
        "shortest_part": vocabulary.morphology.shortest_part,
    }
    tables = {
        "synonyms": {" ".join(key): sorted(words) for key, words in vocabulary.alike.items()},
        "senses": numbered(vocabulary.nouns),
        "hypernyms": numbered({numbers[s]: vocabulary.hypernyms(s) for s in used}),
        "holonyms": numbered({numbers[s]: vocabulary.holonyms(s) for s in used}),
    }
    write_archive(path, "lexicon", header, tables)
    return calibration


def _english_words(wordnet: WordNetLexicon, pos: str) -> list[str]:
    return [fold(name.replace("_", " ")) for name in wordnet.reader.all_lemma_names(pos)]


def _translated_senses(wordnet: WordNetLexicon, offsets: set[int]) -> list[str]:
    """A sense is taken to be as frequent as it is in English, which says nothing about a name."""
    senses = [_sense_at(wordnet, offset) for offset in sorted(offsets)]
    if all(map(wordnet.is_name, senses)):
        return senses
    return usual_senses({sense: wordnet.frequency(sense) for sense in senses})


def _sense_at(wordnet: WordNetLexicon, offset: int) -> str:
    synset = wordnet.reader.synset_from_pos_and_offset("n", offset)
    if synset is None:
        raise InputError(f"there is no noun {offset:08}; the tab files must refer to WordNet 3.0")
    return str(synset.name())


def _add_synonyms(vocabulary: Vocabulary, pairs: Iterable[Pair]) -> None:
    for first, second, upos in pairs:
        a, b = fold(first), fold(second)
        if a == b or (PARTS_OF_SPEECH[upos] == "n" and _differ(vocabulary, a, b)):
            continue
        if upos != "PROPN" or _is_name(vocabulary, first) or _is_name(vocabulary, second):
            vocabulary.alike[a, upos].add(b)
            vocabulary.alike[b, upos].add(a)


def _is_name(vocabulary: Vocabulary, word: str) -> bool:
    return word.isupper() or any(map(vocabulary.wordnet.is_name, vocabulary.senses(fold(word))))


def _differ(vocabulary: Vocabulary, a: str, b: str) -> bool:
    """Whether two nouns that a source lists together are known not to name the same thing."""
    feminine = vocabulary.morphology.feminine
    if feminine and a.endswith(feminine) != b.endswith(feminine):
        return vocabulary.is_person(a) or vocabulary.is_person(b)
    first, second = vocabulary.senses(a), vocabulary.senses(b)
    return bool(first and second) and set(first).isdisjoint(second)


def _names(wordnet: WordNetLexicon) -> Iterator[tuple[str, list[str]]]:
    for word in _english_words(wordnet, "n"):
        senses = wordnet.senses(word)
        if all(map(wordnet.is_name, senses)):
            yield word, senses


def _nouns_known_by_synonym(vocabulary: Vocabulary) -> Iterator[tuple[str, list[str]]]:
    """Nouns that only the thesaurus has, each with the senses that most of its synonyms have."""
    for (word, upos), synonyms in vocabulary.alike.items():
        if upos == "NOUN" and word not in vocabulary.nouns:
            senses = sorted(sense for other in synonyms for sense in vocabulary.senses(other))
            if senses:
                yield word, multimode(senses)[:MOST_SENSES]


def _feminine_nouns(vocabulary: Vocabulary) -> Iterator[tuple[str, list[str]]]:
    if ending := vocabulary.morphology.feminine:
        for word, senses in vocabulary.nouns.items():
            if not word.endswith(ending) and vocabulary.is_person(word):
                yield word + ending, senses
