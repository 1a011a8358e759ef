"""LP and MPS files, read back by other programs."""

import json
import re
import shutil
import subprocess

import highspy
import pytest

import graphfuse as gf
from support.graphs import bare_model, hand_made

WORDS = ["Bär", "Bör", "猫", "x" * 300]


def awkward_model(**options):
    labels = [(node, f"obl:{word}") for node, word in enumerate(WORDS, 1)]
    edges = [(0, 1, "root", 1), (2, 3, "x", 2), (3, 4, "x", 2), (4, 2, "x", 2)]
    edges += [(1, node, label, node - 2.5) for node, label in labels[1:]]
    edges.append((1, 2, "obl:Bär", -0.25))
    return bare_model(hand_made(" ".join(WORDS), edges), max_words=3, keep=["Bör"], **options)


def by_highs(path):
    highs = highspy.Highs()
    highs.silent()
    assert highs.readModel(str(path)) == highspy.HighsStatus.kOk
    highs.run()
    return highs.getObjectiveValue()


def run(program, *args):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.check_output([program, *map(str, args)], text=True)


def by_cbc(path):
    return float(re.search(r"Objective value: +(\S+)", run("cbc", path, "solve"))[1])


def by_glpk(path):
    report = path.with_suffix(".txt")
    run("glpsol", "--lp" if path.suffix == ".lp" else "--freemps", path, "-o", report)
    return float(re.search(r"Objective: .* = (\S+)", report.read_text())[1])


@pytest.mark.parametrize("read", [by_highs, by_cbc, by_glpk])
@pytest.mark.parametrize("formulation", ["mtz", "flow"])
@pytest.mark.parametrize(("name", "sign"), [("model.lp", 1), ("model.mps", -1)])
def test_a_file_has_the_same_optimum_everywhere(tmp_path, read, formulation, name, sign):
    model = awkward_model(formulation=formulation)
    gf.write_model(model, tmp_path / name)
    assert (tmp_path / name).read_bytes().isascii()
    assert sign * read(tmp_path / name) == gf.solve(model).objective == 4.5


def test_the_name_map_leads_back_to_the_model_and_the_words(tmp_path):
    model = awkward_model()
    names = json.loads(gf.write_model(model, tmp_path / "model.lp").read_text(encoding="utf-8"))
    text = (tmp_path / "model.lp").read_text()
    assert names["version"] == 1
    assert len(names["names"]) == model.nvariables() + model.nconstraints()
    assert all(short in text for short in names["names"])
    assert all(model.find_component(name) is not None for name in names["names"].values())
    assert set(names["words"].values()) == set(WORDS)


def test_an_incomplete_model_is_not_written(tmp_path):
    with pytest.raises(gf.InputError, match="incomplete"):
        gf.write_model(awkward_model(formulation="cuts"), tmp_path / "model.lp")
    assert not list(tmp_path.iterdir())
