"""Bottom-up chart decoding: for each subtree, the best derivation of each output length.

Lengths are kept apart because the training loss and the word limit depend on them. One derivation
a length is a beam: a poorer one might have met its neighbours with likelier trigrams.
"""

from collections.abc import Callable, Collection, Iterator
from functools import cache, reduce
from typing import NamedTuple, TypeAlias

from graphfuse.baselines.transducer.features import (
    BACKOFF,
    TRIGRAM_SCALE,
    TRIGRAMS,
    Features,
    fates_of,
    rule_feature,
)
from graphfuse.baselines.transducer.grammar import (
    DELETE,
    KEEP,
    Fragment,
    Grammar,
    Leaf,
    SourceTree,
    backoff_targets,
)
from graphfuse.scoring.trigrams import Trigrams

Tokens: TypeAlias = tuple[int, ...]


class Derivation(NamedTuple):
    score: float
    tokens: Tokens
    features: tuple[Features, ...]


Cell: TypeAlias = dict[int, Derivation]
"""Derivations by their number of tokens."""


class Chart:
    """Decodes one sentence under the given weights.

    Args:
        bonus: Added for each printed token, by its index. Training puts its loss here.
        forced: The tokens to print, to find the best derivation of a known output.
    """

    def __init__(
        self,
        tree: SourceTree,
        grammar: Grammar,
        weight: Callable[[str], float],
        trigrams: Trigrams,
        *,
        bonus: Callable[[int], float] = lambda token: 0.0,
        forced: Collection[int] | None = None,
    ) -> None:
        self._tree, self._grammar, self._weight, self._trigrams = tree, grammar, weight, trigrams
        self._bonus, self._forced = bonus, forced
        self._fates = fates_of(tree)
        self._trigram_weight = weight(TRIGRAMS) * TRIGRAM_SCALE
        self._cells: dict[int, Cell] = {}
        # The same leaves and seams recur in many rules.
        self._leaf = cache(self._leaf_cell)
        self._fluency = cache(self._weighted_log_probability)

    def derivations(self) -> list[Derivation]:
        """The best derivation of each length above zero."""
        for node in self._tree.bottom_up:
            self._cells[node] = _best(self._rewrite(node))
        return list(map(self._close, self._cells[self._tree.sentence.root.index].values()))

    def _rewrite(self, node: int) -> Iterator[Derivation]:
        fragments = self._tree.fragments[node]
        rules = [
            (fragment, target, rule_feature(fragment.source, target))
            for fragment in fragments
            for target in self._grammar.get(fragment.source, ())
        ]
        rules += [(fragments[0], target, BACKOFF) for target in backoff_targets(fragments[0])]
        for fragment, target, feature in rules:
            cell = self._apply(node, fragment, target, feature)
            yield from (derivation for derivation in cell.values() if derivation.tokens)

    def _apply(self, node: int, fragment: Fragment, target: str, feature: str) -> Cell:
        tokens = self._tree.sentence.tokens
        fated = list(zip(fragment.leaves, target, strict=True))
        skipped = {leaf.token for leaf, fate in fated if leaf.is_word and fate == DELETE}
        cells = [
            self._leaf(leaf, fate, leaf.token != node and tokens[leaf.token].head in skipped)
            for leaf, fate in fated
        ]
        return reduce(self._join, cells, {0: self._step((feature,))}) if all(cells) else {}

    def _leaf_cell(self, leaf: Leaf, fate: str, promoted: bool) -> Cell:
        fates = self._fates[leaf.token]
        cell: Cell = {}
        if fate != DELETE:
            cell |= self._printed(leaf.token) if leaf.is_word else self._cells[leaf.token]
        if fate != KEEP and not any(t in (self._forced or ()) for t in self._tree.covered(leaf)):
            cell[0] = self._step(fates.skipped if leaf.is_word else fates.pruned)
        if promoted:
            survivors = cell if leaf.is_word else {n: d for n, d in cell.items() if n}
            cell |= self._join(survivors, {0: self._step(fates.promoted)})
        return cell

    def _printed(self, token: int) -> Cell:
        if self._forced is not None and token not in self._forced:
            return {}
        step = self._step(self._fates[token].kept)
        score = step.score + self._fluency((token,)) + self._bonus(token)
        return {1: Derivation(score, (token,), step.features)}

    def _step(self, features: Features) -> Derivation:
        return Derivation(sum(map(self._weight, features)), (), (features,))

    def _join(self, lefts: Cell, rights: Cell) -> Cell:
        """Put two stretches side by side. Only the trigrams across the seam change."""
        fluency = self._fluency
        best: dict[int, tuple[float, Derivation, Derivation]] = {}
        for left_length, left in lefts.items():
            end = left.tokens[-2:]
            left_score = left.score - fluency(end)
            for right_length, right in rights.items():
                start = right.tokens[:2]
                score = left_score + right.score + fluency(end + start) - fluency(start)
                length = left_length + right_length
                if length not in best or score > best[length][0]:
                    best[length] = score, left, right
        return {
            length: Derivation(score, left.tokens + right.tokens, left.features + right.features)
            for length, (score, left, right) in best.items()
        }

    def _close(self, derivation: Derivation) -> Derivation:
        as_sentence = self._trigram_weight * log_probability(self._tree, derivation, self._trigrams)
        change = as_sentence - self._fluency(derivation.tokens)
        return derivation._replace(score=derivation.score + change)

    def _weighted_log_probability(self, tokens: Tokens) -> float:
        forms = [self._tree.sentence.tokens[index].form for index in tokens]
        return self._trigram_weight * self._trigrams.log_probability(forms)


def log_probability(tree: SourceTree, derivation: Derivation, trigrams: Trigrams) -> float:
    forms = [tree.sentence.tokens[index].form for index in derivation.tokens]
    return trigrams.log_probability(forms, opens=True, closes=True)


def _best(derivations: Iterator[Derivation]) -> Cell:
    cell: Cell = {}
    for derivation in derivations:
        length = len(derivation.tokens)
        if length not in cell or derivation.score > cell[length].score:
            cell[length] = derivation
    return cell
