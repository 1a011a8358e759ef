"""The stored form of a graph and of a fusion, in the latest version. See docs/formats.md.

Nothing here follows from the classes that the program works with, so those can change while users'
files stay as they are. A change here is a new version, and needs a step in `migrations.py`.
"""

from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field


class _Closed(BaseModel):
    """A record with no room for keys of the user's own."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class TokenRecord(_Closed):
    index: int
    form: str
    lemma: str
    upos: str
    head: int | None
    relation: str
    start: int
    end: int
    features: dict[str, str] = Field(default_factory=dict)
    entity: str = ""


class SentenceRecord(_Closed):
    text: str
    tokens: tuple[TokenRecord, ...]


class BondRecord(NamedTuple):
    reason: str
    word: int


class VariantRecord(_Closed):
    sentence: int
    word: int
    governor: int | None
    tokens: tuple[TokenRecord, ...]
    words: int
    role: str
    kind: Literal[
        "written", "reworded", "lifted", "borrowed", "graft",
        "clause", "shared_subject", "gapped", "sentence", "relative", "apposition", "participle",
    ] = "written"  # fmt: skip
    place: Literal["first", "middle", "last"] = "first"
    leader: int | None = None
    connectives: tuple[str, ...] = ()
    supplies: tuple[str, ...] = ()
    features: dict[str, str] = Field(default_factory=dict)
    bonds: tuple[BondRecord, ...] = ()
    scope: tuple[str, ...] = ()
    bonus: float = 0.0
    elided: tuple[TokenRecord, ...] = ()


class SpanRecord(NamedTuple):
    sentence: int
    start: int
    end: int


class WordRecord(_Closed):
    form: str
    sources: tuple[SpanRecord, ...]
    node: int | None
    start: int


class ConflictRecord(_Closed):
    kind: Literal["number", "time", "place", "polarity", "modality"]
    about: str
    values: tuple[str, ...]
    sentences: tuple[int, ...]
    nodes: tuple[int, ...]
    attributed: bool = False


class FactRecord(_Closed):
    worth: float
    tokens: tuple[tuple[int, int], ...] = Field(min_length=1)
    is_notable: bool = True


class EventRecord(_Closed):
    nodes: tuple[int, int]
    tokens: tuple[tuple[int, int], tuple[int, int]]
    chance: float
    doubts: tuple[str, ...] = ()


class OmissionRecord(_Closed):
    sentence: int
    start: int
    end: int
    text: str
    reason: Literal["length", "conflict", "request", "no sound place"]


class _Attributes(BaseModel):
    """The known attributes are checked, and the user's own pass through. Unset ones stay unset."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    def given(self, *but: str) -> dict[str, Any]:
        return {name: value for name, value in self if name in self.model_fields_set - {*but}}


class GraphAttributes(_Attributes):
    root: int
    lang: str = ""
    task: str = ""
    mode: str = ""
    meta: dict[str, Any] = {}
    sentences: tuple[SentenceRecord, ...] = ()
    conflicts: tuple[ConflictRecord, ...] = ()
    facts: tuple[FactRecord, ...] = ()
    events: tuple[EventRecord, ...] = ()
    max_sentences: int = Field(default=1, ge=1)
    query: str = ""
    weights: str = ""
    text: str = ""
    words: tuple[WordRecord, ...] = ()
    omitted: tuple[OmissionRecord, ...] = ()


class NodeRecord(_Attributes):
    id: int
    form: str = ""
    lemma: str = ""
    upos: str = ""
    entity: str = ""
    concepts: tuple[str, ...] = ()
    mention_of: int = 0
    sources: tuple[int, ...] = ()


class EdgeRecord(_Attributes):
    head: int
    node: int
    label: str
    weight: float
    relation: str = ""
    marker: str = ""
    sources: tuple[int, ...] = ()
    variants: tuple[VariantRecord, ...] = ()
    kept: bool = False
    chosen: int | None = Field(default=None, ge=0)


class GraphRecord(BaseModel):
    attributes: GraphAttributes
    nodes: list[NodeRecord]
    edges: list[EdgeRecord]


class FusionRecord(BaseModel):
    status: Literal["optimal", "feasible", "closest"]
    objective: float
    coverage: tuple[float, ...]
    graph: GraphRecord
    alternatives: list["FusionRecord"] = []
