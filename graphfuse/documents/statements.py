"""The sentences that a summary may print, and how much each is wanted whatever its words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import fsum, sqrt
from statistics import fmean

from graphfuse.documents.antecedents import leans_back, opens_with_pronoun
from graphfuse.documents.clustering import cluster
from graphfuse.documents.passages import Passage, Source
from graphfuse.documents.terms import Terms, Vocabulary
from graphfuse.errors import InputError
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Sentence
from graphfuse.tables import fold

# What is left of a sentence's appeal for each way in which it suits a summary badly.
HANDICAP = 0.5
_OPEN_ENDS = ("?", "？", "...", "…", ":", "：", ",", "，")


@dataclass(eq=False, slots=True)
class Statement:
    """A sentence of the documents.

    Attributes:
        sources: Each place where it stands. `parsed` may have a name where they have a pronoun.
        term_at: The term of each content word, by its index.
        place: How many full sentences stand before it in its document.
        position: The same as a share of them all.
        appeal: What its terms' worths are multiplied by. At 0 it serves only as context.
        group: The statements that say much the same, itself among them.
        context: What must be printed just before it, if it cannot stand alone.
    """

    sources: list[Source]
    parsed: Sentence
    term_at: Mapping[int, str]
    terms: Terms
    words: int
    place: int = 0
    position: float = 0.0
    appeal: float = 1.0
    group: Sequence["Statement"] = field(default=(), repr=False)
    context: "Statement | None" = None

    @property
    def source(self) -> Source:
        return self.sources[0]


def as_statement(passage: Passage, vocabulary: Vocabulary, language: Language) -> Statement:
    source, parsed = passage
    term_at = vocabulary.term_at(parsed)
    words = language.count_words(parsed)
    return Statement([source], parsed, term_at, frozenset(term_at.values()), words)


def printable(
    sentences: Sequence[Statement], language: Language, threshold: float
) -> list[Statement]:
    """Those that leave no pronoun hanging, in order, with their copies folded into them."""
    _locate(sentences)
    documents = len({each.source.document for each in sentences})
    is_prose = 2 * sum(map(_is_full, sentences)) > len(sentences)
    at: dict[tuple[int, int], Statement] = {}
    for numbers in cluster([each.terms for each in sentences], threshold):
        group = [sentences[number] for number in numbers]
        appeal = _appeal(group, documents)
        if is_prose:
            group = list(filter(_is_full if _support(group) == 1 else _is_closed, group))
        usable = _without_copies([each for each in group if _stands_alone(each, language)])
        if group and not usable:
            document, number, _ = group[0].source
            if context := at.get((document, number - 1)):
                usable, group[0].context = group[:1], context
        for each in usable:
            each.appeal, each.group = appeal * _fitness(each), usable
            at |= {source[:2]: each for source in each.sources}
    return sorted(dict.fromkeys(at.values()), key=lambda each: each.source)


def favour_shared_wording(statements: Sequence[Statement]) -> None:
    """Terms are blind to order. Neighbouring words that others write too show a common opinion."""
    pairs = {each: _word_pairs(each) for each in statements}
    uses = {(pair, s.document) for each in pairs for pair in pairs[each] for s in each.sources}
    documents = Counter(pair for pair, _ in uses)
    for each, own in pairs.items():
        # One other document may have a pair by chance, or by copying.
        others = [max(documents[pair] - 1, 1) for pair in own]
        each.appeal *= fmean(others or [1])


def favour_person(statements: Sequence[Statement], person: str) -> None:
    names = set(fold(person).split())
    for each in statements:
        if names.isdisjoint(fold(token.lemma) for token in each.parsed.tokens):
            each.appeal *= HANDICAP


def favour_query(statements: Sequence[Statement], query: Terms) -> None:
    """Only those with a term of the query appeal, and the rarer the term, the more."""
    frequency = Counter(term for each in statements for term in query & each.terms)
    if not frequency:
        raise InputError("no sentence that can stand in a summary has a word of the query")
    for each in statements:
        each.appeal *= fsum(1 / frequency[term] for term in query & each.terms)


def _word_pairs(statement: Statement) -> set[tuple[str, str]]:
    """The lemmas of each two neighbouring words, if one of them has content."""
    words = (token for token in statement.parsed.tokens if is_word(token.form))
    return {
        (fold(first.lemma), fold(second.lemma))
        for first, second in pairwise(words)
        if first.index in statement.term_at or second.index in statement.term_at
    }


def _locate(sentences: Sequence[Statement]) -> None:
    seen = Counter[int]()
    for each in sentences:
        each.place = seen[each.source.document]
        seen[each.source.document] += _is_full(each)
    for each in sentences:
        each.position = each.place / max(seen[each.source.document], 1)


def _without_copies(group: Sequence[Statement]) -> list[Statement]:
    originals: dict[str, Statement] = {}
    for each in group:
        if (original := originals.setdefault(each.parsed.text, each)) is not each:
            original.sources.append(each.source)
            if each.place < original.place:
                original.place, original.position = each.place, each.position
    return list(originals.values())


def _appeal(group: Sequence[Statement], documents: int) -> float:
    said = {(each.terms, each.source.document) for each in group}
    is_unanimous = 1 < documents == max(Counter(terms for terms, _ in said).values())
    # Two documents often share a sentence by copying it. Many seldom do, unless it matters.
    return sqrt(_support(group)) * (documents if is_unanimous else 1)


def _fitness(statement: Statement) -> float:
    """Less for a late sentence, a fragment, one that needs another, and the "I" of a stranger."""
    is_personal = any(
        token.upos == "PRON" and token.features.get("Person") in ("1", "2")
        for token in statement.parsed.tokens
    )
    faults = sum((not _is_full(statement), statement.context is not None, is_personal))
    return HANDICAP**faults / sqrt(1 + statement.place)


def _support(group: Sequence[Statement]) -> int:
    return len({each.source.document for each in group})


def _stands_alone(statement: Statement, language: Language) -> bool:
    # What opens its document had no more context there than it has in a summary.
    needs_context = leans_back if statement.source.sentence else opens_with_pronoun
    return not needs_context(statement.parsed, language)


def _is_full(statement: Statement) -> bool:
    """Whether it is a full sentence, and no headline, caption, question or piece of one."""
    sentence = statement.parsed
    return _is_closed(statement) and any(
        token.head == sentence.root.index and token.main_relation in ("nsubj", "csubj", "expl")
        for token in sentence.tokens
    )


def _is_closed(statement: Statement) -> bool:
    """Whether it ends as a statement does, so that the next one can follow it."""
    text = statement.parsed.text
    breaks_off = is_word(text[-1]) or text.endswith(_OPEN_ENDS)
    return not breaks_off and text.count("(") == text.count(")")
