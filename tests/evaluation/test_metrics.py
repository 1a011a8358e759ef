import math
import random

import pytest
import sacrebleu
from nltk.translate.nist_score import corpus_nist
from rouge_score.rouge_scorer import RougeScorer

import graphfuse as gf


def scores(outputs, references, metrics, **options):
    """`references` has a list for each output."""
    data = [{"sentences": ["x"], "references": each} for each in references]
    result = gf.evaluate(data, {"s": outputs}, metrics=metrics, samples=0, **options)
    return [score.value for score in result.scores["s"].values()]


def score(metric, output, *references, **options):
    return scores([output], [references], [metric], **options)[0]


def random_texts(seed, count, words="The the cat dog sat ran on in a mat, rug.", joiner=" "):
    rng = random.Random(seed)
    return [joiner.join(rng.choices(words.split(), k=rng.randint(6, 12))) for _ in range(count)]


OUTPUTS, FIRST, SECOND = (random_texts(seed, 25) for seed in range(3))
BOTH = list(zip(FIRST, SECOND, strict=True))


def test_bleu_and_ter_equal_sacrebleus_defaults():
    expected = [
        sacrebleu.corpus_bleu(OUTPUTS, [FIRST, SECOND]).score,
        sacrebleu.corpus_ter(OUTPUTS, [FIRST, SECOND]).score,
    ]
    assert scores(OUTPUTS, BOTH, ["bleu", "ter"]) == pytest.approx(expected)


def test_items_may_have_different_numbers_of_references():
    second = [text if place % 2 else None for place, text in enumerate(SECOND)]
    references = [list(filter(None, pair)) for pair in zip(FIRST, second, strict=True)]
    expected = sacrebleu.corpus_bleu(OUTPUTS, [FIRST, second]).score
    assert scores(OUTPUTS, references, ["bleu"]) == pytest.approx([expected])


def test_chinese_bleu_and_ter_equal_sacrebleus_chinese_settings():
    outputs, references = (random_texts(seed, 20, "猫 吃 鱼 狗 跑 了 。", "") for seed in (1, 2))
    expected = [
        sacrebleu.corpus_bleu(outputs, [references], tokenize="zh").score,
        sacrebleu.corpus_ter(outputs, [references], normalized=True, asian_support=True).score,
    ]
    found = scores(outputs, [[text] for text in references], ["bleu", "ter"], lang="zh")
    assert found == pytest.approx(expected)


def test_rouge_equals_rouge_scores_default_on_english():
    kinds = ["rouge1", "rouge2", "rougeL"]
    each = list(map(RougeScorer(kinds).score_multi, BOTH, OUTPUTS))
    expected = [100 * sum(row[kind].fmeasure for row in each) / len(each) for kind in kinds]
    assert scores(OUTPUTS, BOTH, kinds) == pytest.approx(expected)


def test_rouge_reads_letters_outside_ascii():
    assert score("rouge1", "Bär", "Bör") == 0
    assert score("rouge1", "Ba\N{COMBINING DIAERESIS}r", "Bär") == 100
    assert score("rouge1", "猫吃鱼。", "猫吃肉", lang="zh") == pytest.approx(200 / 3)


@pytest.mark.parametrize("kept", [5, 12])
def test_nist_equals_nltks_for_one_reference(kept):
    references = random_texts(1, 30, "a b c d e f")
    outputs = [" ".join(text.split()[:kept]) for text in random_texts(2, 30, "a b c d e f")]
    expected = corpus_nist([[text.split()] for text in references], [t.split() for t in outputs])
    assert scores(outputs, [[text] for text in references], ["nist"]) == pytest.approx([expected])


def test_nist_of_a_text_shorter_than_five_words():
    assert score("nist", "dogs bark", "dogs bark") == pytest.approx(1.0)


def test_nist_matches_in_all_references_at_once():
    assert score("nist", "a b c d", "a b x y", "p q c d") == pytest.approx(3.0)


