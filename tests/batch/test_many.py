import gc
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import graphfuse as gf
from support.batches import GRAPHFUSE, groups, read_rows, write_trees

GROUPS = groups(40)


@pytest.fixture(scope="module")
def serial():
    """Solved in this process first, after which a forked worker would hang in HiGHS."""
    return [gf.fuse(group).text for group in GROUPS]


def test_a_batch_equals_single_calls(serial):
    assert [fusion.text for fusion in gf.fuse_many(iter(GROUPS))] == serial


def test_four_threads_equal_the_serial_run(serial):
    with ThreadPoolExecutor(4) as threads:
        assert [fusion.text for fusion in threads.map(gf.fuse, GROUPS)] == serial


def test_four_processes_equal_the_serial_run_and_send_whole_fusions(serial):
    @gf.constraint
    def never_binding(model, graph):
        yield model.length <= 50

    fusions = list(gf.fuse_many(map(gf.parse, GROUPS), jobs=4, constraints=[never_binding]))
    assert [fusion.text for fusion in fusions] == serial
    assert fusions[-1].verify()


def test_the_garbage_collector_is_tuned_only_in_workers(request):
    @gf.scorer
    def note_threshold(graph):
        graph.graph["meta"]["threshold"] = gc.get_threshold()[0]

    def threshold(jobs):
        *_, last = gf.fuse_many(map(gf.parse, GROUPS), jobs=jobs, scorers=[note_threshold])
        return last.graph.graph["meta"]["threshold"]

    request.addfinalizer(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(5_000)
    assert threshold(jobs=1) == 5_000 < threshold(jobs=2)


def test_logging_to_standard_output_leaves_the_json_clean(serial, tmp_path):
    (plugin := tmp_path / "noisy.py").write_text(
        "import logging, sys, graphfuse as gf\n"
        "logging.basicConfig(level=logging.INFO, stream=sys.__stdout__)\n"
        "@gf.scorer\n"
        "def noisy(graph):\n"
        "    logging.info('scoring')\n"
    )
    source = write_trees(tmp_path / "in.conllu", 40)
    flags = ["--format", "jsonl", "--plugin", plugin, "--solver-option", "output_flag=true"]
    command = [*GRAPHFUSE, "fuse", "--input", source, *flags]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert [row["text"] for row in read_rows(done.stdout)] == serial
    assert "scoring" in done.stderr
    assert "HiGHS" in done.stderr


def test_a_failed_group_is_yielded_and_the_batch_goes_on():
    done = list(gf.fuse_many([["Dogs bark."], [], ["Dogs bark.", ""], [3], GROUPS[0]], min_words=3))
    assert [one.status for one in done] == ["infeasible", "error", "infeasible", "error", "optimal"]
    assert done[0].text is None
    assert "min_words" in done[0].error


def test_a_group_may_be_any_iterable_as_for_fuse(serial):
    assert [fusion.text for fusion in gf.fuse_many([iter(GROUPS[0])])] == serial[:1]


def test_a_row_adds_to_the_meta_of_the_call():
    rows = [{"sentences": GROUPS[0], "topic": "science"}]
    [fusion] = gf.fuse_many(rows, meta={"topic": "any", "year": 1922})
    assert fusion.graph.graph["meta"] == {"topic": "science", "year": 1922}


def test_compress_many_takes_text_and_parsed_sentences():
    texts = GROUPS[0]
    expected = [gf.compress(text, max_words=3).text for text in texts]
    done = gf.compress_many([*texts, *gf.parse(texts)], max_words=3)
    assert [fusion.text for fusion in done] == expected * 2


def test_one_input_in_place_of_many_is_refused():
    with pytest.raises(gf.InputError, match="call fuse"):
        list(gf.fuse_many(GROUPS[0]))
    with pytest.raises(gf.InputError, match="call compress"):
        list(gf.compress_many("Dogs bark."))


def test_an_option_that_only_the_first_item_would_get_is_refused():
    with pytest.raises(gf.OptionError, match="keep is an iterator"):
        gf.fuse_many(GROUPS, keep=iter(["studied"]))
