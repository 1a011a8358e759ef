import textwrap

import pytest

from graphfuse.syntax.parsing import parse_documents, split_sentences


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "Dr. Smith met Gov. Brown on Jan. 5. |They spoke until 3 p.m. on Monday."),
        ("en", "He joined the U.S. Army. |He left the U.S. |The war was over."),
        ("en", "John F. Kennedy and J. A. Smith paid $3.50. |Nobody else did."),
        ("en", '"Why?" he asked. |"It is late." |She left (quietly). |Then it rained!'),
        ("en", "It was No. 1 in 1999.[4] |Sales fell."),
        ("en", "Crowds came to mourn.|Officials stayed away from example.com all day."),
        ("en", "the room was clean . |the staff was rude ."),
        ("en", "Prices rose in 2021.|Wages did not.¹² |Nobody knew why."),
        ("en", "The Mfg. Council met. |See Eq. 4 and the Agric. Ministry's report."),
        ("en", "We use ASP.Net and Console.WriteLine here. |It works."),
        ("en", "Read [the notes](http://a.org/x.Html). |<b>They help.</b> |Ask Ann."),
        ("de", "Er kam am 3. Mai 1885. |Bohr war im 20. Jahrhundert bekannt."),
        ("de", "Sie (geb. Kasner) zahlte ca. 5 Mio. Euro, z. B. für Bücher. |Das war viel."),
        ("de", "Friedrich II. regierte lange. |Ihm folgte Wilhelm I. |Er starb früh."),
        ("zh", "他说：“好。”|我们走了！|真的吗？"),
    ],
)
def test_boundaries(lang, marked):
    expected = [sentence.strip() for sentence in marked.split("|")]
    assert split_sentences(marked.replace("|", ""), lang=lang) == expected


def test_a_headline_on_its_own_line_is_a_sentence():
    text = "Storm hits coast\r\nA storm hit the coast.\r\n\r\n-----\r\nIt is over"
    assert split_sentences(text) == ["Storm hits coast", "A storm hit the coast.", "It is over"]


@pytest.mark.parametrize("width", [35, 50, 72])
def test_wrapped_lines_are_joined(width):
    sentences = [
        "The storm that reached the coast of North Carolina on Monday cut power to many homes.",
        "Governor Roy Cooper asked the National Guard for help in the flooded towns.",
    ]
    text = "Storm hits\n" + textwrap.fill(" ".join(sentences), width)
    assert split_sentences(text) == ["Storm hits", *sentences]


@pytest.mark.parametrize(
    ("lang", "text", "sentences"),
    [
        ("en", "## 2. New keys\nThe menu has changed.", ["New keys", "The menu has changed."]),
        ("en", "Steps:\n1. Open it\n2. Close it", ["Steps:", "Open it", "Close it"]),
        (
            "en",
            "<h1>News</h1><p>It rained.<br>We left.</p><script>a.b()</script>",
            ["News", "It rained.", "We left."],
        ),
        (
            "en",
            "1\n00:00:01,000 --> 00:00:02,000\nWe must leave\n\n"
            "2\n00:00:02,500 --> 00:00:04,000\nbefore dark.",
            ["We must leave before dark."],
        ),
        (
            "en",
            "The govern-\nment has a long-\nterm plan for pre-\nand postwar art.",
            ["The government has a long-term plan for pre- and postwar art."],
        ),
        (
            "de",
            "Die Regierung plant nach langem Streit im Bundestag eine neue\n"
            "Steuer auf Zucker. Der Minister lobte am Dienstag die Ent-\nscheidung.",
            [
                "Die Regierung plant nach langem Streit im Bundestag eine neue Steuer auf Zucker.",
                "Der Minister lobte am Dienstag die Entscheidung.",
            ],
        ),
        (
            "zh",
            "公司今天宣布将在明年夏天推出三款新的电动汽车，并且为老\n客户提供优惠。",
            ["公司今天宣布将在明年夏天推出三款新的电动汽车，并且为老客户提供优惠。"],
        ),
    ],
)
def test_layout_is_undone(lang, text, sentences):
    assert split_sentences(text, lang=lang) == sentences


def test_documents_keep_their_own_sentences():
    documents = parse_documents(["It rained. We left.", "", "Birds fly."])
    assert [[s.root.lemma for s in each] for each in documents] == [["rain", "leave"], [], ["fly"]]
