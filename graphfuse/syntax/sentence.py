"""A parsed sentence, in Universal Dependencies labels."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from graphfuse.syntax.markup import Kind, Markup, find_markup, without


@dataclass(frozen=True, slots=True)
class Token:
    """A syntactic word.

    `start` and `end` are character offsets in the sentence's text. Words fused into one written
    form that cannot be cut ("im" for "in dem") all carry the offsets of that form.
    """

    index: int
    form: str
    lemma: str
    upos: str
    head: int | None
    relation: str
    start: int
    end: int
    features: Mapping[str, str] = field(default_factory=dict, hash=False)
    entity: str = ""

    @property
    def main_relation(self) -> str:
        """The relation without its subtype: "nsubj" for "nsubj:pass"."""
        return self.relation.partition(":")[0]


@dataclass(frozen=True, slots=True)
class Sentence:
    """A text and its dependency tree. Tokens count from 0; only the root has no head."""

    text: str
    tokens: tuple[Token, ...]

    def __str__(self) -> str:
        return self.text

    @property
    def root(self) -> Token:
        return next(token for token in self.tokens if token.head is None)

    @property
    def markup(self) -> list[Markup]:
        """The citation marks, tags and the like that stand between its tokens."""
        return [
            markup
            for markup in find_markup(self.text)
            if markup.kind is not Kind.VERBATIM
            and not any(
                token.start < end and start < token.end
                for start, end in markup.stretches
                for token in self.tokens
            )
        ]

    def plain(self, start: int = 0, end: int | None = None) -> str:
        """A stretch of the text, less its markup."""
        if not find_markup(self.text):
            return self.text[start:end]
        return without(self.markup, self.text, start, len(self.text) if end is None else end)
