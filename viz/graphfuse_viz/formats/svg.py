"""Writes a scene as SVG, with text that can be searched and copied."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from io import BytesIO
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, tostring

from fontTools.subset import Options, Subsetter

from graphfuse_viz.fonts import Typeface, open_font
from graphfuse_viz.scene import Part, Point, Scene, Shape, Text, extent

_FALLBACK_FAMILIES = "Verdana, sans-serif"  # Verdana is about as wide as DejaVu Sans


def to_svg(scene: Scene, typeface: Typeface) -> bytes:
    """A file that carries the glyphs it uses."""
    size = extent(scene)
    svg = _element(scene, typeface, None)
    svg.attrib |= {"width": f"{size.real:.1f}pt", "height": f"{size.imag:.1f}pt"}
    characters = {c for item in scene if isinstance(item, Text) for c in item.text}
    SubElement(svg, "style").text = "".join(
        _font_face(family, "".join(c for c in characters if typeface.glyph(c).family == family))
        for family in typeface.families
    )
    document: bytes = tostring(svg, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def inline(scene: Scene, typeface: Typeface, describe: Callable[[Part], Mapping[str, str]]) -> str:
    """Markup for a page. Each part is a group, with the attributes that `describe` gives it."""
    return tostring(_element(scene, typeface, describe), encoding="unicode")


def _element(
    scene: Scene, typeface: Typeface, describe: Callable[[Part], Mapping[str, str]] | None
) -> Element:
    size = extent(scene)
    families = ", ".join(f"'{family}'" for family in typeface.families)
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {_pair(size)}")
    svg.attrib |= {"fill": "none", "font-family": f"{families}, {_FALLBACK_FAMILIES}"}
    svg.set("text-rendering", "geometricPrecision")
    for part, group in groupby(scene, key=lambda item: item.part):
        parent = SubElement(svg, "g", dict(describe(part)) if describe else {}) if part else svg
        for item in group:
            parent.append(_text(item) if isinstance(item, Text) else _shape(item))
            if describe and item.inputs:
                parent[-1].set("data-inputs", " ".join(map(str, item.inputs)))
    return svg


def _text(item: Text) -> Element:
    text = Element("text", x=f"{item.baseline.real:.1f}", y=f"{item.baseline.imag:.1f}")
    # textLength holds the layout together in a viewer that takes another font.
    text.attrib |= {"fill": item.color, "font-size": f"{item.size:g}"}
    text.attrib |= {"textLength": f"{item.width:.1f}", "lengthAdjust": "spacingAndGlyphs"}
    text.text = item.text
    return text


def _shape(shape: Shape) -> Element:
    steps = "".join(
        ("L" if len(segment) == 1 else "C") + " ".join(map(_pair, segment))
        for segment in shape.segments
    )
    path = Element("path", d=f"M{_pair(shape.start)}{steps}{'Z' if shape.fill else ''}")
    if shape.fill:
        path.set("fill", shape.fill)
    if shape.pen:
        path.attrib |= {"stroke": shape.pen.color, "stroke-width": f"{shape.pen.width:g}"}
        if shape.pen.dashes:
            path.set("stroke-dasharray", " ".join(f"{dash:g}" for dash in shape.pen.dashes))
    return path


def _pair(point: Point) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _font_face(family: str, characters: str) -> str:
    options = Options(hinting=False)
    options.drop_tables += ["FFTM", "MATH"]  # FontForge's dates, which it warns of, and formulas
    subsetter = Subsetter(options)
    subsetter.populate(text=characters)
    file = BytesIO()
    with open_font(family) as font:
        if "GPOS" in font:
            # Reading it takes longer than the whole figure, and textLength fixes the spacing.
            del font["GPOS"]
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(file)
    data = b64encode(file.getvalue()).decode()
    return f"@font-face{{font-family:'{family}';src:url(data:font/woff;base64,{data})}}"
