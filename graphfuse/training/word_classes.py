"""Files a language's words in classes, by their senses in WordNet."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from graphfuse.languages import Language
from graphfuse.languages.classes import FILED_UNDER, WordClass
from graphfuse.lexicon.synsets import pertainyms
from graphfuse.tables import write_archive
from graphfuse.training.class_senses import ALONE, SENSES
from graphfuse.training.lexicon import Vocabulary
from graphfuse.training.translation import SET

#: The least share of a word's uses that puts it in a class. A modifier that is kept in vain costs
#: one word, and one that is dropped in error the truth, so a rare sense is enough for a hedge. So
#: it is for a measure, since the number beside it picks that sense.
_LEAST_SHARE = 0.34
_LOWER_SHARES = {
    WordClass.HEDGE: 0.15, WordClass.DOUBT: 0.15, WordClass.FRACTION: 0.1, WordClass.UNIT: 0.05,
}  # fmt: skip

Classes = dict[tuple[str, str], set[WordClass]]


def write_word_classes(vocabulary: Vocabulary, language: Language, path: Path) -> None:
    found = classify(vocabulary, language)
    rows = {" ".join(key): sorted(classes) for key, classes in found.items() if classes}
    write_archive(path, "classes", {}, {"words": rows})


def classify(vocabulary: Vocabulary, language: Language) -> Classes:
    """The classes of each word, under the part of speech that it is filed under."""
    shares = {key: own for key, own in vocabulary.shares.items() if key[1] in FILED_UNDER}
    found: Classes = defaultdict(set)
    for kind, listing in SENSES.items():
        senses = set(_senses(vocabulary.wordnet.reader, listing))
        senses |= _thesaurus_sets(senses, shares)
        least = _LOWER_SHARES.get(kind, _LEAST_SHARE)
        for (word, upos), own in shares.items():
            if upos != "PROPN" and sum(own[sense] for sense in own.keys() & senses) >= least:
                found[word, FILED_UNDER[upos]].add(kind)
    modifiers = {word for word, upos in shares if FILED_UNDER[upos] == "a"}
    for word in modifiers:
        stems = {word.removeprefix(prefix) for prefix in language.negative_prefixes} - {word}
        if stems & modifiers:
            found[word, "a"].add(WordClass.HEDGE)
        found[word, "a"] = found[word, "a"] or {WordClass.PLAIN}
    return found


def _senses(reader: Any, listing: str) -> Iterator[str]:
    """The listed senses, all below them, and the adverbs that are made from those."""
    names = set()
    for entry in listing.split():
        top = reader.synset(entry.removesuffix(ALONE))
        names |= {each.name() for each in (top, *(() if entry.endswith(ALONE) else _below(top)))}
    yield from names
    yield from (adverb.name() for adverb in reader.all_synsets("r") if pertainyms(adverb) & names)


def _below(synset: Any) -> list[Any]:
    if synset.pos() == "n":
        return list(synset.closure(lambda each: each.hyponyms()))
    # Further down, the manners of a verb seldom keep to its meaning.
    return [*synset.hyponyms(), *(synset.similar_tos() if synset.pos() == "a" else ())]


def _thesaurus_sets(
    senses: set[str], shares: Mapping[tuple[str, str], Mapping[str, float]]
) -> set[str]:
    """The synonym sets in which half of the words that WordNet knows have one of the senses."""
    votes = defaultdict(list)
    for own in shares.values():
        if known := {sense for sense in own if not sense.startswith(SET)}:
            for name in own.keys() - known:
                votes[name].append(not known.isdisjoint(senses))
    return {name for name, cast in votes.items() if 2 * sum(cast) >= len(cast) > 0 and any(cast)}
