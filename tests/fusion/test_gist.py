"""What a gist may do to fit a limit, and what it must not."""

import pytest

from support.sentences import allows, run, wordings

DELAY = (
    "Your ferry to Tallinn, which was due to sail at noon, has been delayed by three hours "
    "because of high winds."
)


@pytest.mark.parametrize(
    ("text", "shorter"),
    [
        ("Norvik is a firm that is buying a shipyard.", "Norvik is buying a shipyard."),
        ("She met the prime minister, Ann Lee, in Oslo.", "She met Ann Lee in Oslo."),
        ("Siemens announced that it will close the plant.", "Siemens will close the plant."),
        ("The club announced that the match is sold out.", "The match is sold out."),
        ("We regret to inform you that the tour is full.", "The tour is full."),
        ("This is a reminder that your rent is due.", "Your rent is due."),
        ("The truth is, we lost the map.", "We lost the map."),
        ("I was, uh, I was looking for the keys.", "I was looking for the keys."),
        ("The ferry has been delayed by three hours.", "Ferry delayed by three hours."),
        ("The shop will not open because of the storm.", "The shop will not open."),
    ],
)
def test_a_true_and_shorter_wording_is_on_offer(text, shorter):
    assert allows(text, shorter)


@pytest.mark.parametrize(
    ("text", "false"),
    [
        ("Norvik is not a firm that sells weapons.", "Norvik sells weapons."),
        ("Norvik may be a firm that sells weapons.", "Norvik sells weapons."),
        ("Siemens claimed that it will close the plant.", "Siemens will close the plant."),
        ("Siemens did not announce that it will close the plant.", "Siemens will close the plant."),
        ("NASA announced that it was a meteor.", "NASA was a meteor."),
        ("Reuters announced that she left the country.", "Reuters left the country."),
        ("We refuse to confirm that the tour is full.", "The tour is full."),
        ("The bridge is being repaired.", "Bridge repaired."),
        ("The bridge will be repaired.", "Bridge repaired."),
        ("The witness was told a lie.", "Witness told a lie."),
        ("Oslo is the most expensive city.", "Oslo is the city."),
    ],
)
def test_a_wording_that_says_something_else_is_not(text, false):
    assert not allows(text, false)


def test_an_announcement_keeps_its_speaker_where_tags_are_kept():
    text, shorter = (
        "Siemens announced that it will close the plant.",
        "Siemens will close the plant.",
    )
    assert shorter in wordings(text, shorter)
    assert shorter not in wordings(text, shorter, settings={"attribution.keep_tags": True})


@pytest.mark.parametrize("limit", [{"max_words": 7}, {"max_words": 10}, {"max_chars": 45}])
def test_a_tight_limit_keeps_the_point(limit):
    assert "delayed by three hours" in run(DELAY, **limit).text


def test_a_limit_that_the_gist_meets_changes_nothing():
    gist = run(DELAY).text
    assert run(DELAY, max_words=30).text == run(DELAY, max_chars=len(gist)).text == gist


def test_a_limit_that_the_gist_misses_is_used_up():
    text = (
        "Rescuers in Nepal pulled two climbers from a crevasse on Everest on Friday after a "
        "search that lasted for three days."
    )
    limit = len(run(text).text.split()) - 1
    assert limit - 2 <= len(run(text, max_words=limit).text.split()) <= limit


def test_with_no_limit_nothing_is_in_headline_style():
    assert run(DELAY).text.startswith("Your ferry")
    assert "has been delayed" in run(DELAY).text


def test_a_false_start_goes():
    assert run("I was, uh, I was looking for the keys.").text == "I was looking for the keys."


@pytest.mark.parametrize("opener", ["Warning:", "Listen,", "Thank you for your call;"])
def test_an_opener_is_not_the_point(opener):
    text = f"{opener} the old boiler is never cleaned in the winter."
    assert "never cleaned" in run(text, rate=0.7, closest=True).text


def test_a_label_that_casts_doubt_stays():
    assert not allows("Myth: carrots improve eyesight.", "Carrots improve eyesight.")


def test_a_noun_keeps_the_determiner_of_its_modifier():
    text = "The battery in your front door smoke detector is low."
    assert not allows(text, "The battery in smoke detector is low.")
