"""Puts a picture together with the sentences above it and the legend below."""

from typing import NamedTuple

from graphfuse_viz.diagram import Diagram
from graphfuse_viz.errors import DrawError
from graphfuse_viz.scene import Scene, column
from graphfuse_viz.views import captions
from graphfuse_viz.views.marks import Marks


class Picture(NamedTuple):
    """What a view draws, the part of the diagram that this shows, and the keys to it.

    `has_inputs` if the picture itself spells the input sentences out.
    """

    body: Scene
    shown: Diagram
    keys: list[Scene]
    has_inputs: bool = False


def compose(picture: Picture, marks: Marks, *, inputs: bool, legend: bool) -> Scene:
    body, diagram, keys, has_inputs = picture
    width, gap = captions.measure(body, marks), marks.sizes.gap
    output = captions.output(diagram, marks, width)
    if has_inputs:
        parts = [body, output]
    else:
        listed = captions.inputs(diagram, marks, width) if inputs else []
        parts = [column([listed, output], gap / 2), body]
    footer = [captions.legend(keys, marks, width)] if legend else []
    footer += [captions.note(note, marks, width) for note in diagram.notes]
    is_centred = marks.width == width and not has_inputs
    return column([*parts, column(footer, gap / 2)], gap, centre=body if is_centred else None)


def too_narrow(what: str, remedy: str) -> DrawError:
    return DrawError(f"{what} cannot fit this width with text of 7 pt; raise width, or {remedy}")
