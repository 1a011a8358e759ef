"""What each term of some documents is worth to their summary."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from graphfuse.documents.passages import Source

# Above 1, one term that many documents have outweighs several that few have.
CONSENSUS = 1.5


def term_worths(sentences: Iterable[tuple[Source, Iterable[str]]]) -> dict[str, float]:
    """High for a term that many documents have, and have early."""
    mentions: Counter[tuple[str, int]] = Counter()
    worths: defaultdict[str, float] = defaultdict(float)
    for (document, place, _), terms in sentences:
        for term in terms:
            mentions[term, document] += 1
            # Each further mention in one document adds less than the last.
            worths[term] += 1 / ((1 + place) * mentions[term, document])
    return {term: worth**CONSENSUS for term, worth in worths.items()}
