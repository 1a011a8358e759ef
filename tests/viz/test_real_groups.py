"""Figures of graphs that the whole pipeline made."""

import json
from itertools import islice

import conllu
import pytest

import graphfuse as gf
import graphfuse_viz as viz
from graphfuse_viz.diagram import text_of
from graphfuse_viz.reading.graph import read
from support.figures import layout_faults, texts

VIEWS = ["graph", "arcs", "alignment"]
GROUPS = {
    "en": [
        "A powerful storm swept across the northern coast on Tuesday, killing at least 12 people "
        "and leaving more than 200,000 homes without electricity, emergency officials said.",
        "At least 12 people were killed when the storm, the strongest in a decade, hit the coast "
        "early on Tuesday and tore the roofs off hundreds of houses in Port Ellery.",
        'Governor Maria Delgado-Whitfield, who called the damage "almost beyond belief", said '
        "that the storm had left thousands of homes without power or clean drinking water.",
        "Rescue teams did not reach the flooded villages until Wednesday because the storm had "
        "destroyed two bridges and blocked the only road along the northern coast.",
    ],
    "de": [
        "Die Bundesverkehrswegeplanung sieht im Frühjahr den Ausbau der Strecke nach Köln vor.",
        "Der Ausbau der Strecke, den die Anwohner ablehnen, soll im Frühjahr beginnen.",
        "Im Frühjahr wird die überlastete Strecke zwischen Düsseldorf und Köln ausgebaut.",
    ],
    "zh": ["昨天晚上，一场大雨袭击了南方的几个城市。", "大雨造成三条公路中断，很多学校今天停课。"],
}


@pytest.fixture(scope="module", params=GROUPS)
def fusion(request):
    return gf.fuse(GROUPS[request.param], lang=request.param)


@pytest.mark.filterwarnings("ignore::graphfuse_viz.MissingFontWarning")
@pytest.mark.parametrize(("view", "width"), [("graph", 455), *((view, None) for view in VIEWS)])
def test_no_text_overlaps_or_is_clipped(fusion, view, width):
    assert layout_faults(fusion.draw(view=view, width=width, weights=True)) == []


def test_the_sentences_are_shown_as_written(fusion):
    diagram = read(fusion.graph)
    assert [text_of(source.pieces) for source in diagram.sources] == GROUPS[diagram.lang]
    assert text_of(diagram.output) == fusion.text


PLANET = ["Scientists found a new planet.", "Scientists discovered the planet on Monday."]


@pytest.mark.parametrize("width", [None, 218])
def test_a_union_shows_each_match_once_and_its_graft(width):
    shown = texts(gf.fuse(PLANET).draw(width=width, inputs=False))
    assert [shown.count(word) for word in ("Scientists", "found", "discovered")] == [1, 1, 1]
    assert {"match", "graft"} <= set(shown)


def test_a_thing_that_is_named_twice_has_two_boxes_that_match():
    fusion = gf.fuse(["A bus hit a wall.", "Two men were hurt when the bus overturned."])
    diagram = read(fusion.graph)
    first, second = (n for n in diagram.nodes.values() if n.state == "kept" and n.text == "bus")
    assert first.match == second.match == first.id
    assert [p.edge.node for p in diagram.sources[1].phrases if "bus" in p.text] == [second.id]
    assert "matches another box" in texts(fusion.draw(width=455))


def test_a_verb_that_is_only_understood_stands_in_brackets():
    group = ["1933 emigrierte Weiss in die Schweiz.", "Weiss emigrierte 1938 nach Kanada."]
    fusion = gf.fuse(group, lang="de")
    assert fusion.text.count("emigrierte") == 1
    assert {"emigrierte", "(emigrierte)"} <= set(texts(fusion.draw()))


def test_an_omission_has_the_reason_of_its_topmost_word():
    fusion = gf.fuse(PLANET, drop=["Monday"])
    [omission] = read(fusion.graph_with_reasons()).omissions
    assert (omission.text, omission.reason) == ("on Monday", "You asked to drop it.")


def test_a_box_has_its_negation_and_modal():
    graph = gf.build_graph(["The bridge can't carry trucks."])
    assert "can't carry" in texts(viz.draw(graph))


def test_a_phrase_has_its_function_words():
    graph = gf.build_graph(["Sie wohnt im alten Haus."], lang="de")
    assert "im…Haus" in texts(viz.draw(graph, view="alignment"))


@pytest.mark.parametrize("view", VIEWS)
def test_content_words_may_share_one_written_form(view):
    rows = [
        "1-3 Dámelo _ _ _ _ _ _ _ _",
        "1 Da dar VERB _ _ 0 root _ _",
        "2 me yo PRON _ _ 1 iobj _ _",
        "3 lo él PRON _ _ 1 obj _ _",
        "4 ahora ahora ADV _ _ 1 advmod _ _",
    ]
    sentences = conllu.parse("\n".join(rows).replace(" ", "\t"))
    ax = viz.draw(gf.build_graph(sentences, lang="es"), view=view)
    assert {"ahora", "advmod"} <= set(texts(ax))
    assert layout_faults(ax) == []


def test_a_clause_that_became_the_sentence_gets_a_root_arc():
    fusion = gf.compress(
        "Officials said that the storm killed 12 people.", drop=["said"], mode="filippova"
    )
    assert texts(fusion.draw(view="arcs")).count("root") == 2


@pytest.mark.parametrize("name", ["en/pyramid-fusion", "en/sentence-union", "de/translations"])
def test_no_text_overlaps_in_published_groups(shared_data, name):
    with (shared_data / name / "dev.jsonl").open(encoding="utf-8") as lines:
        groups = [json.loads(line)["sentences"] for line in islice(lines, 3)]
    for group in groups:
        assert layout_faults(gf.fuse(group, lang=name[:2]).draw()) == []
