"""From a solved summary model to its sentences, in the order in which they are read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import fsum

from graphfuse.alignment.result import ConflictKind
from graphfuse.documents.candidates import Candidate
from graphfuse.documents.passages import Source
from graphfuse.documents.retellings import Retelling, Retellings
from graphfuse.documents.statements import Statement
from graphfuse.fusion import Fusion
from graphfuse.graph.schema import Conflict, Omission
from graphfuse.languages.base import is_word


@dataclass(frozen=True, slots=True)
class SummarySentence:
    """A sentence of a summary, the sentences that it was made from, and how.

    Attributes:
        sources: The sentences that gave it words, and those that say the same or a part of it.
        inputs: What `conflicts` and `omitted` refer to by number: the texts that were fused,
            and then those that only disagree with it.
    """

    text: str
    sources: tuple[Source, ...]
    fusion: Fusion = field(repr=False)
    conflicts: tuple[Conflict, ...] = ()
    inputs: tuple[Source, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.text

    @property
    def status(self) -> str:
        return self.fusion.status

    @property
    def omitted(self) -> tuple[Omission, ...]:
        """The stretches of its inputs that this sentence does not express."""
        return self.fusion.omitted


def in_order(printed: Sequence[Candidate], retold: Sequence[Retelling]) -> Iterator[Candidate]:
    """The lead event, then as the documents have them; a leaning sentence after its context."""

    def rank(candidate: Candidate) -> tuple[float, float, Source]:
        position = min(each.position for each in candidate)
        return position, -_prominence(candidate, retold), candidate[0].source

    after = {each[0].context: each for each in printed if each[0].context}
    for opener in sorted((each for each in printed if not each[0].context), key=rank):
        candidate: Candidate | None = opener
        while candidate:
            yield candidate
            candidate = next((after[each] for each in candidate if each in after), None)


def _prominence(candidate: Candidate, retold: Sequence[Retelling]) -> float:
    """How many documents tell its events, and how early. One in a lesser clause counts half."""
    tellings = [(each, 1.0) for each in candidate]
    for first, second, _ in retold:
        for own, other in (first, second), (second, first):
            if own.statement in candidate:
                tellings.append((other.statement, 1 if own.is_main else 0.5))
    documents: defaultdict[int, float] = defaultdict(float)
    for teller, weight in tellings:
        for document, *_ in teller.sources:
            documents[document] = max(documents[document], weight / (1 + teller.place))
    return fsum(documents.values())


def summary_sentence(
    candidate: Candidate, fusion: Fusion, retellings: Retellings, everything: Sequence[Statement]
) -> SummarySentence:
    """What it prints is also checked against the sentences that it was not made from."""
    inputs, conflicts = list(candidate), list(fusion.conflicts)
    printed = {(span.sentence, span.start) for word in fusion.words for span in word.sources}
    for number, statement in enumerate(candidate):
        for rival, (ours, theirs) in retellings.disputes(statement, everything):
            if rival not in inputs and (number, ours.start) in printed:
                about, sides = statement.parsed.tokens[ours.counted].form, (number, len(inputs))
                kind: ConflictKind = "number" if ours.value else "polarity"
                conflicts.append(Conflict(kind, about, (ours.text, theirs.text), sides, ()))
                inputs.append(rival)
    as_read = tuple(each.source._replace(text=each.parsed.text) for each in inputs)
    sources = _sources(candidate, fusion, retellings)
    return SummarySentence(fusion.text, sources, fusion, tuple(conflicts), as_read)


def _sources(candidate: Candidate, fusion: Fusion, retellings: Retellings) -> tuple[Source, ...]:
    """Those that gave half of the words or one that no other has, and those with no more to say."""
    givers = [{span.sentence for span in w.sources} for w in fusion.words if is_word(w.form)]
    used = [
        statement
        for number, statement in enumerate(candidate)
        if {number} in givers or 2 * sum(number in each for each in givers) >= len(givers)
    ]
    used += [
        other
        for statement in used
        for other in statement.group
        if other not in used and other.terms <= statement.terms
        if any(not each.figures for each in retellings.between(statement, other))
    ]
    return tuple(sorted({source for statement in used for source in statement.sources}))
