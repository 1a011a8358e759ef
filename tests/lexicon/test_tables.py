import json
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphfuse.errors import InputError
from graphfuse.tables import VERSIONS, Archive, fold, write_archive

KEYS = st.text("ab |\t\n\x01猫ß", max_size=4).map(fold)


@given(rows=st.dictionaries(KEYS, st.lists(KEYS, min_size=1)), other=KEYS)
def test_a_table_behaves_as_the_mapping_it_was_made_from(tmp_path_factory, rows, other):
    path = tmp_path_factory.getbasetemp() / "table.zip"
    write_archive(path, "lexicon", {}, {"rows": rows})
    table = Archive(path, "lexicon").table("rows")
    for key in [*rows, other]:
        assert table[key] == rows.get(key, [])


def test_the_same_content_gives_the_same_bytes(tmp_path):
    write_archive(tmp_path / "a", "lexicon", {}, {"rows": {"x": [1], "y": [2]}})
    write_archive(tmp_path / "b", "lexicon", {}, {"rows": {"y": [2], "x": [1]}})
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_each_kind_has_its_own_version_and_an_earlier_one_is_read(tmp_path, monkeypatch):
    monkeypatch.setitem(VERSIONS, "lexicon", 1)
    write_archive(tmp_path / "old", "lexicon", {}, {})
    monkeypatch.setitem(VERSIONS, "lexicon", 7)
    write_archive(tmp_path / "new", "lexicon", {}, {})
    write_archive(tmp_path / "other", "weights", {}, {})
    assert [Archive(tmp_path / name, "lexicon").version for name in ("old", "new")] == [1, 7]
    assert Archive(tmp_path / "other", "weights").version == VERSIONS["weights"]


@pytest.mark.parametrize(
    ("header", "message"),
    [
        (json.dumps({"kind": "lexicon", "version": 99}), "version 99.*upgrade graphfuse"),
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
