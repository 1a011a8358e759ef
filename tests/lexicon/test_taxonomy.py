import networkx as nx
from hypothesis import example, given
from hypothesis import strategies as st

from graphfuse.lexicon import Taxonomy

WORDS = st.sampled_from("abcdef")


class GraphTaxonomy(Taxonomy):
    def __init__(self, links):
        super().__init__()
        self.graph = nx.DiGraph(links)

    def senses(self, lemma):
        return [lemma] if lemma in self.graph else []

    def hypernyms(self, sense):
        return list(self.graph[sense])

    def holonyms(self, sense):
        return []


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1))
@example([("restrain", "inhibit"), ("inhibit", "restrain")])
def test_hyponymy_is_reachability_even_with_cycles(links):
    taxonomy = GraphTaxonomy(links)
    for a in taxonomy.graph:
        general = {b for b in taxonomy.graph if taxonomy.is_hyponym(a, b.upper())}
        assert general == nx.descendants(taxonomy.graph, a)


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1))
def test_relatedness_is_symmetric_and_bounded(links):
    taxonomy = GraphTaxonomy(links)
    for a in taxonomy.graph:
        assert taxonomy.relatedness(a, a) == 1
        for b in taxonomy.graph:
            assert 0 <= taxonomy.relatedness(a, b) == taxonomy.relatedness(b, a) <= 1
