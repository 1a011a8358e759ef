import json

import conllu
import pytest

import graphfuse as gf
from graphfuse.baselines.methods import METHODS

GROUP = [
    "A storm hit Ohio on Monday night, and (officials said) it didn't stop.",
    "It rained.",
    "A storm hit Ohio on Monday.",
    "A storm hit.",
]


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("shortest", GROUP[1]),
        ("longest", GROUP[0]),
        ("central", GROUP[2]),
        ("concatenate", " ".join(GROUP)),
    ],
)
def test_a_pick_prints_its_input_unchanged(method, expected):
    output = gf.run_baseline(method, GROUP)
    assert output.text == expected
    assert output.coverage == tuple(float(text in expected) for text in GROUP)


def test_a_pick_is_cut_off_at_the_limit():
    assert gf.run_baseline("longest", GROUP[2], rate=0.7).text == "A storm hit Ohio"
    output = gf.run_baseline("concatenate", GROUP[1:], max_words=5)
    assert (output.text, output.coverage) == ("It rained. A storm hit", (1, 0.5, 0))


def test_chinese_is_joined_without_spaces():
    assert (
        gf.run_baseline("concatenate", ["猫吃鱼。", "狗吃肉。"], lang="zh").text
        == "猫吃鱼。狗吃肉。"
    )


def test_a_contraction_is_printed_once():
    rows = [
        "1-2 Im _ _ _ _ _ _ _ _",
        "1 In in ADP _ _ 3 case _ _",
        "2 dem der DET _ _ 3 det _ _",
        "3 Haus Haus NOUN _ _ 0 root _ _",
    ]
    trees = conllu.parse("\n".join(rows).replace(" ", "\t") + "\n\n")
    output = gf.run_baseline("longest", trees, lang="de")
    assert (output.text, [word.form for word in output.words]) == ("Im Haus", ["Im", "Haus"])


@pytest.mark.parametrize("method", METHODS)
def test_every_method_writes_rows_like_the_models_with_each_word_traced(cli, method):
    task = METHODS[method].tasks[0]
    sentences = GROUP if task == "fuse" else GROUP[:1]
    code, out, err = cli(task, *sentences, "--method", method, "--format", "jsonl")
    assert code == 0, err
    row = json.loads(out)
    assert row.keys() == json.loads(cli(task, *sentences, "--format", "jsonl").out).keys()
    assert "".join(word["form"] for word in row["words"]) == row["text"].replace(" ", "")
    for word in row["words"]:
        found = {sentences[s["sentence"]][s["start"] : s["end"]].lower() for s in word["sources"]}
        assert word["form"].lower() in (found or {"and", ",", "."})


@pytest.mark.parametrize(
    ("method", "options", "message"),
    [
        ("random", {}, "choose from barzilay"),
        ("shortest", {"keep": ["storm"]}, "cannot honour keep"),
        ("barzilay", {"max_words": 5}, "cannot honour max_words"),
        ("shortest", {"rate": 2}, "rate must be"),
        ("transducer", {}, "cannot fuse"),
    ],
)
def test_what_a_method_cannot_do_is_refused(method, options, message):
    with pytest.raises(gf.OptionError, match=message):
        gf.run_baseline(method, GROUP, **options)
