"""A user's own terms, and what they can refer to."""

import pyomo.core as pyo
import pytest
from hypothesis import given
from pyomo.repn import generate_standard_repn

import graphfuse as gf
from support.graphs import bare_fusion, bare_model, bohr, printed, small_graphs, trees

BOHR = "Bohr studied physics in Copenhagen in 1903."


@gf.objective
def brevity(model, graph, *, penalty=0.75):
    """Each word costs."""
    yield -penalty * model.length
    yield 2


@gf.constraint
def count_words(model, graph):
    model.count = pyo.Var()
    yield model.count == model.length


@gf.constraint(requires=[count_words])
def few_words(model, graph):
    yield model.count <= 2


@given(small_graphs())
def test_terms_are_added_to_the_score(graph):
    best = max(score - 0.75 * words + 2 for score, words, _ in trees(graph))
    assert gf.solve(bare_model(graph, constraints=[brevity])).objective == pytest.approx(best)


def test_an_objective_is_set_switched_off_and_questioned_as_a_rule_is():
    short = bare_fusion(bohr(), constraints=[brevity], settings={"brevity.penalty": 1.5})
    assert printed(short) == {"bohr", "studied"}
    assert short.why("physics").cost == 0.25
    assert bare_fusion(bohr(), constraints=[brevity], without=["brevity"]).objective == 4.25


def test_a_plugin_offers_an_objective(cli, tmp_path):
    (tmp_path / "terms.py").write_text(
        "import graphfuse as gf\n@gf.objective\ndef like(model, graph, *, index=0):\n"
        "    yield 9 * model.token[0, index] - model.length\n"
    )
    options = ["--plugin", tmp_path / "terms.py", "--weights", "zero", "--set", "like.index=6"]
    assert cli("compress", BOHR, *options).out == "Bohr studied physics in 1903.\n"


@pytest.mark.parametrize(
    ("term", "message"),
    [
        (lambda model: model.node[1] == 1, "not relations"),
        (lambda model: model.node[1] * model.node[3], "must be linear"),
        (lambda model: "many", "not a str"),
        (lambda model: float("nan"), "finite"),
    ],
)
def test_a_faulty_term_is_reported_with_its_line(term, message):
    @gf.objective
    def faulty(model, graph):
        yield term(model)

    with pytest.raises(
        gf.PluginError, match=rf"objective 'faulty' failed at .*line \d+.*{message}"
    ):
        gf.build_model(bohr(), constraints=[faulty])


@pytest.mark.parametrize("rules", [[few_words], [few_words, count_words]])
def test_a_required_rule_runs_first_and_takes_its_dependents_with_it(rules):
    assert printed(bare_fusion(bohr(), constraints=rules)) == {"bohr", "studied"}
    assert bare_fusion(bohr(), constraints=rules, without=["count_words"]).objective == 4.25


@pytest.mark.parametrize(
    ("needed", "message"),
    [("count_words", "pass that"), ("articles", "this mode"), ("needy", "each other")],
)
def test_a_requirement_that_cannot_be_met_is_refused(needed, message):
    @gf.constraint(requires=[needed])
    def needy(model, graph):
        yield True

    with pytest.raises(gf.OptionError, match=message):
        gf.build_model(bohr(), constraints=[needy])


@pytest.mark.parametrize("words", [4, 8, 30])
def test_a_token_is_1_if_it_is_printed(words):
    text = "Yesterday, in Paris, the mayor, who is ill, didn't open an old bridge."
    fusion = gf.compress(text, max_words=words + 1, min_words=min(words, 13))
    [sentence] = fusion.graph.graph["sentences"]
    starts = {span.start for word in fusion.words for span in word.sources}
    for token in sentence.tokens:
        value = pyo.value(fusion.model.token[0, token.index])
        assert value == (token.start in starts) or (token.form == "," and value == 1)
    assert fusion.verify()


def test_a_rule_may_be_named_token():
    def token(model, graph):
        yield model.node[5] == 1

    assert "copenhagen" in printed(bare_fusion(bohr(), constraints=[token]))


@pytest.mark.parametrize(
    ("sentences", "options"),
    [([BOHR], {"rate": 0.7}), ([BOHR], {"max_words": 5}), ([BOHR, "Bohr studied chemistry."], {})],
)
def test_with_zero_weights_the_objective_is_the_users_alone(sentences, options):
    def roots_cost(graph):
        for *_, edge in graph.out_edges(graph.graph["root"], data=True):
            edge["weight"] = -3

    task = "fuse" if sentences[1:] else "compress"
    graph = gf.build_graph(sentences, task=task, weights="zero", scorers=[roots_cost])
    model = gf.build_model(graph, tie_break=False, **options)
    assert set(generate_standard_repn(model.score).linear_coefs) == {-3}


@pytest.mark.parametrize(("budget", "count"), [(1, 0), (3, 1), (6, 2)])
def test_an_optional_block_may_print_nothing(budget, count):
    model = pyo.ConcreteModel()
    model.part = pyo.Block([0, 1])
    options = {"optional": True, "min_words": 3, "keep": ["physics"]}
    parts = [bare_model(bohr(), block=part, **options) for part in model.part.values()]
    model.budget = pyo.Constraint(expr=sum(part.length for part in parts) <= budget)
    model.total = pyo.Objective(expr=sum(part.score for part in parts), sense=pyo.maximize)
    gf.solve(model)
    fusions = [gf.realize(bohr(), part) for part in parts]
    assert [each.verify() for each in fusions if each is not None] == [True] * count


def test_a_saved_graph_keeps_its_zero_weights(tmp_path):
    gf.save(gf.build_graph([BOHR], task="compress", weights="zero"), tmp_path / "graph.json")
    model = gf.build_model(gf.load_graph(tmp_path / "graph.json"), rate=0.7, tie_break=False)
    assert not any(generate_standard_repn(model.score).linear_coefs)
