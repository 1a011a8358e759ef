"""Graphs and fusions as versioned JSON."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticSerializationError

from graphfuse.errors import InputError
from graphfuse.fusion import Fusion
from graphfuse.graph.schema import Graph
from graphfuse.handmade.validation import checked
from graphfuse.storage.conversion import restore_fusion, restore_graph, store_fusion, store_graph
from graphfuse.storage.migrations import FUSION, GRAPH, Document, latest_version, migrated
from graphfuse.storage.records import FusionRecord, GraphRecord


def to_json(subject: Fusion | Graph) -> str:
    try:
        if isinstance(subject, Fusion):
            kind, body = FUSION, _dumped(store_fusion(subject))
        else:
            kind, body = GRAPH, {"graph": _dumped(store_graph(checked(subject)))}
    except ValidationError as error:
        raise InputError(f"the graph cannot be saved: {_first_fault(error)}") from None
    except PydanticSerializationError as error:
        raise InputError(f"the graph has an attribute that JSON cannot hold: {error}") from None
    document = {"format": kind, "version": latest_version(kind), **body}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def load_graph(path: str | PathLike[str]) -> Graph:
    """Read and check the graph of a JSON file that holds a graph or a fusion."""
    with _citing(path):
        record = GraphRecord.model_validate(_read(path).get("graph"))
        return checked(restore_graph(record))


def load_fusion(path: str | PathLike[str]) -> Fusion:
    """Read a saved fusion. It can be drawn, verified and exported, but has no model."""
    with _citing(path):
        document = _read(path)
        if document["format"] != FUSION:
            raise InputError("this is a graph that has not been solved; read it with load_graph")
        fusion = restore_fusion(FusionRecord.model_validate(document))
        for each in (fusion, *fusion.alternatives):
            _check_solved(each.graph)
        return fusion


def _dumped(record: BaseModel) -> Document:
    return record.model_dump(mode="json", exclude_unset=True)


def _read(path: str | PathLike[str]) -> Document:
    document = json.loads(Path(path).read_bytes())
    if not isinstance(document, dict) or document.get("format") not in (GRAPH, FUSION):
        raise InputError(f'not a graphfuse file: its "format" must be "{GRAPH}" or "{FUSION}"')
    return migrated(document)


def _check_solved(graph: Graph) -> None:
    is_marked = all(data.keys() >= {"kept", "chosen"} for *_, data in graph.edges(data=True))
    if checked(graph) is not graph or not is_marked or not graph.graph.keys() >= {"text", "words"}:
        raise InputError("the fusion is incomplete; read its graph with load_graph, and solve it")


@contextmanager
def _citing(path: str | PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it in that encoding") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except ValidationError as error:
        raise InputError(f"{path}: {_first_fault(error)}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    cause = "unknown key; remove it" if fault["type"] == "extra_forbidden" else fault["msg"]
    return f"{'.'.join(map(str, fault['loc'])) or 'graph'}: {cause}"
