"""Groups of sentences as the things that a summary may say, and what each is worth."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from statistics import fmean
from typing import NamedTuple

from graphfuse.documents.antecedents import leans_back, opens_with_pronoun
from graphfuse.documents.clustering import cluster
from graphfuse.documents.passages import Passage
from graphfuse.documents.terms import Terms
from graphfuse.languages import Language
from graphfuse.languages.base import is_word

MOST_FUSED = 3
# A term's first mention counts half as much this many sentences into its document.
HALF_DEPTH = 3
# What is left of a topic's worth for each way in which it makes a poor sentence of a summary.
HANDICAP = 0.5
# A topic that has less than this share of its worth still unsaid would be a repetition.
LEAST_NEWS = 1 / 3
LENGTH_POWER = 0.5
SUPPORT_POWER = 0.5


class Member(NamedTuple):
    """A sentence of a topic. `number` counts through all the documents."""

    number: int
    passage: Passage
    terms: Terms
    words: int


@dataclass(eq=False, slots=True)
class Topic:
    """A group of related sentences.

    Attributes:
        members: The one that speaks best for the group comes first.
        position: Where its sentences stand in their documents on average, from 0 to 1.
        appeal: How much it is wanted, whatever its words.
        context: The sentence that it leans on, and that sentence's topic, if it cannot stand alone.
    """

    members: list[Member]
    position: float
    appeal: float
    context: "tuple[Member, Topic] | None" = None


class Salience:
    """The worth of each term: high if many documents have it early, and low once it is said."""

    def __init__(self, members: Sequence[Member]) -> None:
        mentions: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._weights: defaultdict[str, float] = defaultdict(float)
        for member in members:
            document, place, _ = member.passage.source
            for term in member.terms:
                mentions[term][document] += 1
                # Each further mention in one document adds less than the last.
                self._weights[term] += 1 / (1 + place / HALF_DEPTH) / mentions[term][document]
        self._said: set[str] = set()

    def density(self, member: Member) -> float:
        """The worth of what the sentence would add, for its length."""
        whole, news = self._total(member.terms), self._total(member.terms - self._said)
        return news / member.words**LENGTH_POWER if news >= LEAST_NEWS * whole else 0.0

    def mark_said(self, terms: Terms) -> None:
        self._said |= terms

    def _total(self, terms: Terms) -> float:
        return fsum(self._weights[term] for term in terms)


def find_topics(
    members: Sequence[Member], salience: Salience, language: Language, threshold: float
) -> list[Topic]:
    """The groups that can be printed with no pronoun left hanging, in order."""
    lengths = Counter(member.passage.source.document for member in members)
    homes: dict[int, Topic] = {}
    topics = []
    for numbers in cluster([member.terms for member in members], threshold):
        group = [members[number] for number in numbers]
        places = (member.passage.source for member in group)
        topic = Topic(
            members=sorted(
                filter(lambda m: _stands_alone(m, language), group),
                key=lambda m: (not _is_statement(m), -salience.density(m)),
            ),
            position=fmean(place.sentence / lengths[place.document] for place in places),
            appeal=len({member.passage.source.document for member in group}) ** SUPPORT_POWER,
        )
        if not topic.members:
            first = group[0]
            if not first.passage.source.sentence or first.number - 1 not in homes:
                continue
            before = homes[first.number - 1]
            topic.members, topic.context = group, (members[first.number - 1], before)
            topic.appeal *= HANDICAP
        if not _is_statement(topic.members[0]):
            topic.appeal *= HANDICAP
        homes |= dict.fromkeys(numbers, topic)
        topics.append(topic)
    return topics


def _stands_alone(member: Member, language: Language) -> bool:
    source, sentence = member.passage
    # What opens its document had no more context there than it has in a summary.
    needs_context = leans_back if source.sentence else opens_with_pronoun
    return not needs_context(sentence, language)


def _is_statement(member: Member) -> bool:
    """Whether it is a full sentence, and no headline, caption or question."""
    sentence = member.passage.parsed
    has_subject = any(
        token.head == sentence.root.index and token.main_relation in ("nsubj", "csubj", "expl")
        for token in sentence.tokens
    )
    return has_subject and not is_word(sentence.text[-1]) and sentence.text[-1] not in "?？"
