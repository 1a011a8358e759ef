"""Running a spaCy pipeline over lines, each of which becomes one tree."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING

from graphfuse.errors import ResourceError
from graphfuse.syntax.docs import read_nodes
from graphfuse.syntax.nodes import Node, dissolve, freeze
from graphfuse.syntax.schemes import convert
from graphfuse.syntax.sentence import Sentence
from graphfuse.syntax.text.casing import is_headline, restore_case
from graphfuse.syntax.text.words import Word, read_words

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc


def parse_lines(lines: Sequence[str], nlp: "Language") -> list[Sentence]:
    words = [read_words(line, nlp) for line in lines]
    shown = [[word for word in line if not word.is_aside] for line in words]
    _recase([line for line in shown if nlp.lang != "zh" and is_headline(line, nlp.lang)], nlp)
    docs = nlp.pipe(_make_doc(line, nlp) for line in shown)
    return [_sentence(*parts) for parts in zip(lines, words, docs, strict=True)]


def _recase(headlines: Sequence[Sequence[Word]], nlp: "Language") -> None:
    lowered = ([replace(word, text=word.text.lower()) for word in line] for line in headlines)
    docs = nlp.pipe((_make_doc(line, nlp) for line in lowered), disable=["parser", "ner"])
    for line, doc in zip(headlines, docs, strict=True):
        restore_case(line, doc, nlp)


def _make_doc(words: Sequence[Word], nlp: "Language") -> "Doc":
    """The words, with a full stop if they lack one, and no sentence break but after a stop."""
    from spacy.tokens import Doc

    if words[-1].text[-1].isalnum():
        words = [*words, Word("。" if nlp.lang == "zh" else ".", 0, 0)]
    doc = Doc(
        nlp.vocab,
        words=[word.text for word in words],
        spaces=[word.space_after for word in words],
        sent_starts=[True, *(None if word.may_open else False for word in words[1:])],
    )
    for token, word in zip(doc, words, strict=True):
        if word.norm:
            token.norm_ = word.norm
    return doc


def _sentence(line: str, words: Sequence[Word], doc: "Doc") -> Sentence:
    if not doc.has_annotation("DEP"):
        raise ResourceError("the spaCy pipeline has no dependency parser; choose another `parser`")
    nodes = read_nodes(doc[:])
    convert(nodes, doc.lang_)
    nodes = _place(nodes, [word for word in words if not word.is_aside])
    root = next(node for node in nodes if node.head is None)
    for word in words:
        if word.is_aside:
            aside = Node(0, "", word.start, word.end, upos="SYM")
            aside.attach(root, "discourse")
            nodes.append(aside)
    for node in nodes:
        node.lemma = node.lemma or node.form
        node.form = line[node.start : node.end]
    return freeze(line, sorted(nodes, key=lambda node: node.start))


def _place(nodes: Sequence[Node], words: Sequence[Word]) -> list[Node]:
    """Point the nodes into the original line, and drop the full stop that was added.

    This goes by offsets, since a pipeline may merge words.
    """
    offsets = accumulate((len(word.text) + word.space_after for word in words), initial=0)
    placed = list(zip(offsets, words, strict=False))
    starts = {offset: word.start for offset, word in placed}
    ends = {offset + len(word.text): word.end for offset, word in placed}
    kept = []
    for node in nodes:
        if node.start in starts:
            node.start, node.end = starts[node.start], ends.get(node.end, words[-1].end)
            kept.append(node)
        else:
            dissolve(node)
    return kept
