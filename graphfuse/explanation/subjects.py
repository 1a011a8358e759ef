"""What a question can be about: a word or phrase, a node, or an edge."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from graphfuse.errors import InputError
from graphfuse.explanation.causes import form_of
from graphfuse.graph.schema import Word
from graphfuse.model.additions import is_made
from graphfuse.model.choices import Choice, total
from graphfuse.model.constraints import words
from graphfuse.model.phrases import Occurrence, find_phrase
from graphfuse.model.rules import Model

# An edge is (head, dependent) or (head, dependent, label); its ends are node ids or words.
Subject: TypeAlias = (
    str | Word | int | tuple[int | str, int | str] | tuple[int | str, int | str, str]
)


@dataclass(frozen=True, slots=True)
class Target:
    """A subject found in a solved model.

    Attributes:
        form: The subject as a request would name it.
        occurrences: Each way to print it.
        reverse: Gives the rows that overturn its fate.
    """

    name: str
    form: str
    kept: bool
    occurrences: list[Occurrence]
    reverse: Callable[[], Iterable[Any]]

    @property
    def is_printed(self) -> bool:
        """Whether the values that the model has now print it."""
        return _is_printed(self.occurrences)

    def missing(self) -> Choice:
        """A wording that a pruned subject lacks: its input's own, if there is one."""
        part = next(part for part in self.occurrences[0] if not any(map(is_made, part)))
        return min(part, key=lambda choice: choice.variant.kind != "written")


def find_target(model: Model, subject: Subject) -> Target:
    match subject:
        case str():
            return _phrase(model, subject)
        case Word(form=form, node=node):
            return find_target(model, form if node is None else node)
        case int() if subject in model.graph and model.choices.into[subject]:
            return _any_of(_quoted(model, subject), model.choices.into[subject])
        case (head, node, *labels) if len(labels) <= 1:
            return _edge(model, head, node, labels)
    raise InputError(
        f"cannot explain {subject!r}; give a word, a word's node, or an edge of the graph as "
        "(head, dependent) or (head, dependent, label)"
    )


def _phrase(model: Model, phrase: str) -> Target:
    occurrences = find_phrase(phrase, model.choices, model.graph)
    if not occurrences:
        raise InputError(f"{phrase!r} matches no word or phrase of the input")
    kept = _is_printed(occurrences)
    rule = words.drop if kept else words.keep
    reverse = partial(rule.function, model, model.graph, phrase=phrase)
    return Target(repr(phrase), phrase, kept, occurrences, reverse)


def _edge(model: Model, head: int | str, node: int | str, labels: list[str]) -> Target:
    heads, nodes = _nodes(model, head), _nodes(model, node)
    between = [each for each in model.choices if each.head in heads and each.node in nodes]
    choices = [each for each in between if not labels or each.label in labels]
    if not choices:
        found = ", ".join(dict.fromkeys(each.label for each in between))
        wanted = f"edge {labels[0]}" if labels else "edge"
        hint = f"; it has {found}" if found else ""
        raise InputError(f"the graph has no {wanted} from {head!r} to {node!r}{hint}")
    ends = f"{_quoted(model, choices[0].head)} -> {_quoted(model, choices[0].node)}"
    return _any_of(
        f"The edge {ends} ({', '.join(dict.fromkeys(c.label for c in choices))})", choices
    )


def _nodes(model: Model, end: int | str) -> set[int]:
    if not isinstance(end, str):
        return {end}
    root = model.graph.graph["root"]
    occurrences = find_phrase(end, model.choices, model.graph)
    found = {each.node for parts in occurrences for part in parts for each in part}
    return found | {root} if end == "ROOT" else found


def _any_of(name: str, choices: list[Choice]) -> Target:
    kept = any(map(is_made, choices))
    opposite = total(choices) == 0 if kept else total(choices) >= 1
    return Target(name, form_of(choices[0]), kept, [[choices]], lambda: [opposite])


def _is_printed(occurrences: list[Occurrence]) -> bool:
    return any(all(any(map(is_made, part)) for part in parts) for parts in occurrences)


def _quoted(model: Model, node: int) -> str:
    return "ROOT" if node == model.graph.graph["root"] else repr(model.graph.nodes[node]["form"])
