"""The fused sentence as an ordinary dependency tree, with every token a node again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from graphfuse.fusion import Fusion
from graphfuse.graph.schema import Span, Word
from graphfuse.handmade.validation import kept_variants
from graphfuse.languages.base import is_word
from graphfuse.realization.constituents import Constituent, chosen_tree
from graphfuse.syntax.sentence import Sentence, Token

if TYPE_CHECKING:
    from nltk.parse import DependencyGraph

# The index of a token that its phrase's source does not have.
_ADDED = -1

_Positions = dict[tuple[Constituent, int], int]


def fused_sentence(fusion: Fusion) -> Sentence:
    """The output's tokens, each with its source's tags and its head in the kept tree."""
    root = chosen_tree(fusion.graph, kept_variants(fusion.graph))
    phrases: dict[int | None, Constituent] = {each.node: each for each in root.subtree()}
    line = [
        (phrase, token)
        for word in fusion.words
        for phrase in [phrases.get(word.node, root)]
        for token in _tokens(word, phrase)
    ]
    # Where a source's token is printed in two parts, the one that bears its relation stands for it.
    ranked = sorted(enumerate(line), key=lambda item: item[1][1].relation != "compound:prt")
    position = {(phrase, token.index): at for at, (phrase, token) in ranked}
    position |= _promotions(root, position)
    tokens = []
    for at, (phrase, token) in enumerate(line):
        main = position[phrase, phrase.variant.word]
        if at == main:
            head, relation = _attachment(phrase, position)
        elif token.head is None or token.index == phrase.variant.word:
            head, relation = main, token.relation
        else:
            head, relation = position.get((phrase, token.head), main), token.relation
        tokens.append(replace(token, index=at, head=head, relation=relation))
    return Sentence(fusion.text, tuple(tokens))


def to_dependency_graph(fusion: Fusion) -> "DependencyGraph":
    """The fused sentence's tree as an NLTK `DependencyGraph`."""
    from nltk.parse import DependencyGraph

    rows = (
        "\t".join([
            str(token.index + 1), token.form, token.lemma, token.upos, token.upos,
            "|".join(map("=".join, sorted(token.features.items()))) or "_",
            str(0 if token.head is None else token.head + 1), token.relation, "_", "_",
        ])
        for token in fused_sentence(fusion).tokens
    )  # fmt: skip
    return DependencyGraph(list(rows), cell_separator="\t", top_relation_label="root")


def _tokens(word: Word, phrase: Constituent) -> Iterator[Token]:
    """The tokens behind a printed word: two for a contraction. They keep their source's indices."""
    variant, start, end = phrase.variant, word.start, word.start + len(word.form)
    found = [t for t in variant.tokens if Span(variant.sentence, t.start, t.end) in word.sources]
    exact = [token for token in found if token.form.casefold() == word.form.casefold()]
    if len(found) > 1 and not exact:
        yield from (replace(token, start=start, end=end) for token in found)
    elif found:
        yield replace((exact or found)[0], form=word.form, start=start, end=end)
    else:
        upos, relation = _connective_tags(word, phrase)
        yield Token(_ADDED, word.form, word.form, upos, None, relation, start, end)


def _connective_tags(word: Word, phrase: Constituent) -> tuple[str, str]:
    if not is_word(word.form):
        return "PUNCT", "punct"
    return ("PRON", "nsubj") if phrase.variant.kind == "relative" else ("CCONJ", "cc")


def _promotions(root: Constituent, position: _Positions) -> _Positions:
    """In UD the first dependent of a gapped clause stands for its verb."""
    return {
        (clause, clause.variant.word): min(position[c, c.variant.word] for c in clause.children)
        for clause in root.subtree()
        if clause.variant.kind == "gapped"
    }


def _attachment(phrase: Constituent, position: _Positions) -> tuple[int | None, str]:
    """In the graph conjuncts are siblings; in UD the later ones hang from the first."""

    def place(each: Constituent) -> int:
        return position[each, each.variant.word]

    if phrase.head is None:
        return None, "root"
    if phrase.head.variant.kind == "gapped":
        if place(phrase) == place(phrase.head):
            return _attachment(phrase.head, position)
        if phrase.variant.place == "first":
            return place(phrase.head), "orphan"
    if phrase.variant.place != "first" and phrase.variant.role != "conj":
        firsts = [
            place(each)
            for each in phrase.head.children
            if (each.variant.role, each.variant.place) == (phrase.variant.role, "first")
        ]
        if earlier := [first for first in firsts if first < place(phrase)]:
            return max(earlier), "conj"
    return place(phrase.head), phrase.relation
