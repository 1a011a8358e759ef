import json
import math
import zipfile
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import graphfuse as gf
from graphfuse.baselines.transducer.chart import Chart
from graphfuse.baselines.transducer.features import TRIGRAM_SCALE, TRIGRAMS, token_features
from graphfuse.baselines.transducer.grammar import Pair, SourceTree, extract_grammar
from graphfuse.baselines.transducer.pairs import kept_tokens
from graphfuse.baselines.transducer.training import asymmetric_hamming
from graphfuse.scoring.trigrams import get_trigrams
from graphfuse.syntax.sentence import Sentence, Token
from support.batches import write_rows

FORMS = ["the", "old", "dog", "saw", "a", "cat", "there"]


def sentence(*words):
    """From (form, upos, head, relation), with a space after each word."""
    tokens, start = [], 0
    for index, (form, upos, head, relation) in enumerate(words):
        tokens.append(Token(index, form, form, upos, head, relation, start, start + len(form)))
        start += len(form) + 1
    return Sentence(" ".join(word[0] for word in words), tuple(tokens))


@st.composite
def trees(draw):
    order = draw(st.permutations(range(draw(st.integers(1, len(FORMS))))))
    heads = {
        node: draw(st.sampled_from(order[:at])) if at else None for at, node in enumerate(order)
    }
    relations = st.sampled_from(["nsubj", "obj", "amod"])
    words = [(FORMS[node], "X", heads[node], draw(relations)) for node in sorted(order)]
    return SourceTree(sentence(*words))


def random_weights(rng, **fixed):
    weights = dict(fixed)
    return lambda feature: weights.setdefault(feature, rng.uniform(-1, 1))


def score_of_deletion(tree, kept, weight):
    """The score of printing `kept`, read off the tree with no chart and no rules."""
    tokens, features = tree.sentence.tokens, []
    for token in tokens:
        if token.head is not None and not kept & tree.subtrees[token.head]:
            continue
        lost = "skip" if kept & tree.subtrees[token.index] else "prune"
        if token.head is None:
            standing = "attached"
        elif token.head in kept:
            standing = "attached" if tokens[token.head].head in {*kept, None} else "promoted"
        else:
            standing = "skipped"
        features += token_features(
            tree, token.index, "keep" if token.index in kept else lost, standing
        )
    return sum(map(weight, features))


@given(trees(), st.randoms(use_true_random=False))
def test_the_chart_finds_the_best_deletion_of_each_length(tree, rng):
    size = len(tree.sentence.tokens)
    seen = Pair(tree, frozenset(rng.sample(range(size), rng.randint(1, size))))
    random = random_weights(rng)

    def weight(feature):
        return 0 if feature.startswith(("rule", "backoff", TRIGRAMS)) else random(feature)

    found = Chart(tree, extract_grammar([seen] * 2), weight, get_trigrams("en")).derivations()
    expected = {
        length: max(
            score_of_deletion(tree, set(k), weight) for k in combinations(range(size), length)
        )
        for length in range(1, size + 1)
    }
    assert {len(each.tokens): each.score for each in found} == pytest.approx(expected)


@given(trees(), st.randoms(use_true_random=False))
def test_a_score_is_its_features_and_the_trigrams_of_the_whole_output(tree, rng):
    trigrams, weight = get_trigrams("en"), random_weights(rng, trigrams=2.0)
    grammar = extract_grammar([Pair(tree, tree.subtrees[tree.bottom_up[-1]])] * 2)
    for found in Chart(tree, grammar, weight, trigrams).derivations():
        rules = sum(weight(feature) for step in found.features for feature in step)
        forms = [FORMS[index] for index in found.tokens]
        fluency = 2.0 * TRIGRAM_SCALE * trigrams.log_probability(forms, opens=True, closes=True)
        assert math.isclose(found.score, rules + fluency, abs_tol=1e-9)


def test_rules_of_one_and_two_levels_are_extracted_when_seen_twice():
    words = [
        ("old", "ADJ", 1, "amod"),
        ("dogs", "NOUN", 2, "nsubj"),
        ("bark", "VERB", None, "root"),
    ]
    pair = Pair(SourceTree(sentence(*words)), frozenset({1, 2}))
    assert extract_grammar([pair]) == {}
    assert extract_grammar([pair, pair]) == {
        "NOUN(amod *)": ["DK"],
        "VERB(nsubj *)": ["KK"],
        "VERB(nsubj:NOUN(amod *) *)": ["DKK"],
    }


