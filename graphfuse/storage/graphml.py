"""A graph as GraphML, for Gephi, yEd and the like."""

import json
import re
from collections.abc import Mapping
from typing import Any

import networkx as nx

from graphfuse.graph.schema import Graph
from graphfuse.storage.json_files import to_json

_VERSION = 1
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def to_graphml(graph: Graph) -> str:
    """GraphML holds only scalars: a list or mapping becomes JSON text, and None is left out."""
    stored = json.loads(to_json(graph))["graph"]
    flat: nx.MultiDiGraph[int] = nx.MultiDiGraph()
    flat.graph.update(_flat(stored["attributes"]), version=_VERSION)
    flat.add_nodes_from((n.pop("id"), _flat({"label": n["form"], **n})) for n in stored["nodes"])
    # NetworkX writes keys as edge ids, which must be unique in the file, as labels are not.
    for number, edge in enumerate(stored["edges"]):
        name = edge.pop("head"), edge.pop("node"), f"e{number}"
        flat.add_edge(*name)
        flat.edges[name].update(_flat(edge))
    lines = nx.generate_graphml(flat)
    return "\n".join(['<?xml version="1.0" encoding="utf-8"?>', *lines, ""])


def _flat(attributes: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _scalar(value) for name, value in attributes.items() if value is not None}


def _scalar(value: Any) -> Any:
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    return _NOT_IN_XML.sub("\ufffd", value) if isinstance(value, str) else value
