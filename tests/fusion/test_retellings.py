"""A second input retells the first in other words, or takes up its event or one of its things."""

import pytest

from support.sentences import by_language, run

# fmt: off
IN_OTHER_WORDS = {
    "en": {
        "Officers took a suspect into custody on Monday. + Officers arrested a suspect in Leeds.":
            "Officers arrested a suspect in Leeds on Monday.",
        "Rovers beat Albion 3-1. + Rovers defeated Albion on Saturday.":
            "Rovers beat Albion 3-1 on Saturday.",
        "The crew managed to restart the pump. + The crew restarted the pump on Sunday.":
            "The crew managed to restart the pump on Sunday.",
        "The museum opens in June. + The museum will open in June with a show of maps.":
            "The museum opens in June with a show of maps.",
        "A bakery was robbed on Friday. + Two men robbed the bakery.":
            "Two men robbed a bakery on Friday.",
        "The vendor sold the house in May. + The house was sold to a dentist.":
            "The vendor sold the house to a dentist in May.",
    },
    "de": {
        "Die Polizei hat einen Mann festgenommen. + Die Polizei verhaftete den Mann in Bonn.":
            "Die Polizei hat einen Mann in Bonn festgenommen.",
    },
    "zh": {
        "警方周一逮捕了一名男子。 + 警方在北京抓获了该男子。": "警方周一在北京逮捕了一名男子。",
        "该公司发布了新手机。 + 该公司周二推出了新手机。": "该公司周二发布了新手机。",
    },
}
TAKEN_UP = {
    "en": {
        "The bridge collapsed on Sunday. + The collapse injured six workers.":
            "The bridge collapsed on Sunday, injuring six workers.",
        "The ferry was cancelled. + That annoyed many commuters.":
            "The ferry was cancelled, which annoyed many commuters.",
        "A storm hit the coast on Monday. + It was the worst storm since 1990.":
            "A storm hit the coast on Monday, the worst storm since 1990.",
        "The library bought 400 books. + Thirty of the books are in Polish.":
            "The library bought 400 books, of which thirty are in Polish.",
        "Orla Finn discovered the comet. + She named it in 1998.":
            "Orla Finn discovered the comet and named it in 1998.",
    },
    "de": {
        "Im Wald leben zwei Wölfe. + Die Tiere stammen aus Polen.":
            "Im Wald leben zwei Wölfe, die aus Polen stammen.",
    },
    "zh": {
        "本品每日服用三次，每次两片。 + 本品应饭后服用。":
            "本品每日服用三次，每次两片，应饭后服用。",
    },
}
LEFT_APART = {
    "en": {
        "Few guests who booked online complained. + Guests who booked online paid less.":
            "Few guests who booked online complained, and guests who booked online paid less.",
        "Lind scored with a volley in the 9th minute. "
        "+ Lind scored from a corner in the 71st minute.":
            "Lind scored with a volley in the 9th minute and from a corner in the 71st minute.",
        "The arena holds 900 people. + A roof was added in May. + It hosted two finals.":
            "The arena holds 900 people; a roof was added in May, and it hosted two finals.",
        "The two states signed the treaty in 1994. + The two states ratified the treaty in 2001.":
            "The two states signed the treaty in 1994 and ratified it in 2001.",
        "The nurse woke the patient. + She was very pale.":
            "The nurse woke the patient, and she was very pale.",
        "The growth fund rose. + The income fund fell. + The fund holds bonds.":
            "The growth fund rose; the income fund fell, and the fund holds bonds.",
        "The shop is closed today. + Can you come tomorrow?":
            "The shop is closed today; can you come tomorrow?",
        "The fire started at 3 a.m. + The fire destroyed a barn.":
            "The fire started at 3 a.m. and destroyed a barn.",
    },
}
# fmt: on


@pytest.mark.parametrize(("lang", "inputs", "text"), by_language(IN_OTHER_WORDS))
def test_an_event_in_other_words_is_told_once(lang, inputs, text):
    fusion = run(inputs, lang=lang)
    assert (fusion.text, fusion.omitted, fusion.conflicts) == (text, (), ())


@pytest.mark.parametrize(("lang", "inputs", "text"), by_language(TAKEN_UP))
def test_what_an_input_takes_up_is_not_named_again(lang, inputs, text):
    fusion = run(inputs, lang=lang)
    assert (fusion.text, fusion.omitted) == (text, ())


@pytest.mark.parametrize(("lang", "inputs", "text"), by_language(LEFT_APART))
def test_what_only_looks_alike_keeps_its_own_words(lang, inputs, text):
    fusion = run(inputs, lang=lang)
    assert (fusion.text, fusion.omitted) == (text, ())


@pytest.mark.parametrize(
    ("first", "second", "stuff"),
    [("200 mg", "100 mg", "aspirin"), ("nine bags", "six bags", "rice"), ("2 kg", "5 kg", "gold")],
)
def test_two_amounts_of_one_stuff_are_both_told_or_conflict(first, second, stuff):
    fusion = run(f"Ann received {first} of {stuff} today. + Ann received {second} of {stuff}.")
    assert fusion.conflicts or (first in fusion.text and second in fusion.text)
