"""The rows of a list grow in step with it, and allow just its well-formed parts."""

from itertools import combinations

import conllu
import pytest

import graphfuse as gf
from graphfuse.model.constraints import lists
from graphfuse_solvers import compile_model


def shopping(count):
    items = [f"item{number}" for number in range(count)]
    lines = [
        ("She", "PRON", 2, "nsubj"),
        ("bought", "VERB", 0, "root"),
        (items[0], "NOUN", 2, "obj"),
    ]
    for item in items[1:]:
        link = ("and", "CCONJ", "cc") if item == items[-1] else (",", "PUNCT", "punct")
        lines += [(*link[:2], len(lines) + 2, link[2]), (item, "NOUN", 3, "conj")]
    rows = (
        f"{at}\t{form}\t{form}\t{upos}\t_\t_\t{head}\t{relation}\t_\t_\n"
        for at, (form, upos, head, relation) in enumerate(lines, 1)
    )
    [sentence] = gf.parse(conllu.parse("".join(rows)))
    return items, gf.build_graph([sentence], task="compress", mode="skeleton")


def test_ten_times_the_items_take_about_ten_times_the_entries():
    short, long = (compile_model(gf.build_model(shopping(n)[1])).matrix for n in (12, 120))
    assert len(long.values) < 14 * len(short.values)


@pytest.mark.parametrize("longest_sum", [0, 8])
def test_each_choice_of_items_has_one_wording(monkeypatch, longest_sum):
    monkeypatch.setattr(lists, "_LONGEST_SUM", longest_sum)
    items, graph = shopping(4)
    fusion = gf.compress(graph.graph["sentences"][0], mode="skeleton", n_best=40)
    texts = {each.text.replace(" ,", ",").rstrip(".") for each in (fusion, *fusion.alternatives)}
    parts = (part for size in (1, 2, 3, 4) for part in combinations(items, size))
    assert texts == {
        "She bought " + " and ".join(filter(None, [", ".join(part[:-1]), part[-1]]))
        for part in parts
    }
