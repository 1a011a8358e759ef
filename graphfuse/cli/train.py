"""`graphfuse train stats` and `graphfuse train lexicon`."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from graphfuse.cli.options import Lang, Parser
from graphfuse.cli.reporting import tell
from graphfuse.codes import language_code
from graphfuse.errors import OptionError
from graphfuse.syntax.sentence import Sentence

Corpus = Annotated[
    list[Path],
    Argument(
        metavar="FILE...", exists=True, dir_okay=False, help="Text (.txt) or trees (.conllu)."
    ),
]
Output = Annotated[Path, Option(metavar="FILE", dir_okay=False, help="The file to write.")]
Omw = Annotated[
    list[Path] | None,
    Option(metavar="FILE", help="An Open Multilingual Wordnet tab file; English needs none."),
]
Thesaurus = Annotated[Path | None, Option(metavar="FILE", help="OpenThesaurus's text export.")]
Classes = Annotated[
    Path | None, Option(metavar="FILE", dir_okay=False, help="Also write the classes of words.")
]
Dictionary = Annotated[Path | None, Option(metavar="FILE", help="CC-CEDICT's text, for Chinese.")]


def stats(corpus: Corpus, output: Output, lang: Lang = "en", parser: Parser = None) -> None:
    """Count labels, words and trigrams in a corpus."""
    from graphfuse.languages import get_language
    from graphfuse.training.corpus import read_corpus
    from graphfuse.training.statistics import write_statistics

    check_output(output)
    sentences = _with_progress(read_corpus(corpus, lang, parser))
    size = write_statistics(sentences, get_language(lang), output)
    tell(f"wrote {output} from {size['sentences']:,} sentences, {size['tokens']:,} tokens")


def lexicon(
    corpus: Corpus,
    output: Output,
    lang: Lang = "en",
    omw: Omw = None,
    thesaurus: Thesaurus = None,
    dictionary: Dictionary = None,
    classes: Classes = None,
    parser: Parser = None,
) -> None:
    """Index NLTK's WordNet for a language, and calibrate relatedness on a corpus."""
    from graphfuse.languages import get_language
    from graphfuse.lexicon import WordNetLexicon
    from graphfuse.training.corpus import read_corpus, read_text
    from graphfuse.training.dictionary import read_dictionary
    from graphfuse.training.lexicon import english_vocabulary, translated_vocabulary, write_lexicon
    from graphfuse.training.omw import read_offsets
    from graphfuse.training.word_classes import write_word_classes

    for file in filter(None, (output, classes)):
        check_output(file)
    sentences = _with_progress(read_corpus(corpus, lang, parser))
    if omw:
        offsets = read_offsets(chain.from_iterable(map(read_text, omw)))
        synonym_sets = read_text(thesaurus) if thesaurus else ()
        glosses = read_dictionary(read_text(dictionary)) if dictionary else None
        vocabulary = translated_vocabulary(
            WordNetLexicon(), language_code(lang), offsets, synonym_sets, glosses
        )
    elif language_code(lang) == "en" and not (thesaurus or dictionary):
        vocabulary = english_vocabulary(WordNetLexicon())
    else:
        raise OptionError("WordNet itself has only English words; give the language's with --omw")
    found = write_lexicon(vocabulary, sentences, output)
    if classes:
        write_word_classes(vocabulary, get_language(lang), classes)
    tell(
        f"wrote {output} with {len(vocabulary.nouns):,} nouns; the threshold {found.threshold} "
        f"allows {found.coordinated_allowed:.0%} of {found.pairs:,} coordinated pairs "
        f"and {found.random_allowed:.0%} of random ones"
    )


def check_output(output: Path) -> None:
    """Refuse now what would otherwise fail, or do harm, after minutes of work."""
    if output.is_file() and output.stat().st_size:
        raise OptionError(f"{output} exists; remove it, or name another file")
    if not output.parent.is_dir():
        raise OptionError(f"cannot write {output}: there is no folder {output.parent}")


def _with_progress(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    from rich.console import Console

    with Console(stderr=True).status("reading the corpus") as status:
        for count, sentence in enumerate(sentences, 1):
            if count % 100 == 0:
                status.update(f"read {count:,} sentences")
            yield sentence
