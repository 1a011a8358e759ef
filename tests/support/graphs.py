"""Hand-made graphs, and their best trees by enumeration."""

from dataclasses import replace
from itertools import product

import networkx as nx
from hypothesis import strategies as st

import graphfuse as gf
from graphfuse.handmade.validation import checked
from graphfuse.model.selection import all_rules

# What to switch off so that any tree will do.
LINGUISTIC = [name for name, rule in all_rules().items() if rule.family != "structure"]


def hand_made(text, edges, **attributes):
    """A node for each word, from 1, and an edge for each (head, node, label, weight[, marker])."""
    graph = nx.MultiDiGraph(root=0, **attributes)
    graph.add_node(0)
    graph.add_nodes_from((node, {"form": form}) for node, form in enumerate(text.split(), 1))
    for head, node, label, weight, *marker in edges:
        graph.add_edge(head, node, label, weight=weight, marker="".join(marker))
    return graph


def bohr(**attributes):
    """Bohr studied physics in old Copenhagen. The place costs more than it earns."""
    edges = [
        (0, 2, "root", 1),
        (2, 1, "nsubj", 2),
        (2, 3, "obj", 1.25),
        (2, 5, "obl:in", -1, "in"),
        (5, 4, "amod", 0.5),
    ]
    return hand_made("Bohr studied physics old Copenhagen", edges, **attributes)


def bare_model(graph, *, without=(), **options):
    return gf.build_model(graph, without=[*LINGUISTIC, *without], **{"tie_break": False, **options})


def bare_fusion(graph, *, solver="highs", **options):
    model = bare_model(graph, **options)
    gf.solve(model, solver=solver)
    return gf.realize(graph, model)


def printed(fusion):
    """The fusion's words, whatever their order, capitals and punctuation."""
    return {word.form.lower() for word in fusion.words if word.form.isalnum()}


@st.composite
def small_graphs(draw):
    """Up to five words, with cycles, parallel edges, unreachable words and several wordings."""
    size = draw(st.integers(1, 5))
    weights = st.integers(-8, 16).map(lambda quarters: quarters / 4)
    arcs = st.tuples(st.integers(0, size), st.integers(1, size), st.sampled_from("ab"))
    edges = {(0, 1, "a"), *draw(st.lists(arcs, min_size=size, max_size=14))}
    weighted = [(*edge, draw(weights)) for edge in sorted(edges) if edge[0] != edge[1]]
    graph = checked(hand_made(" ".join(f"w{node}" for node in range(1, size + 1)), weighted))
    for *_, data in graph.edges(data=True):
        if draw(st.booleans()):
            other = replace(data["variants"][0], words=draw(st.integers(0, 3)), bonus=draw(weights))
            data["variants"] += (other,)
    return graph


def trees(graph):
    """Every tree as (score, words, {edge: variant number}), found by trying each word's heads."""
    options = [
        [None]
        + [
            ((head, node, label), number)
            for head, _, label, variants in graph.in_edges(node, keys=True, data="variants")
            for number in range(len(variants))
        ]
        for node in graph
    ]
    for picks in product(*options):
        chosen = dict(filter(None, picks))
        if [head for head, _, _ in chosen].count(0) != 1:
            continue
        if nx.is_arborescence(nx.DiGraph(edge[:2] for edge in chosen)):
            variants = [graph.edges[edge]["variants"][number] for edge, number in chosen.items()]
            score = sum(graph.edges[edge]["weight"] for edge in chosen)
            yield score + sum(v.bonus for v in variants), sum(v.words for v in variants), chosen
