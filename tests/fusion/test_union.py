import pytest

from support.sentences import by_language, group, run

# fmt: off
FUSED = {
    "en": {
        "Bohr studied physics in Copenhagen. + Bohr studied mathematics.":
            "Bohr studied physics and mathematics in Copenhagen.",
        "Bohr studied mathematics. + Bohr studied physics in Copenhagen.":
            "Bohr studied mathematics and physics in Copenhagen.",
        "Marie Curie was born in 1867. + Curie was born in Warsaw.":
            "Marie Curie was born in Warsaw in 1867.",
        "Curie was born in 1867. + Curie was born on November 7, 1867.":
            "Curie was born on November 7, 1867.",
        "Google bought YouTube. + YouTube was bought in 2006.": "Google bought YouTube in 2006.",
        "He studied physics. + He studied sciences.": "He studied physics.",
        "Ann plays tennis. + Tom plays tennis.": "Ann and Tom play tennis.",
        "Ann doesn't smoke. + Tom doesn't smoke.": "Ann and Tom don't smoke.",
        "Ann bought a red car. + Ann bought a red bike.": "Ann bought a red car and a red bike.",
        "Curie was born in Warsaw. + Curie was educated in Paris.":
            "Curie was born in Warsaw and educated in Paris.",
        "The vaccine is safe. + The vaccine is effective.": "The vaccine is safe and effective.",
        "The price of oil rose. + The price of gold rose.":
            "The price of oil and the price of gold rose.",
        "The young Danish student studied physics at the old university in Copenhagen. "
        "+ The young Danish student studied mathematics at the old university in Copenhagen.":
            "The young Danish student studied physics and mathematics at the old university in "
            "Copenhagen.",
        "The cat is sleeping. + The dog is sleeping.": "The cat and the dog are sleeping.",
    },
    "de": {
        "Marie Curie wurde 1867 geboren. + Curie wurde in Warschau geboren.":
            "Marie Curie wurde 1867 in Warschau geboren.",
        "Curie starb am 4. Juli 1934. + Curie starb 1934 in Passy.":
            "Curie starb am 4. Juli 1934 in Passy.",
        "Anna kann schwimmen. + Peter kann schwimmen.": "Anna und Peter können schwimmen.",
        "Anna kam am Montag an. + Peter kam am Montag an.": "Anna und Peter kamen am Montag an.",
        "Der Lehrer half dem Jungen. + Der Lehrer half dem Mädchen.":
            "Der Lehrer half dem Jungen und dem Mädchen.",
        "Er lebte in England. + Er lebte in Großbritannien.": "Er lebte in England.",
    },
}
# What the sentence says, each exactly once.
JOINED = {
    "en": {
        "The plane crashed into a hotel. + The plane was carrying 100 passengers.":
            ["plane", "crashed into a hotel", "carrying 100 passengers"],
        "The company fired the manager. + The manager had stolen money.":
            ["company fired", "manager", "had stolen money"],
        "Bohr was a Danish physicist. + Bohr won the Nobel Prize.":
            ["Bohr", "a Danish physicist", "won the Nobel Prize"],
        "Marie Curie discovered radium. + She died in 1934.":
            ["Marie Curie", "discovered radium", "died in 1934"],
        "It rained in Paris. + It snowed in Berlin.": ["rained in Paris", ", and ", "snowed in"],
        "Acme sued Zenith. + Zenith sued Acme in 2020.": ["sued Zenith", "sued Acme", "in 2020"],
        "Police denied that the driver was drunk. + The driver was arrested.":
            ["denied that", "drunk", "arrested"],
        "Ann likes tea. + Ann likes juice or coffee.": ["likes tea", "likes juice or coffee"],
        "The shop will close if sales fall. + The shop will close if workers strike.":
            ["shop", "close", "if sales fall", "if workers strike"],
        "Ann ran quickly. + Ann ran quietly.": ["Ann", "ran quickly", "ran quietly"],
        "Prices rose in May. + Prices fell in June.": ["Prices", "rose in May", "fell in June"],
        "The firm plans to cut 500 jobs. + The firm cut 500 jobs in June.": ["plans", "in June"],
    },
    "de": {
        "Das Flugzeug stürzte in ein Hotel. + Das Flugzeug hatte 100 Passagiere an Bord.":
            ["Flugzeug", "stürzte", "in ein Hotel", "100 Passagiere an Bord"],
        "Die Polizei verhaftete den Mann. + Der Mann hatte eine Bank überfallen.":
            ["verhaftete", "Mann", "eine Bank überfallen"],
        "Die Firma hat 200 Arbeiter eingestellt. + Die Firma hat ein neues Werk eröffnet.":
            ["Firma", "hat", "200 Arbeiter eingestellt", "ein neues Werk eröffnet"],
        "Der Zug kam in Berlin an. + Der Zug fuhr in Hamburg ab.":
            ["Zug", "kam in Berlin an", "fuhr in Hamburg ab"],
    },
}
# fmt: on


@pytest.mark.parametrize(("lang", "inputs", "text"), by_language(FUSED))
def test_one_event_becomes_one_clause(lang, inputs, text):
    fusion = run(inputs, lang=lang)
    assert (fusion.text, fusion.conflicts) == (text, ())


@pytest.mark.parametrize("step", [1, -1], ids=["in order", "reversed"])
@pytest.mark.parametrize(("lang", "inputs", "parts"), by_language(JOINED))
def test_two_events_are_joined_and_each_fact_is_said_once(lang, inputs, parts, step):
    fusion = run(group(inputs)[::step], lang=lang)
    assert [fusion.text.count(part) for part in parts] == [1] * len(parts), fusion.text
    assert fusion.conflicts == ()


def test_a_pronoun_is_not_moved_behind_a_noun_that_it_does_not_stand_for():
    assert run("She praised it. + The war ended.").text == "She praised it, and the war ended."


@pytest.mark.parametrize(
    ("lang", "inputs", "part"),
    [
        ("en", 'Ann sang "Help!". + It rained.', '"Help!", and it rained.'),
        ("en", '"We have won the match." + It rained.', 'match", and it rained.'),
        ("de", "Nach Leibniz' Tod kam Eckhart. + Es regnete.", "Leibniz' Tod"),
        (
            "de",
            "Anna ist Ärztin. + Anna wurde in Funchal, der Hauptstadt von Madeira, geboren.",
            "Madeira, geboren",
        ),
    ],
)
def test_a_join_leaves_each_input_s_own_marks(lang, inputs, part):
    assert part in run(inputs, lang=lang).text


def test_four_sentences_make_one():
    fusion = run(
        "Niels Bohr studied physics in Copenhagen. + Bohr studied mathematics. "
        "+ Bohr was a Danish physicist. + Bohr won the Nobel Prize in 1922."
    )
    assert fusion.coverage == (1, 1, 1, 1)
    assert (fusion.text.count("Bohr"), fusion.text.count(".")) == (1, 1)
