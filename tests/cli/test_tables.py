import csv

import pytest

from support.batches import write_rows


@pytest.mark.parametrize(("name", "delimiter"), [("out.csv", ","), ("out.TSV", "\t")])
def test_a_table_of_results_keeps_text_as_text(cli, tmp_path, name, delimiter):
    texts = ["=2*3 is a product.", "@ann Köln is big, too.", 'She said "no".']
    rows = [
        {"id": id, "sentences": [text]} for id, text in zip(["+1", "007", 7], texts, strict=True)
    ]
    source = write_rows(tmp_path / "in.jsonl", [*rows, {"id": "x", "sentences": []}])
    assert cli("fuse", "--input", source, "--output", tmp_path / name).code == 1
    content = (tmp_path / name).read_text("utf-8")
    assert content.startswith("\ufeff")
    table = list(csv.DictReader(content[1:].splitlines(), delimiter=delimiter))
    assert [(row["id"], row["status"], row["text"]) for row in table] == [
        ("'+1", "optimal", f"'{texts[0]}"),
        ("'007", "optimal", f"'{texts[1]}"),
        ("7", "optimal", texts[2]),
        ("x", "error", ""),
    ]
    assert "is empty" in table[-1]["error"]


def test_columns_are_told_once_unless_they_are_chosen(cli, tmp_path):
    source = tmp_path / "pairs.csv"
    source.write_text("n,left,right\n4,Bohr studied physics.,Bohr studied mathematics.\n")
    _, out, err = cli("fuse", "--input", source)
    assert out == "Bohr studied physics and mathematics.\n"
    assert err.count("reading columns 'left', 'right'") == 1
    chosen = cli("fuse", "--input", source, "--columns", "right")
    assert chosen == (0, "Bohr studied mathematics.\n", "")
