"""What a text holds besides language: citation marks, list markers, Markdown, tags, colour codes.

This is the one place that recognises them. They get no tokens, so that no later stage meets them
until `realization.markup` puts them back around the printed words.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import regex

from graphfuse.syntax.wordlists import word_set

Stretch = tuple[int, int]


class Kind(Enum):
    CITATION = auto()
    PAIR = auto()
    """The two ends of a link, a tag or an emphasis."""
    MARKER = auto()
    """What opens a list item, a heading or a speaker's turn."""
    BREAK = auto()
    """A tag that parts blocks of text, and so stands for a space."""
    LONE = auto()
    """A colour code, a comment, or a tag with no partner."""
    VERBATIM = auto()
    """No markup, but one word whatever it holds: an address, a code span, "H<sub>2</sub>O"."""


class Markup(NamedTuple):
    """A pair has two stretches of the text, and any other kind one."""

    kind: Kind
    stretches: tuple[Stretch, ...]

    @property
    def start(self) -> int:
        return self.stretches[0][0]

    @property
    def end(self) -> int:
        return self.stretches[-1][1]


BLOCK_TAGS = """article aside blockquote body dd div dl dt figcaption figure footer h1 h2 h3 h4 h5
    h6 header hr html li main nav ol p pre section table tbody td th thead title tr ul"""
_BREAKING_TAGS = word_set(f"{BLOCK_TAGS} br")
# With no partner and no attribute, any other name is more likely a word: "<unk>", "List<String>".
_INLINE_TAGS = word_set("a b big c code del em font i img ins mark s small span strong u v wbr")

_PARTS = {
    "target": r"""\((?:[^\s()]|\([^\s()]*\))*(?:\ "[^"]*")?\)""",
    "numbers": r"[1-9]\d{0,2}(?:\ ?[-–,;，]\ ?[1-9]\d{0,2})*",
    "work": r"""\p{Lu}[\p{L}'’-]+
        (?:\ et\ al\.?,?|\ (?:&|and)\ \p{Lu}[\p{L}'’-]+,?|,)\ (?:19|20)\d\d[a-z]?""",
    "raised": r"[¹²³⁴-⁹][⁰¹²³⁴-⁹]*(?:[,˒⁻–-][⁰¹²³⁴-⁹]+)*",
    # After a short word it is a power: "km²".
    "after_word": r"(?<=\p{Ll}{4}|[\p{Han}.,;:!?。，”\"])",
    "letter": r"[[\p{L}\p{N}]--\p{Han}]",
    "numeral": "[一二三四五六七八九十]",
    "colour": r"\x1b\[[\d;?]*[A-Za-z]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)",
}
_PATTERN = r"""
  (?P<CITATION>\ ?(?:
      (?:\[(?:%(numbers)s|\^[\w-]+|(?:note|nb|Anm\.)\ \d+|\w+\ needed)\] | \[\[%(numbers)s\]\])
          (?:%(target)s)?
    | (?<=[.,;])\[[a-z]\] | [【［]%(numbers)s[】］]
    | \(%(work)s(?:;\ %(work)s)*(?:,\ pp?\.\ [\d–-]+)?\)
    | <sup\b[^<>]*>(?:<a\b[^<>]*>)?\[%(numbers)s\](?:</a>)?</sup>
    | %(after_word)s(?:%(raised)s|<sup>%(numbers)s</sup>)))
| (?P<VERBATIM>
      <https?://[^\s<>]+> | https?://(?:[!#-&+-;=?-Z^-z~]|\([!-'*-~]*\))+(?<![.,;:!?_])
    | (?<!`)`[^`\s][^`]{0,200}(?<![\s'])`(?!`|%(letter)s)
    | (?<!%(letter)s)%(letter)s+(?:<su[bp]>[^<>\s]+</su[bp]>%(letter)s*)+)
| (?P<MARKER>
      (?<=^(?:\s|%(colour)s|<[^<>]+>|\{\\[^{}]*\})*)(?:
          (?:[-*+–—]|\#{1,6}|>+(?!\ \d)|\[[\ xX]\]|\d{1,3}(?:\.\d{1,2})*[.)]
            |\(?(?:[a-z]|[ivx]{2,4})\)|\(\d{1,2}\))\s+
        | [•‣◦▪■●·①-⑳]\s*
        | (?:\d{1,2}[、．]|\d{1,2}\.(?=\p{Han})|%(numeral)s+、)(?!\d|%(numeral)s)
        | （(?:\d|%(numeral)s){1,2}）)+
    | (?<=[.!?…]\s+)[-–]\ (?=\p{Lu}))
| (?P<LONE>%(colour)s | <!--(?:(?!<!--).)*?--> | \{\\[^{}]*\} | <[\d:]+\.\d{3}>)
| (?P<tag></?(?P<name>[A-Za-z][\w:-]*)
    (?P<attributes>(?:\s+[\w:-]+=|(?<=<v)\s|(?<=<c)\.)[^<>]*|\s*/)?>)
| (?P<link>(?<!%(letter)s|\])!?\[(?=[^\[\]]+\](?:%(target)s|\[[\w\ -]*\])))
| (?P<link_end>\](?:%(target)s|\[[\w\ -]*\]))
| (?P<emphasis>(?<!%(letter)s|[*_])(?:\*{1,3}|_{1,3}|~~)(?![\s*_])
    | (?<![\s*_])(?:\*{1,3}|_{1,3}|~~)(?!%(letter)s|[*_]))
"""
_SCANNER = regex.compile(_PATTERN % _PARTS, regex.VERBOSE | regex.VERSION1)
_SIGN = regex.compile(
    r"[\[<*_~`\x1b{(（【［¹²³⁴-⁹]|://|[.!?…]\s+[-–]|^\s*(?:[^\w\s]|\w{1,4}[.)、．]|[①-⑳])"
)


