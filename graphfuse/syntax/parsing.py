"""The one door by which sentences enter."""

from collections.abc import Iterable
from typing import Any

from graphfuse.errors import InputError
from graphfuse.syntax.conll import from_rows
from graphfuse.syntax.docs import from_doc
from graphfuse.syntax.pipelines import Parser, load_pipeline
from graphfuse.syntax.sentence import Sentence


def parse(sentences: Iterable[Any], *, lang: str = "en", parser: Parser = None) -> list[Sentence]:
    """Give each item one Universal Dependencies tree."""
    items = list(sentences)
    texts = [item for item in items if isinstance(item, str)]
    if not all(any(map(str.isalnum, text)) for text in texts):
        raise InputError("a sentence has no words")
    docs = iter(load_pipeline(lang, parser).pipe(texts) if texts else ())
    return [from_doc(next(docs)) if isinstance(item, str) else _read(item) for item in items]


def _read(item: Any) -> Sentence:
    if isinstance(item, Sentence):
        return item
    if isinstance(item, list):
        return from_rows(item, item.metadata.get("text"))
    return from_doc(item)


def split_sentences(text: str, *, lang: str = "en", parser: Parser = None) -> list[str]:
    docs = load_pipeline(lang, parser).pipe(text.splitlines())
    return [s.text.strip() for doc in docs for s in doc.sents if any(map(str.isalnum, s.text))]
