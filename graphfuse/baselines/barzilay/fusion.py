"""Build the lattice, and let the trigram model choose among its wordings."""

from collections.abc import Mapping, Sequence

from graphfuse.baselines.barzilay.chunks import Chunk, flatten
from graphfuse.baselines.barzilay.lattice import Group, Slot, build_lattice
from graphfuse.baselines.linearization import Forest, linearize
from graphfuse.baselines.output import Output
from graphfuse.languages import Language
from graphfuse.scoring.trigrams import get_trigrams
from graphfuse.syntax.sentence import Sentence

Filling = Mapping[Slot, Chunk]


def barzilay(
    sentences: Sequence[Sentence], language: Language, person: str | None = None
) -> Output:
    forest = Forest(sentences, language, person)
    slots = build_lattice(Group([flatten(source) for source in forest.sources], forest.lexicon))
    merger = forest.merge([[chunk.main for chunk in slot.wordings] for slot in slots])
    trigrams = get_trigrams(language.code)

    def say(filling: Filling) -> Output:
        return linearize(merger, (part for chunk in filling.values() for part in chunk.parts))

    def fluency(filling: Filling) -> float:
        forms = [word.form for word in say(filling).words]
        return trigrams.log_probability(forms, opens=True, closes=True) / (len(forms) + 1)

    # The trees multiply with each slot, so the slots are settled one at a time, from the root.
    filling = {slot: slot.wordings[0] for slot in slots}
    for slot in slots:
        if len(slot.wordings) > 1:
            filling = max((filling | {slot: chunk} for chunk in slot.wordings), key=fluency)
    return say(filling)
