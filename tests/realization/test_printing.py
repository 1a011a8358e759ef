"""Given the words, the order, marks and spelling are the right ones."""

import pytest

from support.sentences import run, wordings

# fmt: off
GERMAN_ORDER = {
    "verb second once the front is pruned": (
        "Im Jahr 1922 erhielt Bohr den Nobelpreis.", "Bohr erhielt den Nobelpreis."),
    "verb second in a lifted clause": (
        "Er schwieg, weil sie das Buch gelesen hatte.", "Sie hatte das Buch gelesen."),
    "verb first after a shared subject": (
        "Im Jahr 1922 erhielt Bohr den Nobelpreis. + 1943 floh Bohr nach Schweden.",
        "Im Jahr 1922 erhielt Bohr den Nobelpreis und floh 1943 nach Schweden."),
    "verb last in a new relative clause": (
        "Die Polizei verhaftete die Frau. + Die Frau wohnt in Berlin.",
        "Die Polizei verhaftete die Frau, die in Berlin wohnt."),
    "auxiliary last in a new relative clause": (
        "Die Polizei verhaftete den Mann. + Der Mann hatte eine Bank überfallen.",
        "Die Polizei verhaftete den Mann, der eine Bank überfallen hatte."),
    "a relative clause after the bracket": (
        "Die Polizei hat den Mann verhaftet. + Der Mann stammt aus Köln.",
        "Die Polizei hat den Mann verhaftet, der aus Köln stammt."),
    "a graft before the particle": (
        "Der Zug kam in Berlin an. + Der Zug kam am Montag an.",
        "Der Zug kam am Montag in Berlin an."),
    "a graft before the participle": (
        "Curie wurde 1867 geboren. + Curie wurde in Warschau geboren.",
        "Curie wurde 1867 in Warschau geboren."),
    "a contraction stays one word": (
        "Er arbeitete am Montag. + Er arbeitete im Labor.", "Er arbeitete am Montag im Labor."),
    "a clause between commas": (
        "Wenn es regnet, fällt das Spiel aus. + Das Spiel beginnt um 15 Uhr.",
        "Das Spiel beginnt um 15 Uhr und fällt, wenn es regnet, aus."),
    "a noun keeps its capital": (
        "Es regnete. + Kinder spielten im Hof.", "Es regnete, und Kinder spielten im Hof."),
}
ENGLISH_MARKS = {
    "a comma goes with its phrase": ("On Monday, the mayor resigned.", "The mayor resigned."),
    "both commas go": ("Bohr, a Danish physicist, won the prize.", "Bohr won the prize."),
    "both commas come": (
        "Bohr was a Danish physicist. + Bohr won the prize.",
        "Bohr, a Danish physicist, won the prize."),
    "brackets go": ("The mayor (a Democrat) opened the bridge.", "The mayor opened the bridge."),
    "a list loses its end": ("Ann bought apples, pears and plums.", "Ann bought apples and pears."),
    "a list loses its head": ("Ann bought apples, pears and plums.", "Ann bought pears and plums."),
    "a new list": (
        "Bohr studied physics. + Bohr studied mathematics. + Bohr studied chemistry.",
        "Bohr studied physics, mathematics and chemistry."),
    "a comma in quotes": (
        '"The bridge is safe," the mayor said on Monday.', '"The bridge is safe," the mayor said.'),
    "a full stop in quotes": (
        'The mayor said on Monday: "The bridge is safe."', 'The mayor said: "The bridge is safe."'),
    "one full stop": ("Yesterday she moved to the U.S.", "She moved to the U.S."),
    "a question mark": ("Did the mayor resign on Monday?", "Did the mayor resign?"),
    "a question mark after a join": (
        "Who won the race? + The race was held in Paris.",
        "Who won the race, which was held in Paris?"),
    "a capital goes": ("It rained. + The match began.", "It rained, and the match began."),
    "a name keeps its capital": ("It rained. + Bohr left.", "It rained, and Bohr left."),
    "I keeps its capital": ("It rained. + I left.", "It rained, and I left."),
}
# fmt: on


@pytest.mark.parametrize(("inputs", "text"), GERMAN_ORDER.values(), ids=GERMAN_ORDER)
def test_german_word_order(inputs, text):
    assert text in wordings(inputs, text, lang="de")


@pytest.mark.parametrize(("inputs", "text"), ENGLISH_MARKS.values(), ids=ENGLISH_MARKS)
def test_marks_and_capitals(inputs, text):
    assert text in wordings(inputs, text)


@pytest.mark.parametrize(
    ("clause", "text"),
    [
        ("der Zug ankam", "Der Zug kam an."),
        ("der Minister sein Amt aufgab", "Der Minister gab sein Amt auf."),
        ("der Minister antwortete", "Der Minister antwortete."),
    ],
)
def test_a_separable_verb_parts_in_a_main_clause(clause, text):
    assert run(f"Sie schwieg, weil {clause}.", lang="de", drop=["schwieg"]).text == text


def test_a_german_clause_that_leaves_the_front_takes_a_comma_along():
    inputs = "Weil es regnet, fällt das Spiel aus. + Das Spiel fällt am Sonntag aus."
    texts = wordings(inputs, "Das Spiel fällt am Sonntag aus, weil es regnet.", lang="de")
    assert texts
    assert all("," in text for text in texts)


def test_grafts_go_between_the_quotes_of_a_clause():
    inputs = 'Er sagte: "Ich habe eine Idee." + Ich habe heute eine Idee.'
    texts = wordings(inputs, "Er sagte: Ich habe heute eine Idee.", lang="de", mode="filippova")
    assert 'Er sagte: "Ich habe heute eine Idee."' in texts
    assert all(text.endswith('."') for text in texts)


@pytest.mark.parametrize(
    ("inputs", "drop", "text"),
    [
        ("Ann bought an old car.", ["old"], "Ann bought a car."),
        ("Ann bought a red apple.", ["red"], "Ann bought an apple."),
        ("Ann joined an old union.", ["old"], "Ann joined a union."),
        ("An old man left.", ["old"], "A man left."),
        ("Ann bought a car in May. + Ann bought the old car.", ["the"], "an old car"),
    ],
)
def test_the_article_fits_its_new_neighbour(inputs, drop, text):
    assert text in run(inputs, drop=drop).text


def test_each_word_points_to_its_places_in_the_inputs():
    fusion = run("Bohr studied physics. + Bohr also studied mathematics.", drop=["also"])
    assert [(word.form, word.sources) for word in fusion.words[:5]] == [
        ("Bohr", ((0, 0, 4), (1, 0, 4))),
        ("studied", ((0, 5, 12), (1, 10, 17))),
        ("physics", ((0, 13, 20),)),
        ("and", ()),
        ("mathematics", ((1, 18, 29),)),
    ]
