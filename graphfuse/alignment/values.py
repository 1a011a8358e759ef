"""Read numbers and dates, to tell when two inputs give different ones."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache

from graphfuse.analysis.grammar import is_time
from graphfuse.analysis.tree import Phrase
from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Token
from graphfuse.tables import fold

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_GROUPED = re.compile(r"\d{1,3}(?:[.,]\d{3})+")
_AMOUNTS = frozenset({"CARDINAL", "MONEY", "PERCENT", "QUANTITY"})


@lru_cache(256)  # Each phrase is compared with many, and no longer changes by then.
def value_of(phrase: Phrase, language: Language) -> Mapping[str, frozenset[str]]:
    """The parts of a date, such as "year" and "month"; an amount's "number"; or a "rank"."""
    if phrase.main_relation != "amod" and phrase.key in language.ordinals:
        return {"rank": frozenset({str(language.ordinals[phrase.key])})}
    is_date = is_time(phrase, language)
    is_numeral = phrase.upos == "NUM" or phrase.key in language.numerals
    if not (is_date or is_numeral or phrase.entity in _AMOUNTS):
        return {}
    tokens = list(phrase.core)
    if is_date:
        details = phrase.dependents("nummod", "nmod", "amod", "appos", "compound")
        tokens += [token for child in details if not child.marker for token in child.core]
    parts: dict[str, set[str]] = defaultdict(set)
    for token in tokens:
        word = fold(token.lemma if fold(token.lemma) in language.numerals else token.form)
        if word in language.months or word in language.weekdays:
            parts["month" if word in language.months else "weekday"].add(word)
        if is_date and word in language.day_halves:
            parts["half"].add(language.day_halves[word])
        for number in _numbers(word, language):
            parts["year" if is_date and len(number) == 4 else "number"].add(number)
    if len(parts.get("number", ())) > 1 and not is_date:
        parts["number"] = set(whole_numbers(tokens, language))
    return {part: frozenset(found) for part, found in parts.items()}


def whole_numbers(tokens: Iterable[Token], language: Language) -> list[str]:
    """Each number in digits, however many words it has: "thirty-eight", "1.5 million"."""
    found: list[str] = []
    for token in tokens:
        word = fold(token.lemma if fold(token.lemma) in language.numerals else token.form)
        for number in _numbers(word, language):
            whole = found and word in language.numerals and _continued(found[-1], Decimal(number))
            found = [*found[:-1], f"{whole.normalize():f}"] if whole else [*found, number]
    return found


def _continued(start: str, word: Decimal) -> Decimal | None:
    """A scale multiplies what is smaller, and any other word fills the zeros of a round number."""
    if not re.fullmatch(r"\d+(\.\d+)?", start):
        return None
    if word >= 100 and word > Decimal(start):
        return Decimal(start) * word
    return Decimal(start) + word if start.endswith("0" * len(str(word))) else None


def values_differ(first: Phrase, second: Phrase, language: Language) -> bool:
    ours, theirs = value_of(first, language), value_of(second, language)
    return any(ours[part] != theirs[part] for part in ours.keys() & theirs.keys())


def values_agree(first: Phrase, second: Phrase, language: Language) -> bool:
    """Whether one value is the other or a less exact form of it: "1999" and "January 1999"."""
    ours, theirs = value_of(first, language).items(), value_of(second, language).items()
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)


def _numbers(word: str, language: Language) -> list[str]:
    if word in language.numerals:
        return [str(language.numerals[word])]
    if word and all(character in language.numerals for character in word):
        return [word]
    return [
        re.sub("[.,]", "", number) if _GROUPED.fullmatch(number) else number.replace(",", ".")
        for number in _NUMBER.findall(word)
    ]


def bounds_clash(first: Phrase, second: Phrase, lexicon: Lexicon) -> bool:
    """Whether one says "more than" a number where the other says "fewer than"."""
    ours, theirs = (_bounds(each) for each in (first, second))
    return any(lexicon.are_opposites(a, b, "ADJ") for a in ours - theirs for b in theirs - ours)


def _bounds(phrase: Phrase) -> set[str]:
    amounts = [phrase] if phrase.entity in _AMOUNTS else phrase.fillers("nummod")
    tokens = (t for amount in amounts for each in amount.subtree() for t in each.tokens)
    return {fold(word) for t in tokens if t.upos != "NUM" for word in (t.form, t.lemma)}
