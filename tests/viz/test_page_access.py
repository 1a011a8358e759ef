"""The page on a telephone's screen, and by keyboard alone."""

import pytest
from playwright.sync_api import expect

import graphfuse_viz as viz
from graphfuse.graph.schema import Conflict, Omission
from support.figures import bohr, chain_of, fusion_graph

PHONE = {"width": 390, "height": 664}
LONG_REASON = "The inputs disagree: " + " or ".join(["a rather long value"] * 9) + "."
RULES = {f"rule_{n}": "A description that takes more than one line. " * 2 for n in range(9)}


def disputed():
    graph = bohr()
    conflict = Conflict("number", "studied", ("physics", "<maths>"), (0, 1), (3, 5))
    graph.graph["conflicts"] = (conflict,)
    return graph


def shortened():
    graph = bohr()
    omission = Omission(0, 21, 28, "eagerly", "length")
    graph.graph["omitted"] = (omission,)
    return graph


def report():
    graphs = {"plain": chain_of(["Dogs", "bark"]), "odd": disputed(), "short": shortened()}
    return viz.to_html(graphs | {"broken": "too long"})


def tab_to(page, target):
    """Press Tab until it has the focus, and return how often that was."""
    for presses in range(1, 40):
        page.keyboard.press("Tab")
        if target.evaluate("each => each === document.activeElement"):
            return presses
    raise AssertionError("Tab never gets there")


@pytest.mark.parametrize("in_report", [False, True])
def test_a_long_reason_is_never_clipped(visit, in_report):
    graph = shortened()
    graph.edges[2, 5, "obj"]["causes"] = [{"text": LONG_REASON, "rules": RULES}]
    page = visit(viz.to_html([graph] * 20 if in_report else graph), PHONE)
    page.locator("del", has_text="mathematics").click()
    expect(page.locator(".reason")).to_have_text(LONG_REASON)
    for part in (".reason", "del.lit"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".rule").last).to_have_text(f"rule_8 {RULES['rule_8']}")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_lit_source_scrolls_into_view(visit):
    trees = [f"dog{n}/2/nsubj barks/0/root at{n}/2/obl" for n in range(20)]
    page = visit(viz.to_html(fusion_graph(trees, [(19, 0), (19, 1)])), PHONE)
    source = page.locator(".sources").get_by_text("dog19")
    expect(source).not_to_be_in_viewport()
    page.keyboard.press("Tab")
    expect(source).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".output .lit")).to_be_in_viewport(ratio=0.99)


def test_a_struck_out_word_takes_focus_and_escape_clears_it_from_anywhere(visit):
    graph = bohr()
    graph.edges[2, 4, "advmod"]["reason"] = "You asked to drop it."
    page = visit(viz.to_html(graph), PHONE)
    tab_to(page, page.locator("del", has_text="eagerly"))
    expect(page.locator(".reason")).to_have_text("You asked to drop it.")
    page.keyboard.press("Escape")
    expect(page.locator(".lit, .reason")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".reason")).to_have_count(1)
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("Escape")
    expect(page.locator(".lit, .reason")).to_have_count(0)


@pytest.mark.parametrize("view", ["graph", "arcs", "alignment"])
def test_a_hidden_input_is_hidden_in_every_view(visit, view):
    page = visit(viz.to_html(bohr(), view=view), PHONE)
    tab_to(page, page.get_by_label("Show input 1"))
    page.keyboard.press("Space")
    shown = page.locator("figure:not([hidden]) text:visible").all_text_contents()
    assert not {"1", "physics", "eagerly", "advmod"} & set(shown)
    assert (shown.count("Bohr"), shown.count("nsubj"), shown.count("abroad")) == (1, 1, 1)


def test_the_page_names_conflicts_and_omissions(visit):
    page = visit(viz.to_html(disputed()))
    expect(page.locator(".findings")).to_contain_text("physics (input 1) or <maths> (input 2).")
    page = visit(viz.to_html(shortened()))
    expect(page.locator(".findings")).to_contain_text("Input 1: eagerly It was cut for length.")
    tab_to(page, page.locator(".findings [role=button]"))
    expect(page.locator(".sources .lit")).to_have_text(["eagerly"])


def test_a_report_marks_and_filters_its_items(visit):
    page = visit(report())
    expect(page.locator("nav .tag")).to_have_text(["1 conflict", "1 omission", "failed"])
    for kind, name in [("Conflicts", "odd"), ("Omissions", "short"), ("Failed", "broken")]:
        page.get_by_label("Show only").select_option(label=kind)
        expect(page.locator("nav li:visible b")).to_have_text([name])


def test_the_list_folds_and_can_be_skipped(visit):
    page = visit(report())
    expect(page.locator(".output")).to_have_text("Dogs bark")
    assert tab_to(page, page.get_by_role("button", name="Skip the list")) == 1
    page.keyboard.press("Enter")
    assert tab_to(page, page.locator(".output .word").first) == 1
    page.locator("summary").press("Enter")
    expect(page.locator("nav li:visible")).to_have_count(0)


def test_enter_opens_the_first_match_and_a_telephone_folds_the_list_away(visit):
    page = visit(report(), PHONE)
    expect(page.locator("nav li:visible")).to_have_count(0)
    tab_to(page, page.get_by_label("Search"))
    page.keyboard.type("bohr")
    expect(page.locator("nav li:visible b")).to_have_text(["odd", "short"])
    page.keyboard.press("Enter")
    expect(page.locator(".findings")).to_contain_text("<maths>")
    expect(page.locator("nav li:visible")).to_have_count(0)
