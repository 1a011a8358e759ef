"""A weight file's features keep their meaning, or the file is refused."""

from pathlib import Path
from zipfile import ZipFile

import pytest

import graphfuse as gf

SAMPLE = Path(__file__).parents[1] / "storage" / "samples" / "weights-1.zip"
SENTENCE = "The nervous teacher washed the car on Sunday."


def renamed(old, new, path):
    with ZipFile(SAMPLE) as released, ZipFile(path, "w") as changed:
        for name in released.namelist():
            changed.writestr(name, released.read(name).replace(old.encode(), new.encode()))
    return path


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [("\nletters\t", "\nmorae\t", "morae"), ("\nupos=", "\nxpos=", "xpos=")],
)
def test_an_unknown_feature_is_refused_by_name(tmp_path, old, new, named):
    with pytest.raises(gf.InputError, match=rf"own\.zip .* does not compute: '{named}'; train"):
        gf.compress(SENTENCE, weights=renamed(old, new, tmp_path / "own.zip"))


def test_a_known_feature_takes_any_value(tmp_path):
    weights = renamed("\nword=", "\nword=a=", tmp_path / "own.zip")
    assert gf.compress(SENTENCE, weights=weights).verify()
