"""Chooses fonts by the characters they cover, and measures text in them."""

import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from fontTools.ttLib import TTFont
from matplotlib import font_manager
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.ft2font import Kerning

from graphfuse_viz.errors import MissingFontWarning

_BUNDLED_FAMILY = "DejaVu Sans"
# Simplified Chinese faces come before the Japanese and Korean ones, which draw it differently.
_PREFERRED_FAMILIES = (
    _BUNDLED_FAMILY,
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
)
_PLACEHOLDER = "\N{WHITE SQUARE}"


@dataclass(frozen=True, slots=True)
class Glyph:
    """The family that draws a character, if any does, and its advance as a share of the size."""

    family: str | None
    advance: float


class Typeface:
    """Matplotlib's current font, and installed fonts for the characters that it lacks."""

    def __init__(self) -> None:
        self.families = [get_font(findfont(FontProperties())).family_name]
        self._glyphs: dict[str, Glyph] = {}

    def width(self, text: str, size: float) -> float:
        advances = sum(self.glyph(character).advance for character in text)
        return size * (advances + sum(_kerning(self.families[0], *two) for two in pairwise(text)))

    def glyph(self, character: str) -> Glyph:
        if character not in self._glyphs:
            self._glyphs[character] = self._find(character)
        return self._glyphs[character]

    def with_placeholders(self, text: str) -> str:
        """The text with a square for each character that Matplotlib would warn of by itself."""
        return "".join(c if self.glyph(c).family else _PLACEHOLDER for c in text)

    def warn_of_missing(self) -> None:
        """Warn once for all the measured characters that no font has."""
        missing = [character for character, glyph in self._glyphs.items() if not glyph.family]
        if missing:
            warnings.warn(
                f"no installed font has {' '.join(missing[:8])}, so the figure shows squares; "
                "install one that does (for Chinese, Noto Sans CJK: `apt install fonts-noto-cjk`) "
                "or write an .html page, which uses the browser's fonts",
                MissingFontWarning,
                stacklevel=3,
            )

    def _find(self, character: str) -> Glyph:
        for family in self._candidates():
            font = get_font(_font_path(family))
            if font.get_char_index(ord(character)):
                if family not in self.families:
                    self.families.append(family)
                return Glyph(family, _advance(family, character))
        self.glyph(_PLACEHOLDER)  # brings in a family that has it
        return Glyph(None, 1.0)

    def _candidates(self) -> Iterator[str]:
        yield from self.families
        yield _BUNDLED_FAMILY
        yield from _installed_families()


def open_font(family: str) -> TTFont:
    path = _font_path(family)
    # Before Matplotlib 3.11 the path is a plain string, and means a collection's first face.
    return TTFont(str(path), fontNumber=getattr(path, "face_index", 0), recalcTimestamp=False)


def is_wide(character: str) -> bool:
    """Whether it belongs to a script written in full-width squares, without spaces."""
    return unicodedata.east_asian_width(character) in "WF"


@cache
def _font_path(family: str) -> str:
    return findfont(FontProperties(family=[family], style="normal", weight="normal"))


@cache
def _advance(family: str, character: str) -> float:
    font = get_font(_font_path(family))
    font.set_size(100, 72)
    return font.load_char(ord(character)).linearHoriAdvance / 2**16 / 100


@cache
def _kerning(family: str, left: str, right: str) -> float:
    font = get_font(_font_path(family))
    glyphs = font.get_char_index(ord(left)), font.get_char_index(ord(right))
    return font.get_kerning(*glyphs, Kerning.UNSCALED) / font.units_per_EM


@cache
def _installed_families() -> list[str]:
    # Matplotlib lists the fonts once and for all, so it misses one installed after our warning.
    listed = {entry.fname for entry in fontManager.ttflist}
    for path in sorted(set(font_manager.findSystemFonts()) - listed):
        with suppress(OSError, RuntimeError):  # unreadable, or a bitmap font
            fontManager.addfont(path)
    regular = {
        entry.name
        for entry in fontManager.ttflist
        # Last Resort claims every character, and draws a sign for its Unicode block.
        if (entry.style, entry.weight) == ("normal", 400) and "Last" not in entry.name
    }
    preferred = [family for family in _PREFERRED_FAMILIES if family in regular]
    return preferred + sorted(regular - set(preferred), key=lambda name: ("Sans" not in name, name))
