from math import exp, log
from zipfile import ZipFile

import pytest

import graphfuse as gf
from graphfuse.errors import ResourceError
from graphfuse.scoring import statistics as statistics_module
from graphfuse.scoring.statistics import Statistics, get_statistics
from graphfuse.scoring.trigrams import Trigrams, get_trigrams

WITH_PLACE = """\
1	Ann	Ann	PROPN	_	_	2	nsubj	_	_
2	works	work	VERB	_	_	0	root	_	_
3	in	in	ADP	_	_	4	case	_	_
4	Oslo	Oslo	PROPN	_	_	2	obl	_	_
5	and	and	CCONJ	_	_	6	cc	_	_
6	Rome	Rome	PROPN	_	_	4	conj	_	_

"""
BARE = """\
1	Bo	Bo	PROPN	_	_	2	nsubj	_	_
2	works	work	VERB	_	_	0	root	_	_

"""


@pytest.fixture
def trained(tmp_path, cli):
    (tmp_path / "corpus.conllu").write_text(WITH_PLACE * 3 + BARE * 9)
    code, out, err = cli("train", "stats", tmp_path / "corpus.conllu", "--output", tmp_path / "out")
    assert (code, out) == (0, "")
    assert "12 sentences, 36 tokens" in err
    return tmp_path / "out"


def test_a_labels_probability_is_its_share_of_the_heads_occurrences(trained, monkeypatch):
    monkeypatch.setattr(statistics_module, "PRIOR_OCCURRENCES", 0)
    probability = Statistics.load(trained).label_probability
    assert probability("nsubj", "Work", "VERB") == 1
    assert probability("obl:in", "work", "VERB") == 3 / 12
    assert probability("obj", "work", "VERB") == 0


def test_an_unseen_head_behaves_like_its_part_of_speech(trained):
    probability = Statistics.load(trained).label_probability
    subject, place, unseen = (probability(x, "sleep", "VERB") for x in ("nsubj", "obl:in", "obj"))
    assert 1 > subject > 0.9 > place > 0.2 > unseen > 0


def test_information_falls_with_frequency(trained):
    information = Statistics.load(trained).information
    assert information("work") == pytest.approx(log(31 / 13))
    assert information("Oslo") == pytest.approx(log(31 / 4))
    assert information("Lima") == pytest.approx(log(31))


@pytest.mark.parametrize("context", [[], ["Ann"], ["Ann", "works"], ["Rome", "Bo"], ["xyzzy"]])
def test_the_next_words_probabilities_sum_to_one(trained, context):
    model = Trigrams.load(trained)
    before = model.log_probability(context, opens=True)
    words = ["Ann", "Bo", "works", "in", "Oslo", "and", "Rome", "unseen"]
    after = [model.log_probability([*context, word], opens=True) for word in words]
    after.append(model.log_probability(context, opens=True, closes=True))
    assert sum(exp(value - before) for value in after) == pytest.approx(1, abs=0.005)


def test_text_is_split_and_parsed(tmp_path, cli):
    (tmp_path / "a.txt").write_text("She bought a car. He bought a hat.\n\n***\nThey slept.\n")
    code, _, err = cli("train", "stats", tmp_path / "a.txt", "--output", tmp_path / "out")
    assert code == 0
    assert "3 sentences" in err
    probability = Statistics.load(tmp_path / "out").label_probability
    assert probability("obj", "buy", "VERB") > probability("obj", "sleep", "VERB")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "", "no sentences"),
        ("a.pdf", "x", ".txt or a .conllu"),
        ("a.conllu", "x", "line 1"),
    ],
)
def test_an_unusable_corpus_writes_nothing(tmp_path, cli, name, content, message):
    (tmp_path / name).write_text(content)
    code, _, err = cli("train", "stats", tmp_path / name, "--output", tmp_path / "out")
    assert code == 2
    assert message in err
    assert not (tmp_path / "out").exists()


def test_an_existing_file_is_not_replaced(trained, cli):
    code, _, err = cli("train", "stats", trained.with_name("corpus.conllu"), "--output", trained)
    assert code == 2
    assert "exists" in err
    with ZipFile(trained) as archive:
        assert archive.testzip() is None


def test_the_shipped_counts_rank_labels_as_the_papers_table_does():
    probability = get_statistics("de").label_probability
    labels = ("nsubj", "obl:an", "obl:mit")
    first, second, third = (probability(label, "studieren", "VERB") for label in labels)
    assert first > second > third


@pytest.mark.parametrize(
    ("lang", "good", "bad"),
    [
        ("en", "He was born in Zzyzx in 1885 .", "He was in Zzyzx born in 1885 ."),
        ("en", "They blorfed the snarking wugs .", "They the blorfed wugs snarking ."),
        ("de", "Er wurde 1885 in Zzyzx geboren .", "Er wurde geboren Zzyzx in 1885 ."),
        ("zh", "他 在 北京 工作 。", "他 工作 北京 在 。"),
    ],
)
def test_the_shipped_trigrams_prefer_the_natural_order_even_of_unseen_words(lang, good, bad):
    score = get_trigrams(lang).log_probability
    assert score(good.split(), opens=True, closes=True) > score(
        bad.split(), opens=True, closes=True
    )


def test_other_languages_are_uniform():
    statistics, trigrams = get_statistics("fr"), get_trigrams("fr")
    assert statistics.information("le") == statistics.information("fusion") > 0
    probability = statistics.label_probability
    assert probability("nsubj", "aller", "VERB") == probability("amod", "chat", "NOUN") > 0
    assert trigrams.log_probability(["le", "chat"]) == trigrams.log_probability(["chat", "le"])


@pytest.mark.parametrize("phrases", ["with a spade in the garden", "in the garden with a spade"])
def test_own_statistics_settle_the_order_that_the_inputs_leave_open(tmp_path, cli, phrases):
    (tmp_path / "own.txt").write_text(f"Ann worked {phrases}.\n" * 20)
    cli("train", "stats", tmp_path / "own.txt", "--output", tmp_path / "own.zip")
    inputs = ["Ann worked in the garden.", "Ann worked with a spade."]
    assert gf.fuse(inputs, statistics=tmp_path / "own.zip").text == f"Ann worked {phrases}."


def test_the_chances_of_each_next_word_multiply_to_the_sentences():
    trigrams, words = Trigrams.shipped("en-GB"), ["The", "old", "mayor", "left", "."]
    steps = [trigrams.log_next(words[:at], word) for at, word in enumerate([*words, None])]
    assert sum(steps) == pytest.approx(trigrams.log_probability(words, opens=True, closes=True))
    with pytest.raises(ResourceError, match="train stats"):
        Trigrams.shipped("fr")
