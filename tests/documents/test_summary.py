import json

import highspy
import pytest

import graphfuse as gf
from graphfuse.documents.summary import Draft

NEWS = [
    "A storm closed the harbour of Kiel on Monday. Ferries stayed in port. "
    "The mayor thanked the fire brigade. Nobody was hurt.",
    "A storm closed the harbour of Kiel. Schools remained open all day. Nobody was hurt.",
    "Heavy rain flooded several cellars. Nobody was hurt.",
]


def texts(documents, **options):
    return [sentence.text for sentence in gf.summarize(documents, **options).sentences]


def test_related_sentences_are_fused_and_traced_to_their_sources():
    summary = gf.summarize(["Bohr studied physics.", "Bohr studied mathematics."])
    [sentence] = summary.sentences
    assert summary.text == "Bohr studied physics and mathematics."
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


def test_wording_that_many_documents_share_is_preferred():
    usual = [f"The hotel staff {verb}." for verb in ("smiled", "waved", "helped", "left")]
    candidates = Draft(["The staff hotel closed.", *usual]).candidates
    appeals = {each[0].parsed.text: each[0].appeal for each in candidates}
    assert appeals["The staff hotel closed."] < min(appeals[each] for each in usual) / 2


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
        ({"max_sentences": 2}, gf.OptionError, "for one sentence"),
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


def test_an_event_is_told_once_and_first_whatever_its_words():
    documents = [
        "Shares of Norvik fell 4% on Friday. Norvik will close 120 shops next year.",
        "Norvik is shutting about 120 stores. Unions called a strike.",
        "Retailer Norvik said it will close 120 shops. Sales have halved.",
    ]
    said = texts(documents)
    assert ["120" in each for each in said] == [True, False, False, False]


def test_a_figure_that_another_document_disputes_is_a_conflict():
    documents = [
        "A gale struck the coast on Sunday. The gale sank twelve boats in the harbour.",
        "A gale struck the coast on Sunday. Some 20 boats sank overnight.",
    ]
    [sentence] = [each for each in gf.summarize(documents).sentences if "boats" in each.text]
    [conflict] = sentence.conflicts
    assert sorted(conflict.values) == ["20", "twelve"]
    assert sum(value in sentence.text for value in conflict.values) == 1
    for value, number in zip(conflict.values, conflict.sentences, strict=True):
        assert value in sentence.inputs[number].text


@pytest.mark.parametrize(("ours", "theirs"), [("Forty-two", "42"), ("1.5 million", "1,500,000")])
def test_two_spellings_of_a_figure_are_no_conflict(ours, theirs):
    documents = [f"{ours} people lost power on Monday.", f"About {theirs} people lost electricity."]
    [sentence] = gf.summarize(documents).sentences
    assert sentence.conflicts == ()


def test_a_denial_in_another_document_is_a_conflict():
    documents = ["The minister resigned on Friday. Shares fell.", "The minister did not resign."]
    [sentence] = [each for each in gf.summarize(documents).sentences if "resign" in each.text]
    assert [each.kind for each in sentence.conflicts] == ["polarity"]


@pytest.mark.parametrize(
    "documents",
    [
        ["The gale sank twelve boats in Kiel on Sunday.", "Five boats sank off Bergen on Monday."],
        ["The gale sank twelve boats in Kiel on Sunday.", "The gale did not sink the old ferry."],
        ["Eleven miners died.", "Some 30 miners were injured."],
    ],
)
def test_another_event_is_neither_a_retelling_nor_a_conflict(documents):
    sentences = gf.summarize(documents).sentences
    assert [(each.text, each.conflicts) for each in sentences] == [(one, ()) for one in documents]


def test_a_fusion_moves_no_modifier_to_a_noun_of_another_document():
    documents = ["The journal will print its final issue.", "The journal printed its first issue."]
    assert not any("first" in each and "final" in each for each in texts(documents))


def test_a_dateline_with_an_agency_goes_wherever_it_stands():
    document = f"{NEWS[0]}\n\nOSLO (NTB) — A gale sank twelve boats."
    assert texts([document], query="boats") == ["A gale sank twelve boats."]


