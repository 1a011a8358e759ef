"""From documents to groups of sentences that are worth fusing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from graphfuse.documents.clustering import cluster
from graphfuse.documents.passages import Document, Source, read_documents
from graphfuse.documents.terms import Vocabulary
from graphfuse.errors import OptionError
from graphfuse.languages import get_language
from graphfuse.lexicon import Lexicon, get_lexicon
from graphfuse.limits import Limits
from graphfuse.syntax.pipelines import Parser

THRESHOLD = 0.05


@dataclass(frozen=True, slots=True)
class Group:
    """Related sentences. Iterating gives their texts, so `fuse` takes a group as it is."""

    sources: tuple[Source, ...]

    @property
    def sentences(self) -> tuple[str, ...]:
        return tuple(source.text for source in self.sources)

    def __iter__(self) -> Iterator[str]:
        return iter(self.sentences)

    def __len__(self) -> int:
        return len(self.sources)


def group(
    documents: Iterable[Document],
    *,
    lang: str = "en",
    threshold: float = THRESHOLD,
    parser: Parser = None,
    lexicon: Lexicon | None = None,
    limits: Limits | None = None,
) -> list[Group]:
    """Split documents into sentences, and put those that say much the same into one group.

    Every sentence is in exactly one group, be it alone. Groups come in the order of their first
    sentences. `threshold` is the least mean similarity at which two groups merge.
    """
    check_threshold(threshold)
    language = get_language(lang)
    passages = read_documents(documents, language.code, parser, limits or Limits())
    sentences = [passage.parsed for passage in passages]
    vocabulary = Vocabulary(sentences, language, lexicon or get_lexicon(language.code))
    clusters = cluster([vocabulary.terms(sentence) for sentence in sentences], threshold)
    return [Group(tuple(passages[number].source for number in members)) for members in clusters]


def check_threshold(threshold: float) -> None:
    if not 0 < threshold <= 1:
        raise OptionError(f"threshold must be above 0 and at most 1, not {threshold}")
