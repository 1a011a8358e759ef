"""An intersection says what all inputs say, in whatever order they come."""

import warnings
from itertools import permutations

import pytest

from support.sentences import group, run

GROUPS = [
    (
        "en",
        "A storm flooded the harbour on Monday, officials said. "
        "+ The harbour was flooded by a fierce storm. + On Monday a storm swamped the old harbour.",
    ),
    ("en", "The old mayor opened the bridge. + The young mayor opened the bridge."),
    ("en", "Ann sold the farm in May. + Ann sold the farm in June. + She sold it."),
    (
        "de",
        "Der Rat billigte am Montag den Haushalt. + Am Montag hat der Rat den Haushalt gebilligt. "
        "+ Der Rat stimmte dem Haushalt am Montag zu.",
    ),
]


def intersection(inputs, **options):
    return run(inputs, mode="intersection", **options)


@pytest.mark.parametrize("similarity", ["encoder", "lexicon"])
@pytest.mark.parametrize(("lang", "inputs"), GROUPS)
def test_the_order_of_the_inputs_does_not_matter(lang, inputs, similarity):
    orders = map(list, permutations(group(inputs)))
    assert len({intersection(each, lang=lang, similarity=similarity).text for each in orders}) == 1


def test_words_are_traced_to_the_inputs_in_the_order_given():
    inputs = ["Zoe sold the farm in Kent last spring.", "After a quarrel, Zoe sold the farm."]
    for word in intersection(inputs).words:
        assert all(inputs[s.sentence][s.start : s.end] == word.form for s in word.sources)


@pytest.mark.parametrize(
    ("inputs", "shared", "own"),
    [
        (
            "The price of copper rose to $9,100 on Monday. + The price of copper rose to $9,400.",
            "price of copper rose",
            ["9,100", "9,400", "Monday"],
        ),
        (
            "The scan showed a cyst in the left kidney. + The scan showed a cyst in the liver.",
            "scan showed a cyst",
            ["kidney", "liver"],
        ),
        (
            "The army fired rockets, Reuters said. + The army fired rockets, a witness said.",
            "army fired rockets",
            ["Reuters", "witness"],
        ),
    ],
)
def test_what_only_one_input_says_is_left_out(inputs, shared, own):
    text = intersection(inputs).text
    assert shared in text
    assert [word for word in own if word in text] == []


def test_a_speaker_that_all_inputs_name_stays():
    inputs = "The mayor took money, a caller said. + The mayor took money in May, a caller said."
    assert intersection(inputs).text == "The mayor took money, a caller said."


@pytest.mark.parametrize(
    "inputs",
    ["Owls hunt voles. + The ferry left at noon.", "The soup was cold. + The soup was salty."],
)
def test_inputs_that_share_nothing_are_reported(inputs, cli):
    with pytest.warns(UserWarning, match="share no statement"):
        intersection(inputs)
    assert "share no statement" in cli("fuse", *group(inputs), "--mode", "intersection").err


@pytest.mark.parametrize(("lang", "inputs"), GROUPS)
def test_inputs_that_share_a_statement_are_not(lang, inputs):
    with warnings.catch_warnings(action="error"):
        assert intersection(inputs, lang=lang).text
