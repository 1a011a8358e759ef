import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from graphfuse.lexicon import WordNetLexicon, get_lexicon
from support.wordnet import live_wordnet

COMMON = [
    "dog",
    "car",
    "wheel",
    "physics",
    "science",
    "england",
    "europe",
    "driver",
    "person",
    "city",
    "tree",
    "leaf",
]


@pytest.fixture(scope="module")
def wordnet(shared_data):
    return live_wordnet(shared_data)


@pytest.fixture(scope="module")
def live(wordnet):
    return WordNetLexicon(wordnet)


def sample(wordnet, pos, size):
    names = random.Random(0).sample(sorted(wordnet.all_lemma_names(pos)), size)
    return [name.replace("_", " ") for name in names]


def answers(lexicon, a, b):
    relations = (lexicon.is_hyponym, lexicon.is_meronym, lexicon.relatedness)
    return [lexicon.is_person(a), *(relation(a, b) for relation in relations)]


def test_the_index_answers_as_the_live_wordnet_does(wordnet, live):
    index = get_lexicon("en")
    assert index.threshold == live.threshold
    for a, b in product(sample(wordnet, "n", 100) + COMMON, COMMON):
        assert answers(index, a, b) == answers(live, a, b), (a, b)


@pytest.mark.parametrize(
    ("upos", "pos"), [("NOUN", "n"), ("PROPN", "n"), ("VERB", "v"), ("ADJ", "a"), ("ADV", "r")]
)
def test_every_indexed_synonym_shares_a_synset(wordnet, live, upos, pos):
    for word in sample(wordnet, pos, 100):
        listed = {
            n.lower() for s in wordnet.synsets(word.replace(" ", "_"), pos) for n in s.lemma_names()
        }
        synonyms = get_lexicon("en").synonyms(word, upos)
        assert synonyms == live.synonyms(word, upos)
        assert {synonym.replace(" ", "_") for synonym in synonyms} <= listed


def test_relatedness_is_wu_palmer_where_senses_have_one_path(wordnet):
    synsets = {word: wordnet.synsets(word, "n") for word in sample(wordnet, "n", 150)}
    plain = {
        word: found[0]
        for word, found in synsets.items()
        if len(found) == 1 and len(found[0].hypernym_paths()) == 1
    }
    assert len(plain) > 20
    for a, b in product(plain, repeat=2):
        expected = plain[a].wup_similarity(plain[b])
        assert get_lexicon("en").relatedness(a, b) == pytest.approx(expected), (a, b)


def test_eight_threads_get_the_serial_answers(wordnet, live):
    words = sample(wordnet, "n", 400)[200:]
    with ThreadPoolExecutor(8) as pool:
        threaded = list(pool.map(lambda word: answers(live, word, "person"), words))
    assert threaded == [answers(get_lexicon("en"), word, "person") for word in words]


def test_missing_data_names_the_remedy():
    script = """
import nltk
from graphfuse.lexicon import WordNetLexicon
nltk.data.path.clear()
WordNetLexicon()
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "ResourceError: NLTK has no WordNet; run `python -m nltk.downloader" in run.stderr
