import random
from collections import Counter
from math import sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array

from graphfuse.documents import clustering
from graphfuse.documents.clustering import average_linkage, cluster
from graphfuse.documents.terms import unit_vectors

SENTENCES = st.lists(st.frozensets(st.sampled_from("abcdefghij"), max_size=5), min_size=1)


@given(SENTENCES)
def test_similarity_is_the_papers_formula(sentences):
    having = Counter(term for terms in sentences for term in terms)

    def dot(a, b):
        return sum(1 / having[term] ** 2 for term in a & b)

    expected = [
        [dot(a, b) / sqrt(dot(a, a) * dot(b, b)) if a & b else 0 for b in sentences]
        for a in sentences
    ]
    vectors = unit_vectors(sentences)
    assert np.allclose((vectors @ vectors.T).toarray(), expected)


@pytest.mark.parametrize("seed", range(10))
def test_groups_equal_scipys_average_linkage(seed, monkeypatch):
    monkeypatch.setattr(clustering, "BLOCK_CELLS", 500)
    generator = np.random.default_rng(seed)
    rows = generator.random((60, 40)) ** 12
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    threshold = random.Random(seed).uniform(0.15, 0.6)

    labels = fcluster(linkage(rows, "average", "cosine"), 1 - threshold, "distance")
    expected = sorted(np.flatnonzero(labels == label).tolist() for label in set(labels))
    assert sorted(map(sorted, average_linkage(csr_array(rows), threshold))) == expected


@given(SENTENCES, st.floats(0.01, 1))
def test_every_sentence_is_in_one_group_and_copies_share_theirs(sentences, threshold):
    groups = cluster(sentences, threshold)
    assert sorted(number for group in groups for number in group) == list(range(len(sentences)))
    homes = {
        (sentences[n], home) for home, group in enumerate(groups) for n in group if sentences[n]
    }
    assert len(homes) == len(set(filter(None, sentences)))


def test_copies_do_not_make_their_words_look_common():
    copies = [frozenset("abc")] * 30
    assert cluster([*copies, frozenset("abx"), frozenset("yz")], 0.1) == [[*range(31)], [31]]
