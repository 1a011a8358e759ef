"""Groups of sentences as the things that a summary may say, and what each is worth."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from typing import NamedTuple

from graphfuse.documents.antecedents import leans_back, opens_with_pronoun
from graphfuse.documents.clustering import cluster
from graphfuse.documents.passages import Source
from graphfuse.documents.terms import Terms
from graphfuse.errors import InputError
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.syntax.sentence import Sentence
from graphfuse.tables import fold

# A mention counts half as much this many sentences into its document, a third at twice as many.
HALF_DEPTH = 1
# What is left of a topic's worth for each way in which it makes a poor sentence of a summary.
HANDICAP = 0.5
# A topic that has less than this share of its worth still unsaid would be a repetition.
LEAST_NEWS = 1 / 3
# What every document says in the same words goes before almost anything else.
UNANIMITY = 10


class Member(NamedTuple):
    """A sentence of a topic. `parsed` may have a name where `source` has a pronoun."""

    source: Source
    parsed: Sentence
    terms: Terms
    words: int


class Context(NamedTuple):
    """The sentence that another leans on, and its topic."""

    member: Member
    topic: "Topic"


@dataclass(eq=False, slots=True)
class Topic:
    """A group of related sentences.

    Attributes:
        members: The one that speaks best for the group comes first.
        position: How far into its document its earliest sentence stands, from 0 to 1.
        appeal: How much it is wanted, whatever its words.
        context: What must be printed just before it, if it cannot stand alone.
    """

    members: list[Member]
    position: float
    appeal: float
    context: Context | None = None


class Salience:
    """The worth of each term: high if many documents have it early, and low once it is said."""

    def __init__(self, members: Sequence[Member]) -> None:
        mentions: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._weights: defaultdict[str, float] = defaultdict(float)
        for member in members:
            document, place, _ = member.source
            for term in member.terms:
                mentions[term][document] += 1
                # Each further mention in one document adds less than the last.
                self._weights[term] += 1 / (1 + place / HALF_DEPTH) / mentions[term][document]
        self._said: set[str] = set()

    def density(self, member: Member) -> float:
        """The worth of what the sentence would add, for its length."""
        whole, news = self._total(member.terms), self._total(member.terms - self._said)
        return news / sqrt(member.words) if news >= LEAST_NEWS * whole else 0.0

    def mark_said(self, terms: Terms) -> None:
        self._said |= terms

    def _total(self, terms: Terms) -> float:
        return fsum(self._weights[term] for term in terms)


def find_topics(
    members: Sequence[Member], salience: Salience, language: Language, threshold: float
) -> list[Topic]:
    """The groups that can be printed with no pronoun left hanging, in order."""
    lengths = Counter(member.source.document for member in members)
    is_prose = 2 * sum(map(_is_statement, members)) > len(members)
    homes: dict[int, Topic] = {}
    for numbers in cluster([member.terms for member in members], threshold):
        group = [members[number] for number in numbers]
        if is_prose and _support(group) == 1 and not any(map(_is_statement, group)):
            continue
        position = min(m.source.sentence / lengths[m.source.document] for m in group)
        appeal = _appeal(group, len(lengths))
        before = numbers[0] - 1
        if free := [member for member in group if _stands_alone(member, language)]:
            usable = list(filter(_is_statement, free)) or free
            topic = Topic(sorted(usable, key=salience.density, reverse=True), position, appeal)
        elif group[0].source.sentence and before in homes:
            context = Context(members[before], homes[before])
            topic = Topic(group, position, appeal * HANDICAP, context)
        else:
            continue
        homes |= dict.fromkeys(numbers, topic)
    return list(dict.fromkeys(homes.values()))


def favour_person(topics: Sequence[Topic], person: str) -> None:
    names = set(fold(person).split())
    for topic in topics:
        if names.isdisjoint(fold(token.lemma) for token in topic.members[0].parsed.tokens):
            topic.appeal *= HANDICAP


def keep_relevant(topics: Sequence[Topic], query: Terms) -> list[Topic]:
    """The topics that have a term of the query. The rarer the term, the more they appeal."""
    matches = {t: query & frozenset().union(*(m.terms for m in t.members)) for t in topics}
    frequency = Counter(term for terms in matches.values() for term in terms)
    if not frequency:
        raise InputError("no sentence that can stand in a summary has a word of the query")
    for topic, terms in matches.items():
        topic.appeal *= fsum(1 / frequency[term] for term in terms)
        if not topic.context:
            topic.members.sort(key=lambda member: -len(query & member.terms))
    return [topic for topic in topics if matches[topic]]


def _appeal(group: Sequence[Member], documents: int) -> float:
    said = {(member.terms, member.source.document) for member in group}
    is_unanimous = 1 < documents == max(Counter(terms for terms, _ in said).values())
    appeal = sqrt(_support(group)) * (UNANIMITY if is_unanimous else 1)
    return appeal if any(map(_is_statement, group)) else appeal * HANDICAP


def _support(group: Sequence[Member]) -> int:
    return len({member.source.document for member in group})


def _stands_alone(member: Member, language: Language) -> bool:
    # What opens its document had no more context there than it has in a summary.
    needs_context = leans_back if member.source.sentence else opens_with_pronoun
    return not needs_context(member.parsed, language)


def _is_statement(member: Member) -> bool:
    """Whether it is a full sentence, and no headline, caption, question or piece of one."""
    sentence, text = member.parsed, member.parsed.text
    has_subject = any(
        token.head == sentence.root.index and token.main_relation in ("nsubj", "csubj", "expl")
        for token in sentence.tokens
    )
    is_closed = not is_word(text[-1]) and text.count("(") == text.count(")")
    return has_subject and is_closed and text[-1] not in "?？"
