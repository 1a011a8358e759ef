"""Lengths, `keep` and `drop` hold on the printed words of real parsed text, in every mode."""

from itertools import pairwise

import pyomo.core as pyo
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import graphfuse as gf
from support.sentences import dev_groups, run

FUSE_MODES, COMPRESS_MODES = (
    ("union", "intersection", "filippova"),
    ("gist", "skeleton", "filippova"),
)

OWN_GROUPS = {
    "en": [
        [
            "The U.S.-led team didn't reach the Egyptian/Gaza border, officials said.",
            "The team (12 people) reached a well-guarded border at 5 p.m. on Monday.",
            "It's carrying $3.5 million in food, water and medicine -- 40% of the aid.",
        ],
        [
            'Niels Bohr, a Danish physicist, called the theory "a very bold idea" in 1913.',
            "Bohr studied physics and mathematics in Copenhagen because he loved them.",
        ],
    ],
    "de": [
        [
            "Im Jahr 1922 erhielt Niels Bohr den Nobelpreis, weil er das Atom-Modell vorstellte.",
            "Bohr studierte Physik, Chemie und Mathematik an der Uni (in Kopenhagen).",
            "Bohr studierte Philosophie und kam 1943 im „neutralen“ Schweden an.",
        ]
    ],
    "zh": [
        [
            "玻尔1903年在哥本哈根学习物理。",
            "玻尔学习数学，并获得了诺贝尔奖。",
            "他是丹麦著名的物理学家。",
        ]
    ],
}


@pytest.fixture(scope="module", params=["en", "de", "zh"])
def own_groups(request):
    lang = request.param
    return lang, [gf.parse(sentences, lang=lang) for sentences in OWN_GROUPS[lang]]


@pytest.fixture(scope="module", params=["en/pyramid-fusion", "de/translations", "zh/som-ncscm"])
def corpus_groups(request, shared_data):
    groups = dev_groups(shared_data, request.param, every=10)
    if len(groups[0]) == 1:
        groups = [first + second for first, second in pairwise(groups)]
    return request.param[:2], groups


def printed_words(fusion, lang):
    pieces = [word.form for word in fusion.words] if lang == "zh" else fusion.text.split()
    return sum(any(map(str.isalnum, piece)) for piece in pieces)


def requests(groups):
    """Sentences with a mode that suits their number, and lengths."""
    fusions = st.tuples(st.sampled_from(groups), st.sampled_from(FUSE_MODES))
    lone = [[sentence] for sentences in groups for sentence in sentences]
    compressions = st.tuples(st.sampled_from(lone), st.sampled_from(COMPRESS_MODES))
    lengths = st.fixed_dictionaries(
        {}, optional={"min_words": st.integers(1, 14), "max_words": st.integers(4, 40)}
    )
    return st.tuples(fusions | compressions, lengths)


def feasible(sentences, **options):
    try:
        return run(sentences, **options)
    except gf.InfeasibleError:
        reject()


def check_lengths(data, lang, groups):
    (sentences, mode), lengths = data.draw(requests(groups))
    fusion = feasible(sentences, lang=lang, mode=mode, **lengths)
    count = printed_words(fusion, lang)
    assert count == pyo.value(fusion.model.length)
    assert lengths.get("min_words", 1) <= count <= lengths.get("max_words", count)


@given(data=st.data())
def test_the_model_s_length_is_the_printed_one(own_groups, data):
    check_lengths(data, *own_groups)


@given(data=st.data())
def test_the_model_s_length_is_the_printed_one_on_corpora(corpus_groups, data):
    check_lengths(data, *corpus_groups)


@settings(max_examples=25)
@given(data=st.data())
def test_a_kept_word_is_printed_and_a_dropped_one_is_not(own_groups, data):
    lang, groups = own_groups
    (sentences, mode), _ = data.draw(requests(groups))
    nouns = [t.form for each in sentences for t in each.tokens if t.upos in {"NOUN", "PROPN"}]
    keep, drop = data.draw(st.permutations(nouns))[:2]
    fusion = feasible(sentences, lang=lang, mode=mode, keep=[keep], drop=[drop])
    assert keep in fusion.text
    assert drop not in [word.form for word in fusion.words]


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"max_words": 5, "keep": ["mathematics"]}, "Bohr studied physics and mathematics."),
        ({"max_words": 4, "keep": ["mathematics"]}, "Bohr studied mathematics."),
        ({"drop": ["and"], "keep": ["physics"], "max_words": 5}, "Bohr studied physics."),
    ],
)
def test_an_added_conjunction_is_a_word_like_any_other(options, text):
    assert run("Bohr studied physics. + Bohr studied mathematics.", **options).text == text
