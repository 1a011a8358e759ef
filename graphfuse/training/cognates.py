"""German words from Latin or Greek, which take the senses of their English twins."""

import re
from collections import defaultdict
from collections.abc import Iterable

from graphfuse.lexicon import WordNetLexicon
from graphfuse.lexicon.wordnet import PARTS_OF_SPEECH
from graphfuse.tables import fold
from graphfuse.training.translation import Shares

#: By part of speech, each German ending and the English ones that answer to it.
ENDINGS = {
    "NOUN": {
        "ion": "ion", "ität": "ity", "ie": "y ia", "ose": "osis", "itis": "itis", "om": "oma",
        "enz": "ence ency", "anz": "ance ancy", "ismus": "ism", "ist": "ist", "or": "or",
    },
    "VERB": {"isieren": "ize", "fizieren": "fy", "ieren": "ate e -"},
    "ADJ": {
        "iv": "ive", "isch": "ic ical", "al": "al", "är": "ary ar", "ös": "ous", "ent": "ent",
        "ant": "ant", "ut": "ute",
    },
}  # fmt: skip
#: The names of what falls under these senses are the same everywhere, but for a final "e".
INTERNATIONAL = "drug.n.01", "disease.n.01"
SHORTEST_STEM = 2
SHORTEST_INTERNATIONAL = 7


def cognate_senses(wordnet: WordNetLexicon, words: Iterable[tuple[str, str]]) -> Shares:
    """The senses of those words, each with its part of speech, that have a twin."""
    english = defaultdict(list)
    for upos in ENDINGS:
        for name in wordnet.reader.all_lemma_names(PARTS_OF_SPEECH[upos]):
            english[_sound(name), upos].append(name)
    twins = {
        (re.sub("(?<=[io][nld])e$", "", name), "NOUN"): name for name in _international(wordnet)
    }
    for word, upos in words:
        found = (
            twin
            for ending, answers in ENDINGS.get(upos, {}).items()
            if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= SHORTEST_STEM
            for answer in answers.split()
            for twin in english.get((_sound(stem + answer.strip("-")), upos), ())
        )
        if twin := next(found, None):
            twins[word, upos] = twin
    shares = {key: wordnet.sense_shares(twin, key[1]) for key, twin in twins.items()}
    return {
        key: {sense: share / max(own.values()) for sense, share in own.items()}
        for key, own in shares.items()
        if own
    }


def _international(wordnet: WordNetLexicon) -> list[str]:
    tops = map(wordnet.reader.synset, INTERNATIONAL)
    kinds = (kind for top in tops for kind in top.closure(lambda synset: synset.hyponyms()))
    names = {fold(name) for kind in kinds for name in kind.lemma_names()}
    return sorted(name for name in names if name.isalpha() and len(name) >= SHORTEST_INTERNATIONAL)


def _sound(word: str) -> str:
    """A spelling in which the two languages' habits do not show."""
    return re.sub("[kz]", "c", word).replace("ph", "f").replace("ä", "e").replace("ö", "e")
