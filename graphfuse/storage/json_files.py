"""Graphs and fusions as versioned JSON."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from graphfuse.errors import InputError
from graphfuse.graph.schema import Graph
from graphfuse.graph.validation import checked
from graphfuse.realization.fusion import Fusion
from graphfuse.storage.records import FusionRecord, GraphRecord

VERSION = 1
_GRAPH, _FUSION = "graphfuse-graph", "graphfuse-fusion"


def to_json(subject: Fusion | Graph) -> str:
    try:
        if isinstance(subject, Fusion):
            kind, body = (
                _FUSION,
                FusionRecord.of(subject).model_dump(mode="json", exclude_unset=True),
            )
        else:
            record = GraphRecord.of(checked(subject))
            kind, body = _GRAPH, {"graph": record.model_dump(mode="json", exclude_unset=True)}
    except ValidationError as error:
        raise InputError(f"the graph cannot be saved: {_first_fault(error)}") from None
    except PydanticSerializationError as error:
        raise InputError(f"the graph has an attribute that JSON cannot hold: {error}") from None
    document = {"format": kind, "version": VERSION, **body}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def load_graph(path: str | PathLike[str]) -> Graph:
    """Read and check the graph of a JSON file that holds a graph or a fusion."""
    with _citing(path):
        record = GraphRecord.model_validate(_read(path).get("graph"))
        _check_names(record)
        return checked(record.restored())


def load_fusion(path: str | PathLike[str]) -> Fusion:
    """Read a saved fusion. It can be drawn, verified and exported, but has no model."""
    with _citing(path):
        document = _read(path)
        if document["format"] != _FUSION:
            raise InputError("this is a graph that has not been solved; read it with load_graph")
        record = FusionRecord.model_validate(document)
        _check_names(record.graph)
        fusion = record.restored()
        for each in (fusion, *fusion.alternatives):
            _check_solved(each.graph)
        return fusion


def _read(path: str | PathLike[str]) -> dict[str, Any]:
    document = json.loads(Path(path).read_bytes())
    if not isinstance(document, dict) or document.get("format") not in (_GRAPH, _FUSION):
        raise InputError(f'not a graphfuse file: its "format" must be "{_GRAPH}" or "{_FUSION}"')
    if document.get("version") != VERSION:
        raise InputError(
            f"the file has format version {document.get('version')!r}, and this graphfuse reads "
            f"version {VERSION}; upgrade graphfuse to read a later one"
        )
    return document


def _check_names(record: GraphRecord) -> None:
    """NetworkX would let the second of two equal entries overwrite the first."""
    nodes = Counter(node.id for node in record.nodes)
    edges = Counter((edge.head, edge.node, edge.label) for edge in record.edges)
    for what, counts in (("node", nodes), ("edge", edges)):
        for name, count in counts.items():
            if count > 1:
                raise InputError(f"{what} {name} is listed {count} times")
    for edge in edges:
        for end in set(edge[:2]) - nodes.keys():
            raise InputError(f"edge {edge} names node {end}, which is not among the nodes")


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
    return f"{'.'.join(map(str, fault['loc'])) or 'graph'}: {fault['msg']}"
