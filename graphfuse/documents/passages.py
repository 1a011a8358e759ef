"""Documents cut into parsed sentences that remember where they stood."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from graphfuse.errors import InputError, LimitError
from graphfuse.limits import Limits
from graphfuse.syntax.parsing import parse, split_sentences
from graphfuse.syntax.pipelines import Parser
from graphfuse.syntax.sentence import Sentence

#: Running text, or its sentences in any form that `parse` takes.
Document: TypeAlias = str | Iterable[Any]


class Source(NamedTuple):
    """Sentence number `sentence` of input number `document`, both counted from 0."""

    document: int
    sentence: int
    text: str


class Passage(NamedTuple):
    source: Source
    parsed: Sentence


def read_documents(
    documents: Iterable[Document], lang: str, parser: Parser, limits: Limits
) -> list[Passage]:
    """Every sentence of every document, in order."""
    if isinstance(documents, str):
        raise InputError("documents must be a list of texts; put a single text in a list")
    split = [_split(document, lang, parser) for document in documents]
    for number, sentences in enumerate(split, 1):
        _check_lengths(sentences, number, limits)
    parsed = iter(parse([s for sentences in split for s in sentences], lang=lang, parser=parser))
    passages = [
        Passage(Source(document, place, sentence.text), sentence)
        for document, sentences in enumerate(split)
        for place, sentence in enumerate(islice(parsed, len(sentences)))
    ]
    if not passages:
        raise InputError("the documents have no sentences")
    return passages


def rewrite(
    passages: Sequence[Passage],
    changes: Iterable[tuple[int, str | None]],
    lang: str,
    parser: Parser,
) -> list[Passage]:
    """The passages with some parsed anew from other texts, or left out for None.

    Their sources stay as they were.
    """
    changed = dict(changes)
    texts = {at: text for at, text in changed.items() if text is not None}
    parsed = dict(zip(texts, parse(texts.values(), lang=lang, parser=parser), strict=True))
    return [
        Passage(source, parsed.get(at, old))
        for at, (source, old) in enumerate(passages)
        if at in texts or at not in changed
    ]


def _split(document: Document, lang: str, parser: Parser) -> list[Any]:
    if isinstance(document, str):
        return split_sentences(document, lang=lang, parser=parser)
    if isinstance(document, Sentence):
        return [document]
    if not isinstance(document, Iterable):
        raise InputError(f"a document must be text or a list of sentences, not {document!r:.40}")
    # Iterating over a spaCy Doc would give its tokens.
    return list(getattr(document, "sents", document))


def _check_lengths(sentences: list[Any], document: int, limits: Limits) -> None:
    for number, sentence in enumerate(sentences, 1):
        try:
            limits.check([sentence])
        except LimitError:
            subject = f"sentence {number} of document {document} has"
            raise limits.exceeded("max_sentence_words", subject, "words") from None
