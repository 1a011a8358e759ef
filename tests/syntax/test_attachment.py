import runpy
from pathlib import Path

import pytest

from graphfuse.syntax.pipelines import load_pipeline

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "attachment.py"))


@pytest.mark.parametrize("lang", ["en", "de"])
def test_converted_trees_match_the_treebank(shared_data, lang):
    gold = BENCHMARK["read_treebank"](shared_data, lang, "dev")
    unlabelled, labelled = BENCHMARK["attachment"](gold, load_pipeline(lang))
    assert unlabelled >= 84
    assert labelled >= 76
