"""The benchmark library: graphs of real text whose words are ids, each with its best value."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from graphfuse.evaluation.library.frozen import Programme
from graphfuse.graph.schema import Graph
from graphfuse.lexicon import Lexicon
from graphfuse.storage.conversion import restore_graph
from graphfuse.storage.migrations import migrated
from graphfuse.storage.records import GraphRecord
from graphfuse.tables import SHIPPED, Archive

LIBRARY = SHIPPED / "library.zip"
FAMILIES = ("pairs", "unions", "budgets", "filippova", "order", "summaries")


@dataclass(frozen=True, slots=True)
class Entry:
    """An instance. Its size and its relaxation are those of the default formulation.

    Attributes:
        source: The name under which its graphs are stored.
        proved_by: The solvers that have proved `best` optimal.
    """

    name: str
    family: str
    source: str
    columns: int = 0
    rows: int = 0
    nonzeros: int = 0
    relaxation: float = 0.0
    relaxation_gap: float = 0.0
    best: float = 0.0
    proved_by: list[str] = field(default_factory=list)

    @property
    def proven(self) -> bool:
        return len(self.proved_by) > 1


class Library:
    """A file with a table of graphs for each source, and one with each instance's programme."""

    def __init__(self, path: Path = LIBRARY) -> None:
        self._archive = Archive(path, "library")
        self.entries = [Entry(**fields) for fields in self._archive.header["instances"]]
        self._graphs: dict[str, list[Graph]] = {}

    def texts(self, table: str) -> list[str]:
        return [text for _, [text] in self._archive.table(table)]

    def graphs(self, entry: Entry) -> list[Graph]:
        if entry.source not in self._graphs:
            self._graphs[entry.source] = [*map(read_graph, self.texts(entry.source))]
        return self._graphs[entry.source]

    def programme(self, entry: Entry) -> Programme:
        [text] = self.texts(entry.name)
        return Programme(*json.loads(text))


def read_graph(text: str) -> Graph:
    graph = restore_graph(GraphRecord.model_validate(migrated(json.loads(text))["graph"]))
    graph.graph["lexicon"] = Lexicon()  # An id may happen to spell a word.
    return graph
