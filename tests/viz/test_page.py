"""The page, driven in Chromium."""

import pytest
from playwright.sync_api import expect

import graphfuse as gf
import graphfuse_viz as viz
from support.figures import bare_graph, bohr, chain_of

PICTURE = "figure:not([hidden])"
PRUNED_EDGE = "obj from studied to mathematics, pruned"


@pytest.fixture
def page(visit):
    graph = bohr()
    graph.edges[2, 5, "obj"]["reason"] = "It would break <max_words>."
    return visit(viz.to_html(graph))


def output_word(page, word):
    return page.locator(".output").get_by_text(word)


def shown_words(page):
    return set(
        page.locator(f"{PICTURE} [data-node]:visible text:first-of-type").all_text_contents()
    )


def lit_edges(page):
    edges = page.locator(f"{PICTURE} [data-edge].lit").all()
    return [edge.get_attribute("aria-label") for edge in edges]


def test_pointing_at_an_output_word_lights_its_sources_and_its_edge(page):
    output_word(page, "Bohr").hover()
    expect(page.locator(".sources .lit")).to_have_text(["Bohr", "Bohr"])
    assert lit_edges(page) == ["nsubj from studied to Bohr, kept"]
    page.locator(".details").hover()
    expect(page.locator(".lit")).to_have_count(0)


def test_the_keyboard_does_the_same(page):
    for _ in range(4):
        page.keyboard.press("Tab")
    expect(page.locator("[data-source='1'] .lit")).to_have_text(["abroad"])
    assert lit_edges(page) == ["obl from studied to abroad, kept"]
    page.keyboard.press("Escape")
    expect(page.locator(".lit")).to_have_count(0)


def test_a_pruned_edge_tells_its_weight_and_why_it_went(page):
    page.get_by_role("button", name=PRUNED_EDGE).locator("text").click()
    for text in ("studied → mathematics", "pruned", "weight 0.250", "It would break <max_words>."):
        expect(page.locator(".details")).to_contain_text(text)


def test_a_dropped_input_word_tells_why_it_went(page):
    expect(page.locator(".sources del")).to_have_text(["eagerly", "mathematics"])
    page.locator(".sources").get_by_text("mathematics").click()
    expect(page.locator(".details")).to_contain_text("It would break <max_words>.")


def test_a_word_that_gave_way_to_another_wording_is_not_called_kept(visit):
    group = ["Scientists found a new planet.", "Scientists discovered the planet on Monday."]
    fusion = gf.fuse(group, keep=["found"])
    for graph, reason in [
        (fusion.graph_with_reasons(), "Input 1's “found” says the same."),
        (fusion.graph, "It is printed as “found”."),
    ]:
        page = visit(viz.to_html(graph))
        page.locator("del", has_text="discovered").click()
        expect(page.locator(".details .state, .reason")).to_have_text(["pruned", reason])


def test_pruned_edges_can_be_hidden(page):
    page.get_by_label("Pruned edges").uncheck()
    expect(page.get_by_role("button", name=PRUNED_EDGE)).to_have_count(0)
    assert shown_words(page) == {"ROOT", "Bohr", "studied", "physics", "abroad"}
    page.get_by_label("Pruned edges").check()
    expect(page.get_by_role("button", name=PRUNED_EDGE)).to_have_count(1)


def test_each_source_can_be_hidden(page):
    page.get_by_label("Show input 1").uncheck()
    assert shown_words(page) == {"ROOT", "Bohr", "studied", "mathematics", "abroad"}


def test_zooming_and_dragging_move_the_picture(page):
    word = page.locator(f"{PICTURE} text", has_text="studied")
    fitted = word.bounding_box()
    for _ in range(4):
        page.get_by_label("Zoom in").click()
    zoomed = word.bounding_box()
    assert zoomed["width"] == pytest.approx(fitted["width"] * 1.25**4, rel=0.02)
    page.mouse.move(500, 400)
    page.mouse.down()
    page.mouse.move(460, 380, steps=3)
    page.mouse.up()
    dragged = word.bounding_box()
    assert (dragged["x"], dragged["y"]) == pytest.approx((zoomed["x"] - 40, zoomed["y"] - 20))
    page.get_by_role("button", name="Fit").click()
    assert word.bounding_box() == pytest.approx(fitted, abs=1)


def test_the_wheel_zooms_with_control(page):
    picture = page.locator(PICTURE)
    fitted = picture.get_attribute("style")
    width = picture.bounding_box()["width"]
    picture.hover()
    page.keyboard.down("Control")
    page.mouse.wheel(0, 100)
    expect(picture).not_to_have_attribute("style", fitted)
    assert picture.bounding_box()["width"] == pytest.approx(width / 1.25, abs=1)


@pytest.mark.parametrize("view", ["arcs", "alignment"])
def test_the_other_views_light_up_too(page, view):
    page.get_by_role("button", name=view).click()
    expect(page.locator(PICTURE)).to_have_attribute("data-view", view)
    output_word(page, "Bohr").hover()
    assert lit_edges(page) == ["nsubj from studied to Bohr, kept"] * 2


def test_words_stay_literal(visit):
    words = ["<b>", "R&D", "$$", "a_b", "</script>", "50%", "<!--", "{{x}}", "'\"", "</template>"]
    page = visit(viz.to_html({"<i>": chain_of(words)}))
    expect(page.locator(".output")).to_have_text(" ".join(words))
    expect(page.locator("nav a")).to_have_text("<i> " + " ".join(words))
    assert shown_words(page) == {"ROOT", *words}
    output_word(page, "</script>").click()
    expect(page.locator(".details b")).to_have_text("a_b → </script>")


def test_chinese_has_no_spaces(visit):
    page = visit(viz.to_html(chain_of(["猫", "吃", "鱼"], lang="zh")))
    assert page.locator(".output, .sources p").all_inner_texts() == ["猫吃鱼"] * 2


def test_a_graph_without_sentences_has_a_page(visit):
    page = visit(viz.to_html(bare_graph([("ROOT", "run", "root", True)])))
    page.locator(f"{PICTURE} text", has_text="run").click()
    expect(page.locator(".details")).to_contain_text("ROOT → run")


def test_a_report_is_searched_by_output_input_and_id(visit):
    page = visit(viz.to_html({"a1": chain_of(["Dogs", "bark"]), "b2": bohr(), "c3": "too long"}))
    expect(page.locator(".output")).to_have_text("Dogs bark")
    for query, names in [("BARK", ["a1"]), ("eagerly bohr", ["b2"]), ("c3", ["c3"]), ("zz", [])]:
        page.get_by_label("Search").fill(query)
        expect(page.locator("nav li:visible b")).to_have_text(names)
    page.get_by_label("Search").fill("")
    page.get_by_role("link", name="b2").click()
    output_word(page, "abroad").hover()
    assert lit_edges(page) == ["obl from studied to abroad, kept"]
    page.keyboard.press("ArrowDown")
    expect(page.locator("main")).to_have_text("c3 failed. too long")


def test_an_empty_report_says_so(visit):
    expect(visit(viz.to_html([])).locator("nav output")).to_have_text("0 of 0")


def test_two_fusions_in_one_notebook_do_not_disturb_each_other(visit):
    page = visit('<meta charset="utf-8">' + viz.to_iframe(bohr()) * 2)
    first, second = (page.locator("iframe").nth(n).content_frame for n in range(2))
    expect(first.locator("[aria-pressed=true]")).to_have_text("Graph")
    output_word(first, "Bohr").click()
    expect(first.locator(".sources .lit")).to_have_count(2)
    expect(second.locator(".lit")).to_have_count(0)
