import csv
import io
import json

import pytest

from graphfuse import InputError, Limits, OptionError
from graphfuse.batch.items import Item
from graphfuse.batch.reading import read_items

pytestmark = pytest.mark.filterwarnings("ignore:.*(reading columns|as a title)")

GROUPS = [
    ("Bohr studied physics in Köln.", "Bohr, a Dane, studied 1,000 things."),
    ('"It was bad," he said.', "Dogs chase cats; cats run."),
]
CONLLU = "1\t{0}\t{0}\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tbark\tbark\tVERB\t_\t_\t0\troot\t_\t_\n\n"


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


CLEAN = {
    "jsonl": "".join(json.dumps({"sentences": group}) + "\n" for group in GROUPS),
    "txt": "\n\n".join(map("\n".join, GROUPS)) + "\n",
    "csv": table([("sentence1", "sentence2"), *GROUPS]),
    "tsv": table(GROUPS, "\t"),
}


@pytest.fixture
def read(tmp_path):
    def run(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_items(path, **options))

    return run


def groups_of(items):
    return [tuple(map(str, item.sentences)) for item in items]


@pytest.mark.parametrize("extension", CLEAN)
@pytest.mark.parametrize(
    "save",
    [
        str,
        str.rstrip,
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n \n" + text + "\n\n",
    ],
    ids=["clean", "no last newline", "BOM", "CRLF", "CR", "blank lines"],
)
def test_a_file_reads_the_same_however_it_was_saved(read, extension, save):
    items = read(f"groups.{extension.upper()}", save(CLEAN[extension]))
    assert items == [Item("1", GROUPS[0]), Item("2", GROUPS[1])]


@pytest.mark.parametrize(
    "content",
    [
        table(GROUPS),
        table(GROUPS, ";"),
        table(GROUPS, "\t"),
        "sep=;\n" + table(GROUPS, ";"),
        table([(" Sentence 1", "SENTENCE_2 "), *GROUPS], ";"),
        table([("Article A", "Article B"), *GROUPS]),
        table([("句子1", "句子2"), *GROUPS]),
        table([("s2", "s1"), *(group[::-1] for group in GROUPS)]),
        table([("My groups", ""), ("", ""), ("text", "text"), GROUPS[0], ("", ""), GROUPS[1]]),
        table([("", 0, 1), *((number, *group) for number, group in enumerate(GROUPS))]),
        table([(number, *group, "") for number, group in enumerate(GROUPS, 1)]),
        "```csv\n" + table(GROUPS) + "```\n",
    ],
)
def test_tables_as_spreadsheets_save_them(read, content):
    assert read("groups.csv", content) == [Item("1", GROUPS[0]), Item("2", GROUPS[1])]


def test_a_series_of_columns_holds_the_sentences(read):
    [item] = read("groups.csv", table([("Thema", "Satz 1", "Satz 2"), ("Tiere", *GROUPS[0])]))
    assert item == Item("1", GROUPS[0], meta={"Thema": "Tiere"})


def test_columns_of_unknown_names_are_read_aloud(read):
    with pytest.warns(UserWarning, match="reading columns 'premise', 'hypothesis'; --columns"):
        assert groups_of(read("groups.csv", table([("premise", "hypothesis"), *GROUPS]))) == GROUPS


@pytest.mark.parametrize(
    "top",
    [
        [("Sentences", "", ""), ("id", "sentence1", "sentence2")],
        [("Project", "Fusion"), ("Author", "Ann"), (), ("id", "sentence1", "sentence2")],
        [("Note", "Saved by Ann on Monday."), ("id", "s1", "s2")],
        [("Owner", "Ann", "2024"), ("id", "left", "right")],
        [("id", "Original review", "Rewritten review")],
        [("编号", "句子一", "句子二")],
        [],
    ],
)
def test_the_header_is_found_below_any_title(read, top):
    assert read("a.csv", table([*top, ("g1", *GROUPS[0])])) == [Item("g1", GROUPS[0])]


@pytest.mark.parametrize(
    ("header", "row", "taken"),
    [
        ("pair,pid1,pid2,claim1,claim2,same", "0,11,12,{},{},1", "'claim1', 'claim2'"),
        ("author,premise,hypothesis,label", "Ann Lee,{},{},not sure", "'premise', 'hypothesis'"),
        ("q1,q2,comment", "{},{},It reads well enough.", "'q1', 'q2'"),
        ("标题,原文,改写", "动物,{},{}", "'原文', '改写'"),
        ("", "7,11,{},{},neutral", "3, 4"),
    ],
)
def test_columns_that_are_not_named_are_told_by_their_cells(read, header, row, taken):
    with pytest.warns(UserWarning, match=f"reading columns {taken};"):
        items = read("a.csv", f"{header}\n{row.format('Dogs bark.', 'Cats run.')}")
    assert groups_of(items) == [("Dogs bark.", "Cats run.")]


