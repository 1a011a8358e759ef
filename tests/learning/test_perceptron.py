import json
import random
from collections import Counter

import pytest

import graphfuse as gf
from graphfuse.handmade.validation import checked
from support.graphs import bare_fusion, bare_model, bohr, hand_made, printed, trees


def edge_labels(model, graph):
    for edge in graph.edges(keys=True):
        yield model.edge[edge], {edge[2]: 1}


def clause(text):
    edges = [(0, 2, "root"), (2, 1, "nsubj"), (2, 3, "obj"), (2, 4, "advmod")]
    return hand_made(text, [(*edge, 0) for edge in edges])


def test_what_is_learned_carries_over_and_can_be_stored():
    pairs = [("Ann reads books often", "Ann reads books"), ("Bo sang songs well", "Bo sang songs")]
    perceptron = gf.Perceptron(edge_labels)
    losses = perceptron.fit((bare_model(clause(text)), short) for text, short in pairs)
    assert (losses[0] > 0, losses[-1]) == (True, 0)
    stored = gf.Perceptron(edge_labels, json.loads(json.dumps(perceptron.weights)))
    fusion = bare_fusion(clause("Cats chase mice daily"), constraints=[stored.objective])
    assert printed(fusion) == {"cats", "chase", "mice"}


@pytest.mark.parametrize("margin", [0, 1, 4.5])
def test_the_weights_are_those_of_a_perceptron_that_tries_every_tree(margin):
    graph, draw = checked(bohr()), random.Random(0)
    values = {
        edge: {name: draw.uniform(-1, 1) for name in "abc"} for edge in graph.edges(keys=True)
    }

    def tokens(tree):
        return {token for edge in tree for token in graph.edges[edge]["variants"][0].tokens}

    def total(tree, name):
        return sum(values[edge][name] for edge in tree)

    [target] = (tree for *_, tree in trees(graph) if {edge[1] for edge in tree} == {2, 5})
    weights, sums = Counter(), Counter()
    for _ in range(6):
        scored = [
            score
            + sum(weights[name] * total(tree, name) for name in "abc")
            + margin * len(tokens(tree) ^ tokens(target))
            for score, _, tree in trees(graph)
        ]
        *_, rival = list(trees(graph))[scored.index(max(scored))]
        weights.update({name: total(target, name) - total(rival, name) for name in "abc"})
        sums.update(weights)

    perceptron = gf.Perceptron(lambda model, _: ((model.edge[e], values[e]) for e in values))
    model = bare_model(graph)
    perceptron.fit([(model, "studied in Copenhagen")], epochs=6, margin=margin)
    assert perceptron.weights == pytest.approx({name: sums[name] / 6 for name in "abc"})
    assert gf.solve(model).objective == 4.25


def test_examples_with_no_sentence_are_counted():
    impossible = bare_model(bohr(), min_words=9), "Bohr studied"
    deleted = bare_model(bohr()), "."
    with pytest.warns(UserWarning, match="2 of 3 examples are left out"):
        gf.Perceptron(edge_labels).fit([impossible, deleted, (bare_model(bohr()), "Bohr studied")])
    with pytest.raises(gf.InputError, match="none of the 1 examples"):
        gf.Perceptron(edge_labels).fit([impossible])


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (lambda model: model.node[1], "pairs"),
        (lambda model: (model.node[1], {("a", "b"): 1}), "string"),
        (lambda model: (model.node[1], {"a": float("nan")}), "finite"),
        (lambda model: (model.node[1] * model.node[3], {"a": 1}), "linear"),
    ],
)
def test_a_faulty_feature_is_reported(part, message):
    def faulty(model, graph):
        yield part(model)

    with pytest.raises(gf.PluginError, match=f"'faulty' failed.*{message}"):
        gf.Perceptron(faulty).fit([(bare_model(bohr()), "Bohr studied")])


def test_a_wrong_call_is_refused():
    with pytest.raises(gf.InputError, match="build_model"):
        gf.Perceptron(edge_labels).fit([(bohr(), "Bohr studied")])
    for name in ("epochs", "margin", "rate"):
        with pytest.raises(gf.OptionError, match=name):
            gf.Perceptron(edge_labels).fit([(bare_model(bohr()), "Bohr studied")], **{name: -1})
