"""The text of one wording, before it has neighbours."""

from collections.abc import Iterator
from itertools import groupby

from graphfuse.graph.schema import Variant
from graphfuse.syntax.sentence import Sentence, Token


def written_forms(variant: Variant, source: Sentence) -> Iterator[tuple[Token, str]]:
    """Each token with its form; for the parts of a contraction, the first with the whole."""
    for (start, end), group in groupby(variant.tokens, lambda token: (token.start, token.end)):
        first, *others = group
        yield first, source.text[start:end] if others else first.form


def wording_text(variant: Variant, source: Sentence) -> str:
    text, end = " ".join(variant.connectives), None
    for token, form in written_forms(variant, source):
        text += form if token.start == end else f" {form}"
        end = token.end
    return text.strip()
