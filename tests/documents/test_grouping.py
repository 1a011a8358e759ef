import json

import pytest

import graphfuse as gf
from graphfuse.lexicon import get_lexicon

FIRST = (
    "Bohr studied physics in Copenhagen. The storm closed the harbour. "
    "A local firm bought the old brewery."
)
SECOND = (
    "Prices rose sharply.\nThe storm closed the harbour.\n"
    "In Copenhagen, Bohr studied mathematics.\nInvestors purchased the brewery."
)
GROUPS = [
    ["Bohr studied physics in Copenhagen.", "In Copenhagen, Bohr studied mathematics."],
    ["The storm closed the harbour.", "The storm closed the harbour."],
    ["A local firm bought the old brewery.", "Investors purchased the brewery."],
    ["Prices rose sharply."],
]


@pytest.fixture
def files(tmp_path):
    (tmp_path / "a.txt").write_text(FIRST)
    (tmp_path / "b.txt").write_text(SECOND, encoding="utf-8-sig", newline="\r\n")
    return tmp_path / "a.txt", tmp_path / "b.txt"


def test_related_sentences_meet_and_none_is_lost():
    groups = gf.group([FIRST, SECOND])
    assert list(map(list, groups)) == GROUPS
    assert [source[:2] for source in groups[0].sources] == [(0, 0), (1, 2)]


def test_synonyms_count_as_one_term():
    documents = ["Ann bought a car.", "Bo purchased an automobile.", "Cy sold a boat."]
    assert list(map(len, gf.group(documents))) == [2, 1]


def test_a_shared_name_or_one_rare_word_makes_no_group():
    documents = ["Niels Bohr lived in Copenhagen.", "Niels Bohr won a prize."]
    assert len(gf.group(documents)) == 2


def test_a_high_threshold_leaves_only_copies_together():
    assert sorted(map(len, gf.group([FIRST, SECOND], threshold=1))) == [1, 1, 1, 1, 1, 2]


def test_parsed_sentences_need_no_parser():
    documents = [gf.parse(group) for group in GROUPS]
    assert list(map(list, gf.group(documents, lang="xx", lexicon=get_lexicon("en")))) == GROUPS


def test_chinese():
    groups = gf.group(
        ["玻尔在哥本哈根学习物理。今天下雨了。", "玻尔在哥本哈根学习数学。"], lang="zh"
    )
    assert list(map(len, groups)) == [2, 1]


def test_sentences_of_stop_words_are_kept():
    assert [list(group) for group in gf.group(["It is. So be it."])] == [["It is."], ["So be it."]]


@pytest.mark.parametrize(
    ("documents", "options", "message"),
    [
        (FIRST, {}, "put a single text in a list"),
        ([], {}, "no sentences"),
        (["", "..."], {}, "no sentences"),
        ([3], {}, "must be text"),
        ([FIRST], {"threshold": 0}, "above 0"),
        (["Hi.", FIRST], {"limits": gf.Limits(max_sentence_words=5)}, "sentence 3 of document 2"),
    ],
)
def test_bad_input_is_named(documents, options, message):
    with pytest.raises(gf.GraphfuseError, match=message):
        gf.group(documents, **options)


@pytest.mark.parametrize(("style", "name"), [("jsonl", "groups.jsonl"), ("text", "groups.txt")])
def test_the_commands_output_is_input_for_fuse(cli, files, tmp_path, style, name):
    assert cli("group", *files, "--format", style, "--output", tmp_path / name).code == 0
    code, out, _ = cli("fuse", "--input", tmp_path / name)
    assert code == 0
    assert len(out.splitlines()) == len(GROUPS)
    assert out.count("The storm closed the harbour.") == 1
    assert "Prices rose sharply." in out


def test_a_bad_row_fails_alone(cli, tmp_path):
    rows = [{"id": "x", "sentences": ["No documents."]}, {"id": "y", "documents": [FIRST, SECOND]}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    code, out, err = cli("group", "--input", tmp_path / "in.jsonl")
    written = [json.loads(line) for line in out.splitlines()]
    assert code == 1
    assert "item x" in err
    assert [row["sentences"] for row in written] == GROUPS
    assert (written[3]["id"], written[3]["sources"]) == ("y.4", [{"document": 1, "sentence": 0}])


def test_unusable_calls(cli, files, tmp_path):
    (tmp_path / "empty.txt").touch()
    calls = {
        "give either": (),
        "cannot read": (tmp_path / "missing.txt",),
        "empty.txt, line 1": (*files, tmp_path / "empty.txt"),
        "give --input": (tmp_path / "rows.jsonl",),
        "exists": (*files, "--output", files[0]),
    }
    for message, arguments in calls.items():
        code, out, err = cli("group", *arguments)
        assert (code, out) == (2, "")
        assert message in err
    assert files[0].read_text() == FIRST
