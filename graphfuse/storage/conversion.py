"""From the program's classes to their stored records, and back, field by field."""

from collections import Counter
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from graphfuse.analysis.names import Bond, Reason, Scope
from graphfuse.errors import InputError
from graphfuse.fusion import Fusion
from graphfuse.graph.schema import (
    Conflict,
    Event,
    Fact,
    Graph,
    Omission,
    OmissionReason,
    Span,
    Variant,
    Word,
)
from graphfuse.handmade.completion import completed
from graphfuse.handmade.validation import kept_variants
from graphfuse.realization.omissions import omissions
from graphfuse.storage.records import (
    BondRecord,
    ConflictRecord,
    EventRecord,
    FactRecord,
    FusionRecord,
    GraphRecord,
    OmissionRecord,
    SentenceRecord,
    SpanRecord,
    TokenRecord,
    VariantRecord,
    WordRecord,
)
from graphfuse.syntax.sentence import Sentence, Token

_Name = TypeVar("_Name", bound=StrEnum)

# A user's own language and lexicon are code, which a stored file never holds.
_UNSTORED = ("language", "lexicon", "trigrams", "trees")
_LISTS = {
    "conflicts": Conflict, "words": Word, "facts": Fact, "events": Event, "omitted": Omission,
}  # fmt: skip


def store_fusion(fusion: Fusion) -> FusionRecord:
    return FusionRecord(
        status=fusion.status,
        objective=fusion.objective,
        coverage=fusion.coverage,
        graph=store_graph(fusion.graph_with_reasons()),
        alternatives=[store_fusion(other) for other in fusion.alternatives],
    )


def restore_fusion(record: FusionRecord) -> Fusion:
    graph = restore_graph(record.graph)
    if "omitted" not in graph.graph:
        # Version 1 did not say what was asked for, so only a conflict is known as a reason.
        usual: OmissionReason = (
            "length" if graph.graph.get("task") == "compress" else "no sound place"
        )
        graph.graph["omitted"] = omissions(completed(graph), kept_variants(graph), lambda _: usual)
    return Fusion(
        text=graph.graph.get("text", ""),
        status=record.status,
        objective=record.objective,
        coverage=record.coverage,
        words=graph.graph.get("words", ()),
        graph=graph,
        alternatives=tuple(map(restore_fusion, record.alternatives)),
    )


def store_graph(graph: Graph) -> GraphRecord:
    given = {name: value for name, value in graph.graph.items() if name not in _UNSTORED}
    for name, kind in _LISTS.items():
        values = given.get(name, ())
        if not isinstance(values, list | tuple) or not all(isinstance(v, kind) for v in values):
            raise InputError(f'graph.graph["{name}"] must be a list of {kind.__name__} objects')
    attributes = _converted(
        given,
        sentences=_store_sentence,
        conflicts=_store_conflict,
        words=_store_word,
        facts=lambda each: FactRecord(
            worth=each.worth, tokens=each.tokens, is_notable=each.is_notable
        ),
        events=_store_event,
        omitted=_store_omission,
    )
    nodes = [{**data, "id": node} for node, data in graph.nodes(data=True)]
    edges = [
        {**_converted(data, variants=_store_variant), "head": head, "node": node, "label": label}
        for head, node, label, data in graph.edges(keys=True, data=True)
    ]
    return GraphRecord.model_validate({"attributes": attributes, "nodes": nodes, "edges": edges})


def restore_graph(record: GraphRecord) -> Graph:
    _check_names(record)
    graph = Graph()
    graph.graph |= _converted(
        record.attributes.given(),
        sentences=_restore_sentence,
        conflicts=_restore_conflict,
        words=_restore_word,
        facts=lambda each: Fact(each.worth, each.tokens, each.is_notable),
        events=lambda each: Event(each.nodes, each.tokens, each.chance, each.doubts),
        omitted=lambda each: Omission(each.sentence, each.start, each.end, each.text, each.reason),
    )
    graph.add_nodes_from((node.id, node.given("id")) for node in record.nodes)
    for edge in record.edges:
        name = edge.head, edge.node, edge.label
        graph.add_edge(*name)
        given = edge.given("head", "node", "label")
        graph.edges[name].update(_converted(given, variants=_restore_variant))
    return graph


