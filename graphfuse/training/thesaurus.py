"""German synonyms from OpenThesaurus's text export."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

# One word, then perhaps its labels: "Uni (ugs.)". Phrases and affixes do not match.
ENTRY = re.compile(r"(?P<word>\w+(?:-\w+)*)(?: \((?P<labels>[^()]*)\))?")
NOTE = re.compile(r"\([^()]*\)")
#: The notes that mark a word which a newspaper would not print in this sense.
UNUSUAL = re.compile(
    r"ugs\.|derb|vulg\.|veralte|selten|regional|österr\.|schweiz\.|bayr\.|norddeutsch"
    r"|süddt\.|abwertend|Jargon|salopp|scherzhaft|ironisch|verhüllend|dichterisch|weibl\."
)
MAIN = "Hauptform"
STANDARD = {MAIN, "Abkürzung", "Kurzform", "amtlich", "Amtsdeutsch", "fachspr.", "geh."}
COLLOQUIAL = "ugs."
MOST_SETS = 3


class Entry(NamedTuple):
    word: str
    labels: frozenset[str]


class SynonymSet(NamedTuple):
    """The single words of one line that are of one part of speech, and its main forms."""

    upos: str
    words: list[str]
    main: frozenset[str]


def thesaurus_sets(lines: Iterable[str]) -> Iterator[SynonymSet]:
    """Every set's usual words, also those listed with an object or a field: "(etwas) ablehnen"."""
    for line in lines:
        entries = [] if line.startswith("#") else list(_usual_entries(line))
        main = frozenset(entry.word for entry in entries if MAIN in entry.labels)
        nouns = [entry.word for entry in entries if entry.word[0].isupper()]
        others = [entry.word for entry in entries if entry.word[0].islower()]
        are_verbs = sum(word.endswith("n") for word in others) > 0.7 * len(others)
        for upos, words in (("NOUN", nouns), ("VERB" if are_verbs else "ADJ", others)):
            if len(words) > 1:
                yield SynonymSet(upos, words, main)


def thesaurus_synonyms(lines: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """Two words and their part of speech, for each pair that is alike in its usual senses.

    The thesaurus does not rank a word's sets. A set is taken as a word's first sense if it is
    the word's only one or names it as its main form, and as usual if the word has few others.
    """
    sets = [_standard_entries(line) for line in lines if not line.startswith("#")]
    ambiguity = Counter(entry.word for entries in sets for entry in entries)

    def is_first(entry: Entry) -> bool:
        return MAIN in entry.labels or ambiguity[entry.word] == 1

    for entries in sets:
        usual = [e for e in entries if is_first(e) or ambiguity[e.word] <= MOST_SETS]
        for a, b in combinations(usual, 2):
            if is_first(a) or is_first(b):
                yield from ((a.word, b.word, upos) for upos in _parts_of_speech(a.word, b.word))


def _usual_entries(line: str) -> Iterator[Entry]:
    for listed in line.strip().split(";"):
        notes = "".join(NOTE.findall(listed))
        word = NOTE.sub("", listed).strip().removeprefix("sich ")
        if ENTRY.fullmatch(word) and not UNUSUAL.search(notes):
            yield Entry(word, frozenset({MAIN} if MAIN in notes else ()))


def _standard_entries(line: str) -> list[Entry]:
    """A set's words of the standard language, and clippings of them such as "Uni"."""
    matches = filter(None, map(ENTRY.fullmatch, line.strip().split(";")))
    entries = [
        Entry(m["word"], frozenset(re.findall(r"[^, ]+", m["labels"] or ""))) for m in matches
    ]
    standard = [entry for entry in entries if entry.labels <= STANDARD]
    clippings = [
        entry
        for entry in entries
        if entry.labels == {COLLOQUIAL}
        and any(other.word.startswith(entry.word) for other in standard)
    ]
    return standard + clippings


def _parts_of_speech(a: str, b: str) -> tuple[str, ...]:
    """The export has none, but German spelling shows them: nouns have capitals, verbs end in n."""
    if a[0].isupper() != b[0].isupper():
        return ()
    if a[0].isupper():
        return ("NOUN", "PROPN")
    return ("VERB",) if a.endswith("n") and b.endswith("n") else ("ADJ", "ADV")
