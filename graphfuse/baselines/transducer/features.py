"""What a derivation is scored on: its rules, each token's fate, and the trigram model."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Literal, TypeAlias, get_args

from graphfuse.baselines.transducer.grammar import Pair, SourceTree
from graphfuse.syntax.sentence import Token
from graphfuse.tables import fold

TRIGRAMS = "trigrams"
BACKOFF = "backoff"

# A sentence's log probability runs to hundreds; the other features are small counts.
TRIGRAM_SCALE = 0.1

Features: TypeAlias = tuple[str, ...]

Fate: TypeAlias = Literal["keep", "skip", "prune"]
"""A token is printed, or deleted while something below it stays, or deleted with its subtree."""

Standing: TypeAlias = Literal["attached", "promoted", "skipped"]
"""A token's head is printed under its own head, or printed without it, or deleted."""


def rule_feature(source: str, target: str) -> str:
    return f"rule {source} {target}"


def head_standing(tree: SourceTree, token: int, deleted: Collection[int | None]) -> Standing:
    tokens = tree.sentence.tokens
    head = tokens[token].head
    if head in deleted:
        return "skipped"
    return "promoted" if head is not None and tokens[head].head in deleted else "attached"


def token_features(tree: SourceTree, index: int, fate: Fate, standing: Standing) -> Features:
    token = tree.sentence.tokens[index]
    if fate != "prune" and standing == "promoted":
        standing = "attached"  # The rule that rewrites a slot sees its head, and no higher.
    details = _own(tree, token) if fate == "keep" else _edge(tree, token)
    return (fate, *(f"{fate} {detail}" for detail in (_context(token, standing), *details)))


def fate_log_probabilities(pairs: Iterable[Pair]) -> dict[str, float]:
    """How likely each fate is in the references, given the relation and the head's standing."""
    counts: dict[str, Counter[Fate]] = defaultdict(lambda: Counter(get_args(Fate)))
    for pair in pairs:
        tree, deleted = pair.tree, pair.deleted
        alive = {node for node, subtree in tree.subtrees.items() if subtree & pair.kept}
        for token in tree.sentence.tokens:
            if token.head is None or token.head in alive:
                lost: Fate = "skip" if token.index in alive else "prune"
                context = _context(token, head_standing(tree, token.index, deleted))
                counts[context][lost if token.index in deleted else "keep"] += 1
    return {
        f"{fate} {context}": math.log(count / fates.total())
        for context, fates in counts.items()
        for fate, count in fates.items()
    }


def _context(token: Token, standing: Standing) -> str:
    return f"{token.relation} from={standing}"


def _own(tree: SourceTree, token: Token) -> Features:
    return (
        f"word={fold(token.lemma)}",
        f"tag={token.upos}",
        f"entity={token.entity}",
        f"quarter={4 * token.index // len(tree.sentence.tokens)}",
    )


def _edge(tree: SourceTree, token: Token) -> Features:
    tokens = tree.sentence.tokens
    head = token if token.head is None else tokens[token.head]
    below = (tokens[child] for child in tree.children[token.index])
    marker = next((each.lemma for each in below if each.relation in ("case", "mark")), "")
    details = (
        f"tag={token.upos} {'before' if token.index < head.index else 'after'}",
        f"word={fold(token.lemma)}",
        f"head={head.upos}",
        f"head-word={fold(head.lemma)}",
        f"under={head.relation}",
        f"marker={fold(marker)}",
        f"size={len(tree.subtrees[token.index]).bit_length()}",
    )
    return tuple(f"{token.relation} {detail}" for detail in details)