def test_the_loss_counts_wrong_tokens_and_missing_length():
    assert asymmetric_hamming([0, 1, 2], {0, 1, 2}) == 0
    assert asymmetric_hamming([0, 1, 2, 3], {0, 1}) == 2
    assert asymmetric_hamming([0, 3], {0, 1}) == 1
    assert asymmetric_hamming([3], {0, 1, 2}) == 1 + 2


def test_a_reference_is_found_across_other_segmentation_and_case():
    [english] = gf.parse(["Today the dog didn't bark."])
    kept = [english.tokens[index].form for index in sorted(kept_tokens(english, "The dog didn't."))]
    assert kept == ["the", "dog", "did", "n't", "."]
    assert kept_tokens(english, "Silence reigned all day.") == frozenset()


def pairs_file(folder, drop):
    rows = []
    for adjective in ("old", "young", "big"):
        for noun in ("dog", "farmer", "girl"):
            full = f"The {adjective} {noun} slept in the barn."
            short = full.replace(f"{adjective} " if drop == "adjective" else " in the barn", "")
            rows.append({"sentences": [full], "references": [short]})
    return write_rows(folder / "pairs.jsonl", rows)


@pytest.fixture
def train(cli, tmp_path):
    def run(drop):
        file, pairs = tmp_path / "mine.zip", pairs_file(tmp_path, drop)
        file.unlink(missing_ok=True)
        code, _, err = cli("train", "transducer", "--input", pairs, "--output", file)
        assert code == 0, err
        return file

    return run


def test_it_learns_what_its_pairs_delete_and_a_file_trained_anew_is_read_anew(train):
    text = "The tired teacher worked in the garden."
    first = gf.run_baseline("transducer", text, transducer=train("adjective"))
    second = gf.run_baseline("transducer", text, transducer=train("place"))
    assert first.text == "The teacher worked in the garden."
    assert second.text == "The tired teacher worked."


def test_a_file_for_another_language_a_newer_one_and_a_foreign_one_are_refused(train, tmp_path):
    with pytest.raises(gf.OptionError, match="trained for lang 'en', not 'zh'"):
        gf.run_baseline("transducer", "猫吃鱼。", lang="zh", transducer=train("place"))
    newer = tmp_path / "newer.zip"
    with zipfile.ZipFile(newer, "w") as archive:
        archive.writestr("header.json", json.dumps({"kind": "transducer", "version": 99}))
    with pytest.raises(gf.InputError, match="format version 99"):
        gf.run_baseline("transducer", "Dogs bark.", transducer=newer)
    with pytest.raises(gf.InputError, match="not a graphfuse transducer file"):
        gf.run_baseline("transducer", "Dogs bark.", transducer=tmp_path / "pairs.jsonl")


def test_training_needs_one_sentence_and_a_reference(cli, tmp_path):
    pairs = write_rows(tmp_path / "pairs.jsonl", [{"id": "q", "sentences": ["Dogs bark."]}])
    code, _, err = cli("train", "transducer", "--input", pairs, "--output", tmp_path / "t.zip")
    assert code == 2
    assert "item 'q' needs exactly one sentence" in err


@pytest.mark.parametrize("limit", [1, 4, 8])
def test_the_shipped_english_one_keeps_to_a_limit(limit):
    text = "The well-known, very old dog didn't bark at the postman's van on Monday morning."
    assert 0 < len(gf.run_baseline("transducer", text, max_words=limit).text.split()) <= limit


def test_a_new_first_word_gets_the_capital(train):
    text = "Tired teachers worked in the garden."
    output = gf.run_baseline("transducer", text, transducer=train("adjective"))
    assert output.text == "Teachers worked in the garden."
    assert output.words[0].sources[0].start == text.index("teachers")


def test_the_shipped_chinese_one_drops_a_question_particle():
    assert gf.run_baseline("transducer", "我可以办理套餐吗", lang="zh").text == "我可以办理套餐"


def test_a_language_without_one_is_told_how_to_train_it():
    words = sentence(("Hunde", "NOUN", 1, "nsubj"), ("bellen", "VERB", None, "root"))
    with pytest.raises(gf.OptionError, match="graphfuse train transducer"):
        gf.run_baseline("transducer", [words], lang="de")
