"""Figures and pages of fusion graphs, drawn from the graphs' attributes alone."""

from graphfuse_viz.drawing import compare, draw, to_html, to_iframe
from graphfuse_viz.errors import DrawError, MissingFontWarning
from graphfuse_viz.files import check_path, save
from graphfuse_viz.settings import Options

__all__ = [
    "DrawError",
    "MissingFontWarning",
    "Options",
    "check_path",
    "compare",
    "draw",
    "save",
    "to_html",
    "to_iframe",
]
