import json

import pytest

import graphfuse as gf

NEWS = [
    "A storm closed the harbour of Kiel on Monday. Ferries stayed in port. "
    "The mayor thanked the fire brigade. Nobody was hurt.",
    "A storm closed the harbour of Kiel. Schools remained open all day. Nobody was hurt.",
    "Heavy rain flooded several cellars. Nobody was hurt.",
]


def texts(documents, **options):
    return [sentence.text for sentence in gf.summarize(documents, **options).sentences]


def test_related_sentences_are_fused_and_traced_to_their_sources():
    summary = gf.summarize(["Bohr studied physics in Copenhagen.", "Bohr studied mathematics."])
    [sentence] = summary.sentences
    assert summary.text == "Bohr studied physics and mathematics in Copenhagen."
    assert [source[:2] for source in sentence.sources] == [(0, 0), (1, 0)]
    assert sentence.fusion.verify()


def test_with_room_every_fact_is_said_once_in_the_documents_order():
    said = texts(NEWS)
    assert len(said) == 6
    assert said[0] == "A storm closed the harbour of Kiel on Monday."
    assert said.index("Ferries stayed in port.") < said.index("The mayor thanked the fire brigade.")


def test_what_every_document_says_in_the_same_words_survives_a_tight_limit():
    [sentence] = gf.summarize(NEWS, max_words=4).sentences
    assert sentence.text == "Nobody was hurt."
    assert len(sentence.sources) == 3


@pytest.mark.parametrize("limit", [3, 6, 10, 17, 25])
def test_the_limit_holds(limit):
    assert 0 < len(gf.summarize(NEWS, max_words=limit).text.split()) <= limit


def test_a_query_chooses_the_topics_by_word_or_synonym():
    assert texts(NEWS, query="schools") == ["Schools remained open all day."]
    assert texts(NEWS, query="basement") == ["Heavy rain flooded several cellars."]


def test_rules_reach_every_sentence():
    assert "Monday" not in gf.summarize(NEWS, drop=["Monday"]).text


def test_headlines_and_credits_are_left_out():
    document = f"Stormy weather\n\n{NEWS[0]}\n\nPhoto by AFP"
    assert texts([document]) == texts(NEWS[:1])


def test_a_clear_pronoun_becomes_a_name():
    document = "Niels Bohr lived in Copenhagen. He won the Nobel Prize."
    [sentence] = gf.summarize([document], query="prize").sentences
    assert sentence.text == "Niels Bohr won the Nobel Prize."
    assert sentence.sources[0].text == "He won the Nobel Prize."


@pytest.mark.parametrize(
    ("lang", "first", "second", "query"),
    [
        ("en", "Niels Bohr married a nurse.", "She won a prize.", "prize"),
        ("en", "Niels Bohr met Albert Einstein.", "He won a prize.", "prize"),
        ("en", "The plane crashed.", "It was carrying 100 passengers.", "passengers"),
        ("en", "Niels Bohr lived in Copenhagen.", "His father was a doctor.", "doctor"),
        ("de", "Niels Bohr schrieb eine Arbeit.", "Sie erschien in London.", "London"),
    ],
)
def test_any_other_pronoun_brings_its_antecedent_along(lang, first, second, query):
    assert texts([f"{first} {second}"], lang=lang, query=query) == [first, second]


def test_a_pronoun_with_no_antecedent_is_left_out_unless_the_person_is_named():
    documents = ["He won a prize. The ceremony took place in Oslo."]
    assert texts(documents) == ["The ceremony took place in Oslo."]
    assert texts(documents, person="Niels Bohr")[0] == "Niels Bohr won a prize."


def test_the_person_does_not_take_over_anothers_pronoun():
    document = "Bohr lebte in Kopenhagen. Der Verein wuchs schnell. Er hatte 300 Mitglieder."
    assert texts([document], lang="de", person="Niels Bohr")[-1] == "Er hatte 300 Mitglieder."


def test_chinese_sentences_are_joined_without_spaces():
    assert (
        gf.summarize(["学生喜欢音乐。工厂生产汽车。"], lang="zh").text
        == "学生喜欢音乐。工厂生产汽车。"
    )


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"max_words": 0}, gf.OptionError, "at least 1"),
        ({"max_words": 1}, gf.InfeasibleError, "raise max_words"),
        ({"keep": ["Kiel"]}, gf.OptionError, "for one sentence"),
        ({"mode": "gist"}, gf.OptionError, "unknown fuse mode"),
        ({"colour": 1}, gf.OptionError, "unknown option"),
        ({"query": "?"}, gf.OptionError, "no words"),
        ({"query": "zebra"}, gf.InputError, "word of the query"),
    ],
)
def test_what_cannot_be_done_is_named(options, error, message):
    with pytest.raises(error, match=message):
        gf.summarize(NEWS[:1], **options)


def test_the_command_prints_sentences_and_their_sources(cli, tmp_path):
    files = [tmp_path / f"{number}.txt" for number in range(3)]
    for file, text in zip(files, NEWS, strict=True):
        file.write_text(text)
    assert cli("summarize", *files).out.splitlines() == texts(NEWS)
    cited = cli("summarize", *files, "--query", "schools", "--sources").out
    assert cited == "Schools remained open all day.\n  [2.2] Schools remained open all day.\n"


def test_the_command_writes_a_row_for_each_item(cli, tmp_path):
    rows = [{"id": "a", "documents": NEWS}, {"id": "b", "documents": ["He left."]}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    code, out, _ = cli("summarize", "--input", tmp_path / "in.jsonl", "--format", "jsonl")
    done, failed = map(json.loads, out.splitlines())
    assert code == 1
    assert (done["id"], done["status"], done["text"]) == ("a", "optimal", " ".join(texts(NEWS)))
    assert [source["document"] for source in done["sentences"][0]["sources"]] == [0, 1]
    assert (failed["status"], failed["text"]) == ("infeasible", None)
