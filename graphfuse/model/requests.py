"""The rules that a caller's lengths and words stand for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from numbers import Integral, Real
from typing import TypeAlias

from graphfuse.errors import OptionError
from graphfuse.graph.schema import OmissionReason
from graphfuse.model.choices import Choice
from graphfuse.model.constraints import lengths, words
from graphfuse.model.phrases import find_phrase
from graphfuse.model.rules import Constraint, Model
from graphfuse.model.selection import all_rules, listed
from graphfuse.modes import mode_of

#: A rule, after the words in which a message names it.
Request: TypeAlias = tuple[str, Constraint]


def length_rules(
    max_words: int | None, min_words: int | None, rate: float | None, max_chars: int | None = None
) -> Iterator[Request]:
    for rule, unit, count, least in (
        (lengths.max_words, "words", max_words, 1),
        (lengths.min_words, "words", min_words, 0),
        (lengths.max_chars, "characters", max_chars, 1),
    ):
        if count is None:
            continue
        if not isinstance(count, Integral) or count < least:
            raise OptionError(f"{rule.name} must be a whole number, {least} or more, not {count!r}")
        yield f"{rule.name}={count}", replace(rule, arguments={unit: int(count)})
    if rate is not None:
        if not isinstance(rate, Real) or not 0 < rate <= 1:
            raise OptionError(f"rate must be above 0 and at most 1, not {rate!r}")
        yield f"rate={rate}", replace(lengths.rate, arguments={"share": rate})


def word_rules(keep: Iterable[str], drop: Iterable[str]) -> Iterator[Request]:
    """A rule for each phrase, named keep, keep_2, ..., so that a clash can name the phrase."""
    for rule, phrases in ((words.keep, keep), (words.drop, drop)):
        for number, phrase in enumerate(listed(phrases), 1):
            if not isinstance(phrase, str) or not phrase.strip():
                raise OptionError(f"{rule.name} takes words or phrases, not {phrase!r}")
            name = rule.name if number == 1 else f"{rule.name}_{number}"
            yield f"{rule.name} {phrase!r}", replace(rule, name=name, arguments={"phrase": phrase})


def dropped_choices(model: Model, requests: Iterable[Request]) -> set[Choice]:
    """The wordings that the caller has asked to be without, and that cost nothing to cut."""
    phrases = (r.arguments["phrase"] for _, r in requests if r.name.startswith(words.drop.name))
    found = (each for phrase in phrases for each in find_phrase(phrase, model.choices, model.graph))
    return {choice for parts in found for part in parts for choice in part}


def reason_for_omitting(model: Model, text: str) -> OmissionReason:
    """What most likely kept a stretch of the input out, if no conflict did."""
    graph, labels = model.graph, model.labels
    dropped = (label for name, label in labels.items() if name.startswith(words.drop.name))
    if any(label.partition(" ")[2][1:-1].casefold() in text.casefold() for label in dropped):
        return "request"
    is_limited = any(name.startswith(("max_", lengths.rate.name)) for name in labels)
    if is_limited or graph.graph["task"] == "compress":
        return "length"
    is_steered = graph.graph.get("query") or set(model.applied_rules) - all_rules().keys()
    return "no sound place" if mode_of(graph).joins and not is_steered else "request"
