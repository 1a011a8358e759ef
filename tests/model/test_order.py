import random
from itertools import pairwise, permutations

import pyomo.core as pyo
import pytest

import graphfuse as gf
from graphfuse.model.formulations import FORMULATIONS
from support.sentences import gold, run

BOOK = gold(
    "Bohr/PROPN/2/nsubj wrote/VERB/0/root/write/VerbForm=Fin a/DET/4/det book/NOUN/2/obj "
    "in/ADP/6/case Paris/PROPN/2/obl with/ADP/8/case Curie/PROPN/2/obl "
    "on/ADP/10/case Monday/PROPN/2/obl ./PUNCT/2/punct"
)
CLAUSE, ADJUNCTS = (0, 1, 2, 3), [(4, 5), (6, 7), (8, 9)]
BOUGHT = gold(
    "Gestern/ADV/2/obl:tmod/gestern kaufte/VERB/0/root/kaufen/VerbForm=Fin der/DET/4/det "
    "Mann/NOUN/2/nsubj Brot/NOUN/2/obj ./PUNCT/2/punct"
)


def printed_tokens(fusion):
    sentences = fusion.graph.graph["sentences"]
    starts = {(n, t.start): (n, t.index) for n, each in enumerate(sentences) for t in each.tokens}
    return [[starts[span[:2]] for span in word.sources] for word in fusion.words if word.sources]


def rewards(table):
    @gf.objective
    def bigrams(model, graph):
        for (first, second), reward in table.items():
            yield reward * model.follows[(0, first), (0, second)]

    return bigrams


def adjacent(*pairs):
    def next_to(model, graph):
        for first, second in pairs:
            yield model.follows[(0, first), (0, second)] == 1

    return next_to


def grammatical_orders():
    """The adjuncts in any order, any number of them before the clause."""
    for adjuncts in permutations(ADJUNCTS):
        for cut in range(4):
            parts = [*adjuncts[:cut], CLAUSE, *adjuncts[cut:], (10,)]
            yield [index for part in parts for index in part]


@pytest.mark.parametrize("formulation", FORMULATIONS)
@pytest.mark.parametrize("seed", range(6))
def test_the_best_of_the_grammatical_orders_is_printed(formulation, seed):
    draw = random.Random(seed)
    table = {pair: draw.random() for pair in permutations(range(11), 2)}
    # A cycle of two adjuncts would earn most.
    table[5, 6] = table[7, 4] = 3 + seed / 10
    best = max(grammatical_orders(), key=lambda each: sum(map(table.get, pairwise(each))))
    options = {"formulation": formulation, "constraints": [rewards(table)]}
    fusion = gf.compress(BOOK, rate=1, weights="zero", order=True, **options)
    assert [index for [(_, index)] in printed_tokens(fusion)] == best
    held = {pair for pair in table if fusion.model.follows[(0, pair[0]), (0, pair[1])].value > 0.5}
    assert held == set(pairwise(best))
    assert fusion.verify()


def test_a_rule_moves_one_phrase_and_leaves_the_rest():
    fusion = gf.compress(BOOK, rate=1, order=True, constraints=[adjacent((9, 0))])
    assert fusion.text == "On Monday Bohr wrote a book in Paris with Curie."
    limited = gf.compress(BOOK, max_chars=29, order=True, constraints=[adjacent((9, 0))])
    assert limited.text == "On Monday Bohr wrote a book."


@pytest.mark.parametrize("pair", [(3, 2), (1, 0), (4, 7), (2, 4)])
def test_an_order_that_the_grammar_lacks_is_refused_in_the_rules_name(pair):
    with pytest.raises(gf.InfeasibleError, match="next_to"):
        gf.compress(BOOK, rate=1, order=True, constraints=[adjacent(pair)])


def test_a_german_verb_stays_second():
    moved = gf.compress(BOUGHT, lang="de", rate=1, order=True, constraints=[adjacent((1, 0))])
    assert moved.text == "Der Mann kaufte gestern Brot."
    pruned = gf.compress(
        BOUGHT, lang="de", drop="gestern", order=True, constraints=[rewards({(1, 2): 9})]
    )
    assert pruned.text == "Der Mann kaufte Brot."


@pytest.mark.parametrize(
    ("inputs", "options"),
    [
        (["On Monday, Bohr, a Dane, left because it rained."], {}),
        (["On Monday, Bohr, a Dane, left because it rained."], {"drop": ["Monday", "rained"]}),
        (['"The plan (a draft) works," she said.'], {"rate": 1}),
        (["Bohr studied physics in Copenhagen.", "In 1903, Bohr studied mathematics."], {}),
        (["Bohr, a Dane, studied physics.", "Bohr won a prize in the U.S."], {}),
    ],
)
def test_with_no_terms_the_order_is_the_usual_one_and_the_variables_tell_it(inputs, options):
    fusion = run(inputs, order=True, **options)
    assert fusion.text == run(inputs, **options).text
    model = fusion.model
    for firsts, seconds in pairwise(printed_tokens(fusion)):
        assert sum(pyo.value(model.follows[a, b]) for a in firsts for b in seconds) == 1
    every = sum(pyo.value(model.follows[a, b]) for a in model.token for b in model.token)
    assert every == len(printed_tokens(fusion)) - 1


def test_a_block_that_is_left_out_has_no_path():
    graph = gf.build_graph([BOOK], task="compress", weights="zero")
    model = gf.build_model(graph, order=True, optional=True, constraints=[rewards({(0, 1): -1})])
    gf.solve(model)
    assert gf.realize(graph, model) is None


def test_the_model_can_be_written_and_an_unknown_token_is_refused(tmp_path):
    model = gf.build_model(gf.build_graph([BOOK], task="compress"), order=True)
    gf.write_model(model, tmp_path / "order.lp")
    assert (tmp_path / "order.lp").stat().st_size
    with pytest.raises(KeyError):
        model.follows[(0, 1), (1, 0)]