def test_an_aligner_is_asked_about_fusions_and_spares_single_sentences():
    asked = []
    said = texts(NEWS, aligner=lambda first, second: asked.append(first) or [])
    assert asked
    assert "Heavy rain flooded several cellars." in said


@pytest.mark.parametrize("weights", [None, "zero"])
def test_no_limit_makes_a_headline_of_a_sentence(weights):
    documents = ["The storm closed the harbour. Ferries stayed home."]
    assert texts(documents, max_words=4, weights=weights) == ["Ferries stayed home."]


def test_a_part_of_something_follows_the_whole():
    document = "A fire broke out in a depot. It destroyed nine buses. Three of them were electric."
    assert texts([document], query="electric")[-2:] == [
        "It destroyed nine buses.",
        "Three of them were electric.",
    ]


def test_a_shortened_sentence_says_what_went():
    document = "The council approved the budget on Monday after a long debate about parking fees."
    [sentence] = gf.summarize([document], max_words=7).sentences
    assert sentence.omitted
    for each in sentence.omitted:
        assert each.reason == "length"
        assert each.text == sentence.inputs[each.sentence].text[each.start : each.end]
        assert each.text not in sentence.text


@pytest.mark.parametrize(
    ("lang", "document", "query", "expected"),
    [
        ("en", 'A rival wrote: "The firm lies. The firm hid a loss. We know." Shares fell.', "loss",
         'A rival wrote: "The firm hid a loss."'),
        ("en", "“The firm lies. The firm hid a loss. We know,” a rival said. Shares fell.", "loss",
         "“The firm hid a loss,” a rival said."),
        ("de", "Ein Zeuge sagte: „Die Firma lügt. Der Chef nahm das Geld.“ Der Kurs fiel.", "Geld",
         "Ein Zeuge sagte: „Der Chef nahm das Geld.“"),
        ("zh", "记者说：“公司撒谎了。经理拿走了现金。”股价下跌了。", "现金",
         "记者说：“经理拿走了现金。”"),
    ],
)  # fmt: skip
def test_a_sentence_of_a_long_quotation_keeps_its_speaker(lang, document, query, expected):
    assert texts([document], lang=lang, query=query) == [expected]


@pytest.mark.parametrize(
    "speech",
    [
        'A rival was angry. "The firm lies. The firm hid a loss."',
        'A rival was angry. "The firm hid a loss."',
        '"The firm lies. The firm hid a loss. We know.',
    ],
)
def test_a_quotation_with_no_speaker_to_keep_is_left_out(speech):
    assert "loss" not in gf.summarize([f"Shares fell on Monday. {speech}"]).text


def test_a_rule_that_demands_a_word_does_not_demand_every_sentence():
    @gf.constraint
    def has_a_date(model, graph):
        yield gf.total(c for c in model.choices if c.variant.main_token.entity == "DATE") >= 1

    said = texts(NEWS, constraints=[has_a_date])
    assert said[0] == "A storm closed the harbour of Kiel on Monday."
    assert "Nobody was hurt." not in said


def test_the_model_of_a_summary_can_be_written_and_has_the_same_optimum(tmp_path):
    draft = Draft(NEWS, max_words=12)
    gf.write_model(draft.model, tmp_path / "summary.lp")
    draft.solved()
    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("mip_rel_gap", 0.0)
    highs.readModel(str(tmp_path / "summary.lp"))
    highs.run()
    assert highs.getObjectiveValue() == pytest.approx(draft.model.objective())


def test_the_command_notes_a_conflict_and_its_rows_carry_omissions(cli, tmp_path):
    row = {"documents": ["The gale sank twelve boats in the harbour.", "Some 20 boats sank."]}
    (tmp_path / "in.jsonl").write_text(json.dumps(row))
    assert "disagree" in cli("summarize", "--input", tmp_path / "in.jsonl").err
    out = cli("summarize", "--input", tmp_path / "in.jsonl", "--format", "jsonl").out
    [sentence] = json.loads(out)["sentences"]
    assert (len(sentence["conflicts"]), len(sentence["inputs"])) == (1, 2)
    assert isinstance(sentence["omitted"], list)
