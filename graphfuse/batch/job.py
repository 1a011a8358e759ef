"""The work on one chunk of a batch, which is the same in this process and in a worker."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic, TypeVar

from graphfuse.batch.failures import Failure
from graphfuse.batch.items import Item
from graphfuse.errors import LimitError, OptionError, ResourceError
from graphfuse.limits import Limits
from graphfuse.tables import Archive

T = TypeVar("T")

# These would fail every item alike, so they end the batch.
_FATAL = (OptionError, ResourceError)
_FILES = ("weights", "statistics")


@dataclass(frozen=True)
class Job(Generic[T]):
    """Calls `work(item, **options)` on each item, after parsing all their sentences at once.

    Of the options, the job itself heeds `lang`, `parser` and `limits`.
    """

    work: Callable[..., T]
    options: Mapping[str, Any]

    def __post_init__(self) -> None:
        for name, value in self.options.items():
            if isinstance(value, Iterator):
                raise OptionError(
                    f"{name} is an iterator, which one item would use up; give a list"
                )
            if name in _FILES and value and (name, value) != ("weights", "zero"):
                Archive(value, kind=name)  # An unusable file would otherwise fail every item.

    def __call__(self, items: Sequence[Item]) -> list[T | Failure]:
        checked = [self._check(item) for item in items]
        return [self._attempt(item) for item in self._parse_together(checked)]

    def _check(self, item: Item) -> Item:
        try:
            (self.options.get("limits") or Limits()).check(item.sentences)
        except LimitError as error:
            return Item(item.id, error=str(error))
        return item

    def _parse_together(self, items: Sequence[Item]) -> Sequence[Item]:
        from graphfuse.syntax.parsing import check_parsed, parse

        sentences = [sentence for item in items for sentence in item.sentences]
        language = self.options.get("lang", "en")
        lang = language if isinstance(language, str) else language.code
        check_parsed(sentences, lang)
        try:
            parsed = iter(parse(sentences, lang=lang, parser=self.options.get("parser")))
        except _FATAL:
            raise
        except Exception:
            return items  # Each is then parsed by its own work, so only the culprit fails.
        return [
            replace(item, sentences=tuple(islice(parsed, len(item.sentences)))) for item in items
        ]

    def _attempt(self, item: Item) -> T | Failure:
        if item.error:
            return Failure("error", item.error)
        try:
            return self.work(item, **self.options)
        except _FATAL:
            raise
        except Exception as error:
            return Failure.of(error)
