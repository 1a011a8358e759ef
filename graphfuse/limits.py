"""How large an input may be. The defaults lie well above real use."""

import re
from collections.abc import Sequence, Sized
from dataclasses import asdict, dataclass
from itertools import islice

from graphfuse.errors import LimitError, OptionError

# Text is measured before it is parsed, so a Chinese character counts as a word, and so does
# every twentieth character of a run with no space.
_WORD = re.compile(r"[\u4e00-\u9fff]|[^\s\u4e00-\u9fff]{1,20}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """The largest input that is accepted.

    Attributes:
        max_sentence_words: Words in one input sentence.
        max_group_sentences: Sentences in one group.
        max_line_bytes: Bytes in one line of an input file.
        time_limit: Seconds for the solver, where the call gives no `time_limit` of its own.
    """

    max_sentence_words: int = 1_000
    max_group_sentences: int = 1_000
    max_line_bytes: int = 10_000_000
    time_limit: float = 60.0

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not value > 0:
                raise OptionError(f"{name} must be above 0, not {value}")

    def check(self, sentences: Sequence[object]) -> None:
        """Refuse a group that is too large, before any time is spent on it."""
        if len(sentences) > self.max_group_sentences:
            raise self.exceeded("max_group_sentences", "the group has", "sentences")
        for number, sentence in enumerate(sentences, 1):
            if _count_words(sentence, self.max_sentence_words + 1) > self.max_sentence_words:
                raise self.exceeded("max_sentence_words", f"sentence {number} has", "words")

    def exceeded(self, name: str, subject: str, unit: str) -> LimitError:
        """The error for input past the limit `name`, with the way to raise it."""
        return LimitError(
            f"{subject} more than {getattr(self, name):,} {unit}; split it, or raise the limit "
            f"with --{name.replace('_', '-')} (in Python, limits=Limits({name}=...))"
        )


def _count_words(sentence: object, enough: int) -> int:
    match sentence:
        case str(text) | object(text=str(text)):
            return sum(1 for _ in islice(_WORD.finditer(text), enough))
        case object(nodes=Sized() as words) | (Sized() as words):  # NLTK's or conllu's tree.
            return len(words)
        case _:
            return 0  # Not a sentence at all, which the parser reports.