def test_a_row_that_may_be_a_header_is_refused_until_the_columns_are_given(read):
    content = table([("Old wording", "New wording"), *GROUPS])
    with pytest.raises(InputError, match=r"line 1: .* may be a header.*--columns"):
        read("a.csv", content)
    assert groups_of(read("a.csv", content, columns=["old wording", "New Wording"])) == GROUPS
    assert groups_of(read("a.csv", content, columns=["1", "2"]))[1:] == GROUPS


def test_columns_overrides_the_rule(read):
    content = table([("id", "sentence", "note", "gloss"), ("a", "Unused.", *GROUPS[0])])
    expected = [Item("a", GROUPS[0][::-1], meta={"sentence": "Unused."})]
    assert read("a.csv", content, columns=["gloss", "note"]) == expected
    assert read("a.csv", content, columns=["4", "3"]) == expected
    for columns, cause in (["glos"], "the columns are .*'gloss'"), (["5"], "from 1 to 4"):
        with pytest.raises(OptionError, match=cause):
            read("a.csv", content, columns=columns)
    with pytest.raises(OptionError, match="csv or tsv"):
        read("a.txt", CLEAN["txt"], columns=["1"])


def test_a_stray_quote_swallows_no_rows(read):
    rows = [("1", '"Go home', "Dogs bark."), ("2", "Cats run.", 'He said stop"')]
    lines = [("id", "s1", "s2"), *rows]
    assert groups_of(read("a.tsv", "\n".join(map("\t".join, lines)))) == [r[1:] for r in rows]
    bad, good = read("a.csv", "\n".join(map(",".join, lines)), strict=False)
    assert "line 2: a cell cannot be read" in bad.error
    assert good.sentences == rows[1][1:]


@pytest.mark.parametrize("delimiter", ",\t")
@pytest.mark.parametrize("cell", ["Run this:\n```\nls\n```", "Dear Ann,\nwe left, at last."])
def test_a_cell_of_several_lines_stays_as_written(read, cell, delimiter):
    [item] = read("a.csv", table([("id", "s1", "s2"), ("1", cell, "Dogs bark.")], delimiter))
    assert item.sentences == (cell, "Dogs bark.")


def test_a_list_with_tabs_is_no_table(read):
    assert len(read("a.txt", "1.\tDogs bark.\n2.\tCats run.\n", task="compress")) == 2


def test_a_title_with_no_header_below_it_is_skipped_aloud(read):
    with pytest.warns(UserWarning, match="line 1: skipped as a title: 'My groups'"):
        assert groups_of(read("groups.csv", "My groups\n" + table(GROUPS))) == GROUPS


def test_short_cells_below_the_data_are_no_header(read):
    rows = [*GROUPS, ("Text", "Run")]
    assert groups_of(read("groups.csv", table(rows))) == rows


def test_quotes_in_a_typed_tsv_are_text(read):
    groups = [*GROUPS, ('"Never closed.', "Next."), ("Last.", "Row.")]
    assert groups_of(read("groups.tsv", "\n".join(map("\t".join, groups)))) == groups


def test_columns_give_ids_references_and_meta(read):
    content = table([("ID", "topic", "sentence", "reference"), ("a", "pets", "Dogs bark.", "Dogs")])
    assert read("groups.csv", content) == [
        Item("a", ("Dogs bark.",), references=("Dogs",), meta={"topic": "pets"})
    ]


def test_a_cell_may_hold_a_long_document(read):
    document = "Dogs bark.\n\n" * 20_000 + "The end."
    [item] = read("topics.csv", table([("document",), (document,)]), task="summarize")
    assert item.documents == (document,)


def test_json_keys_give_ids_references_and_meta(read):
    row = {"id": 7, "Sentences": ["Dogs bark.", ""], "references": ["Dogs"], "Topic": [1]}
    assert read("groups.jsonl", json.dumps(row)) == [
        Item(7, ("Dogs bark.",), references=("Dogs",), meta={"Topic": [1]})
    ]


def test_compress_takes_each_sentence_alone(read):
    sentences = [(sentence,) for group in GROUPS for sentence in group]
    from_json = read("groups.jsonl", CLEAN["jsonl"], task="compress")
    from_text = read("groups.txt", CLEAN["txt"], task="compress")
    assert groups_of(from_json) == groups_of(from_text) == sentences
    assert [item.id for item in from_json] == ["1.1", "1.2", "2.1", "2.2"]
    assert [item.id for item in from_text] == ["1", "2", "3", "4"]


