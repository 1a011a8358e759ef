import zipfile
from dataclasses import replace
from itertools import product

import pytest

import graphfuse as gf
from graphfuse.scoring.weight_files import load_weights, save_weights, shipped_weights
from graphfuse.tables import SHIPPED
from graphfuse.training.notices import read_notices
from graphfuse.training.shipped import builders
from graphfuse.training.targets import kept_tokens
from graphfuse.training.weights import train_weights
from support.batches import write_rows

CLAUSES = list(
    product(
        ["tired mayor", "clever farmer", "angry doctor", "famous painter"],
        ["sold the house", "opened the shop", "painted the wall", "closed the door"],
        ["on Monday", "in June", "on Friday"],
    )
)
UNSEEN = "The nervous teacher washed the car on Sunday."


def examples(reference):
    """Sentences with an adjective and a date, and references that keep what the pattern names."""
    texts = [f"The {who} {what} {when}." for who, what, when in CLAUSES]
    references = [
        reference.format(who=who, noun=who.split()[1], what=what, when=when)
        for who, what, when in CLAUSES
    ]
    return [([s], [r]) for s, r in zip(gf.parse(texts), references, strict=True)]


def trained(reference, similarity, path):
    save_weights(train_weights(examples(reference), "en", similarity=similarity), path)
    return path


@pytest.fixture(scope="module", params=["encoder", "lexicon"])
def similarity(request):
    return request.param


@pytest.fixture(scope="module")
def date_keeper(similarity, tmp_path_factory):
    path = tmp_path_factory.mktemp("weights") / "dates.zip"
    return trained("The {noun} {what} {when}.", similarity, path)


def test_the_references_decide_what_is_kept(date_keeper, similarity, tmp_path):
    adjective_keeper = trained("The {who} {what}.", similarity, tmp_path / "adjectives.zip")
    assert gf.compress(UNSEEN, weights=date_keeper).text == "The teacher washed the car on Sunday."
    assert (
        gf.compress(UNSEEN, weights=adjective_keeper).text == "The nervous teacher washed the car."
    )


def test_english_weights_carry_over_to_german(date_keeper):
    german = "Der nervöse Lehrer wusch am Sonntag das Auto."
    fusion = gf.compress(german, lang="de", weights=date_keeper)
    assert fusion.text == "Der Lehrer wusch am Sonntag das Auto."


def test_training_again_gives_the_same_file(date_keeper, similarity, tmp_path):
    again = trained("The {noun} {what} {when}.", similarity, tmp_path / "again.zip")
    assert again.read_bytes() == date_keeper.read_bytes()


@pytest.mark.parametrize(
    ("text", "reference", "kept"),
    [
        ("The old mayor left.", "the MAYOR left", "The mayor left"),
        ("The dog saw the cat.", "saw the cat", "saw the cat"),
        ("Ann left on Monday.", "On Monday, Ann left.", "Ann left on Monday"),
    ],
)
def test_a_reference_is_matched_in_stretches(text, reference, kept):
    [sentence] = gf.parse([text])
    forms = [sentence.tokens[index].form for index in sorted(kept_tokens(sentence, reference))]
    assert forms == kept.split()


def test_references_that_drop_nothing_are_refused():
    with pytest.raises(gf.InputError, match="nothing to learn"):
        train_weights(examples("The {who} {what} {when}."), "en")


def test_groups_give_weights_for_fusion(cli, tmp_path):
    items = [
        {"sentences": [f"The {who} {what} {when}.", f"The {who} {what}."], "references": [what]}
        for who, what, when in CLAUSES
    ]
    source, file = write_rows(tmp_path / "groups.jsonl", items), tmp_path / "mine.zip"
    assert cli("train", "weights", "--input", source, "--output", file).code == 0
    assert load_weights(file).task == "fuse"
    group = [UNSEEN, "The nervous teacher washed the car."]
    fusion = gf.fuse(group, mode="intersection", weights=file, without=["shared_phrases"])
    assert fusion.text == "The teacher washed the car."


def test_an_item_without_references_is_named(cli, tmp_path):
    source = write_rows(tmp_path / "bare.jsonl", [{"id": "x7", "sentences": [UNSEEN]}])
    done = cli("train", "weights", "--input", source, "--output", tmp_path / "mine.zip")
    assert done.code == 2
    assert "'x7' has no" in done.err


def test_weights_for_another_task_or_mode_are_refused(date_keeper):
    with pytest.raises(gf.InputError, match="for compress, not for fuse"):
        gf.fuse([UNSEEN, UNSEEN], weights=date_keeper)
    with pytest.raises(gf.OptionError, match="no learned weights"):
        gf.compress(UNSEEN, mode="skeleton", weights=date_keeper)


def test_a_damaged_file_is_refused(date_keeper, tmp_path):
    damaged = tmp_path / "damaged.zip"
    with zipfile.ZipFile(date_keeper) as whole, zipfile.ZipFile(damaged, "w") as cut:
        for name in whole.namelist():
            cut.writestr(name, whole.read(name).replace(b"bias\t", b"bias\tx"))
    with pytest.raises(gf.InputError, match="damaged"):
        gf.compress(UNSEEN, weights=damaged)


def test_a_tagger_is_refused_with_another_encoder_than_its_own(tmp_path):
    other = replace(shipped_weights("gist-english"), encoder="someone/other")
    save_weights(other, tmp_path / "other.zip")
    with pytest.raises(gf.InputError, match="trained with the encoder someone/other"):
        gf.compress(UNSEEN, weights=tmp_path / "other.zip")


def test_every_shipped_file_can_be_rebuilt(tmp_path):
    names = {path.stem.removeprefix("weights-") for path in SHIPPED.glob("weights-*.zip")}
    assert names <= set(builders(tmp_path))


def test_each_notice_is_cut_twice():
    for text, short, shortest in read_notices():
        assert len(text) > len(shortest) > 0
        assert len(text) >= len(short) >= len(shortest)


def test_a_shipped_tagger_goes_without_the_vectors_of_another_encoder(monkeypatch):
    other = replace(shipped_weights("gist-english"), encoder="someone/other")
    monkeypatch.setattr("graphfuse.scoring.gist.shipped_weights", lambda _: other)
    assert "teacher washed the car" in gf.compress(UNSEEN).text
