"""Trees with flattened noun phrases."""

from dataclasses import dataclass, field

from graphfuse.analysis.tree import NOMINAL, Phrase, Source

_INSIDE_NOUN_PHRASE = frozenset({"amod", "compound", "nummod", "nmod:poss", "nmod"})


@dataclass(eq=False, slots=True)
class Chunk:
    """A word, or a noun with its close modifiers and conjuncts. The main word comes first."""

    parts: list[Phrase]
    head: "Chunk | None" = field(repr=False)
    children: list["Chunk"] = field(default_factory=list, repr=False)

    @property
    def main(self) -> Phrase:
        return self.parts[0]


def flatten(source: Source) -> list[Chunk]:
    """A sentence's chunks, heads before their dependents."""
    chunks: list[Chunk] = []
    owner: dict[Phrase, Chunk] = {}
    for phrase in source:
        anchor = phrase.leader if phrase.leader in owner else phrase.head
        above = owner[anchor] if anchor else None
        if above and _is_inside(phrase, above.main):
            above.parts.append(phrase)
            owner[phrase] = above
        else:
            owner[phrase] = chunk = Chunk([phrase], above)
            chunks.append(chunk)
            if above:
                above.children.append(chunk)
    return chunks


def _is_inside(phrase: Phrase, main: Phrase) -> bool:
    if phrase.head is not main:  # A conjunct, or a dependent of one of the chunk's other parts.
        return True
    # A preposition is part of the label, so "nmod" here is a bare noun or a genitive.
    return main.upos in NOMINAL and phrase.label in _INSIDE_NOUN_PHRASE
