import numpy as np
import pytest

from graphfuse.lexicon import vectors
from graphfuse.lexicon.vectors import DIMENSIONS, word_vector, write_vectors
from graphfuse.tables import Archive
from graphfuse.training.vectors import condensed, framed


@pytest.mark.parametrize(
    ("lang", "upos", "word", "like", "unlike"),
    [
        ("en", "NOUN", "firm", "company", "farm"),
        ("en", "ADJ", "tiny", "small", "quiet"),
        ("de", "VERB", "befreien", "retten", "befragen"),
        ("zh", "VERB", "会见", "接见", "批评"),
    ],
)
def test_like_words_are_closer(lang, upos, word, like, unlike):
    own, near, far = (word_vector(lang, each, upos) for each in (word, like, unlike))
    assert own @ own == pytest.approx(1)
    assert own @ near > own @ far + 0.2


@pytest.mark.parametrize(
    ("lang", "word", "upos"), [("en", "frob", "VERB"), ("en", "bush", "PROPN"), ("fr", "a", "NOUN")]
)
def test_names_and_unknown_words_have_none(lang, word, upos):
    assert not word_vector(lang, word, upos).any()


def test_storing_keeps_a_vectors_direction(tmp_path, monkeypatch):
    vector = np.random.default_rng(0).normal(size=DIMENSIONS)
    write_vectors({("step down", "VERB"): 40 * vector}, tmp_path / "own.zip")
    table = Archive(tmp_path / "own.zip", "vectors").table("vectors")
    monkeypatch.setattr(vectors, "_table", lambda lang: table)
    assert word_vector("en", "step down", "VERB") @ vector > 0.98 * np.linalg.norm(vector)


def test_condensing_takes_off_what_a_frame_adds():
    meanings = np.random.default_rng(0).normal(size=(20, 2 * DIMENSIONS))
    meanings -= meanings.mean(0)
    found = condensed(np.vstack([meanings + 5, meanings - 3]), ["NOUN"] * 20 + ["VERB"] * 20)
    np.testing.assert_allclose(found[:20] @ found[20:].T, meanings @ meanings.T, atol=1e-2)


def test_a_word_is_read_as_it_is_printed():
    entries = [("strasse", "NOUN"), ("schliessen", "VERB")]
    phrases = framed(entries, "de", ["Straße;Weg", "Schließen;schließen"])
    assert phrases == ["der Straße", "Sie wollen es schließen."]
