"""A synchronous tree-substitution grammar whose target side deletes from its source side.

A rule's source side is a fragment: a word with a slot for each dependent, of which one may be
expanded in the same way. "VERB(nsubj * obj:NOUN(amod *) punct)" has the words (*) "studied" and
"physics", and three slots. The target side has a letter for each word and slot, left to right:
"KKDKK" keeps all but the adjective. A kept slot is rewritten by further rules.

The target side has two categories. A subtree whose head was deleted is promoted, and has rules of
its own, marked "^": a noun loses its preposition there, and hardly anywhere else.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from graphfuse.syntax.sentence import Sentence

KEEP, DELETE, EITHER = "K", "D", "?"

Grammar: TypeAlias = Mapping[str, Sequence[str]]
"""The target sides of each source side."""

# A rule seen once would fit its own training pair and little else.
_MIN_COUNT = 2


class Leaf(NamedTuple):
    """A word of a fragment, or a slot that stands for the whole subtree of `token`."""

    token: int
    is_word: bool


class Fragment(NamedTuple):
    source: str
    leaves: tuple[Leaf, ...]

    def left_side(self, promoted: bool) -> str:
        return f"^{self.source}" if promoted else self.source


class SourceTree:
    """A sentence with the fragments that start at each of its tokens, the smallest first."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.children: list[list[int]] = [[] for _ in sentence.tokens]
        for token in sentence.tokens:
            if token.head is not None:
                self.children[token.head].append(token.index)
        top_down = [sentence.root.index]
        for node in top_down:
            top_down += self.children[node]
        self.bottom_up = top_down[::-1]
        self.subtrees: dict[int, frozenset[int]] = {}
        for node in self.bottom_up:
            below = (self.subtrees[child] for child in self.children[node])
            self.subtrees[node] = frozenset({node}).union(*below)
        self.fragments = {
            node: [self._fragment(node, child) for child in (None, *self.children[node])]
            for node in self.bottom_up
        }

    def _fragment(self, node: int, expanded: int | None) -> Fragment:
        tokens = self.sentence.tokens
        symbols: list[str] = []
        leaves: list[Leaf] = []
        for index in sorted([node, *self.children[node]]):
            if index == expanded:
                inner = self._fragment(index, None)
                symbols.append(f"{tokens[index].relation}:{inner.source}")
                leaves += inner.leaves
            else:
                symbols.append("*" if index == node else tokens[index].relation)
                leaves.append(Leaf(index, is_word=index == node))
        return Fragment(f"{tokens[node].upos}({' '.join(symbols)})", tuple(leaves))

    def covered(self, leaf: Leaf) -> Collection[int]:
        return (leaf.token,) if leaf.is_word else self.subtrees[leaf.token]


class Pair(NamedTuple):
    """A sentence, and the tokens of it that a reference keeps."""

    tree: SourceTree
    kept: frozenset[int]

    @property
    def deleted(self) -> frozenset[int]:
        return frozenset(self.tree.bottom_up) - self.kept


def extract_grammar(pairs: Iterable[Pair]) -> Grammar:
    counts = Counter(rule for pair in pairs for rule in _rules_in(pair))
    grammar = defaultdict(list)
    for (source, target), count in sorted(counts.items()):
        if count >= _MIN_COUNT:
            grammar[source].append(target)
    return dict(grammar)


def _rules_in(pair: Pair) -> Iterator[tuple[str, str]]:
    tree, kept = pair
    deleted = pair.deleted
    for node, fragments in tree.fragments.items():
        promoted = tree.sentence.tokens[node].head in deleted
        for fragment in fragments:
            source, leaves = fragment.left_side(promoted), fragment.leaves
            # A subtree that is deleted whole is a deleted slot, and has no rule of its own.
            if all(kept & tree.subtrees[leaf.token] for leaf in leaves if leaf.is_word):
                survivors = (kept.intersection(tree.covered(leaf)) for leaf in leaves)
                yield source, "".join(KEEP if tokens else DELETE for tokens in survivors)


def backoff_targets(fragment: Fragment) -> list[str]:
    """Rules that keep or delete the word and any of its slots, so that no tree is uncovered."""
    return [
        "".join(fate if leaf.is_word else EITHER for leaf in fragment.leaves)
        for fate in (KEEP, DELETE)
    ]