@lru_cache(maxsize=4096)
def find_markup(text: str) -> tuple[Markup, ...]:
    """The markup of a line, and its verbatim words, in order."""
    if not _SIGN.search(text):
        return ()
    found = []
    unclosed: defaultdict[str, list[regex.Match[str]]] = defaultdict(list)
    strays: list[regex.Match[str]] = []
    for match in _SCANNER.finditer(text):
        if match.lastgroup and match.lastgroup in Kind.__members__:
            found.append(Markup(Kind[match.lastgroup], (match.span(),)))
            continue
        name, may_open, may_close = _role(match)
        if may_close and unclosed[name]:
            found.append(Markup(Kind.PAIR, (unclosed[name].pop().span(), match.span())))
        else:
            (unclosed[name] if may_open else strays).append(match)
    strays += [match for matches in unclosed.values() for match in matches]
    found += filter(None, (_lone_tag(match) for match in strays if match["tag"]))
    return tuple(sorted(found, key=lambda markup: markup.start))


def _role(match: regex.Match[str]) -> tuple[str, bool, bool]:
    """The name that it shares with its partner, and whether it can open and close the pair."""
    if match["tag"]:
        name, closes = match["name"].lower(), match[0].startswith("</")
        can_pair = name not in _BREAKING_TAGS and not match[0].endswith("/>")
        return name, can_pair and not closes, can_pair and closes
    if match["emphasis"]:
        before, after = _neighbours(match)
        return match[0], bool(after.strip()), bool(before.strip())
    return "[", bool(match["link"]), bool(match["link_end"])


def _lone_tag(match: regex.Match[str]) -> Markup | None:
    name = match["name"].lower()
    before, after = _neighbours(match)
    is_known = name in _BREAKING_TAGS | _INLINE_TAGS or match[0].startswith("</")
    # "the <b> tag" speaks of a tag.
    is_spoken_of = before == " " and after in (" ", ".", ",") and name != "br"
    if not match["attributes"] and (is_spoken_of or not is_known):
        return None if before.isalnum() else Markup(Kind.VERBATIM, (match.span(),))
    return Markup(Kind.BREAK if name in _BREAKING_TAGS else Kind.LONE, (match.span(),))


def _neighbours(match: regex.Match[str]) -> tuple[str, str]:
    start, end = match.span()
    return match.string[max(start - 1, 0) : start], match.string[end : end + 1]


def removals(markup: Iterable[Markup]) -> Iterator[tuple[int, int, str]]:
    """The start and end of each stretch of markup, in order, with what stands in its place."""
    found = (
        (start, end, " " if each.kind is Kind.BREAK else "")
        for each in markup
        if each.kind is not Kind.VERBATIM
        for start, end in each.stretches
    )
    return iter(sorted(found))


def without(markup: Iterable[Markup], text: str, start: int, end: int) -> str:
    """`text[start:end]`, less the markup that lies in it."""
    kept = ""
    for first, last, stand_in in removals(markup):
        if start <= first and last <= end:
            kept += text[start:first] + stand_in
            # What stood between two spaces leaves one.
            start = last + (kept.endswith(" ") and text.startswith(" ", last))
    return kept + text[start:end]
