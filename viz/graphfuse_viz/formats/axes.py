"""Paints a scene on Matplotlib axes, and writes PNG and PDF through them."""

from io import BytesIO
from typing import Any

import matplotlib as mpl
import matplotlib.text
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from graphfuse_viz.fonts import Typeface, open_font
from graphfuse_viz.scene import Pen, Scene, Shape, Text, extent

_POINTS_PER_INCH = 72
_PNG_DPI = 200
_MAX_PNG_PIXELS = 40e6
_MAX_PNG_SIDE = 30_000
_NO_PEN = Pen("none", 0)


def paint(scene: Scene, typeface: Typeface, ax: Axes | None) -> Axes:
    """Fit the scene into `ax`, or into a new pyplot figure of the scene's own size."""
    if ax is None:
        # Only here: importing pyplot picks a backend, which writing a file has no need of.
        from matplotlib import pyplot

        ax = _filling(pyplot.figure(), scene)
    size = extent(scene)
    ax.set(xlim=(0, size.real), ylim=(size.imag, 0), aspect="equal")
    ax.set_axis_off()
    ax.add_collection(_Shapes([item for item in scene if isinstance(item, Shape)]), autolim=False)
    font = FontProperties(family=typeface.families, style="normal", weight="normal")
    for item in scene:
        if isinstance(item, Text):
            ax.add_artist(_Words(item, typeface.with_placeholders(item.text), font))
    return ax


def to_png(scene: Scene, typeface: Typeface) -> bytes:
    inches = extent(scene) / _POINTS_PER_INCH
    by_area = (_MAX_PNG_PIXELS / (inches.real * inches.imag)) ** 0.5
    dpi = min(_PNG_DPI, by_area, _MAX_PNG_SIDE / max(inches.real, inches.imag))
    return _saved(scene, typeface, format="png", dpi=dpi)


def to_pdf(scene: Scene, typeface: Typeface) -> bytes:
    # Publishers refuse Type 3 fonts, but Matplotlib can embed only TrueType outlines as Type 42.
    truetype = all(_is_truetype(family) for family in typeface.families)
    with mpl.rc_context({"pdf.fonttype": 42 if truetype else 3}):
        return _saved(scene, typeface, format="pdf", metadata={"CreationDate": None})


def _is_truetype(family: str) -> bool:
    return "glyf" in open_font(family)


def _saved(scene: Scene, typeface: Typeface, **options: Any) -> bytes:
    figure = Figure()
    paint(scene, typeface, _filling(figure, scene))
    file = BytesIO()
    figure.savefig(file, **options)
    return file.getvalue()


def _filling(figure: Figure, scene: Scene) -> Axes:
    inches = extent(scene) / _POINTS_PER_INCH
    figure.set_layout_engine("none")
    figure.set_size_inches(inches.real, inches.imag)
    return figure.add_axes((0, 0, 1, 1))


def _scale(ax: Any) -> float:
    """Points on the page for each point of the scene, as the axes are now sized and zoomed."""
    return float(abs(ax.bbox.width / ax.viewLim.width) * _POINTS_PER_INCH / ax.figure.dpi)


class _Words(matplotlib.text.Text):
    """Text that scales with its axes. It is not hinted, which would change its measured width."""

    def __init__(self, item: Text, text: str, font: FontProperties) -> None:
        x, y = item.baseline.real, item.baseline.imag
        super().__init__(x, y, text, color=item.color, fontproperties=font, usetex=False)
        self.set(parse_math=False, size=item.size, in_layout=False)
        self._size = item.size

    def draw(self, renderer: RendererBase) -> None:
        with self._fitted():
            super().draw(renderer)

    def get_window_extent(
        self, renderer: RendererBase | None = None, dpi: float | None = None
    ) -> Bbox:
        with self._fitted():
            return super().get_window_extent(renderer, dpi)

    def _fitted(self) -> Any:
        self.get_fontproperties().set_size(max(1.0, self._size * _scale(self.axes)))
        return mpl.rc_context({"text.hinting": "no_hinting"})


class _Shapes(PathCollection):
    """All the shapes as one artist, with pens that scale with the axes."""

    def __init__(self, shapes: list[Shape]) -> None:
        self._pens = [shape.pen or _NO_PEN for shape in shapes]
        self._scale = 0.0
        super().__init__(
            [_path(shape) for shape in shapes],
            facecolors=[shape.fill or "none" for shape in shapes],
            edgecolors=[pen.color for pen in self._pens],
            snap=False,
        )

    def draw(self, renderer: RendererBase) -> None:
        if (scale := _scale(self.axes)) != self._scale:
            self._scale = scale
            self.set_linewidth([pen.width * scale for pen in self._pens])
            self.set_linestyle([_dashes(pen, scale) for pen in self._pens])
        super().draw(renderer)


def _dashes(pen: Pen, scale: float) -> Any:
    unit = 1 / pen.width if pen.dashes and mpl.rcParams["lines.scale_dashes"] else scale
    return (0, [dash * unit for dash in pen.dashes]) if pen.dashes else "solid"


def _path(shape: Shape) -> Path:
    points = [(point.real, point.imag) for point in shape.points()]
    codes = [Path.MOVETO]
    for segment in shape.segments:
        codes += [Path.LINETO] if len(segment) == 1 else [Path.CURVE4] * 3
    if shape.fill:
        return Path([*points, points[0]], [*codes, Path.CLOSEPOLY])
    return Path(points, codes)
