"""Groups of related sentences: Filippova and Strube (2008), section 4.1."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from graphfuse.documents.terms import Terms, unit_vectors

NEAR_COPY = 0.8
LEAST_OVERLAP = 0.45
AMPLE_TERMS = 4
# Similarities are computed this many at a time, so memory does not grow with the square.
BLOCK_CELLS = 4_000_000

Clusters = list[list[int]]


def cluster(sentences: Sequence[Terms], threshold: float) -> Clusters:
    """The sentences' numbers in groups, in order. Each sentence is in exactly one.

    Near-copies are set aside while the groups form, as they would make their words look common.
    Each then joins the group of its original.
    """
    copies = near_copies(unit_vectors(sentences))
    originals = [sentences[first] for first, *_ in copies]
    merged = average_linkage(unit_vectors(originals), threshold)
    groups = (part for rows in merged for part in _overlapping_parts(rows, originals))
    return sorted(sorted(number for row in rows for number in copies[row]) for rows in groups)


def overlap(a: Terms, b: Terms) -> bool:
    """Whether two sentences share enough to be about the same thing.

    One rare word in common gives a high cosine, but fusing on it alone invents a fact.
    """
    shared = len(a & b)
    return shared >= AMPLE_TERMS or shared >= max(2, LEAST_OVERLAP * min(len(a), len(b)))


def near_copies(vectors: csr_array) -> Clusters:
    """Each row that copies no earlier one, followed by its own near-copies."""
    free = np.ones(vectors.shape[0], dtype=bool)
    found = []
    for rows, block in _similarities(vectors):
        for row, similarities in zip(rows.tolist(), block, strict=True):
            if free[row]:
                members = [row, *np.flatnonzero(free & (similarities > NEAR_COPY)).tolist()]
                free[members] = False
                found.append(members)
    return found


def average_linkage(vectors: csr_array, threshold: float) -> Clusters:
    """Merge the two closest clusters for as long as their mean similarity reaches the threshold.

    That mean is the dot product of their centroids. A merge brings no third cluster closer than
    it was to one of the two, so all pairs that are each other's nearest can merge in one round,
    and a cluster with no close neighbour will never have one.
    """
    growing = [[row] for row in range(vectors.shape[0])]
    finished: Clusters = []
    while growing:
        nearest, closeness = _nearest(_centroids(growing, vectors))
        merged = []
        for own, other in enumerate(nearest):
            if closeness[own] < threshold:
                finished.append(growing[own])
            elif nearest[other] != own:
                merged.append(growing[own])
            elif own < other:
                merged.append(growing[own] + growing[other])
        growing = merged
    return finished


def _overlapping_parts(rows: list[int], sentences: Sequence[Terms]) -> Iterator[set[int]]:
    links = nx.empty_graph(rows)
    links.add_edges_from(
        (a, b) for a, b in combinations(rows, 2) if overlap(sentences[a], sentences[b])
    )
    return nx.connected_components(links)


def _centroids(clusters: Clusters, vectors: csr_array) -> csr_array:
    sizes = np.array([len(members) for members in clusters])
    cells = (np.repeat(np.arange(len(clusters)), sizes), np.concatenate(clusters))
    means = csr_array((np.repeat(1 / sizes, sizes), cells), shape=(len(clusters), vectors.shape[0]))
    return means @ vectors


def _nearest(vectors: csr_array) -> tuple[list[int], list[float]]:
    """Each row's most similar other row, the first of several, and that similarity."""
    nearest: list[int] = []
    closeness: list[float] = []
    for _, block in _similarities(vectors):
        nearest += block.argmax(axis=1).tolist()
        closeness += block.max(axis=1).tolist()
    return nearest, closeness


def _similarities(vectors: csr_array) -> Iterator[tuple[NDArray[np.int_], NDArray[np.float64]]]:
    """Some rows at a time, with their dot products with every row; 0 with themselves."""
    count = vectors.shape[0]
    # With columns in order, a·b adds the same numbers in the same order as b·a. Were the two to
    # differ in the last bit, there might be no pair of mutual neighbours, and no end.
    vectors = vectors.sorted_indices()
    transposed = vectors.T.tocsr()
    step = max(1, BLOCK_CELLS // count)
    for start in range(0, count, step):
        rows = np.arange(start, min(start + step, count))
        block = (vectors[rows] @ transposed).toarray()
        block[rows - start, rows] = 0
        yield rows, block
