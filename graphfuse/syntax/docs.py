"""From spaCy's analysis to a sentence."""

from typing import TYPE_CHECKING

from graphfuse.errors import InputError
from graphfuse.syntax.nodes import Node, freeze, link, without_spaces
from graphfuse.syntax.schemes import convert
from graphfuse.syntax.sentence import Sentence
from graphfuse.syntax.tags import ontonotes_entity, universal_tag

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span


def from_doc(doc: "Doc | Span") -> Sentence:
    if not doc.text.strip():
        raise InputError("the spaCy Doc has no words")
    span = doc[:]
    if not span.doc.has_annotation("DEP"):
        raise InputError("the spaCy Doc has no dependency tree; parse it, or pass its text")
    nodes = without_spaces(read_nodes(span))
    convert(nodes, span.doc.lang_)
    return freeze(doc.text, nodes)


def read_nodes(span: "Span") -> list[Node]:
    """The linked words of a span. A word whose head lies outside it becomes a root."""
    nodes: list[Node] = []
    heads = []
    for token in span:
        start = token.idx - span.start_char
        nodes.append(
            Node(
                index=len(nodes),
                form=token.text,
                start=start,
                end=start + len(token),
                lemma="" if token.lemma_ in ("--", "_") else token.lemma_.strip(),
                upos=universal_tag(token.pos_ or token.tag_),
                tag=token.tag_,
                label=token.dep_,
                features=token.morph.to_dict(),
                entity=ontonotes_entity(token.ent_type_),
            )
        )
        head = token.head.i
        heads.append(
            head - span.start if head != token.i and span.start <= head < span.end else None
        )
    link(nodes, heads)
    return nodes
