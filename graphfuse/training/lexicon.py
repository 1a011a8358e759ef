"""Builds the lexicon index: a language's words, hung on WordNet's senses."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, product
from pathlib import Path
from statistics import multimode

from graphfuse.languages.morphology import MORPHOLOGY, Morphology
from graphfuse.lexicon import Taxonomy, WordNetLexicon
from graphfuse.lexicon.network import USUAL
from graphfuse.lexicon.synsets import LINKS
from graphfuse.lexicon.taxonomy import reachable
from graphfuse.lexicon.wordnet import MOST_SENSES, PARTS_OF_SPEECH, shares_of, usual_senses
from graphfuse.scripts import simplified
from graphfuse.syntax.sentence import Sentence
from graphfuse.tables import Rows, fold, write_archive
from graphfuse.training.calibration import Calibration, calibrate
from graphfuse.training.cognates import cognate_senses
from graphfuse.training.core_words import CORE_WORDS
from graphfuse.training.dictionary import Dictionary, glossed_senses
from graphfuse.training.omw import Offsets, omw_synonyms, respelled
from graphfuse.training.thesaurus import thesaurus_sets, thesaurus_synonyms
from graphfuse.training.translation import SET, Shares, translated_derivations, translated_shares

Pair = tuple[str, str, str]


class Vocabulary(Taxonomy):
    """A language's words while they are being collected."""

    def __init__(self, wordnet: WordNetLexicon, lang: str) -> None:
        super().__init__()
        self.wordnet = wordnet
        self.person = wordnet.person
        self.morphology = MORPHOLOGY.get(lang, Morphology())
        self.is_simplified = lang == "zh"
        self.shares: Shares = {}
        self.derived: defaultdict[str, set[str]] = defaultdict(set)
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
            if shares := wordnet.sense_shares(word, upos):
                vocabulary.shares[word, upos] = shares
            if word not in vocabulary.derived and (derived := wordnet.derivations(word)):
                vocabulary.derived[word] = set(derived)
    return vocabulary


def translated_vocabulary(
    wordnet: WordNetLexicon,
    lang: str,
    offsets: Offsets,
    thesaurus: Iterable[str],
    dictionary: Dictionary | None = None,
) -> Vocabulary:
    """Another language's words, and the names in WordNet, which most languages spell alike."""
    vocabulary = Vocabulary(wordnet, lang)
    thesaurus = list(thesaurus)
    if vocabulary.is_simplified:
        offsets = respelled(offsets, simplified)
    vocabulary.nouns = {
        word: _translated_senses(wordnet, own) for (word, pos), own in offsets.items() if pos == "n"
    }
    _add_synonyms(vocabulary, chain(omw_synonyms(offsets), thesaurus_synonyms(thesaurus)))
    vocabulary.nouns |= dict(_nouns_known_by_synonym(vocabulary))
    vocabulary.nouns = dict(chain(_names(wordnet), _feminine_nouns(vocabulary))) | vocabulary.nouns
    sets = list(thesaurus_sets(thesaurus))
    glossed: Shares = {}
    if lang == "de":
        glossed |= cognate_senses(wordnet, ((fold(w), s.upos) for s in sets for w in s.words))
    if dictionary:
        glossed |= glossed_senses(wordnet, dictionary)
        _add_aliases(vocabulary, dictionary.aliases)
    vocabulary.nouns = dict(_glossed_nouns(glossed)) | vocabulary.nouns
    shares = translated_shares(wordnet, offsets, glossed, sets, CORE_WORDS.get(lang, {}))
    for a, b in translated_derivations(wordnet, shares, vocabulary.morphology):
        if a != b:
            vocabulary.derived[a].add(b)
            vocabulary.derived[b].add(a)
    nouns = {(w, "NOUN"): shares_of(dict.fromkeys(own, 1)) for w, own in vocabulary.nouns.items()}
    vocabulary.shares = {key: own for key, own in (nouns | shares).items() if own}
    return vocabulary


