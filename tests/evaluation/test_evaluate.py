import json
import shutil
import subprocess

import pytest

import graphfuse as gf
from support.batches import write_rows
from support.studies import ITEMS, OUTPUTS, arguments, write_data

GOLD = OUTPUTS["gold"]


def test_the_table_has_every_metric_with_interval_test_and_signature(cli, tmp_path):
    code, out, _ = cli("evaluate", *arguments(tmp_path), "--samples", 50)
    assert code == 0
    for title in ["Rel. F1", "BLEU", "NIST", "GTM", "mWER", "mPER", "TER", "ROUGE-L", "Rate"]:
        assert f"\n{title}|nrefs:1|" in out
    assert "100.0 [100.0, 100.0]" in out
    assert "Difference from gold" in out


def test_json_holds_what_python_returns(cli, tmp_path):
    out = cli("evaluate", *arguments(tmp_path), "--metrics", "bleu,gtm", "--format", "json").out
    printed = json.loads(out)
    score = gf.evaluate(tmp_path / "data.jsonl", OUTPUTS, metrics=["gtm"]).scores["copy"]["gtm"]
    assert printed["version"] == 1
    assert printed["scores"]["copy"]["gtm"] == {
        "value": score.value,
        "interval": list(score.interval),
        "p": score.p,
    }
    # Of the 16 ways to swap four items, two keep the whole gap.
    assert score.p == pytest.approx(2 / 16, abs=0.03)
    assert printed["scores"]["gold"]["gtm"]["p"] is None


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles_whatever_the_names(cli, tmp_path):
    systems = {r"50% R&D_$\x": GOLD, "[b] #1^{": OUTPUTS["copy"]}
    out = cli(
        "evaluate", *arguments(tmp_path, systems), "--metrics", "gtm", "--format", "latex"
    ).out
    page = tmp_path / "page.tex"
    page.write_text(f"\\documentclass{{article}}\\begin{{document}}\n{out}\n\\end{{document}}")
    run = subprocess.run(["pdflatex", "-halt-on-error", page], cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stdout
    assert r"50\% R\&D\_\$" in out


def test_outputs_in_any_form_score_alike(tmp_path):
    text = tmp_path / "out.TXT"
    text.write_text("\r\n".join(["The dog barked.", "", *GOLD[2:], "", ""]), encoding="utf-8-sig")
    listed = [GOLD[0], None, *GOLD[2:]]
    systems = {"file": text, "list": listed, "ids": dict(zip(ITEMS, listed, strict=True))}
    result = gf.evaluate(write_data(tmp_path), systems, metrics="rouge1")
    assert [scores["rouge1"].value for scores in result.scores.values()] == [75] * 3
    assert list(result.failed.values()) == [1] * 3


def test_a_number_and_its_text_are_one_id():
    data = [{"id": 7, "sentences": "a", "references": "a"}]
    assert gf.evaluate(data, {"s": {"7": "a"}}, metrics="gtm").scores["s"]["gtm"].value == 100


@pytest.mark.parametrize(
    ("ids", "message"),
    [
        ("abcz", "(4 ids against 4): it lacks 'd'; the data has no 'z'"),
        ("ab", "(2 ids against 4): it lacks 'c', 'd'"),
        ("abcdd", "more than once: 'd'"),
    ],
)
def test_mismatched_ids_are_named(cli, tmp_path, ids, message):
    outputs = write_rows(tmp_path / "out.jsonl", [{"id": id_, "text": "x"} for id_ in ids])
    code, out, err = cli("evaluate", "--input", write_data(tmp_path), "--system", f"s={outputs}")
    assert (code, out) == (2, "")
    assert message in err
    assert "out.jsonl" in err


@pytest.mark.parametrize(
    ("data", "outputs", "message"),
    [
        ([{"sentences": "a", "references": "a"}], ["a", "b"], "2 outputs for 1 items"),
        ([{"id": "q", "sentences": "a"}], ["a"], "no \"references\": 'q'"),
        ([{"sentences": "a", "references": "a"}], [3], "not text"),
        (["a"], ["a"], "item 1: expected a dict"),
        ([], [], "no items"),
    ],
)
def test_unusable_data_is_refused(data, outputs, message):
    with pytest.raises(gf.InputError, match=message):
        gf.evaluate(data, {"s": outputs})


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["--metrics", "meteor"], "choose from bleu"),
        (["--segmentation", "jieba"], "choose from characters"),
        (["--system", "out.jsonl"], "NAME=FILE"),
        (["--system", "gold=x.jsonl"], "two systems are named 'gold'"),
        (["--system", "new=absent.jsonl"], "cannot read absent.jsonl"),
        (["--max-words", "3"], "only with --ablate or --reach: max_words"),
        (["--samples", "-1"], "0 or more"),
        (["--ablate"], "give one of them"),
    ],
)
def test_unusable_options_are_refused(cli, tmp_path, extra, message):
    code, _, err = cli("evaluate", *arguments(tmp_path), *extra)
    assert code == 2
    assert message in err
