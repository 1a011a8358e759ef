"""The centroid's tree, augmented with what the group shares and pruned of what it does not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from graphfuse.analysis.names import Feature
from graphfuse.baselines.barzilay.alignment import align_trees
from graphfuse.baselines.barzilay.chunks import Chunk
from graphfuse.lexicon import Lexicon

_OPTIONAL = frozenset({"obl", "nmod", "advmod", "advcl", "acl", "appos", "conj", "parataxis"})


@dataclass(eq=False, slots=True)
class Slot:
    """A place in the output tree, and the chunks that can fill it, at most one a sentence."""

    wordings: list[Chunk]


class Group:
    """Sentences with every two of them aligned."""

    def __init__(self, trees: Sequence[Sequence[Chunk]], lexicon: Lexicon) -> None:
        self.size = len(trees)
        self.partners: dict[Chunk, list[Chunk]] = defaultdict(list)
        closeness = [0.0] * len(trees)
        for a, b in combinations(range(len(trees)), 2):
            match = align_trees(trees[a], trees[b], lexicon)
            for number in (a, b):
                closeness[number] += match.score / (len(trees[a]) + len(trees[b]))
            for ours, theirs in match.pairs:
                self.partners[ours].append(theirs)
                self.partners[theirs].append(ours)
        self.centroid = trees[closeness.index(max(closeness))]

    def is_shared(self, chunk: Chunk) -> bool:
        """Whether half of the sentences have it. One sentence alone never counts as half."""
        return 1 + len(self.partners[chunk]) >= max(2, self.size / 2)

    def keys(self, chunk: Chunk) -> set[str]:
        """The lemmas by which the sentences name it."""
        return {each.main.key for each in (chunk, *self.partners[chunk])}


def build_lattice(group: Group) -> list[Slot]:
    """The slots of the output, heads before their dependents."""
    root = group.centroid[0]
    said = {key for chunk in group.centroid for key in group.keys(chunk)}
    slots = [Slot([root, *_alternatives(root, [None], group)])]
    for slot in slots:
        for chunk in _dependents(slot, group, said):
            said |= group.keys(chunk)
            slots.append(Slot([chunk, *_alternatives(chunk, slot.wordings, group)]))
    return slots


def _dependents(slot: Slot, group: Group, said: set[str]) -> Iterator[Chunk]:
    """The first wording's own dependents but for those pruned, and shared ones of the others."""
    basis, *others = slot.wordings
    kept = [child for child in basis.children if group.is_shared(child) or not _is_optional(child)]
    yield from kept
    roles = {child.main.role for child in kept}
    for child in (child for other in others for child in other.children):
        is_new = child.main.role not in roles and said.isdisjoint(group.keys(child))
        if is_new and group.is_shared(child):
            roles.add(child.main.role)
            yield child


def _alternatives(chunk: Chunk, heads: Sequence[Chunk | None], group: Group) -> list[Chunk]:
    """The partners that can stand in a chunk's place."""
    return [
        other
        for other in group.partners[chunk]
        if other.head in heads and other.main.role == chunk.main.role and _agree(chunk, other)
    ]


def _agree(our: Chunk, their: Chunk) -> bool:
    """Another voice would swap the roles, and another number part a subject from its verb."""
    names = [
        Feature.VOICE,
        Feature.SUBJECT_NUMBER,
        *(["Number"] if our.main.role == "nsubj" else []),
    ]
    ours, theirs = our.main.features, their.main.features
    return all(ours[name] == theirs[name] for name in names if name in ours and name in theirs)


def _is_optional(chunk: Chunk) -> bool:
    return chunk.main.main_relation in _OPTIONAL
