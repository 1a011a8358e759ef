import base64
import io
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

import graphfuse_viz as viz
from support.figures import bare_graph, bohr, chain_of, fusion_graph, text_boxes

AWKWARD = ["<b>", "R&D", "$$", "a_b", "</script>", "50%", "$x^2$", "\\N", '"{#~}"', "&amp;", "--"]
SVG = "{http://www.w3.org/2000/svg}"


def run(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    command = [program, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def svg_texts(markup):
    return [text.text for text in ElementTree.fromstring(markup).iter(f"{SVG}text")]


@pytest.fixture
def saved(tmp_path):
    def save(graph, name, **options):
        viz.save(graph, tmp_path / name, **options)
        return tmp_path / name

    return save


def drawn_edges(path):
    """The label of each edge of an SVG file, with whether its line is dashed."""
    groups = ElementTree.parse(path).iter(f"{SVG}g")
    return sorted(
        (group[-1].text, "stroke-dasharray" in group[0].attrib)
        for group in groups
        if "fill" not in group[0].attrib
    )


def test_parallel_edges_each_have_a_label_and_a_state(saved):
    trees = ["Cats/2/nsubj chase/0/root dogs/2/obj", "Dogs/2/nsubj chase/0/root cats/2/obj"]
    path = saved(fusion_graph(trees, [(0, 0), (0, 1), (0, 2)]), "fusion.svg")
    expected = [("nsubj", False), ("nsubj", True), ("obj", False), ("obj", True), ("root", False)]
    assert drawn_edges(path) == expected


def test_opposite_edges_are_both_drawn(saved):
    edges = [("ROOT", "says", "root", True), ("says", "knows", "ccomp", True)]
    path = saved(bare_graph([*edges, ("knows", "says", "ccomp", False)]), "fusion.svg")
    assert drawn_edges(path) == [("ccomp", False), ("ccomp", True), ("root", False)]


def test_words_stay_literal_in_png(saved):
    # Read as mathematics, the first would be an error and the second would shrink to one letter.
    graph = chain_of(["$$", "$x$", "$", "x", *AWKWARD[3:]])
    widths = {text: box.width for text, box in text_boxes(viz.draw(graph))}
    assert widths["$x$"] > 2 * widths["$"] + 0.8 * widths["x"]
    assert Image.open(saved(graph, "fusion.png")).format == "PNG"


@pytest.mark.parametrize("view", ["graph", "arcs", "alignment"])
def test_words_stay_literal_in_svg(saved, view):
    path = saved(chain_of(AWKWARD), "fusion.svg", view=view)
    assert set(AWKWARD) <= set(svg_texts(path.read_bytes()))


def test_words_stay_literal_in_pdf(saved):
    assert set(AWKWARD) <= set(run("pdftotext", saved(chain_of(AWKWARD), "a.pdf"), "-").split())


def test_words_stay_literal_when_graphviz_draws_the_dot_file(saved):
    shown = svg_texts(run("dot", "-Tsvg", saved(chain_of(AWKWARD), "fusion.dot")))
    assert {f"{word} [1]" for word in AWKWARD} | {" ".join(AWKWARD)} <= set(shown)


def test_words_stay_literal_when_latex_sets_the_tikz_file(saved, tmp_path):
    path = saved(chain_of([*AWKWARD, "Größe"]), "fusion.tex")
    run("pdflatex", "-halt-on-error", f"-output-directory={tmp_path}", path)
    text = run("pdftotext", path.with_suffix(".pdf"), "-")
    assert {*AWKWARD, "Größe"} <= set(text.split())
    assert text.count("\f") == 1


def test_the_tikz_fragment_is_the_documents_picture(saved):
    picture = saved(bohr(), "fusion.tikz").read_text()
    assert picture.startswith(r"\begin{tikzpicture}")
    assert picture in saved(bohr(), "fusion.tex").read_text()


def test_control_characters_leave_the_svg_well_formed(saved):
    assert "a b" in svg_texts(saved(chain_of(["a\x00b"]), "fusion.svg").read_bytes())


def test_pdf_embeds_its_font_as_truetype(saved):
    (row,) = run("pdffonts", saved(bohr(), "fusion.pdf")).splitlines()[2:]
    assert re.search(r"DejaVuSans +CID TrueType +\S+ +yes", row)


@pytest.mark.usefixtures("cjk_font")
def test_chinese_is_embedded_in_svg_and_pdf(saved):
    graph = chain_of(["猫", "吃", "Öl"], lang="zh")
    faces = re.findall(r"base64,([^)]+)", saved(graph, "fusion.svg").read_text(encoding="utf-8"))
    fonts = [TTFont(io.BytesIO(base64.b64decode(face))) for face in faces]
    assert set("猫吃Öl") <= {chr(code) for font in fonts for code in font.getBestCmap()}
    assert "猫吃" in run("pdftotext", saved(graph, "fusion.pdf"), "-")


@pytest.mark.usefixtures("no_cjk_font")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["fusion.html", "fusion.dot", "fusion.tex"])
def test_formats_that_another_program_draws_need_no_font(saved, name):
    assert "猫" in saved(chain_of(["猫"], lang="zh"), name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["a.PNG", "a.svg", "a.pdf", "a.html", "a.gv", "a.tex"])
def test_the_same_graph_gives_the_same_file(saved, name):
    assert saved(bohr(), name).read_bytes() == saved(bohr(), f"other-{name}").read_bytes()


@pytest.mark.parametrize(
    ("graphs", "name", "options", "message"),
    [
        (bohr(), "fusion.docx", {}, r"end the name in \.png, \.svg"),
        ([bohr(), bohr()], "fusion.svg", {}, r"name an \.html file"),
        (bohr(), "missing/fusion.svg", {}, "no folder"),
        (bohr(), "fusion.dot", {"view": "arcs"}, "only the graph view"),
    ],
)
def test_a_refused_file_is_not_written(tmp_path, graphs, name, options, message):
    with pytest.raises(viz.DrawError, match=message):
        viz.save(graphs, tmp_path / name, **options)
    assert list(tmp_path.iterdir()) == []
