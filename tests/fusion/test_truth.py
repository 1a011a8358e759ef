"""What a fusion must never say, in either order of the inputs and at any length."""

import json
import re
from contextlib import suppress

import pytest

import graphfuse as gf
from support.sentences import by_language, group, run

# fmt: off
FALSE_CLAIMS = {
    "en": {
        "The minister did not resign. + The minister resigned on Monday.":
            "not.*Monday|Monday.*not",
        "The bank never paid the fine. + The bank paid the fine in 2019.": "never.*2019",
        "The drug does not cure cancer. + The drug does not cure diabetes.": "(?<!not )cure",
        "The firm did not fire workers in Ohio. + The firm did not fire managers.":
            "managers (and workers )?in Ohio|fire workers(?! in Ohio)",
        "The firm may close the plant. + The firm employs 300 people.": "(?<!may )close",
        "He almost won the race. + He won the race in 2010.": "almost.*2010",
        "The man allegedly stole a car. + The man stole a bicycle.": "(?<!allegedly )stole a car",
        "The plant will close if the strike continues. + The plant employs 300 people.":
            "close(?! if)|(?<!if )the strike",
        "Ann will visit Rome or Paris. + Ann will visit Berlin.": "Rome(?!.* or )|visit Paris",
        "Police denied that the driver was drunk. + The driver was arrested.":
            "^(?!.*denied that).*drunk|denied that the driver was (drunk and was )?arrested",
        "Critics claim that the law is unfair. + The law takes effect in May.":
            "^(?!.*claim that).*unfair",
        "Acme sued Zenith. + Zenith sued Acme in 2020.": "sued Zenith in 2020",
        "The dog chased the man. + The dog was chased by the man in the park.":
            "chased the man in the park",
        "Ann flew from Rome to Paris. + Ann flew from Paris to Berlin.": "Rome to Berlin",
        "Bohr won the prize in 1922. + Einstein won the prize in 1921.":
            "Bohr won the prize in 1921|Einstein won the prize in 1922|Bohr and|Einstein and",
        "The storm killed 3 people. + The storm killed 5 people in Ohio.": "3.*(5|Ohio)|5.*3",
        "The storm killed 3 people in Texas. + The storm killed 5 people in Ohio.":
            r"3 \D*Ohio|5 \D*Texas",
        "The red car hit a tree. + The blue car hit a wall.":
            "red car hit (a tree and )?a wall|blue car hit (a wall and )?a tree",
        "The mayor of Paris resigned. + The mayor of London resigned on Monday.":
            "Paris (and London )?resigned on Monday",
        "The price of oil rose. + The price of gold rose by 5 percent.":
            "oil(?!.*gold).* by 5|oil and .*rose by 5",
        "Smith lived in Paris. + Smith lives in London.": "lived in (Paris and )?London|and Paris",
        "Many people left the city. + Many people stayed at home.": "and (stayed|left)",
        "Ann hurt herself. + Sue hurt herself.": "(Ann and Sue|Sue and Ann) hurt herself",
    },
    "de": {
        "Der Minister trat nicht zurück. + Der Minister trat am Montag zurück.":
            "nicht.*Montag|Montag.*nicht",
        "Der Mann soll das Auto gestohlen haben. + Der Mann floh.": "^(?!.*soll).*gestohlen",
        "Wenn es regnet, fällt das Spiel aus. + Das Spiel beginnt um 15 Uhr.":
            "^(?!.*[Ww]enn).*(fällt|regnet)|^Wenn[^;]*beginnt",
        "Die Polizei bestritt, dass der Fahrer betrunken war. + Der Fahrer wurde festgenommen.":
            "^(?!.*bestritt).*betrunken",
        "Laut Polizei war der Fahrer betrunken. + Der Fahrer wurde festgenommen.":
            "^(?!.*Polizei).*betrunken",
        "Siemens verklagte Bosch. + Bosch verklagte Siemens im Jahr 2020.":
            "verklagte (Bosch im Jahr|im Jahr 2020 Bosch)",
        "Der Sturm tötete 3 Menschen. + Der Sturm tötete 5 Menschen in Bayern.":
            "3.*(5|Bayern)|5.*3",
        "Adenauer starb 1967 in Rhöndorf. + Auguste Adenauer starb 1948.":
            "Auguste.*(1967|Rhöndorf)",
        "Am 26. Juni gab Messi seinen Rücktritt aus der Mannschaft bekannt. "
        "+ Am 12. August gab Messi seinen Rücktritt vom Rücktritt bekannt.":
            "Juni( gab Messi)? seinen Rücktritt vom|August( gab Messi)?( [^u ]+){2,4} aus",
        "Smith lebte in Paris. + Smith lebt in London.": "lebte in (Paris und )?London|und Paris",
    },
}
CONFLICTS = {
    "en": {
        "The storm killed 3 people. + The storm killed 5 people in Ohio.": ("number", "3", "5"),
        "Three people died in the crash. + Five people died in the crash on Monday.":
            ("number", "Three", "Five"),
        "The firm earned $5 million. + The firm earned $5 billion last year.":
            ("number", "$5 million", "$5 billion"),
        "Officials said the fire killed 3 people. + The fire killed 5 people.":
            ("number", "3", "5"),
        "The team won the match. + The team lost the match.": ("polarity", "won", "lost"),
        "Ann finished first. + Ann finished second.": ("number", "first", "second"),
        "The meeting began at 5 pm. + The meeting began at 5 am.": ("time", "5 pm", "5 am"),
        "Curie was born in 1867. + Curie was born in 1868 in Warsaw.": ("time", "1867", "1868"),
        "Curie was born in Paris. + Curie was born in Warsaw in 1867.":
            ("place", "Paris", "Warsaw"),
        "The minister did not resign. + The minister resigned on Monday.":
            ("polarity", "did not resign", "resigned"),
        "The mayor didn't attend the meeting. + The mayor attended the meeting on Friday.":
            ("polarity", "didn't attend", "attended"),
        "Nobody was injured in the fire. + Two people were injured in the fire.":
            ("polarity", "Nobody was injured", "were injured"),
        "The firm may close the plant. + The firm closed the plant in May.":
            ("modality", "may close", "closed"),
    },
    "de": {
        "Der Sturm tötete 3 Menschen. + Der Sturm tötete 5 Menschen in Bayern.":
            ("number", "3", "5"),
        "Curie wurde 1867 geboren. + Curie wurde 1868 in Warschau geboren.":
            ("time", "1867", "1868"),
        "Curie wurde in Paris geboren. + Curie wurde in Warschau geboren.":
            ("place", "Paris", "Warschau"),
        "Der Minister ist nicht zurückgetreten. + Der Minister trat am Montag zurück.":
            ("polarity", "ist nicht zurückgetreten", "trat zurück"),
        "Der Minister habe Geld angenommen. + Der Minister hat das Geld im Mai angenommen.":
            ("modality", "habe angenommen", "hat angenommen"),
    },
}
# fmt: on

