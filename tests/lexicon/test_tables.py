import json
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphfuse.errors import InputError
from graphfuse.tables import Archive, fold, write_archive

KEYS = st.text("ab |\t\n\x01猫ß", max_size=4).map(fold)


@given(rows=st.dictionaries(KEYS, st.lists(KEYS, min_size=1)), other=KEYS)
def test_a_table_behaves_as_the_mapping_it_was_made_from(tmp_path_factory, rows, other):
    path = tmp_path_factory.getbasetemp() / "table.zip"
    write_archive(path, "test", {}, {"rows": rows})
    table = Archive(path, "test").table("rows")
    for key in [*rows, other]:
        assert table[key] == rows.get(key, [])


def test_the_same_content_gives_the_same_bytes(tmp_path):
    write_archive(tmp_path / "a", "test", {}, {"rows": {"x": [1], "y": [2]}})
    write_archive(tmp_path / "b", "test", {}, {"rows": {"y": [2], "x": [1]}})
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


@pytest.mark.parametrize(
    ("header", "message"),
    [
        (json.dumps({"kind": "lexicon", "version": 2}), "version 2.*upgrade graphfuse"),
        (json.dumps({"kind": "statistics", "version": 1}), "not a graphfuse lexicon file"),
        ("[]", "not a graphfuse lexicon file"),
        ("{", "not a graphfuse lexicon file"),
    ],
)
def test_a_newer_or_foreign_archive_is_refused(tmp_path, header, message):
    with ZipFile(tmp_path / "file.zip", "w") as archive:
        archive.writestr("header.json", header)
    with pytest.raises(InputError, match=message):
        Archive(tmp_path / "file.zip", "lexicon")


def test_a_missing_or_plain_file_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*file\.zip"):
        Archive(tmp_path / "file.zip", "lexicon")
    (tmp_path / "file.zip").write_text("words")
    with pytest.raises(InputError, match="not a graphfuse lexicon file"):
        Archive(tmp_path / "file.zip", "lexicon")
