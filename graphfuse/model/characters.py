"""`model.characters`: the length of the printed text.

It is not linear in the choices: at a seam a comma may go, and "a" become "an". So rows hold it
between a least and a greatest count, and each solution is printed. If the true length does not do
as well as the one that the solver took, a row states it, and the model is solved again.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import pyomo.core as pyo
from pyomo.core.expr import LinearExpression, NumericValue

from graphfuse.analysis.punctuation import ENCLOSING, closing_marks
from graphfuse.analysis.tree import is_mark
from graphfuse.graph.schema import Graph, Variant
from graphfuse.languages import Language, language_of
from graphfuse.languages.base import is_word
from graphfuse.model.amending import amend
from graphfuse.model.choices import Choice, total
from graphfuse.model.printing import holds_tree, is_ordered, print_solution
from graphfuse.model.rows import define
from graphfuse.model.rules import Model
from graphfuse.realization.markup import carried_markup
from graphfuse.realization.wording import written_forms
from graphfuse.syntax.sentence import Sentence, Token


class Characters(NumericValue):  # type: ignore[misc]
    """Stands for a variable that is built when an expression first uses it."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def __call__(self, exception: bool = True) -> int | None:
        return _length(self._model)

    def is_numeric_type(self) -> bool:
        return False  # So that Pyomo asks for `as_numeric`.

    def as_numeric(self) -> Any:
        if self._model.component("spelling") is None:
            _add_spelling(self._model)
        return self._model.spelling.characters


def _length(model: Model) -> int | None:
    """That of the loaded solution, if it is a sentence or none."""
    if holds_tree(model):
        return len(print_solution(model)[0])
    return 0 if all(choice.var.value == 0 for choice in model.choices) else None


def _add_spelling(model: Model) -> None:
    model.spelling = block = pyo.Block()
    block.characters = pyo.Var(initialize=_length(model))
    # How far a text has been seen to fall outside the two counts.
    block.beyond = pyo.Var(["least", "most"], bounds=(0, 0), initialize=0)
    variables = [choice.var for choice in model.choices]
    ranges = [_range(choice, model.graph) for choice in model.choices]
    for size, variable in _markup(model):
        variables.append(variable)
        ranges.append((size, size))
    least, most = (
        LinearExpression(linear_coefs=list(counts), linear_vars=variables)
        for counts in zip(*ranges, strict=True)
    )
    define(block, [least - block.beyond["least"] <= block.characters])
    define(block, [block.characters <= most + block.beyond["most"]])
    block.counts = {"least": least, "most": most}
    block.longest = sum(high for _, high in ranges)
    block.add_violated_rows = _state_true_length


def _markup(model: Model) -> Iterator[tuple[int, Any]]:
    """The length of each link, tag and citation, with a variable that is 1 if it is printed."""
    block = model.spelling
    block.markup = pyo.VarList(bounds=(0, 1))
    for size, nodes in carried_markup(model.graph):
        printed = block.markup.add()
        define(block, [model.node[node] <= printed for node in nodes])
        define(block, [printed <= sum(model.node[node] for node in nodes)])
        yield size, printed


def _state_true_length(block: Model) -> bool:
    model = block.parent_block()
    length = _length(model)
    if length is None or abs(length - block.characters.value) < 1e-6:
        block.characters.set_value(length)
        return False
    if amend(model, [(block.characters, length)]):
        return False
    for side, sign in (("least", -1), ("most", 1)):
        beyond = block.beyond[side]
        beyond.setub(max(beyond.ub, sign * (length - block.counts[side]())))
    allowance = (block.longest + length) * _differences(model)
    define(block, [length - allowance <= block.characters, block.characters <= length + allowance])
    return True


def _differences(model: Model) -> Any:
    """A sum that is 0 for the loaded words, whichever inputs they are taken from, and else more."""
    switches = [total(choices) for choices in same_wordings(model)]
    if is_ordered(model):
        switches += model.word_order.turn.values()
    return sum(1 - each if each() > 0.5 else each for each in switches)


def same_wordings(model: Model) -> list[list[Choice]]:
    """The choices, in groups that print the same words under the same head."""
    alike = defaultdict(list)
    for choice in model.choices:
        forms = (*choice.variant.connectives, *(token.form for token in choice.variant.tokens))
        alike[choice.head, choice.node, *map(str.casefold, forms)].append(choice)
    return list(alike.values())


def _range(choice: Choice, graph: Graph) -> tuple[int, int]:
    """The fewest and the most characters that a choice adds, with the spaces before its words."""
    language, sentences = language_of(graph.graph), graph.graph["sentences"]
    ranges = list(_ranges(choice.variant, sentences[choice.variant.sentence], language))
    if choice.head == graph.graph["root"]:
        endings = [_ending(sentence) for sentence in sentences]
        ranges.append((min(low for low, _ in endings), max(high for _, high in endings)))
        ranges.append((-language.spaced, -language.spaced))  # The first word has no space.
    return sum(low for low, _ in ranges), sum(high for _, high in ranges)


def _ranges(variant: Variant, source: Sentence, language: Language) -> Iterator[tuple[int, int]]:
    for form in variant.connectives:
        yield (len(form) + language.spaced,) * 2 if is_word(form) else (0, len(form))
    end = None
    for token, form in written_forms(variant, source):
        spaces = _spaces_before(token, source)
        if is_mark(token):
            yield 0, len(form) + spaces
        elif token.start == end:
            yield len(form), len(form)
        else:
            sizes = [len(language.fit_to_next(form, following)) for following in ("one", "eight")]
            is_apart = language.spaced and _starts_word(token, source)
            # An abbreviation's stop may serve as the sentence's.
            yield min(sizes) + is_apart - form.endswith("."), max(sizes) + max(spaces, 1)
        end = token.end


def _spaces_before(token: Token, source: Sentence) -> int:
    before = source.plain(0, token.start)
    return len(before) - len(before.rstrip())


def _starts_word(token: Token, source: Sentence) -> bool:
    """Whether a space precedes it, or precedes the quotes and brackets that open with it."""
    return not source.plain(0, token.start).rstrip("".join(ENCLOSING))[-1:].strip()


def _ending(source: Sentence) -> tuple[int, int]:
    marks = closing_marks(source)
    size = sum(len(mark.form) for mark in marks) or source.text.rstrip().endswith(".")
    return size, size + sum(_spaces_before(mark, source) for mark in marks)
