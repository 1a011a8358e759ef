"""The words in which a second report retells an event, or names a thing again.

A wordnet has few of these: it lacks "take into custody", and does not know that "the measure" can
be a bill. The tables are plain text. After `version 1`, each line is `VERBS = NOUNS > VAGUER`:
verbs that can tell one event, the nouns for that event, and the verbs that say less. A line with
no verbs has nouns for one thing, and the nouns that say less.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from graphfuse.codes import language_code
from graphfuse.tables import SHIPPED, known_version

VERSION = 1
_OBJECT = "_"
# A verb on more lines, such as "take", says less than the others on each of them.
_MOST_SENSES = 14
_FEWEST_KINDS = 8


class Expression(NamedTuple):
    """A verb with the words that complete it. `link` is its object's preposition, if any."""

    entry: str
    words: tuple[str, ...]
    link: str


class _Classes:
    """For each word, the numbers of the lines that list it, and that list it as vaguer."""

    def __init__(self) -> None:
        self.own: dict[str, set[int]] = defaultdict(set)
        self.vaguer: dict[str, set[int]] = defaultdict(set)

    def add(self, line: int, members: Iterable[str], vaguer: Iterable[str] = ()) -> None:
        for index, words in ((self.own, members), (self.vaguer, vaguer)):
            for word in words:
                index[word].add(line)


class Paraphrases:
    """Methods take case-folded lemmas, and a verb with its other words: "step down"."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._verbs, self._things, self._event_nouns = _Classes(), _Classes(), _Classes()
        self._expressions: dict[str, set[Expression]] = defaultdict(set)
        for number, line in enumerate(lines):
            members, _, rest = line.partition(">")
            verbs, _, nouns = map(_listed, members.partition("="))
            if verbs:
                self._verbs.add(number, map(self._entry, verbs), map(self._entry, _listed(rest)))
                self._event_nouns.add(number, nouns)
            else:
                self._things.add(number, nouns, _listed(rest))

    def are_alike(self, a: str, b: str, upos: str) -> bool:
        """Whether either word can stand for the other."""
        own = self._classes(upos).own
        are_loose = upos == "VERB" and self._is_loose(a) and self._is_loose(b)
        return _meet(own.get(a), own.get(b)) and not are_loose

    def implies(self, a: str, b: str, upos: str) -> bool:
        """Whether `b` is a vaguer word for what `a` says: "plunge" and "fall"."""
        classes = self._classes(upos)
        ours, theirs = (upos == "VERB" and self._is_loose(each.split()[0]) for each in (a, b))
        is_looser = theirs and not ours and self.are_alike(a, b, upos)
        return is_looser or _meet(classes.own.get(a), classes.vaguer.get(b))

    def can_reword(self, a: str, b: str, upos: str) -> bool:
        """Whether they are two words, of which either says as much as the other or less."""
        return a != b and (
            self.are_alike(a, b, upos) or self.implies(a, b, upos) or self.implies(b, a, upos)
        )

    def is_vague(self, noun: str) -> bool:
        return len(self._things.vaguer.get(noun, ())) >= _FEWEST_KINDS

    def listed_end(self, compound: str, shortest: int) -> str:
        """The longest listed noun with which it ends, or itself."""
        ends = (compound[at:] for at in range(len(compound) - shortest + 1))
        things = self._things
        return next((end for end in ends if end in things.own or end in things.vaguer), compound)

    def names_event(self, noun: str, verb: str) -> bool:
        """Whether "the NOUN" can take up what the verb tells: "lawsuit" and "sue"."""
        return _meet(self._event_nouns.own.get(noun), self._verbs.own.get(verb))

    def expressions(self, verb: str) -> list[Expression]:
        """Those that open with the verb, the longest first."""
        return sorted(self._expressions.get(verb, ()), key=lambda e: (-len(e.entry), e))

    def _is_loose(self, verb: str) -> bool:
        return len(self._verbs.own.get(verb, ())) > _MOST_SENSES

    def _classes(self, upos: str) -> _Classes:
        return self._verbs if upos == "VERB" else self._things

    def _entry(self, written: str) -> str:
        verb, *rest = written.split()
        words = [word for word in rest if word != _OBJECT]
        entry = " ".join([verb, *words])
        if words:
            link = words.pop() if rest[-1] == _OBJECT else ""
            self._expressions[verb].add(Expression(entry, tuple(words), link))
        return entry


@cache
def get_paraphrases(lang: str) -> Paraphrases:
    """The shipped table of a language, or an empty one."""
    path = SHIPPED / f"paraphrases-{language_code(lang)}.txt"
    if not path.is_file():
        return Paraphrases()
    header, *lines = path.read_text(encoding="utf-8").splitlines()
    known_version(int(header.removeprefix("version ")), VERSION, str(path))
    return Paraphrases(lines)


def _listed(text: str) -> list[str]:
    return [word for each in text.split(",") if (word := each.strip(" ="))]


def _meet(first: set[int] | None, second: set[int] | None) -> bool:
    return bool(first and second and not first.isdisjoint(second))
