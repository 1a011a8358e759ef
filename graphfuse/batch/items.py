"""One unit of work in a batch."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from graphfuse.errors import InputError
from graphfuse.syntax.sentence import Sentence

Task: TypeAlias = Literal["fuse", "compress", "summarize"]


@dataclass(frozen=True, slots=True)
class Item:
    """A group of sentences, or of documents, with what its file says about it.

    Attributes:
        id: As the input gives it, or else the item's number, counted from "1".
        meta: The row's other keys, which reach constraints as `graph.graph["meta"]`.
        error: Why the row could not be read. Such an item fails alone, and the batch goes on.
    """

    id: str | int
    sentences: tuple[str | Sentence, ...] = ()
    documents: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    meta: Mapping[str, Any] = field(default_factory=dict)
    error: str | None = None

    @classmethod
    def from_row(cls, row: Mapping[str, Any], number: int, task: Task, place: str) -> "Item":
        """The item that a row of named fields describes; `place` says where the row stands."""
        fields = {_field_name(key): value for key, value in row.items()}
        item_id = _item_id(fields.pop("id", None), number)
        needed = needed_field(task)
        try:
            if needed not in fields:
                found = ", ".join(f'"{key}"' for key in row) or "nothing"
                raise InputError(f'the row needs a list of "{needed}", but has {found}')
            texts = _texts(fields.pop(needed), needed)
            if not texts:
                raise InputError(f'"{needed}" is empty')
            references = tuple(filter(None, _texts(fields.pop("references", None), "references")))
        except InputError as error:
            return cls(item_id, error=f"{place}: {error}")
        if task == "summarize":
            return cls(item_id, documents=texts, references=references, meta=fields)
        return cls(item_id, sentences=texts, references=references, meta=fields)

    @property
    def size(self) -> int:
        """Roughly how much work it is, in characters."""
        return len(self.error or "") + sum(len(str(t)) for t in self.sentences + self.documents)

    def each_sentence(self) -> Iterator["Item"]:
        """An item for each sentence: "7" with two sentences becomes "7.1" and "7.2"."""
        if len(self.sentences) <= 1:
            yield self
            return
        for number, sentence in enumerate(self.sentences, 1):
            yield replace(self, id=f"{self.id}.{number}", sentences=(sentence,), references=())


def needed_field(task: Task) -> str:
    return "documents" if task == "summarize" else "sentences"


def _item_id(given: object, number: int) -> str | int:
    if given in (None, ""):
        return str(number)
    return given if type(given) is int else str(given)


def _field_name(key: str) -> str:
    """Our own fields are known in any case. Every other key stays as it was written."""
    plain = str(key).strip().lower()
    return plain if plain in ("id", "sentences", "documents", "references") else key


def _texts(value: Any, name: str) -> tuple[Any, ...]:
    """The texts of a field. A lone text stands for a list of one."""
    values = [value] if value is None or isinstance(value, str) else value
    if isinstance(values, Mapping) or not isinstance(values, Iterable):
        raise InputError(f'"{name}" must be a list of strings, not {value!r:.40}')
    texts = ["" if text is None else text for text in values]
    for text in texts:
        if type(text) in (bool, int, float, list, dict):  # Any other may be a parsed sentence.
            raise InputError(f'"{name}" must hold strings, not {text!r:.40}')
    # Only blanks at the end are padding: results refer to each text by its position.
    while texts and not str(texts[-1]).strip():
        texts.pop()
    return tuple(texts)