def write_lexicon(vocabulary: Vocabulary, corpus: Iterable[Sentence], path: Path) -> Calibration:
    """Calibrate the threshold on the corpus, and write the file that `IndexedLexicon` reads."""
    calibration = calibrate(vocabulary, corpus)
    numbers = _number_senses(vocabulary)
    header = {
        **calibration._asdict(),
        **vocabulary.morphology._asdict(),
        "person": numbers.get(vocabulary.person or ""),
        "simplified": vocabulary.is_simplified,
    }
    tables = _word_tables(vocabulary, numbers) | _sense_tables(vocabulary.wordnet, numbers)
    write_archive(path, "lexicon", header, tables)
    return calibration


def _number_senses(vocabulary: Vocabulary) -> dict[str, str]:
    """Numbers take a third of the room of names such as "natural_science.n.01"."""
    wordnet = vocabulary.wordnet
    used = set(chain(*vocabulary.nouns.values(), *vocabulary.shares.values()))
    sets = {sense for sense in used if sense.startswith(SET)}
    used -= sets
    used |= {other for s in used for link in LINKS for other in wordnet.links(s, link)}
    used |= reachable(used, lambda s: [*wordnet.hypernyms(s), *wordnet.holonyms(s)])
    return {sense: str(number) for number, sense in enumerate([*sorted(used), *sorted(sets)])}


def _word_tables(vocabulary: Vocabulary, numbers: Mapping[str, str]) -> dict[str, Rows]:
    return {
        "synonyms": {" ".join(key): sorted(words) for key, words in vocabulary.alike.items()},
        "derivations": {word: sorted(words) for word, words in vocabulary.derived.items()},
        "senses": {w: [numbers[s] for s in own] for w, own in vocabulary.nouns.items() if own},
        "shares": {
            " ".join(key): [f for s, share in own.items() for f in (numbers[s], round(100 * share))]
            for key, own in vocabulary.shares.items()
        },
    }


def _sense_tables(wordnet: WordNetLexicon, numbers: Mapping[str, str]) -> dict[str, Rows]:
    senses = [sense for sense in numbers if not sense.startswith(SET)]

    def linked(follow: Callable[[str], Sequence[str]]) -> Rows:
        rows = {numbers[s]: [numbers[to] for to in follow(s) if to in numbers] for s in senses}
        return {number: row for number, row in rows.items() if row}

    traits = {numbers[sense]: wordnet.traits(sense) for sense in senses}
    return {
        "hypernyms": linked(wordnet.hypernyms),
        "holonyms": linked(wordnet.holonyms),
        **{link: linked(partial(wordnet.links, link=link)) for link in LINKS},
        "traits": {
            n: (t.category, t.field, t.side, "once" * t.once_only) for n, t in traits.items()
        },
    }


def _english_words(wordnet: WordNetLexicon, pos: str) -> list[str]:
    return [fold(name.replace("_", " ")) for name in wordnet.reader.all_lemma_names(pos)]


def _translated_senses(wordnet: WordNetLexicon, offsets: set[int]) -> list[str]:
    """A sense is taken to be as frequent as it is in English, which says nothing about a name."""
    senses = [wordnet.sense_at("n", offset) for offset in sorted(offsets)]
    if all(map(wordnet.is_name, senses)):
        return senses
    return usual_senses({sense: wordnet.frequency(sense) for sense in senses})


def _add_synonyms(vocabulary: Vocabulary, pairs: Iterable[Pair]) -> None:
    for first, second, upos in pairs:
        a, b = fold(first), fold(second)
        if a == b or (PARTS_OF_SPEECH[upos] == "n" and _differ(vocabulary, a, b)):
            continue
        if upos != "PROPN" or _is_name(vocabulary, first) or _is_name(vocabulary, second):
            vocabulary.alike[a, upos].add(b)
            vocabulary.alike[b, upos].add(a)


def _glossed_nouns(glossed: Shares) -> Iterator[tuple[str, list[str]]]:
    for (word, upos), weights in glossed.items():
        if upos == "NOUN":
            first = sorted(weights, key=lambda sense: -weights[sense])[:MOST_SENSES]
            yield word, [sense for sense in first if weights[sense] >= USUAL]


def _add_aliases(vocabulary: Vocabulary, aliases: Iterable[tuple[str, str]]) -> None:
    for (a, b), upos in product(aliases, ("NOUN", "PROPN")):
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
