import pytest

import graphfuse as gf
from support.sentences import dev_groups, run

BOHR = "Bohr studied physics in Copenhagen. + Bohr won the Nobel Prize in 1922."
BOHR_DE = "Bohr studierte 1903 in Kopenhagen Physik. + Bohr erhielt den Nobelpreis."
PLANE = "The plane crashed into a hotel. + The plane was carrying 100 passengers."


def test_the_paper_s_example_has_both_subjects_of_study(cli):
    inputs = "Bohr studierte Physik in Kopenhagen.", "Bohr studierte Mathematik an der Uni."
    done = cli("fuse", *inputs, "--lang", "de", "--mode", "filippova", "--max-words", 12)
    assert done.out == "Bohr studierte Physik und Mathematik an der Uni in Kopenhagen.\n"


@pytest.mark.parametrize(
    ("lang", "inputs", "shared", "unshared"),
    [
        (
            "en",
            "After a long debate, the senate approved the budget. "
            "+ The senate approved the budget on Monday, angering the unions.",
            "senate approved the budget",
            ["debate", "unions"],
        ),
        (
            "en",
            "A storm destroyed the bridge, which was built in 1920. "
            "+ The storm destroyed the bridge while the town slept. "
            "+ The storm destroyed the bridge and flooded several farms.",
            "storm destroyed the bridge",
            ["1920", "slept", "farms"],
        ),
        (
            "de",
            "Der Senat billigte den Haushalt, obwohl die Gewerkschaften protestierten. "
            "+ Der Senat billigte den Haushalt und ging danach in die Sommerpause.",
            "Senat billigte den Haushalt",
            ["Gewerkschaften", "Sommerpause"],
        ),
    ],
)
def test_an_intersection_keeps_what_the_inputs_share(lang, inputs, shared, unshared):
    text = run(inputs, lang=lang, mode="intersection").text
    assert shared in text
    assert [word for word in unshared if word in text] == []


@pytest.mark.parametrize(
    ("lang", "inputs", "query", "answer", "digression"),
    [
        ("en", BOHR, "Where did Bohr study?", "studied physics in Copenhagen", "Prize"),
        ("en", BOHR, "When did Bohr win the prize?", "won the Nobel Prize in 1922", "physics"),
        ("en", BOHR, "prize", "Bohr won the Nobel Prize", "physics"),
        ("en", PLANE, "How many passengers?", "100 passengers", "hotel"),
        ("en", "Ann did not resign. + Ann visited Rome.", "resign", "did not resign", "Rome"),
        ("de", BOHR_DE, "Wo studierte Bohr?", "in Kopenhagen", "1903"),
        ("de", BOHR_DE, "Nobelpreis", "Bohr erhielt den Nobelpreis", "Physik"),
    ],
)
def test_a_query_keeps_what_bears_on_it(lang, inputs, query, answer, digression):
    text = run(inputs, lang=lang, query=query).text
    assert answer in text
    assert digression not in text


def test_a_query_that_touches_nothing_changes_nothing():
    assert run(PLANE, query="gardening").text == run(PLANE).text


def test_an_empty_query_is_refused():
    with pytest.raises(gf.OptionError, match="query is empty"):
        run(PLANE, query=" ")


@pytest.mark.parametrize("name", ["en/sentence-union", "en/pyramid-fusion", "de/translations"])
def test_real_groups_give_a_verified_sentence_in_every_mode(shared_data, name):
    for sentences in dev_groups(shared_data, name, every=12):
        for mode in ("union", "intersection", "filippova"):
            assert run(sentences, lang=name[:2], mode=mode).status == "optimal"


def test_a_coordinated_main_clause_is_no_deeper_than_the_first():
    text = run("The council approved the budget and rejected the plan.", mode="filippova").text
    assert text.startswith("The council approved the budget")
