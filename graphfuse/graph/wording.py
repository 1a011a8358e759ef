"""The variants that word a source's phrases: as written, and adapted to a new place."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from graphfuse.analysis.grammar import finite_verb
from graphfuse.analysis.names import Bond, Feature, Reason
from graphfuse.analysis.punctuation import ENCLOSING
from graphfuse.analysis.tree import Phrase, Source, Tree, position
from graphfuse.graph.schema import Variant
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Token


class Wording:
    """Makes the variants of one source, and keeps each one's word count exact."""

    def __init__(self, tree: Tree, source: Source, extra_bonds: dict[Phrase, list[Bond]]) -> None:
        self.language = tree.language
        self._word_starts = tree.language.word_starts(tree.sentence)
        leaders = {each.leader for each in source}
        self.written = {
            each: self._as_written(
                each,
                bonds=(*each.bonds, *extra_bonds.get(each, ())),
                leader=each if each in leaders else each.leader,
            )
            for each in source
        }

    def adapt(
        self,
        phrase: Phrase,
        *,
        without: Iterable[Token] = (),
        adding: Iterable[Token] = (),
        connectives: tuple[str, ...] = (),
        supplies: tuple[str, ...] = (),
        **changes: Any,
    ) -> Variant:
        """The written variant with other tokens. It does not need the roles that it supplies."""
        written = self.written[phrase]
        removed = {token.index for token in without}
        tokens = [token for token in written.tokens if token.index not in removed]
        tokens = sorted([*tokens, *adding], key=position)
        supplied = {f.word.index for role in supplies for f in phrase.fillers(role)}
        defaults: dict[str, Any] = {
            "tokens": tuple(tokens),
            "words": self._count(tokens) + sum(map(is_word, connectives)),
            "connectives": connectives,
            "supplies": supplies,
            "bonds": tuple(
                bond
                for bond in written.bonds
                if bond.word not in supplied or bond.reason == Reason.WORD
            ),
        }
        return replace(written, **(defaults | changes))

    def without(self, variant: Variant, spared: Collection[Token], *, is_headline: bool) -> Variant:
        """Any variant, less some of its function words."""
        return replace(
            variant,
            kind="reworded" if variant.kind == "written" else variant.kind,
            tokens=tuple(token for token in variant.tokens if token not in spared),
            words=variant.words - self._count([t for t in variant.tokens if t in spared]),
            features={**variant.features, Feature.STYLE: "Headline"}
            if is_headline
            else variant.features,
        )

    def lifted(self, clause: Phrase, *, keep_subordinator: bool = False) -> Variant:
        """A clause as the main one: without what tied it to its head."""
        phrase = clause
        without = [*phrase.helpers("cc"), *_linking_prepositions(phrase), *outer_separators(phrase)]
        if not keep_subordinator:
            without += phrase.helpers("mark")
        parts: tuple[Token, ...] = ()
        if clause.features.get(Feature.ORDER) == "subordinate" and (
            verb := finite_verb(phrase.core)
        ):
            parts = self.language.split_for_main_clause(verb)
            without.append(verb)
        return self.adapt(
            clause, without=without, adding=parts,
            kind="lifted", governor=None, role="root", place="first", leader=None,
        )  # fmt: skip

    def _as_written(
        self, phrase: Phrase, bonds: tuple[Bond, ...], leader: Phrase | None
    ) -> Variant:
        return Variant(
            sentence=phrase.sentence,
            word=phrase.word.index,
            governor=phrase.head.word.index if phrase.head else None,
            tokens=tuple(phrase.tokens),
            words=phrase.words,
            role=phrase.role,
            place=phrase.place,
            leader=leader.word.index if leader else None,
            features=phrase.features,
            bonds=bonds,
            scope=tuple(sorted(phrase.scope)),
        )

    def _count(self, tokens: list[Token]) -> int:
        return sum(self._word_starts[token.index] for token in tokens)


def _linking_prepositions(clause: Phrase) -> list[Token]:
    """Not those of a predicate, which follow its subject or copula: "is out of stock"."""
    inner = [*clause.helpers("cop"), *(each.word for each in clause.dependents("nsubj"))]
    return [t for t in clause.helpers("case") if all(t.index < each.index for each in inner)]


def outer_separators(phrase: Phrase) -> list[Token]:
    """The commas and dashes that stand around a phrase's subtree, not within it."""
    separators = [mark for mark in phrase.marks if mark.form not in ENCLOSING]
    if not separators:
        return []
    reach = [token.index for each in phrase.subtree() for token in each.core + each.function_words]
    return [mark for mark in separators if not min(reach) < mark.index < max(reach)]
