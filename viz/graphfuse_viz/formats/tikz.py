"""Writes a scene as a TikZ picture, whose text takes the document's sans-serif font.

Lengths are in TeX's own points, so that a figure made for `\\the\\linewidth` fits the line.
"""

from graphfuse_viz.fonts import is_wide
from graphfuse_viz.scene import Point, Scene, Shape, Text, extent

_ESCAPES = str.maketrans(
    {
        **{character: "\\" + character for character in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\textquotedbl{}",
        "`": r"\textasciigrave{}",
        # The braces keep TeX from making a dash or a quotation mark of two of these.
        **{character: character + "{}" for character in "-',"},
    }
)
# TeX's fonts are smaller for their size than the one that the text was measured in.
_ENLARGEMENT = 1.1


def to_picture(scene: Scene) -> str:
    """A `tikzpicture` to `\\input`."""
    colors = sorted({color for item in scene for color in _colors(item)})
    lines = [
        r"\begin{tikzpicture}[x=1pt, y=-1pt, inner sep=0pt, anchor=base west]",
        *(rf"\definecolor{{{_name(color)}}}{{HTML}}{{{color[1:].upper()}}}" for color in colors),
        r"% Sets text #3 at size #1 and width #2, so that the layout holds in any font.",
        r"\def\fitted#1#2#3{\sffamily\fontsize{#1}{#1}\selectfont\resizebox{#2pt}{\height}{#3}}",
        *(_text(item) if isinstance(item, Text) else _shape(item) for item in scene),
        r"\end{tikzpicture}",
    ]
    return "\n".join(lines) + "\n"


def to_document(scene: Scene) -> str:
    """A LaTeX document of one page, cut to the picture's size."""
    size = extent(scene) + (1 + 1j)
    picture = to_picture(scene)
    lines = [
        r"\documentclass{article}",
        rf"\usepackage[papersize={{{size.real:.0f}pt,{size.imag:.0f}pt}},margin=0pt]{{geometry}}",
        r"\usepackage[T1]{fontenc}",
        r"\usepackage{lmodern,tikz}",
        *([r"\usepackage{ctex} % compile with xelatex"] if any(map(is_wide, picture)) else []),
        r"\pagestyle{empty}",
        r"\begin{document}",
        r"\noindent",
        picture + r"\end{document}",
    ]
    return "\n".join(lines) + "\n"


def _colors(item: Shape | Text) -> list[str]:
    if isinstance(item, Text):
        return [item.color]
    return [color for color in (item.fill, item.pen and item.pen.color) if color]


def _name(color: str) -> str:
    return "gf" + color[1:]


def _point(point: Point) -> str:
    return f"({point.real:.1f},{point.imag:.1f})"


def _text(item: Text) -> str:
    size = item.size * (1 if any(map(is_wide, item.text)) else _ENLARGEMENT)
    words = rf"\fitted{{{size:.1f}}}{{{item.width:.1f}}}{{{item.text.translate(_ESCAPES)}}}"
    return rf"\node[text={_name(item.color)}] at {_point(item.baseline)} {{{words}}};"


def _shape(shape: Shape) -> str:
    options = [f"fill={_name(shape.fill)}"] if shape.fill else []
    if shape.pen:
        options += [f"draw={_name(shape.pen.color)}", f"line width={shape.pen.width:g}pt"]
        if shape.pen.dashes:
            options.append("dash pattern=on {:g}pt off {:g}pt".format(*shape.pen.dashes))
    steps = "".join(
        (" -- {}" if len(segment) == 1 else " .. controls {} and {} .. {}").format(
            *map(_point, segment)
        )
        for segment in shape.segments
    )
    closing = " -- cycle" if shape.fill else ""
    return rf"\path[{', '.join(options)}] {_point(shape.start)}{steps}{closing};"
