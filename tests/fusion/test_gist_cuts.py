"""Where a gist may cut, and where the cut would strand a word or change the claim."""

import pytest

from support.sentences import allows, run

# fmt: off
SOUND = {
    "I want to let you know that the oven is fixed.": "The oven is fixed.",
    "Please be aware that the path is icy.": "The path is icy.",
    "What happened was that the rope snapped.": "The rope snapped.",
    "All I am saying is that the plan is risky.": "The plan is risky.",
    "The sculptor Edith Moran has moved to Rome.": "Edith Moran has moved to Rome.",
    "The panel agreed early on Monday to drop the case.": "The panel agreed to drop the case.",
    "Do not open the hatch, even if the light is green.": "Do not open the hatch.",
    "She did not actually sign the lease.": "She did not sign the lease.",
    "Pupils cannot travel because of icy roads.": "Pupils cannot travel.",
    "Following a review, the ward will close.": "The ward will close.",
    "Monks living on the island have opened a brewery.": "Monks have opened a brewery.",
    "The oldest map, drawn on silk, has vanished.": "The oldest map has vanished.",
    "The dam might burst before the rain stops.": "The dam might burst.",
    "We called twice, but the pump is out of order.": "The pump is out of order.",
    "The tram will run only once an hour on Monday instead of every five minutes.":
        "The tram will run only once an hour.",
    "The swallows will return a week early this year.": "The swallows will return a week early.",
    "The founder of the payment app Tapsy has been arrested.":
        "The founder of Tapsy has been arrested.",
    "Just so you know, the printer is broken.": "The printer is broken.",
    "We just, uh, we want a refund.": "We want a refund.",
    "The shop will no longer sell stamps, as stated in our letter.":
        "The shop will no longer sell stamps.",
    "The soup was cold, if I am honest.": "The soup was cold.",
    "The sale ends on Friday, so why not visit us today?": "The sale ends on Friday.",
}
UNSOUND = {
    "He wanted to let you know that the oven is fixed.": "The oven is fixed.",
    "I do not want to let you know that the oven is fixed.": "The oven is fixed.",
    "What he said was that the rope snapped.": "The rope snapped.",
    "What I am not saying is that the plan is risky.": "The plan is risky.",
    "The sculptor Edith Moran has moved to Rome.": "The Edith Moran has moved to Rome.",
    "The panel agreed early on Monday to drop the case.":
        "The panel agreed early to drop the case.",
    "Do not open the hatch if the light is red.": "Do not open the hatch.",
    "She parked next to the bakery.": "She parked next.",
    "The pool will shut one hour earlier on Friday.": "The pool will shut on Friday.",
    "The firm runs 90 shops in Spain and France.": "The firm runs 90 shops in Spain.",
    "The room costs $80 a night.": "The room costs $80.",
    "Guests must keep their windows closed.": "Guests must keep their windows.",
    "The storm left the village without water.": "The storm left the village.",
    "We meet at six, okay?": "We meet at six?",
    "We called twice, but the pump is out of order.": "The pump is order.",
    "The swallows came back a week early this year.": "The swallows came back a week.",
    "The club suffered its worst defeat in a century.": "The club suffered its worst defeat.",
    "The founder of the payment app Tapsy has been arrested.": "Tapsy has been arrested.",
    "Call the office, if you know the number.": "Call the office.",
    "Did the sale end on Friday, and why was I not told?": "Did the sale end on Friday.",
}
# fmt: on


@pytest.mark.parametrize("text", SOUND)
def test_a_sound_cut_is_allowed(text):
    assert allows(text, SOUND[text])


@pytest.mark.parametrize("text", UNSOUND)
def test_an_unsound_cut_is_not(text):
    assert not allows(text, UNSOUND[text])


@pytest.mark.parametrize("words", range(6, 11))
def test_spare_room_is_not_filled_with_half_a_phrase(words):
    text = "The pianist has sold the old house at the insistence of her two worried daughters."
    assert not run(text, max_words=words).text.endswith("insistence.")
