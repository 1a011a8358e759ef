"""Texts cut into the units that the metrics count."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import regex
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
from sacrebleu.tokenizers.tokenizer_zh import TokenizerZh

from graphfuse.errors import OptionError
from graphfuse.languages import get_language
from graphfuse.languages.base import is_word
from graphfuse.syntax.parsing import parse
from graphfuse.syntax.pipelines import Parser, load_pipeline
from graphfuse.syntax.sentence import Sentence

SEGMENTATIONS = ("standard", "characters", "parser", "spaces")

HAN_CHARACTER = re.compile(r"[\u4e00-\u9fff]")
# A combining mark, such as a vowel sign in Hindi, is part of its word.
_WORD = regex.compile(
    r"[\u4e00-\u9fff]|[\p{L}\p{N}][[\p{L}\p{N}\p{M}]--[\u4e00-\u9fff]]*", regex.V1
)
_TOKENIZERS: dict[str, Callable[[str], str]] = {
    "standard": Tokenizer13a(),  # type: ignore[no-untyped-call]
    "characters": TokenizerZh(),  # type: ignore[no-untyped-call]
}


@dataclass(frozen=True, slots=True)
class Text:
    """A text with its tokens (case and punctuation kept) and its words (neither kept)."""

    raw: str
    tokens: tuple[str, ...]
    words: tuple[str, ...]
    tree: Sentence | None

    @property
    def lower_tokens(self) -> list[str]:
        return [token.lower() for token in self.tokens]


class Segmenter:
    """Treats outputs, references and inputs alike: one segmentation and one parser for all."""

    def __init__(self, lang: str, segmentation: str | None, parser: Parser) -> None:
        self.name = segmentation or ("standard" if get_language(lang).spaced else "characters")
        if self.name not in SEGMENTATIONS:
            raise OptionError.unknown("segmentation", self.name, SEGMENTATIONS)
        self.lang = lang
        self.parser = parser
        self._trees: dict[str, Sentence] = {}

    @property
    def parser_name(self) -> str:
        return "{lang}_{name}-{version}".format_map(load_pipeline(self.lang, self.parser).meta)

    def segment(self, texts: Iterable[str], *, with_trees: bool = False) -> list[Text]:
        normal = [" ".join(unicodedata.normalize("NFC", text).split()) for text in texts]
        if with_trees or self.name == "parser":
            new = sorted(filter(is_word, set(normal) - self._trees.keys()))
            trees = parse(new, lang=self.lang, parser=self.parser)
            self._trees.update(zip(new, trees, strict=True))
        return [self._cut(text) for text in normal]

    def _cut(self, text: str) -> Text:
        tree = self._trees.get(text)
        if self.name in _TOKENIZERS:
            tokens = _TOKENIZERS[self.name](text).split()
            words = _WORD.findall(text.lower())
        else:
            parsed = tree.tokens if tree else ()
            tokens = text.split() if self.name == "spaces" else [token.form for token in parsed]
            words = [token.lower() for token in tokens if is_word(token)]
        return Text(text, tuple(tokens), tuple(words), tree)
