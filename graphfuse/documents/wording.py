"""One sentence for a topic, within the words that are left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from graphfuse.documents.antecedents import loose_connectives, opens_with_pronoun
from graphfuse.documents.clustering import overlap
from graphfuse.documents.passages import Source
from graphfuse.documents.terms import Terms, Vocabulary
from graphfuse.documents.topics import Member, Topic
from graphfuse.errors import InfeasibleError
from graphfuse.fusion import Fusion
from graphfuse.graph.schema import JOINS, Graph
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.model.rules import Model, Rows, constraint
from graphfuse.model.selection import listed
from graphfuse.options import Options
from graphfuse.pipeline import compress, fuse
from graphfuse.syntax.parsing import parse

# More sources make a sentence longer and less safe, and seldom add a fact.
MOST_FUSED = 3
# Fusing makes no sentence longer than this, unless the topic's best sentence already is.
LONGEST = 40


@dataclass(frozen=True, slots=True)
class SummarySentence:
    """A sentence of a summary, the sentences that it was made from, and how."""

    text: str
    sources: tuple[Source, ...]
    fusion: Fusion = field(repr=False)

    def __str__(self) -> str:
        return self.text


class Wording(NamedTuple):
    sentence: SummarySentence
    terms: Terms
    words: int


@dataclass(frozen=True)
class Writer:
    """Fuses topics. `options` are those of `fuse`."""

    language: Language
    vocabulary: Vocabulary
    options: Options

    def __call__(self, topic: Topic, room: int) -> Wording | None:
        """The topic's fusion, or else its best sentence alone; None if neither will do."""
        for members in _attempts(topic, room):
            try:
                fusion = self._fuse(members, topic, room)
            except InfeasibleError:
                continue
            # Parsing the result shows it as a reader meets it, whichever sources it came from.
            [parsed] = parse(
                [fusion.text], lang=self.language.code, parser=self.options.get("parser")
            )
            words = self.language.count_words(parsed)
            if words <= room and (topic.context or not opens_with_pronoun(parsed, self.language)):
                sentence = SummarySentence(fusion.text, _sources(topic, members, fusion), fusion)
                return Wording(sentence, self.vocabulary.terms(parsed), words)
        return None

    def _fuse(self, members: Sequence[Member], topic: Topic, room: int) -> Fusion:
        speaker, sentences = topic.members[0], [member.parsed for member in members]
        options = self.options.copy()
        options["max_words"] = min(room, max(LONGEST, speaker.words))
        if not topic.context:
            loose = loose_connectives(sentences, self.language)
            options["drop"] = [*listed(options.get("drop", ())), *sorted(loose)]
        if len(members) > 1:
            options["constraints"] = [*listed(options.get("constraints", ())), one_statement]
            return fuse(sentences, **options)
        # One sentence has nothing to be intersected with: it stays whole, unless it is too long.
        options["mode"] = None
        if speaker.words <= room:
            return fuse(sentences, **options)
        options["rate"] = room / speaker.words  # Unlike `max_words`, a rate is used up.
        return compress(speaker.parsed, **options)


@constraint
def one_statement(model: Model, graph: Graph) -> Rows:
    """No two statements are joined: a summary can give each a sentence of its own."""
    for choice in model.choices:
        if choice.variant.kind in JOINS:
            yield choice.var == 0


def _attempts(topic: Topic, room: int) -> Iterator[list[Member]]:
    speaker = topic.members[0]
    distinct = {speaker.parsed.text: speaker}
    for member in topic.members:
        if overlap(member.terms, speaker.terms):
            distinct.setdefault(member.parsed.text, member)
    if len(distinct) > 1 and speaker.words <= room:
        yield sorted(islice(distinct.values(), MOST_FUSED), key=lambda member: member.source)
    yield [speaker]


def _sources(topic: Topic, fused: Sequence[Member], fusion: Fusion) -> tuple[Source, ...]:
    """The sentences that gave half of the words or one that no other has, and their copies."""
    givers = [{span.sentence for span in w.sources} for w in fusion.words if is_word(w.form)]
    used = {
        member.parsed.text
        for number, member in enumerate(fused)
        if {number} in givers or 2 * sum(number in each for each in givers) >= len(givers)
    }
    return tuple(sorted(member.source for member in topic.members if member.parsed.text in used))