def test_nist_clips_at_the_largest_count_in_one_reference():
    assert score("nist", "a a", "a x", "a y") == pytest.approx(math.log2(4 / 2) / 2)


def test_nist_halves_for_an_output_two_thirds_as_long():
    assert score("nist", "a b", "a b c") == pytest.approx(math.log2(3) / 2)


def test_gtm_pools_references():
    assert score("gtm", "a b", "a x", "y b") == 100


def test_gtm_caps_hits_at_the_mean_reference_length():
    assert score("gtm", "a b c d", "a b", "c d") == pytest.approx(100 * 2 * 2 / (4 + 2))


def test_error_rates_sum_distances_and_nearest_lengths_over_the_set():
    outputs = ["a b c", "b a"]
    references = [["a b c d", "x y z w v u"], ["a b"]]
    found = scores(outputs, references, ["mwer", "mper"])
    assert found == pytest.approx([100 * (1 + 2) / (4 + 2), 100 * (1 + 0) / (4 + 2)])


def test_per_is_the_longer_length_less_the_shared_words():
    assert score("mper", "a a x y", "a b") == pytest.approx(100 * (4 - 1) / 2)


def test_the_order_of_references_does_not_matter():
    assert score("mwer", "a b", "a", "a b c") == score("mwer", "a b", "a b c", "a")


def test_relational_f1_parses_the_output_itself():
    assert score("relational", "The dog bit the man.", "the dog bit the man") == 100
    # The same words in other roles share only the root.
    assert score("relational", "The dog bit the man.", "The man bit the dog.") == pytest.approx(60)


def test_rate_is_output_words_over_input_words():
    data = [
        {"sentences": ["One two, three.", "Four five"], "references": ["x"]},
        {"documents": ["Six seven eight."], "references": ["x"]},
    ]
    result = gf.evaluate(data, {"s": ["One two!", "Six seven"]}, metrics=["rate"])
    assert result.scores["s"]["rate"].value == 4 / 8


@pytest.mark.parametrize("output", [None, "", "  "])
def test_a_failed_item_gets_the_worst_score(output):
    result = gf.evaluate([{"sentences": "a", "references": "Dogs bark."}], {"s": [output]})
    found = {name: score.value for name, score in result.scores["s"].items()}
    assert found == {name: 100 * (name in ("mwer", "mper", "ter")) for name in found}
    assert result.failed == {"s": 1}


def test_an_output_of_marks_alone_is_not_sent_to_the_parser():
    assert score("relational", "...", "Dogs bark.") == 0


@pytest.mark.parametrize(
    ("segmentation", "output", "reference", "expected"),
    [
        ("characters", "蝴蝶", "蝴蝶飞", 80),
        ("spaces", "蝴蝶 。", "蝴蝶 飞走 了 。", 50),
        ("parser", "我们学习。", "我们学习中文。", 80),
    ],
)
def test_chinese_segmentations(segmentation, output, reference, expected):
    found = score("rouge1", output, reference, lang="zh", segmentation=segmentation)
    assert found == pytest.approx(expected)


def test_chinese_scored_as_english_is_refused():
    with pytest.raises(gf.InputError, match="--lang zh"):
        score("bleu", "猫吃鱼。", "猫吃鱼。")


def test_signatures_name_what_a_score_depends_on():
    data = [{"sentences": "a", "references": ["Dogs bark.", "Dogs howl."]}]
    signatures = gf.evaluate(data, {"s": ["Dogs bark."]}).signatures
    assert all("nrefs:2|seg:standard" in signature for signature in signatures.values())
    assert f"sacrebleu:{sacrebleu.__version__}" in signatures["bleu"]
    assert "parser:en_core_web_md-3.8" in signatures["relational"]
    assert "refs:pooled" in signatures["gtm"]


def test_a_vowel_sign_is_part_of_its_word():
    assert score("rouge1", "लड़की किताब पढ़ती है।", "लड़का किताब पढ़ता है।") == pytest.approx(50)
