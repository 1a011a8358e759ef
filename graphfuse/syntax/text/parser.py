"""Running a spaCy pipeline over lines, each of which becomes one tree."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import TYPE_CHECKING

from graphfuse.errors import ResourceError
from graphfuse.syntax.docs import read_nodes
from graphfuse.syntax.nodes import Node, dissolve, freeze
from graphfuse.syntax.schemes import convert
from graphfuse.syntax.sentence import Sentence
from graphfuse.syntax.text.brackets import attach_remark, split_remarks
from graphfuse.syntax.text.casing import is_headline, restore_case
from graphfuse.syntax.text.cleaning import CleanLine, clean
from graphfuse.syntax.text.hints import hinted_copies, is_clause
from graphfuse.syntax.text.vocabulary import Vocabulary
from graphfuse.syntax.text.words import Word, read_words

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc


def parse_lines(texts: Sequence[str], vocabulary: Vocabulary) -> list[Sentence]:
    nlp, writing = vocabulary.nlp, vocabulary.writing
    lines = [clean(text, vocabulary) for text in texts]
    words = [read_words(line, vocabulary) for line in lines]
    shown = [_with_stop([w for w in line if not w.is_aside], writing.full_stop) for line in words]
    _recase([line for line in shown if is_headline(line, writing)], vocabulary)
    parts = [split_remarks(line) if writing.parses_remarks_apart else [line] for line in shown]
    docs = _analyze(chain.from_iterable(parts), nlp)
    sentences = []
    for line, all_words, (main, *remarks) in zip(lines, words, parts, strict=True):
        nodes = _convert(*_look_for_verb(main, next(docs), vocabulary))
        for remark in remarks:
            nodes += attach_remark(_convert(remark, next(docs)), nodes)
        nodes += _asides([word for word in all_words if word.is_aside], nodes)
        sentences.append(_assemble(line, nodes, writing.spaced))
    return sentences


def _with_stop(words: list[Word], stop: str) -> list[Word]:
    return [*words, Word(stop, 0, 0)] if words[-1].text[-1].isalnum() else words


def _recase(headlines: Sequence[Sequence[Word]], vocabulary: Vocabulary) -> None:
    lowered = ([replace(word, text=word.text.lower()) for word in line] for line in headlines)
    docs = _analyze(lowered, vocabulary.nlp, ["parser", "ner"])
    for line, doc in zip(headlines, docs, strict=True):
        restore_case(line, doc, vocabulary)


def _analyze(
    lines: Iterable[Sequence[Word]], nlp: "Language", disable: Sequence[str] = ()
) -> "Iterator[Doc]":
    return iter(nlp.pipe((_make_doc(words, nlp) for words in lines), disable=disable))


def _make_doc(words: Sequence[Word], nlp: "Language") -> "Doc":
    """The words, with no sentence break allowed except after a stop."""
    from spacy.tokens import Doc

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


def _look_for_verb(
    words: list[Word], doc: "Doc", vocabulary: Vocabulary
) -> "tuple[list[Word], Doc]":
    writing = vocabulary.writing
    copies = list(hinted_copies(words, doc, writing))
    tries = zip(copies, _analyze(copies, vocabulary.nlp), strict=True) if copies else ()
    return next((attempt for attempt in tries if is_clause(*attempt, writing)), (words, doc))


def _convert(words: Sequence[Word], doc: "Doc") -> list[Node]:
    """The UD tree, with offsets in the original line. A pipeline may have merged words."""
    if not doc.has_annotation("DEP"):
        raise ResourceError("the spaCy pipeline has no dependency parser; choose another `parser`")
    nodes = read_nodes(doc[:])
    convert(nodes, doc.lang_)
    offsets = accumulate((len(word.text) + word.space_after for word in words), initial=0)
    placed = list(zip(offsets, words, strict=False))
    starts = {offset: word.start for offset, word in placed}
    ends = {offset + len(word.text): word.end for offset, word in placed}
    for node in nodes:
        node.start, node.end = starts[node.start], ends[node.end]
        if node.start == node.end:
            dissolve(node)
    return [node for node in nodes if node.start != node.end]


def _asides(words: Sequence[Word], nodes: Sequence[Node]) -> list[Node]:
    root = next(node for node in nodes if node.head is None)
    asides = [Node(len(nodes), "", word.start, word.end, upos="SYM") for word in words]
    for aside in asides:
        aside.attach(root, "discourse")
    return asides


def _assemble(line: CleanLine, nodes: list[Node], spaced: bool) -> Sentence:
    for node in list(nodes):
        node.lemma = node.lemma or node.form
        node.form = line.form(node.start, node.end)
        if spaced and (node.start, node.end) in line.whole_words and " " in node.form:
            nodes += _parted(node)
    return freeze(line.line, sorted(nodes, key=lambda node: node.start))


def _parted(node: Node) -> list[Node]:
    """Cut "`git push`" at its spaces, by which words are counted, into a head and its flat rest."""
    first, *rest = (
        Node(node.index, part[0], node.start + part.start(), node.start + part.end(), upos="X")
        for part in re.finditer(r"\S+", node.form)
    )
    node.form, node.lemma, node.end = first.form, first.form, first.end
    for part in rest:
        part.attach(node, "flat")
    return rest
