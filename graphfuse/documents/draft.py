"""A summary while it is being written: topics are chosen, fused and put in order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from graphfuse.documents.antecedents import likely_antecedents
from graphfuse.documents.topics import HANDICAP, Context, Salience, Topic
from graphfuse.documents.wording import Wording

# A sentence is not cut to less than this share of its length only to fill the last few words.
LEAST_SHARE = 0.6
# Nor are they filled by a topic that has less than this share of the worth of one left out.
FILLER = 0.4


@dataclass
class Draft:
    """Takes the topic that adds most for its length, again and again, while there is room.

    `word` makes a sentence of a topic within a number of words, if it can.
    """

    salience: Salience
    word: Callable[[Topic, int], Wording | None]
    room: int

    def __post_init__(self) -> None:
        self._said: dict[Topic, Wording] = {}
        self._followers: dict[Topic, Topic] = {}

    def fill(self, topics: Sequence[Topic]) -> None:
        pending = list(topics)
        while pending := [t for t in pending if t not in self._said and self._worth(t) > 0]:
            best = max(filter(self._fits, pending), key=self._worth, default=None)
            if best is None or self._worth(best) < FILLER * max(map(self._worth, pending)):
                return
            pending.remove(best)
            self._add_with_context(best)
            if best in self._said and (rest := self._remainder(best)):
                pending.append(rest)

    def in_order(self) -> Iterator[Wording]:
        """As the documents have them, each leaning sentence right after the one it leans on."""
        for opener in sorted((t for t in self._said if not t.context), key=lambda t: t.position):
            topic: Topic | None = opener
            while topic:
                yield self._said[topic]
                topic = self._followers.get(topic)

    def _worth(self, topic: Topic) -> float:
        return topic.appeal * self.salience.density(topic.members[0])

    def _fits(self, topic: Topic) -> bool:
        return not self._said or self.room >= LEAST_SHARE * topic.members[0].words

    def _remainder(self, topic: Topic) -> Topic | None:
        """The sentences of a topic that still have news after its fusion, as a lesser topic."""
        left = list(filter(self.salience.density, topic.members[1:]))
        if topic.context or not left:
            return None
        left.sort(key=self.salience.density, reverse=True)
        return Topic(left, topic.position, topic.appeal * HANDICAP)

    def _add_with_context(self, topic: Topic) -> None:
        chain = [topic]
        while (context := chain[0].context) and context.topic not in self._said:
            chain.insert(0, context.topic)
        repeats = not all(self.salience.density(link.members[0]) for link in chain)
        if len(chain) > 1 and (repeats or sum(t.members[0].words for t in chain) > self.room):
            return
        for link in chain:
            if link.context and not self._supports(link.context):
                return
            if not (self.room and (wording := self.word(link, self.room))):
                return
            self._said[link] = wording
            self.room -= wording.words
            self.salience.mark_said(wording.terms)
            if link.context:
                self._followers[link.context.topic] = link

    def _supports(self, context: Context) -> bool:
        """Whether the place after it is free, and its fusion has kept the antecedent."""
        printed = self._said[context.topic].sentence.text.casefold()
        needed = likely_antecedents(context.member.parsed)
        is_free = context.topic not in self._followers
        return is_free and all(token.form.casefold() in printed for token in needed)
