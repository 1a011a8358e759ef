"""Another language's verbs, adjectives and derivations, placed among WordNet's senses."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from graphfuse.languages.morphology import Morphology
from graphfuse.lexicon import WordNetLexicon
from graphfuse.lexicon.wordnet import shares_of
from graphfuse.tables import fold
from graphfuse.training.omw import Offsets
from graphfuse.training.thesaurus import SynonymSet

Shares = dict[tuple[str, str], dict[str, float]]

TAGS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
#: The prefix of a sense that is a thesaurus's set, and not WordNet's.
SET = "#"
#: The weight of a sense that a word has only from the company it keeps in the thesaurus.
BORROWED = 0.3
CORE = 2
_LAST_VOWEL = re.compile(r"[aeiouäöü]+h?(?=[^aeiouäöü]+$)")


def translated_shares(
    wordnet: WordNetLexicon,
    offsets: Offsets,
    glossed: Shares,
    sets: Iterable[SynonymSet],
    core: Mapping[str, str],
) -> Shares:
    """Each word's senses. How frequent one is in English says only a little about it here."""
    listed: Shares = {}
    for (word, pos), own in offsets.items():
        senses = [wordnet.sense_at(pos, offset) for offset in sorted(own)]
        weights = {sense: (wordnet.frequency(sense) + 1) ** 0.25 for sense in senses}
        listed[word, TAGS[pos]] = {s: w / max(weights.values()) for s, w in weights.items()}
    for key, weights in glossed.items():
        known = listed.setdefault(key, {})
        known |= {sense: known.get(sense, 0) + weight for sense, weight in weights.items()}
    for sense, listing in core.items():
        for word in fold(listing).split():
            listed.setdefault((word, TAGS[sense.split(".")[1]]), {})[sense] = CORE
    found: Shares = defaultdict(dict, {key: dict(own) for key, own in listed.items()})
    for number, (upos, words, main) in enumerate(sets):
        agreed = _agreed_senses([listed.get((fold(word), upos), {}) for word in words])
        for word in words:
            shares = found[fold(word), upos]
            shares[f"{SET}{number}"] = 1 if word in main else BORROWED
            for sense in agreed:
                shares[sense] = shares.get(sense, 0) + BORROWED / len(agreed)
    return {key: shares_of(weights) for key, weights in found.items()}


def _agreed_senses(members: list[dict[str, float]]) -> list[str]:
    """The senses that most of a set's words have: two at least, or one that has no other."""
    votes = Counter(sense for senses in members for sense in senses)
    most = max(votes.values(), default=0)
    if most > 1:
        return [sense for sense, count in votes.items() if count == most]
    return [sense for senses in members if len(senses) == 1 for sense in senses]


def translated_derivations(
    wordnet: WordNetLexicon, shares: Shares, morphology: Morphology
) -> Iterator[tuple[str, str]]:
    """Pairs of words of which one is made from the other."""
    yield from _relatives_spelled_alike(wordnet, shares)
    yield from _nouns_from_verbs(shares, morphology)


def _relatives_spelled_alike(wordnet: WordNetLexicon, shares: Shares) -> Iterator[tuple[str, str]]:
    words = defaultdict(list)
    for (word, upos), senses in shares.items():
        for sense, share in senses.items():
            if share >= 0.1 and not sense.startswith(SET):
                words[sense].append((word, upos))
    for sense, own in words.items():
        for relative in wordnet.links(sense, "relatives"):
            for other, their_tag in words.get(relative, ()):
                yield from ((w, other) for w, tag in own if tag != their_tag and _alike(w, other))


def _alike(a: str, b: str) -> bool:
    """Whether the two start alike, or the shorter one's consonants stand in the longer."""
    short, long = sorted([_consonants(a), _consonants(b)], key=len)
    return a[:4] == b[:4] or (short in long and len(short) >= max(2, len(long) / 2))


def _consonants(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", re.sub("[aeiouäöü]", "", word))


def _nouns_from_verbs(
    shares: Mapping[tuple[str, str], object], morphology: Morphology
) -> Iterator[tuple[str, str]]:
    """By an ending, or in a verb with a prefix by a change of vowel: angreifen, Angriff."""
    nouns = {word for word, upos in shares if upos == "NOUN"}
    by_outline = defaultdict(list)
    for noun in nouns:
        by_outline[_outline(noun.removesuffix("e"))].append(noun)
    for verb in (word for word, upos in shares if upos == "VERB"):
        ending = next((e for e in morphology.infinitive if verb.endswith(e)), None)
        if ending is None:
            continue
        stem = verb.removesuffix(ending)
        made = {s + e for s in (stem, re.sub("el$", "l", stem)) for e in morphology.nominal}
        yield from ((verb, noun) for noun in made & nouns)
        if len(re.findall("[aeiouäöü]+", stem)) > 1:
            yield from ((verb, noun) for noun in by_outline.get(_outline(stem), ()))


def _outline(stem: str) -> str:
    return re.sub(r"(.)\1$", r"\1", _LAST_VOWEL.sub("_", stem))
