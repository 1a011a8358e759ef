"""An option takes effect, is refused, or earns a warning."""

import json

import numpy as np
import pytest

import graphfuse as gf
from graphfuse.cli.options import FusionOptions
from graphfuse.options import Options
from support.sentences import run

TAGGED = "The driver fled, police said."
PAIR = "Bohr studied physics in Copenhagen. + Bohr studied mathematics."


class Alike:
    def scores(self, first, second):
        return np.eye(len(first.tokens), len(second.tokens))


def yielding(_):
    yield 1


@pytest.mark.parametrize(
    ("inputs", "options", "named"),
    [
        (TAGGED, {"settings": {"related_conjuncts.threshold": 0.3}}, "related_conjuncts"),
        (TAGGED, {"settings": {"articles.penalty": 1}, "without": ["articles"]}, "articles"),
        (PAIR, {"settings": {"tree_size.most": 2}, "mode": "filippova", "rate": 1}, "tree_size"),
        (PAIR, {"similarity": Alike(), "mode": "filippova"}, "similarity"),
        (TAGGED, {"similarity": Alike()}, "similarity"),
        (PAIR, {"rerank": lambda fusion: 0, "n_best": 1}, "rerank"),
        (TAGGED, {"scorers": [yielding]}, "scorer 'yielding'"),
        (TAGGED, {"transforms": [yielding]}, "transform 'yielding'"),
    ],
)
def test_an_option_that_can_have_no_effect_is_named(inputs, options, named):
    with pytest.warns(UserWarning, match=f"{named} has no effect"):
        run(inputs, **options)


@pytest.mark.filterwarnings("error:.*has no effect")
def test_options_that_take_effect_earn_no_warning():
    run(PAIR, similarity=Alike(), settings={"one_source.penalty": 1}, rerank=lambda fusion: 0)
    run(TAGGED, similarity="lexicon", mode="skeleton", without=["one_source"])


@pytest.mark.parametrize(("word", "is_on"), [("no", False), ("OFF", False), ("yes", True)])
def test_a_switch_may_be_set_by_a_word(word, is_on):
    seen = []

    def rule(model, graph, *, strict=True, label="a"):
        seen.extend([strict, label])
        yield True

    settings = dict.fromkeys(["attribution.keep_tags", "rule.strict", "rule.label"], word)
    fusion = run(TAGGED, constraints=[rule], settings=settings, mode="skeleton")
    assert (seen, "police" in fusion.text) == ([is_on, word], is_on)


@pytest.mark.parametrize(
    ("name", "value", "wanted"),
    [
        ("attribution.keep_tags", "never", "true or false"),
        ("usual_complements.threshold", "0,5", "a number"),
        ("related_conjuncts.threshold", "high", "a number"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused(name, value, wanted):
    with pytest.raises(gf.OptionError, match=f"{name} must be {wanted}"):
        run(TAGGED, settings={name: value})


def test_trees_in_another_language_than_lang_earn_a_warning():
    parsed = gf.parse(["Wenn der Regen nicht aufhört, wird das Spiel abgesagt."], lang="de")
    with pytest.warns(gf.LanguageWarning, match="looks like 'de'"):
        gf.compress(parsed[0])
    with pytest.warns(gf.LanguageWarning, match="looks like 'de'") as caught:
        list(gf.compress_many(parsed))
    assert len(caught) == 1


def test_each_option_that_is_plain_data_has_a_flag():
    groups = FusionOptions.__annotations__.values()
    flags = {name for group in groups for name in group.__annotations__}
    from_plugins = {"constraints", "scorers", "transforms", "aligner", "lexicon"}
    elsewhere = {"meta", "limits", "n_best"}
    assert Options.__optional_keys__ - flags - from_plugins - elsewhere == {"rerank", "tie_break"}


def test_the_command_line_can_set_the_word_order(cli, tmp_path):
    (tmp_path / "front.py").write_text(
        "import graphfuse as gf\n@gf.constraint\ndef front(model, graph):\n"
        "    yield model.follows[(0, 4), (0, 0)] == 1\n"
    )
    options = ["--order", "--plugin", tmp_path / "front.py", "--format", "jsonl"]
    row = json.loads(cli("compress", "Bohr met Curie on Monday.", *options).out)
    assert row["text"] == "On Monday Bohr met Curie."
