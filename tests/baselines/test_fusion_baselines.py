"""Barzilay & McKeown's fusion, and the readability bound."""

import conllu
import pytest

import graphfuse as gf
from graphfuse.batch.reading import read_items


def barzilay(*sentences, **options):
    return gf.run_baseline("barzilay", sentences, **options)


def test_what_one_sentence_alone_has_is_pruned():
    fused = barzilay(
        "The storm destroyed the bridge on Monday.",
        "The storm, which began at sea, destroyed the bridge on Monday.",
        "The storm quickly destroyed the bridge near the town.",
    )
    assert fused.text == "The storm destroyed the bridge on Monday."


def test_the_centroid_gains_what_half_of_the_sentences_have():
    fused = barzilay(
        "The storm destroyed the bridge.",
        "The storm destroyed the bridge.",
        "The storm, which began at sea, destroyed the bridge on Monday with great force.",
        "The storm destroyed the bridge near the town on Monday, because the river rose.",
    )
    assert fused.text == "The storm destroyed the bridge on Monday."
    [monday] = [word for word in fused.words if word.form == "Monday"]
    assert [span.sentence for span in monday.sources] == [2, 3]


def test_an_outlier_is_not_the_centroid():
    fused = barzilay("Prices rose.", "The police arrested the driver.", "Police arrested a driver.")
    assert "arrested" in fused.text
    assert fused.coverage[0] == 0


def test_noun_phrases_are_taken_whole_and_never_mixed():
    fused = barzilay("The old farmer sold a red tractor.", "The farmer sold a new tractor.")
    assert ("red" in fused.text) != ("new" in fused.text)


def test_a_subject_is_never_swapped_for_one_of_another_number():
    group = ["The recordings show the driver.", "The recording shows the driver."]
    assert barzilay(*group).text in group


def test_the_trigram_model_chooses_among_synonyms():
    group = ["The company purchased the land.", "The company bought the land."]
    assert barzilay(*group).text == barzilay(*group[::-1]).text


def test_it_prunes_a_needed_phrase_as_the_paper_reports():
    assert barzilay("Er arbeitete an der Atombombe.", lang="de").text == "Er arbeitete."


def test_the_bound_has_one_inputs_words_and_the_seed_chooses_which():
    group = ["The dog chased the cat.", "A bird sang."]
    outputs = {gf.run_baseline("readability", group, seed=seed).text for seed in range(10)}
    assert outputs == set(group)


def test_the_bound_does_not_copy_the_sources_order():
    rows = [
        "1 Barked bark VERB _ Tense=Past|VerbForm=Fin 0 root _ _",
        "2 dogs dog NOUN _ _ 1 nsubj _ _",
        "3 old old ADJ _ _ 2 amod _ _",
    ]
    trees = conllu.parse("\n".join(rows).replace(" ", "\t") + "\n\n")
    assert gf.run_baseline("readability", trees).text.lower() == "old dogs barked"


@pytest.mark.parametrize("method", ["barzilay", "readability"])
@pytest.mark.parametrize("name", ["en/pyramid-fusion", "de/translations"])
def test_real_groups_give_a_sentence_of_traced_words(shared_data, name, method):
    for item in list(read_items(shared_data / name / "dev.jsonl"))[:25]:
        output = gf.run_baseline(method, item.sentences, lang=name[:2])
        assert output.text
        assert all(word.sources for word in output.words if word.form.isalpha())
