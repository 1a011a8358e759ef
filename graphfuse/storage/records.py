"""The stored form of a graph and of a fusion. docs/formats.md describes it."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from graphfuse.graph.schema import Conflict, Graph, Variant, Word
from graphfuse.realization.fusion import Fusion
from graphfuse.syntax.sentence import Sentence

# A user's own language and lexicon are code, which a stored file never holds.
_UNSTORED = ("language", "lexicon")


class _Attributes(BaseModel):
    """The known attributes are checked, and the user's own pass through. Unset ones stay unset."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    def given(self, *but: str) -> dict[str, Any]:
        return {name: value for name, value in self if name in self.model_fields_set - {*but}}


class _GraphAttributes(_Attributes):
    root: int
    lang: str = ""
    task: str = ""
    mode: str = ""
    meta: dict[str, Any] = {}
    sentences: tuple[Sentence, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    text: str = ""
    words: tuple[Word, ...] = ()


class _Node(_Attributes):
    id: int
    form: str = ""
    lemma: str = ""
    upos: str = ""
    entity: str = ""
    concepts: tuple[str, ...] = ()
    sources: tuple[int, ...] = ()


class _Edge(_Attributes):
    head: int
    node: int
    label: str
    weight: float
    relation: str = ""
    marker: str = ""
    sources: tuple[int, ...] = ()
    variants: tuple[Variant, ...] = ()
    kept: bool = False
    chosen: int | None = Field(default=None, ge=0)


class GraphRecord(BaseModel):
    attributes: _GraphAttributes
    nodes: list[_Node]
    edges: list[_Edge]

    @classmethod
    def of(cls, graph: Graph) -> Self:
        attributes = {name: value for name, value in graph.graph.items() if name not in _UNSTORED}
        nodes = [{**data, "id": node} for node, data in graph.nodes(data=True)]
        edges = [
            {**data, "head": head, "node": node, "label": label}
            for head, node, label, data in graph.edges(keys=True, data=True)
        ]
        return cls.model_validate({"attributes": attributes, "nodes": nodes, "edges": edges})

    def restored(self) -> Graph:
        graph = Graph()
        graph.graph.update(self.attributes.given())
        graph.add_nodes_from((node.id, node.given("id")) for node in self.nodes)
        for edge in self.edges:
            graph.add_edge(edge.head, edge.node, edge.label)
            graph.edges[edge.head, edge.node, edge.label].update(
                edge.given("head", "node", "label")
            )
        return graph


class FusionRecord(BaseModel):
    status: Literal["optimal", "feasible"]
    objective: float
    coverage: tuple[float, ...]
    graph: GraphRecord
    alternatives: list["FusionRecord"] = []

    @classmethod
    def of(cls, fusion: Fusion) -> "FusionRecord":
        return cls(
            status=fusion.status,
            objective=fusion.objective,
            coverage=fusion.coverage,
            graph=GraphRecord.of(fusion.graph_with_reasons()),
            alternatives=[cls.of(other) for other in fusion.alternatives],
        )

    def restored(self) -> Fusion:
        return Fusion(
            text=self.graph.attributes.text,
            status=self.status,
            objective=self.objective,
            coverage=self.coverage,
            words=self.graph.attributes.words,
            graph=self.graph.restored(),
            alternatives=tuple(other.restored() for other in self.alternatives),
        )