def _converted(attributes: Mapping[str, Any], **converters: Callable[[Any], Any]) -> dict[str, Any]:
    """A copy in which each item of the named attributes is converted."""
    return {
        name: tuple(map(converters[name], value)) if name in converters else value
        for name, value in attributes.items()
    }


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


def _store_sentence(sentence: Sentence) -> SentenceRecord:
    return SentenceRecord(text=sentence.text, tokens=tuple(map(_store_token, sentence.tokens)))


def _restore_sentence(record: SentenceRecord) -> Sentence:
    return Sentence(text=record.text, tokens=tuple(map(_restore_token, record.tokens)))


def _store_token(token: Token) -> TokenRecord:
    return TokenRecord(
        index=token.index,
        form=token.form,
        lemma=token.lemma,
        upos=token.upos,
        head=token.head,
        relation=token.relation,
        start=token.start,
        end=token.end,
        features=dict(token.features),
        entity=token.entity,
    )


def _restore_token(record: TokenRecord) -> Token:
    return Token(
        index=record.index,
        form=record.form,
        lemma=record.lemma,
        upos=record.upos,
        head=record.head,
        relation=record.relation,
        start=record.start,
        end=record.end,
        features=record.features,
        entity=record.entity,
    )


def _store_variant(variant: Variant) -> VariantRecord:
    return VariantRecord(
        sentence=variant.sentence,
        word=variant.word,
        governor=variant.governor,
        tokens=tuple(map(_store_token, variant.tokens)),
        words=variant.words,
        role=variant.role,
        kind=variant.kind,
        place=variant.place,
        leader=variant.leader,
        connectives=variant.connectives,
        supplies=variant.supplies,
        features=dict(variant.features),
        bonds=tuple(BondRecord(reason, word) for reason, word in variant.bonds),
        scope=variant.scope,
        bonus=variant.bonus,
        elided=tuple(map(_store_token, variant.elided)),
    )


def _restore_variant(record: VariantRecord) -> Variant:
    return Variant(
        sentence=record.sentence,
        word=record.word,
        governor=record.governor,
        tokens=tuple(map(_restore_token, record.tokens)),
        words=record.words,
        role=record.role,
        kind=record.kind,
        place=record.place,
        leader=record.leader,
        connectives=record.connectives,
        supplies=record.supplies,
        features=record.features,
        bonds=tuple(Bond(_named(Reason, reason), word) for reason, word in record.bonds),
        scope=tuple(_named(Scope, name) for name in record.scope),
        bonus=record.bonus,
        elided=tuple(map(_restore_token, record.elided)),
    )


def _named(kind: type[_Name], name: str) -> _Name:
    """A misspelt reason would bind no rule, and free its word to be dropped."""
    try:
        return kind(name)
    except ValueError:
        what = kind.__name__.lower()
        raise InputError(f"unknown {what} {name!r}; expected one of {', '.join(kind)}") from None


def _store_word(word: Word) -> WordRecord:
    sources = tuple(SpanRecord(span.sentence, span.start, span.end) for span in word.sources)
    return WordRecord(form=word.form, sources=sources, node=word.node, start=word.start)


def _restore_word(record: WordRecord) -> Word:
    sources = tuple(Span(span.sentence, span.start, span.end) for span in record.sources)
    return Word(form=record.form, sources=sources, node=record.node, start=record.start)


def _store_conflict(conflict: Conflict) -> ConflictRecord:
    return ConflictRecord(
        kind=conflict.kind,
        about=conflict.about,
        values=conflict.values,
        sentences=conflict.sentences,
        nodes=conflict.nodes,
        attributed=conflict.attributed,
    )


def _restore_conflict(record: ConflictRecord) -> Conflict:
    return Conflict(
        kind=record.kind,
        about=record.about,
        values=record.values,
        sentences=record.sentences,
        nodes=record.nodes,
        attributed=record.attributed,
    )


def _store_event(event: Event) -> EventRecord:
    doubts = tuple(map(str, event.doubts))
    return EventRecord(nodes=event.nodes, tokens=event.tokens, chance=event.chance, doubts=doubts)


def _store_omission(span: Omission) -> OmissionRecord:
    return OmissionRecord(
        sentence=span.sentence, start=span.start, end=span.end, text=span.text, reason=span.reason
    )
