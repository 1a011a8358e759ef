"""Words of other languages, from the Open Multilingual Wordnet's tab files."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations

from graphfuse.errors import InputError
from graphfuse.lexicon.wordnet import PARTS_OF_SPEECH
from graphfuse.tables import fold

# The Chinese wordnet sets off a particle that the parser makes a token of its own: "美丽+的".
ROW = re.compile(r"(?P<offset>\d{8})-(?P<pos>[nvar])\t(?:\w+:)?lemma\t(?P<word>[^\t+]+)")
LEAST_OVERLAP = 0.5

Offsets = Mapping[tuple[str, str], set[int]]


def read_offsets(lines: Iterable[str]) -> Offsets:
    """The WordNet 3.0 synsets of each word and part of speech."""
    offsets = defaultdict(set)
    for row in filter(None, map(ROW.match, lines)):
        offsets[fold(row["word"]), row["pos"]].add(int(row["offset"]))
    if not offsets:
        raise InputError("the tab files have no lemma rows, such as 02084071-n<tab>lemma<tab>Hund")
    return dict(offsets)


def respelled(offsets: Offsets, spelling: Callable[[str], str]) -> Offsets:
    """The same senses, with those of words that come to be spelled alike joined."""
    joined: dict[tuple[str, str], set[int]] = defaultdict(set)
    for (word, pos), senses in offsets.items():
        joined[spelling(word), pos] |= senses
    return dict(joined)


def omw_synonyms(offsets: Offsets) -> Iterator[tuple[str, str, str]]:
    """Two words and their part of speech, for each pair that shares most of its senses."""
    members = defaultdict(list)
    for (word, pos), senses in offsets.items():
        for offset in senses:
            members[offset, pos].append(word)
    for (_, pos), words in members.items():
        for a, b in combinations(words, 2):
            first, second = offsets[a, pos], offsets[b, pos]
            if len(first & second) >= LEAST_OVERLAP * len(first | second):
                yield from ((a, b, upos) for upos, tag in PARTS_OF_SPEECH.items() if tag == pos)
