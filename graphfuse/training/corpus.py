"""The parsed sentences of a corpus, read a little at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from graphfuse.batch.lines import read_lines
from graphfuse.errors import OptionError
from graphfuse.limits import Limits
from graphfuse.syntax.conll import read_conllu
from graphfuse.syntax.parsing import parse_documents
from graphfuse.syntax.sentence import Sentence

LINES_A_BATCH = 256


def read_text(path: Path) -> Iterator[str]:
    """The lines of a UTF-8 file."""
    return (line.checked_text() for line in read_lines(path, Limits()))


def read_corpus(paths: Iterable[Path], lang: str, parser: str | None = None) -> Iterator[Sentence]:
    """The trees of .conllu files, and of .txt files that have a sentence or a paragraph a line."""
    # Every name is checked before the first file is parsed, which may take minutes.
    files = [_read_file(path, lang, parser) for path in paths]
    return (sentence for file in files for sentence in file)


def _read_file(path: Path, lang: str, parser: str | None) -> Iterator[Sentence]:
    match path.suffix.lower():
        case ".conllu":
            return (sentence for sentence, _ in read_conllu(read_text(path), str(path)))
        case ".txt":
            return _parse_lines(read_text(path), lang, parser)
        case _:
            raise OptionError(f"{path}: a corpus must be a .txt or a .conllu file")


def _parse_lines(lines: Iterator[str], lang: str, parser: str | None) -> Iterator[Sentence]:
    while batch := list(islice(lines, LINES_A_BATCH)):
        for sentences in parse_documents(batch, lang=lang, parser=parser):
            yield from sentences
