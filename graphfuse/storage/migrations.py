"""The versions of stored graphs and fusions, and the steps from each version to the next."""

from collections.abc import Callable
from typing import Any, TypeAlias

from graphfuse.tables import known_version

Document: TypeAlias = dict[str, Any]

GRAPH, FUSION = "graphfuse-graph", "graphfuse-fusion"


def _unchanged(document: Document) -> Document:
    """For a version that only adds what may be missing: facts, events, omissions, new joins."""
    return document


# A format's first step turns a document of version 1 into one of version 2, and so on, so adding a
# step makes a version. A fusion holds graphs: a change to those needs a step in both formats.
STEPS: dict[str, list[Callable[[Document], Document]]] = {GRAPH: [_unchanged], FUSION: [_unchanged]}


def latest_version(format: str) -> int:
    return len(STEPS[format]) + 1


def migrated(document: Document) -> Document:
    """The document as the latest version of its format would have it."""
    format = document["format"]
    version = known_version(document.get("version"), latest_version(format), "the file")
    for step in STEPS[format][version - 1 :]:
        document = step(document)
    return document
