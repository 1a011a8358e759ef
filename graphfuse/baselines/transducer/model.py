"""A trained transducer: its file, and compression with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path

from graphfuse.baselines.output import Output, excerpt_of, traced, words_of
from graphfuse.baselines.transducer.chart import Chart
from graphfuse.baselines.transducer.grammar import Grammar, SourceTree
from graphfuse.errors import InfeasibleError, InputError, OptionError
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.scoring.trigrams import get_trigrams
from graphfuse.syntax.sentence import Sentence
from graphfuse.tables import Archive, shipped_file, write_archive

_KIND = "transducer"
_DECIMALS = 4


@dataclass(frozen=True)
class Transducer:
    lang: str
    grammar: Grammar
    weights: Mapping[str, float]

    @property
    def grammar_size(self) -> int:
        return sum(map(len, self.grammar.values()))

    def compress(self, sentence: Sentence, language: Language, limit: int) -> Sentence:
        """The best output that has a word, and no more than `limit` of them."""
        marks = {token.index for token in sentence.tokens if not is_word(token.form)}
        trigrams = get_trigrams(self.lang)
        chart = Chart(SourceTree(sentence), self.grammar, self._weight, trigrams, uncounted=marks)
        for derivation in sorted(chart.derivations(), key=lambda found: -found.score):
            excerpt = excerpt_of(sentence, derivation.tokens, language)
            if 0 < language.count_words(excerpt) <= limit:
                return excerpt
        raise InfeasibleError(f"the transducer found no output of at most {limit} words")

    def _weight(self, feature: str) -> float:
        return self.weights.get(feature, 0.0)

    def save(self, path: Path) -> None:
        rounded = {name: round(weight, _DECIMALS) for name, weight in sorted(self.weights.items())}
        weights = {name: weight for name, weight in rounded.items() if weight}
        write_archive(
            path, _KIND, {"lang": self.lang, "rules": self.grammar, "weights": weights}, {}
        )

    @staticmethod
    def load(path: str | PathLike[str]) -> "Transducer":
        header = Archive(path, _KIND).header
        try:
            return Transducer(header["lang"], header["rules"], header["weights"])
        except KeyError as error:
            raise InputError(f"{path} is damaged: it has no {error}; train it again") from error


def get_transducer(lang: str, path: str | PathLike[str] | None) -> Transducer:
    """The transducer in a user's file, or else the one that comes with graphfuse."""
    file = Path(path) if path else shipped_file(_KIND, lang)
    if file is None:
        raise OptionError(
            f"no transducer for lang {lang!r} comes with graphfuse; "
            "make one with `graphfuse train transducer`, and name it with --transducer"
        )
    if not file.is_file():
        raise OptionError(f"there is no transducer file {file}")
    found = _load(file.resolve(), file.stat().st_mtime_ns)
    if found.lang != lang:
        raise OptionError(f"{file} was trained for lang {found.lang!r}, not {lang!r}")
    return found


@cache
def _load(path: Path, modified: int) -> Transducer:
    """Read once for a whole batch, and again after the file has changed."""
    return Transducer.load(path)


def transduce(
    sentences: Sequence[Sentence],
    language: Language,
    limit: int,
    transducer: str | PathLike[str] | None = None,
) -> Output:
    [sentence] = sentences
    excerpt = get_transducer(language.code, transducer).compress(sentence, language, limit)
    excerpt = _capitalized_like(sentence, excerpt)
    return traced(excerpt.text, words_of(excerpt, sentence, 0), sentences, language)


def _capitalized_like(source: Sentence, excerpt: Sentence) -> Sentence:
    """Hand the capital on, if the word that had it was deleted."""
    opener, first = (next(t for t in each.tokens if is_word(t.form)) for each in (source, excerpt))
    text, start = excerpt.text, first.start
    capital = text[start].upper()
    if opener.form.islower() or not first.form.islower() or len(capital) > 1:
        return excerpt
    return replace(excerpt, text=text[:start] + capital + text[start + 1 :])
