"""What the shape of a word says about it, where no wordnet lists it."""

import unicodedata
from functools import cache
from typing import NamedTuple

_WITHOUT_UMLAUT = str.maketrans("äöü", "aou")


class Morphology(NamedTuple):
    """How a language makes words. A lexicon's file holds these fields in its header.

    Attributes:
        endings: Plural endings, which also link the parts of a compound.
        shortest_part: The fewest characters in a part of a compound; None if it writes them apart.
        feminine: The ending that makes a noun for a person feminine.
        negative_prefixes: Those that turn a word into its opposite.
        opposed_parts: Pairs of function words or prefixes, each written with a space between the
            two. Words that differ in just these are opposites.
        infinitive: The endings that a verb loses before it becomes a noun.
        nominal: The endings that it then takes.
    """

    endings: tuple[str, ...] = ()
    shortest_part: int | None = None
    feminine: str | None = None
    negative_prefixes: tuple[str, ...] = ()
    opposed_parts: tuple[str, ...] = ()
    infinitive: tuple[str, ...] = ()
    nominal: tuple[str, ...] = ()

    def opposes(self, a: str, b: str) -> bool:
        """Whether the spellings alone make two words opposites."""
        short, long = sorted([a, b], key=len)
        if long.endswith(short) and long.removesuffix(short) in self.negative_prefixes:
            return True
        return any(
            (a.startswith(part) and b == other + a.removeprefix(part))
            or (a.endswith(f" {part}") and b == a.removesuffix(part) + other)
            for part, other in _both_ways(tuple(self.opposed_parts))
            if part in a
        )

    def masculines(self, noun: str) -> list[str]:
        """The nouns of which this may be the feminine: Kundin of Kunde, Anwältin of Anwalt."""
        if not self.feminine or not noun.endswith(self.feminine):
            return []
        stem = noun.removesuffix(self.feminine)
        return [s + e for s in (stem, stem.translate(_WITHOUT_UMLAUT)) for e in ("", "e")]

    def differing_parts(self, a: str, b: str) -> tuple[str, str] | None:
        """Two compounds without the part that they share: 升 and 贬, of 升值 and 贬值."""
        if self.shortest_part is None:
            return None
        start, end = _shared_start(a, b), _shared_start(a[::-1], b[::-1])
        parts = (a[start:], b[start:]) if start > end else (a[: len(a) - end], b[: len(b) - end])
        # One Chinese character is a part, though too little to guess a compound's kind from.
        shortest = 1 if unicodedata.east_asian_width(a[:1] or " ") == "W" else self.shortest_part
        return parts if min(max(start, end), *map(len, parts)) >= shortest else None


def _shared_start(a: str, b: str) -> int:
    shorter = min(len(a), len(b))
    return next((at for at in range(shorter) if a[at] != b[at]), shorter)


@cache
def _both_ways(pairs: tuple[str, ...]) -> list[list[str]]:
    return [pair.split()[::step] for pair in pairs for step in (1, -1)]


def _pairs(listing: str) -> tuple[str, ...]:
    return tuple(pair.replace("/", " ") for pair in listing.split())


MORPHOLOGY = {
    "en": Morphology(
        endings=("s", "es"),
        negative_prefixes=("un", "non", "non-", "anti", "anti-"),
        opposed_parts=_pairs("""
            before/after before/since until/since pre/post with/without for/against pro-/anti-
            over/under above/below up/down in/out on/off from/to into/from hyper/hypo all/no
            some/no always/never
        """),
    ),
    "de": Morphology(
        endings=("s", "n", "e", "en", "es"),
        shortest_part=3,
        feminine="in",
        negative_prefixes=("un", "nicht", "nicht-", "miss", "anti"),
        opposed_parts=_pairs("""
            vor/nach bevor/nachdem bis/seit mit/ohne für/gegen über/unter ober/unter ein/aus auf/ab
            zu/ab inner/außer innen/außen mehr/weniger mindest/höchst immer/nie hyper/hypo
            link/recht
        """),
        infinitive=("en", "n"),
        nominal=("", "e", "en", "n", "ung", "t"),
    ),
    "zh": Morphology(
        endings=("们",),
        shortest_part=2,
        negative_prefixes=("不", "非", "无", "未", "没", "反"),
        opposed_parts=_pairs("""
            上/下 前/后 之前/之后 以前/以后 以上/以下 内/外 进/出 入/出 有/无 增/减 升/降 涨/跌
            高/低 多/少 买/卖 胜/败 左/右 最高/最低 最多/最少 至少/至多
        """),
    ),
}
