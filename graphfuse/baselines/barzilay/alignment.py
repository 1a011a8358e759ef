"""The locally optimal alignment of two trees, found bottom-up."""

from collections.abc import Sequence
from typing import NamedTuple

from scipy.optimize import linear_sum_assignment

from graphfuse.baselines.barzilay.chunks import Chunk
from graphfuse.lexicon import Lexicon

_SYNONYM = 0.8
# Unlike words pair up only where what hangs below them makes up for it.
_UNLIKE = -0.5
_SAME_ARGUMENT = 0.3
_SAME_MODIFIER = 0.05
_ARGUMENTS = frozenset({"nsubj", "obj"})


class Match(NamedTuple):
    score: float
    pairs: tuple[tuple[Chunk, Chunk], ...] = ()


def align_trees(ours: Sequence[Chunk], theirs: Sequence[Chunk], lexicon: Lexicon) -> Match:
    """For any two subtrees, either their roots pair up, or one root is passed over."""
    best: dict[tuple[Chunk, Chunk], Match] = {}
    for our in reversed(ours):
        for their in reversed(theirs):
            candidates = [
                Match(0.0),
                _pair_roots(our, their, best, lexicon),
                *(best[child, their] for child in our.children),
                *(best[our, child] for child in their.children),
            ]
            best[our, their] = max(candidates, key=lambda match: match.score)
    return best[ours[0], theirs[0]]


def _pair_roots(
    our: Chunk, their: Chunk, best: dict[tuple[Chunk, Chunk], Match], lexicon: Lexicon
) -> Match:
    if our.main.is_clause != their.main.is_clause:
        return Match(0.0)
    score, pairs = _word_similarity(our, their, lexicon), [(our, their)]
    if our.children and their.children:
        below = [[_with_edge(a, b, best[a, b]) for b in their.children] for a in our.children]
        gains = [[match.score for match in row] for row in below]
        for row, column in zip(*linear_sum_assignment(gains, maximize=True), strict=True):
            score += below[row][column].score
            pairs += below[row][column].pairs
    return Match(score, tuple(pairs))


def _with_edge(our: Chunk, their: Chunk, match: Match) -> Match:
    if our.main.role != their.main.role or (our, their) not in match.pairs[:1]:
        return match
    reward = _SAME_ARGUMENT if our.main.role in _ARGUMENTS else _SAME_MODIFIER
    return match._replace(score=match.score + reward)


def _word_similarity(our: Chunk, their: Chunk, lexicon: Lexicon) -> float:
    """The share of words that two flattened phrases have in common, or else synonymy."""
    ours, theirs = (
        {word for part in chunk.parts for word in part.key.split()} for chunk in (our, their)
    )
    overlap = 2 * len(ours & theirs) / (len(ours) + len(theirs))
    if lexicon.are_synonyms(our.main.key, their.main.key, our.main.upos):
        return max(overlap, _SYNONYM)
    return overlap or _UNLIKE
