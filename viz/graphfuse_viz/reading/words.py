"""The text of a variant: one input's wording of a node."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

# XML cannot hold most of these, and the rest would break a line of text or have no glyph.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_BROKEN = re.compile("[\ud800-\udfff\ufffe\uffff]")
GAP = "…"


def printable(text: object) -> str:
    """The text with a stand-in for each character that cannot be shown, so that offsets hold."""
    return _BROKEN.sub("\N{REPLACEMENT CHARACTER}", _CONTROLS.sub(" ", str(text)))


def whole_wording(variant: Any, text: str) -> str:
    """A variant's tokens as its input spells them, such as "in a…plan", less outer punctuation."""
    return _spelled(variant, _words(variant), text)


def short_wording(variant: Any, label: str, text: str) -> str:
    """The same without an article, or what the edge's label tells: "can't carry", "no plan"."""
    in_label = re.split("[:_ ]", label.casefold())[1:]

    def is_needed(token: Any) -> bool:
        is_article = token.features.get("PronType") == "Art"
        is_marker = not {token.form.casefold(), token.lemma.casefold()}.isdisjoint(in_label)
        return token.index == variant.word or not (is_article or is_marker)

    return _spelled(variant, list(filter(is_needed, _words(variant))), text)


def spans(tokens: Iterable[Any]) -> list[tuple[int, int]]:
    """The tokens' offsets, once each: the words of a contraction such as "im" share theirs."""
    return sorted({(token.start, token.end) for token in tokens})


def _words(variant: Any) -> list[Any]:
    return [t for t in variant.tokens if t.upos != "PUNCT" or t.index == variant.word]


def _spelled(variant: Any, words: Sequence[Any], text: str) -> str:
    tokens = [t for t in variant.tokens if words[0].index <= t.index <= words[-1].index]
    offsets = spans(tokens)
    parts, previous_end = [], offsets[0][0]
    for start, end in offsets:
        between = text[previous_end:start]
        # A token of its own is spelled by its form, which a variant may have inflected.
        forms = [token.form for token in tokens if token.start == start]
        word = forms[0] if len(forms) == 1 else text[start:end]
        parts += [GAP if between.strip() else between[:1], word]
        previous_end = end
    return printable("".join(parts))