each_mode = pytest.mark.parametrize("mode", ["union", "intersection"])


@each_mode
@pytest.mark.parametrize(("lang", "inputs", "false_claim"), by_language(FALSE_CLAIMS))
def test_no_fusion_makes_the_false_claim(lang, inputs, false_claim, mode):
    sentences = gf.parse(group(inputs), lang=lang)
    texts = []
    for ordered in (sentences, sentences[::-1]):
        best = run(ordered, lang=lang, mode=mode, n_best=4)
        texts += [fusion.text for fusion in (best, *best.alternatives)]
        with suppress(gf.InfeasibleError):
            texts.append(run(ordered, lang=lang, mode=mode, max_words=7).text)
    assert [text for text in texts if re.search(false_claim, text)] == []


@each_mode
@pytest.mark.parametrize(("lang", "inputs", "expected"), by_language(CONFLICTS))
def test_inputs_that_disagree_give_one_side_and_a_conflict(lang, inputs, expected, mode):
    fusion = run(inputs, lang=lang, mode=mode)
    [conflict] = fusion.conflicts
    assert (conflict.kind, *conflict.values) == expected
    assert conflict.sentences == (0, 1)
    sides = {word.node for word in fusion.words} & set(conflict.nodes)
    # An intersection may leave out a date or place that the inputs do not share.
    assert len(sides) == 1 or (mode == "intersection" and not sides)


def test_the_conflict_is_in_the_json(cli):
    inputs = "The storm killed 3 people.", "The storm killed 5 people in Ohio."
    [conflict] = json.loads(cli("fuse", *inputs, "--format", "jsonl").out)["conflicts"]
    assert (conflict["kind"], conflict["values"]) == ("number", ["3", "5"])
