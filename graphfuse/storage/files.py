"""Writes graphs, fusions and models to files, in the format that the extension names."""

import json
from os import PathLike
from pathlib import Path

import graphfuse_solvers
from graphfuse.errors import InputError, OptionError
from graphfuse.fusion import Fusion
from graphfuse.graph.schema import Graph
from graphfuse.model.rules import Model
from graphfuse.model.solving import translated_errors
from graphfuse.storage.graphml import to_graphml
from graphfuse.storage.json_files import to_json
from graphfuse.storage.trees import fused_sentence
from graphfuse.syntax.conll import to_conllu

MODEL_FORMATS = (".lp", ".mps")
FUSION_FORMATS = (".json", ".graphml", ".conllu")
_NAMES_VERSION = 1


def save(subject: Fusion | Graph, path: str | PathLike[str]) -> None:
    """Write a fusion or a graph as `.json` or `.graphml`, or a fusion's tree as `.conllu`."""
    path = Path(path)
    match path.suffix.lower():
        case ".json":
            text = to_json(subject)
        case ".graphml":
            text = to_graphml(
                subject.graph_with_reasons() if isinstance(subject, Fusion) else subject
            )
        case ".conllu" if isinstance(subject, Fusion):
            text = to_conllu(fused_sentence(subject))
        case ".conllu":
            raise InputError("CoNLL-U holds a tree, so it takes a fusion, not a graph")
        case other:
            raise OptionError.unknown("extension", other, FUSION_FORMATS)
    path.write_text(text, encoding="utf-8", newline="\n")


def write_model(model: Model, path: str | PathLike[str]) -> Path:
    """Write a model as `.lp` or `.mps`, and beside it a map of its names. Returns the map's path.

    An MPS file minimises, so its optimum is the model's negated.
    """
    with translated_errors():
        names = graphfuse_solvers.write_model(model, path)
    words = {
        choice.var.name: " ".join(
            [*choice.variant.connectives, *(t.form for t in choice.variant.tokens)]
        )
        for block in model.block_data_objects()
        for choice in getattr(block, "choices", ())
    }
    document = {
        "format": "graphfuse-names",
        "version": _NAMES_VERSION,
        "names": names,
        "words": {short: words[name] for short, name in names.items() if name in words},
    }
    map_path = Path(f"{path}.names.json")
    map_path.write_text(json.dumps(document, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    return map_path
