"""Bottom-up chart decoding: for each subtree, the best derivation of each output length.

Lengths are kept apart because the training loss and the word limit depend on them. One derivation
a length is a beam: a poorer one might have met its neighbours with likelier trigrams.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, reduce
from itertools import product
from typing import NamedTuple, TypeAlias

from graphfuse.baselines.transducer.features import (
    BACKOFF,
    TRIGRAM_SCALE,
    TRIGRAMS,
    Fate,
    Features,
    Standing,
    head_standing,
    rule_feature,
    token_features,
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

# The sentence's edges are joined on like tokens, so that the trigrams across them count.
_START, _END = -1, -2


class Derivation(NamedTuple):
    score: float
    tokens: Tokens
    features: tuple[Features, ...]


Cell: TypeAlias = dict[int, Derivation]
"""Derivations by their length."""


class Chart:
    """Decodes one sentence under the given weights.

    Args:
        bonus: Added for each printed token, by its index. Training puts its loss here.
        forced: The tokens to print, to find the best derivation of a known output.
        uncounted: Tokens that add nothing to a length: punctuation, under a word limit.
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
        uncounted: Collection[int] = (),
    ) -> None:
        self._tree, self._grammar, self._weight, self._trigrams = tree, grammar, weight, trigrams
        self._bonus, self._forced, self._uncounted = bonus, forced, uncounted
        self._trigram_weight = weight(TRIGRAMS) * TRIGRAM_SCALE
        self._cells: dict[tuple[int, bool], Cell] = {}  # By node, and whether it is promoted.
        # The same leaves and seams recur in many rules.
        self._leaf = cache(self._leaf_cell)
        self._fluency = cache(self._weighted_log_probability)

    def derivations(self) -> list[Derivation]:
        """The best derivation of each length that prints something."""
        *below, root = self._tree.bottom_up
        for node, promoted in product(below, (False, True)):
            self._cells[node, promoted] = self._best(self._rewrite(node, promoted))
        start, end = ({0: Derivation(self._fluency((e,)), (e,), ())} for e in (_START, _END))
        closed = reduce(self._join, [start, self._best(self._rewrite(root, promoted=False)), end])
        return [found._replace(tokens=found.tokens[1:-1]) for found in closed.values()]

    def _rewrite(self, node: int, promoted: bool) -> Iterator[Derivation]:
        fragments = self._tree.fragments[node]
        rules = [
            (fragment, target, rule_feature(fragment.left_side(promoted), target))
            for fragment in fragments
            for target in self._grammar.get(fragment.left_side(promoted), ())
        ]
        rules += [(fragments[0], target, BACKOFF) for target in backoff_targets(fragments[0])]
        above = {self._tree.sentence.tokens[node].head} if promoted else set()
        for fragment, target, feature in rules:
            cell = self._apply(fragment, target, feature, above)
            yield from (derivation for derivation in cell.values() if derivation.tokens)

    def _apply(self, fragment: Fragment, target: str, feature: str, above: set[int | None]) -> Cell:
        lettered = list(zip(fragment.leaves, target, strict=True))
        deleted = above | {
            leaf.token for leaf, letter in lettered if leaf.is_word and letter == DELETE
        }
        cells = [
            self._leaf(leaf, letter, head_standing(self._tree, leaf.token, deleted))
            for leaf, letter in lettered
        ]
        return reduce(self._join, cells, {0: self._step((feature,))}) if all(cells) else {}

    def _leaf_cell(self, leaf: Leaf, letter: str, standing: Standing) -> Cell:
        def step(fate: Fate) -> Derivation:
            return self._step(token_features(self._tree, leaf.token, fate, standing))

        found: list[Derivation] = []
        if letter != DELETE and not leaf.is_word:
            found += self._cells[leaf.token, standing == "skipped"].values()
        elif letter != DELETE and (self._forced is None or leaf.token in self._forced):
            kept, tokens = step("keep"), (leaf.token,)
            score = kept.score + self._fluency(tokens) + self._bonus(leaf.token)
            found.append(Derivation(score, tokens, kept.features))
        if letter != KEEP and not any(t in (self._forced or ()) for t in self._tree.covered(leaf)):
            found.append(step("skip" if leaf.is_word else "prune"))
        return self._best(found)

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

    def _weighted_log_probability(self, tokens: Tokens) -> float:
        forms = [self._tree.sentence.tokens[index].form for index in tokens if index >= 0]
        found = self._trigrams.log_probability(forms, opens=_START in tokens, closes=_END in tokens)
        return self._trigram_weight * found

    def _best(self, derivations: Iterable[Derivation]) -> Cell:
        cell: Cell = {}
        for derivation in derivations:
            length = sum(token not in self._uncounted for token in derivation.tokens)
            if length not in cell or derivation.score > cell[length].score:
                cell[length] = derivation
        return cell
