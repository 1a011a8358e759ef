"""Citations, links and tags come back around the words that they belong to."""

import pytest

import graphfuse as gf

MARKED = [
    ("en", "The vaccine protects most adults [7, 21]."),
    ("en", "The tower fell in 1902.[2][9]"),
    ("en", "2) Ann wrote **two long** [reports](https://example.org/a_(b).html)."),
    ("en", '<p>Tom &amp; Ann ran to the <a href="x">old barn</a>.</p>'),
    ("en", "\x1b[31mThe build failed\x1b[0m twice."),
    ("en", "Run `git push --force` now."),
    ("en", "Water (H<sub>2</sub>O) covers 5 km²."),
    ("de", "- Der Turm fiel im Jahr 1902.[2]"),
    ("zh", "1、大桥于1932年通车【4】。"),
]


@pytest.mark.parametrize(("lang", "text"), MARKED)
def test_a_whole_input_keeps_its_markup(lang, text):
    fusion = gf.fuse([text], lang=lang)
    assert fusion.text == text
    assert fusion.verify()


@pytest.mark.parametrize(
    ("inputs", "fused"),
    [
        (
            ["Curie studied radium [2].", "Curie studied polonium [14]."],
            "Curie studied radium [2] and polonium [14].",
        ),
        (
            ["* Curie studied radium.", "* Curie studied polonium."],
            "Curie studied radium and polonium.",
        ),
        (
            ["3. Curie studied radium.", "4. Curie studied polonium."],
            "Curie studied radium and polonium.",
        ),
    ],
)
def test_citations_follow_their_claims_and_list_markers_go(inputs, fused):
    fusion = gf.fuse(inputs)
    assert (fusion.text, fusion.conflicts) == (fused, ())
    assert fusion.verify()


@pytest.mark.parametrize(
    ("text", "drop", "short"),
    [
        ("Ann read [the long report](a.html) today.", "long", "[the report](a.html)"),
        ("Ann sold <i>the old house</i>.", "old", "<i>the house</i>"),
        ("Ann sold the house <b>very quickly</b>.", "quickly", "the house."),
        ("The drug clearly helps patients [3, 12].", "clearly", "patients [3, 12]."),
        ("Ann left, as Bo predicted [4], and sold the house [5].", "predicted", "house [5]."),
    ],
)
def test_markup_is_whole_or_gone(text, drop, short):
    fusion = gf.compress(text, drop=[drop], keep=["house"] if "house" in text else [])
    assert short in fusion.text
    assert "[4]" not in fusion.text
    assert fusion.verify()


def test_a_word_broken_at_the_end_of_a_line_is_printed_whole():
    fusion = gf.fuse(["The well-\nknown firm built a rail-\nway sta-\ntion."])
    assert fusion.text == "The well-known firm built a railway station."
    assert fusion.verify()


def test_a_name_in_latin_letters_is_one_chinese_word():
    (sentence,) = gf.parse(["他用 Adobe Premiere Pro 2 剪辑了电影。"], lang="zh")
    assert "Adobe Premiere Pro 2" in [token.form for token in sentence.tokens]
