"""What a derivation is scored on: its rules, each token's fate, and the trigram model."""

from typing import NamedTuple

from graphfuse.baselines.transducer.grammar import SourceTree
from graphfuse.syntax.sentence import Token
from graphfuse.tables import fold

TRIGRAMS = "trigrams"
BACKOFF = "backoff"

# A sentence's log probability runs to hundreds; the other features are small counts.
TRIGRAM_SCALE = 0.1

Features = tuple[str, ...]


class Fates(NamedTuple):
    """The features of each thing that can happen to a token.

    Attributes:
        kept: It is printed.
        skipped: It is deleted, but something below it is printed.
        pruned: It is deleted with its subtree, while its head's subtree is not.
        promoted: Something of its subtree is printed, but its head is not.
    """

    kept: Features
    skipped: Features
    pruned: Features
    promoted: Features


def rule_feature(source: str, target: str) -> str:
    return f"rule {source} {target}"


def fates_of(tree: SourceTree) -> list[Fates]:
    return [_fates(tree, token) for token in tree.sentence.tokens]


def _fates(tree: SourceTree, token: Token) -> Fates:
    tokens = tree.sentence.tokens
    head = token if token.head is None else tokens[token.head]
    word, head_word, relation = fold(token.lemma), fold(head.lemma), token.relation
    side = "before" if token.index < head.index else "after"
    below = (tokens[child] for child in tree.children[token.index])
    marker = next((fold(t.lemma) for t in below if t.relation in ("case", "mark")), "")
    size = len(tree.subtrees[token.index]).bit_length()
    edge = (relation, f"{relation} tag={token.upos} {side}", f"{relation} word={word}")
    context = (
        f"{relation} head={head.upos}",
        f"{relation} head-word={head_word}",
        f"{relation} under={head.relation}",
        f"{relation} marker={marker}",
        f"{relation} size={size}",
    )
    own = (
        f"word={word}",
        f"tag={token.upos}",
        f"entity={token.entity}",
        f"quarter={4 * token.index // len(tokens)}",
    )
    return Fates(
        kept=_named("keep", own),
        skipped=_named("skip", edge),
        pruned=_named("prune", edge + context),
        promoted=_named("promote", (relation, f"{relation} under={head.relation}")),
    )


def _named(fate: str, details: Features) -> Features:
    return (fate, *(f"{fate} {detail}" for detail in details))
