"""`graphfuse export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import graphfuse
from graphfuse.cli.figures import Drawing
from graphfuse.cli.single import SingleItem
from graphfuse.cli.train import check_output
from graphfuse.errors import OptionError

if TYPE_CHECKING:
    from graphfuse.fusion import Fusion

Outputs = Annotated[
    list[Path],
    Option(
        metavar="FILE",
        help="A new file; repeat for more. The model: .lp, .mps. The fusion with its graph: .json, "
        ".graphml. The tree: .conllu. Or a figure, as for --draw.",
    ),
]
Saved = Annotated[
    Path | None, Option(metavar="FILE", help="Convert or draw a saved fusion; nothing is solved.")
]


def export(*, output: Outputs, fusion: Saved = None, drawing: Drawing, item: SingleItem) -> None:
    """Write the model, the graph or the fused tree of one item to files.

    \b
      graphfuse export "Ann sang." "Ann danced." --output m.lp --output f.json
      graphfuse export --fusion f.json --output f.pdf
    """
    from graphfuse.storage.files import MODEL_FORMATS

    for path in output:
        _check(path)
    models = [path for path in output if path.suffix.lower() in MODEL_FORMATS]
    if fusion and (models or item.graph or item.has_input or item.has_options):
        raise OptionError("--fusion has no model and is not solved again; for that, use --graph")
    # Models come first, as an infeasible one is worth having although it gives no fusion.
    for path in models:
        graphfuse.write_model(item.model, path)
    if others := [path for path in output if path not in models]:
        result = graphfuse.load_fusion(fusion) if fusion else item.fusion
        for path in others:
            _write(result, path, drawing)


def _check(path: Path) -> None:
    from graphfuse.storage.files import FUSION_FORMATS, MODEL_FORMATS

    check_output(path)
    if path.suffix.lower() not in (formats := (*MODEL_FORMATS, *FUSION_FORMATS)):
        import graphfuse_viz

        try:
            graphfuse_viz.check_path(path)
        except graphfuse_viz.DrawError as error:
            raise OptionError(f"{error}; for data, use {', '.join(formats)}") from None


def _write(fusion: "Fusion", path: Path, drawing: Drawing) -> None:
    from graphfuse.storage.files import FUSION_FORMATS

    if path.suffix.lower() in FUSION_FORMATS:
        graphfuse.save(fusion, path)
    else:
        drawing.save(fusion.graph_with_reasons(), path)
