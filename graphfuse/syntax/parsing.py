"""The one door by which sentences enter."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from conllu import TokenList

from graphfuse.codes import language_code
from graphfuse.errors import InputError
from graphfuse.languages.writing import WRITINGS, writing_of
from graphfuse.syntax.glued_marks import free_marks
from graphfuse.syntax.objects import from_object
from graphfuse.syntax.pipelines import Parser, load_pipeline
from graphfuse.syntax.sentence import Sentence
from graphfuse.syntax.text.boundaries import has_word
from graphfuse.syntax.text.language_check import check_language
from graphfuse.syntax.text.parser import parse_lines
from graphfuse.syntax.text.splitting import split_text
from graphfuse.syntax.text.vocabulary import Vocabulary

if TYPE_CHECKING:
    from spacy.language import Language


def parse(sentences: Iterable[Any], *, lang: str = "en", parser: Parser = None) -> list[Sentence]:
    """Give each item one Universal Dependencies tree.

    Strings are parsed in one batch by `parser`: a spaCy pipeline, its name or its folder, by
    default the model for `lang`. A spaCy `Doc` or `Span`, a `conllu.TokenList` and an NLTK
    `DependencyGraph` keep their trees, converted if their labels are not UD's.
    """
    if isinstance(sentences, str):
        raise InputError("expected a list of sentences, not one string; put it in a list")
    read = [_read(item, number) for number, item in enumerate(sentences, 1)]
    parsed = iter(_parse_texts([item for item in read if isinstance(item, str)], lang, parser))
    return [next(parsed) if isinstance(item, str) else free_marks(item) for item in read]


def check_parsed(items: Iterable[Any], lang: str) -> None:
    """Warn of trees that come parsed, and whose text is plainly in another language."""
    texts = (
        item.metadata.get("text") if isinstance(item, TokenList) else getattr(item, "text", None)
        for item in items
    )
    check_language([text for text in texts if isinstance(text, str)], language_code(lang), WRITINGS)


def split_sentences(text: str, *, lang: str = "en", parser: Parser = None) -> list[str]:
    """The sentences of a document. The parser lends its abbreviations, but does not run."""
    return split_text(text, _vocabulary(load_pipeline(lang, parser)))


def parse_documents(
    documents: Iterable[str], *, lang: str = "en", parser: Parser = None
) -> list[list[Sentence]]:
    """Split each document, and parse the sentences of them all in one batch."""
    split = [split_sentences(text, lang=lang, parser=parser) for text in documents]
    parsed = iter(_parse_texts([text for texts in split for text in texts], lang, parser))
    return [list(islice(parsed, len(texts))) for texts in split]


def _read(item: Any, number: int) -> str | Sentence:
    if isinstance(item, str):
        if not has_word(item):
            raise InputError(f"sentence {number} has no words: {item[:40]!r}")
        return item
    try:
        return from_object(item)
    except InputError as error:
        raise InputError(f"sentence {number}: {error}") from None


def _parse_texts(texts: Sequence[str], lang: str, parser: Parser) -> list[Sentence]:
    if not texts:
        return []
    nlp = load_pipeline(lang, parser)
    check_language(texts, language_code(lang), WRITINGS)
    return list(map(free_marks, parse_lines(texts, _vocabulary(nlp))))


@lru_cache(maxsize=8)
def _vocabulary(nlp: "Language") -> Vocabulary:
    return Vocabulary(nlp, writing_of(nlp.lang or ""))