def test_conllu_groups_start_at_a_paragraph_or_a_document(read):
    dogs, seals, foxes, pups = map(CONLLU.format, ["Dogs", "Seals", "Foxes", "Pups"])
    content = f"# newdoc id = d\n{dogs}# sent_id = s\n{seals}# newpar\n{foxes}# newdoc\n{pups}"
    groups = read("trees.conllu", content)
    assert groups_of(groups) == [("Dogs bark", "Seals bark"), ("Foxes bark",), ("Pups bark",)]
    assert [item.id for item in groups] == ["d", "2", "3"]
    alone = read("trees.conllu", content, task="compress")
    assert [item.id for item in alone] == ["1", "s", "3", "4"]


def test_every_valid_conllu_file_reads(shared_data):
    for path in (shared_data / "conllu-valid").glob("*.conllu"):
        if trees := sum(line.startswith("1\t") for line in path.read_text("utf-8").splitlines()):
            assert len(list(read_items(path, task="compress"))) == trees


@pytest.mark.parametrize(
    ("name", "bad_row", "cause"),
    [
        ("a.jsonl", '{"sentences": ["Cut', "not valid JSON"),
        ("a.jsonl", '["Dogs bark."]', "expected an object"),
        ("a.jsonl", '{"text": "Dogs bark."}', 'needs a list of "sentences", but has "text"'),
        ("a.jsonl", '{"sentences": []}', '"sentences" is empty'),
        ("a.jsonl", '{"sentences": ["Dogs bark.", 3]}', "must hold strings"),
        ("a.jsonl", '{"sentences": 3}', "must be a list"),
        ("a.jsonl", "[" * 1500, "JSON"),  # Python 3.13 nests deeper, and then finds no end.
        ("a.jsonl", "x" * 5000, "--max-line-bytes"),
        ("a.jsonl", "猫" * 700, "--max-line-bytes"),
        ("a.csv", '"Never closed.,Dogs bark.', "put the whole cell in quotes"),
        ("a.csv", "Bohr, a Dane, left.,Bohr left.", "seems to be cut after 'Bohr'"),
        ("a.csv", "\"['Dogs bark.', 'Cats run.']\"", "holds a list"),
        ("a.csv", "x" * 5000, "--max-line-bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_fails_alone(read, name, bad_row, cause):
    good_row = '{"sentences": ["A b.", "C d."]}' if name == "a.jsonl" else "A b.,C d."
    content = f"{good_row}\n{bad_row}\n{good_row}\n"
    limits = Limits(max_line_bytes=2000)
    before, bad, after = read(name, content, limits=limits, strict=False)
    assert before.sentences == after.sentences == ("A b.", "C d.")
    assert f"{name}, line 2: " in bad.error
    assert cause in bad.error
    with pytest.raises(InputError, match="line 2"):
        read(name, content, limits=limits)


def test_a_text_group_past_the_limit_fails_alone(read):
    content = "Dogs bark.\n" * 4 + "\nCats run.\n"
    long, short = read("a.txt", content, limits=Limits(max_group_sentences=3), strict=False)
    assert "--max-group-sentences" in long.error
    assert short == Item("2", ("Cats run.",))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        *((f"a.{extension}", "", "line 1: the input is empty") for extension in [*CLEAN, "conllu"]),
        ("a.txt", "Dogs bark.\nKöln\n".encode("cp1252"), "line 2: this is not UTF-8"),
        ("a.csv", CLEAN["csv"].encode("utf-16"), "line 1: this is not UTF-8"),
        ("a.jsonl", json.dumps([{"sentences": GROUPS[0]}], indent=2), "not JSON Lines"),
        ("a.txt", CLEAN["tsv"], "looks like a table"),
        ("a.txt", CLEAN["csv"], "looks like a table"),
        ("a.xlsx", b"PK\x03\x04\xff", "save the sheet as CSV"),
        ("a.csv", b"PK\x03\x04\xff", "save the sheet as CSV"),
        ("a.csv", "id,score\n1,0.5\n", "no column holds sentences"),
    ],
)
def test_an_unusable_file_is_named_with_its_cause(read, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(name, content, strict=False)


def test_the_format_is_never_guessed(read):
    with pytest.raises(OptionError, match="--input-format"):
        read("groups.dat", CLEAN["txt"])
    assert groups_of(read("groups.dat", CLEAN["txt"], input_format="txt")) == GROUPS
