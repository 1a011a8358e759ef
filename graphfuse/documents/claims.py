"""A sentence as the claims of its clauses: who did what, how many, when and where."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from graphfuse.alignment.values import whole_numbers
from graphfuse.analysis.grammar import PLACES
from graphfuse.documents.statements import Statement
from graphfuse.languages import Language
from graphfuse.syntax.sentence import Sentence, Token
from graphfuse.tables import fold

_CLAUSES = frozenset({"acl", "advcl", "ccomp", "conj", "parataxis"})
_NOUNS, _TIMES = frozenset({"NOUN", "PROPN", "SYM"}), frozenset({"DATE", "TIME"})
_UNITS = frozenset({"MONEY", "PERCENT"})


class Figure(NamedTuple):
    """A number as written, where it starts, its value, and the index of the word that it counts."""

    text: str
    start: int
    value: str
    counted: int


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    """A clause, less the clauses inside it. Words are given by their indexes.

    Attributes:
        head: The predicate.
        is_main: Whether it is the main clause, or what that reports.
        words: Its content words, and the nouns that stand in for a subject which it lacks.
        core: Those without which it is another claim: the predicate, then subject and object.
        negations: The words that deny it.
        names: The names in its subject, or in that of the clause which lends it one.
        times, places: The words that say when and where.
    """

    statement: Statement
    head: int
    is_main: bool
    words: tuple[int, ...]
    core: tuple[int, ...]
    negations: tuple[int, ...]
    figures: tuple[Figure, ...]
    names: frozenset[str]
    times: frozenset[str]
    places: frozenset[str]

    @property
    def predicate(self) -> Figure:
        """The head as written with its negation, as a value that another claim may dispute."""
        sentence, indexes = self.statement.parsed, (self.head, *self.negations)
        first, last = sentence.tokens[min(indexes)], sentence.tokens[max(indexes)]
        return Figure(sentence.text[first.start : last.end], first.start, "", self.head)


def claims_of(statement: Statement, language: Language) -> list[Claim]:
    """A clause that only reports another, as "police said" does, is no claim."""
    sentence = statement.parsed
    clauses = defaultdict(list)
    for token in sentence.tokens:
        clauses[_clause_of(token, sentence)].append(token)
    return [
        _claim(statement, head, tokens, language)
        for head, tokens in clauses.items()
        if not _dependents(head, sentence, "ccomp")
    ]


def _claim(statement: Statement, head: Token, tokens: list[Token], language: Language) -> Claim:
    sentence, content = statement.parsed, statement.term_at
    predicates = [head, *_dependents(head, sentence, "xcomp")]
    arguments = [t for verb in predicates for t in _dependents(verb, sentence, "nsubj", "obj")]
    core = [*predicates, *(_whole(each, sentence) for each in arguments)]
    words = dict.fromkeys([*tokens, *_subjects(head, sentence)])
    return Claim(
        statement,
        head.index,
        is_main=_is_main(head, sentence),
        words=tuple(t.index for t in words if t.index in content or t is head or t.upos == "NUM"),
        core=tuple(t.index for t in core if t is head or (t.index in content and t.upos != "NUM")),
        negations=tuple(t.index for t in tokens if language.is_negation(t)),
        figures=tuple(_figures(tokens, sentence, language)),
        names=_subject_names(head, sentence),
        times=frozenset(fold(t.form) for t in tokens if _names_time(t, language)),
        places=frozenset(fold(t.lemma) for t in tokens if t.entity in PLACES and t.upos == "PROPN"),
    )


def _subjects(head: Token, sentence: Sentence) -> Iterator[Token]:
    """Its subject if that is a noun; or else the noun that it modifies, or its governor's."""
    subjects = [each for each in _dependents(head, sentence, "nsubj") if each.upos != "PRON"]
    yield from subjects
    if not subjects and head.head is not None:
        if head.main_relation == "acl":
            yield sentence.tokens[head.head]
        yield from _subjects(_clause_of(sentence.tokens[head.head], sentence), sentence)


def _is_main(head: Token, sentence: Sentence) -> bool:
    while head.head is not None and head.main_relation == "ccomp":
        head = sentence.tokens[head.head]
    return head.head is None


def _names_time(token: Token, language: Language) -> bool:
    word = fold(token.form)
    is_dated = token.entity == "DATE" and word[:1].isdigit()
    return is_dated or word in language.weekdays or word in language.months


def _clause_of(token: Token, sentence: Sentence) -> Token:
    while token.head is not None and not _is_predicate(token, sentence):
        token = sentence.tokens[token.head]
    return token


def _is_predicate(token: Token, sentence: Sentence) -> bool:
    return token.main_relation in _CLAUSES and (
        token.upos == "VERB" or bool(_dependents(token, sentence, "cop", "nsubj"))
    )


def _dependents(head: Token, sentence: Sentence, *relations: str) -> list[Token]:
    return [t for t in sentence.tokens if t.head == head.index and t.main_relation in relations]


def _whole(token: Token, sentence: Sentence) -> Token:
    """What an amount is a part of: the cars in "38 of the cars", the staff in "17% of staff"."""
    is_amount = token.upos == "NUM" or token.entity in _UNITS
    wholes = _dependents(token, sentence, "nmod") if is_amount else []
    return next((each for each in wholes if each.upos in _NOUNS), token)


def _figures(tokens: Sequence[Token], sentence: Sentence, language: Language) -> Iterator[Figure]:
    numbers = {token.index: token for token in tokens if token.upos == "NUM"}
    parts = defaultdict(list)
    for token in numbers.values():
        top = token
        while top.head in numbers and top.main_relation in ("compound", "nummod", "flat"):
            top = numbers[top.head]
        parts[top].append(token)
    for top, run in parts.items():
        value = " ".join(whole_numbers(run, language))
        if value and top.entity not in _TIMES and top.head is not None:
            is_modifier = top.main_relation == "nummod"
            counted = sentence.tokens[top.head] if is_modifier else _whole(top, sentence)
            start = run[0].start
            yield Figure(sentence.text[start : run[-1].end], start, value, counted.index)


def _subject_names(head: Token, sentence: Sentence) -> frozenset[str]:
    subjects = list(_subjects(head, sentence))
    for subject in subjects:  # The list grows as it is read.
        subjects += _dependents(subject, sentence, "appos", "compound", "conj", "flat", "nmod")
    return frozenset(fold(token.lemma) for token in subjects if token.upos == "PROPN")
