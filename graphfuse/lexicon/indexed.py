"""A lexicon read from the file that `graphfuse train lexicon` writes."""

from functools import cached_property
from os import PathLike

from graphfuse.lexicon.taxonomy import Taxonomy
from graphfuse.tables import Archive, Table, fold

LONGEST_COMPOUND = 80


class IndexedLexicon(Taxonomy):
    """Answers from prebuilt tables, each unpacked on first use. It needs no NLTK data."""

    def __init__(self, path: str | PathLike[str]) -> None:
        super().__init__()
        self._archive = Archive(path, "lexicon")
        header = self._archive.header
        self.threshold = header["threshold"]
        self.person = header["person"]
        self._endings: list[str] = ["", *header["endings"]]
        self._shortest_part: int | None = header["shortest_part"]

    def synonyms(self, lemma: str, upos: str) -> frozenset[str]:
        return frozenset(self._synonyms[f"{fold(lemma)} {upos}"])

    def senses(self, lemma: str) -> list[str]:
        # Parsers often leave a plural as it is, above all one that they take for a name.
        return next(filter(None, (self._senses[stem] for stem in self._stems(lemma))), [])

    def hypernyms(self, sense: str) -> list[str]:
        return self._hypernyms[sense]

    def holonyms(self, sense: str) -> list[str]:
        return self._holonyms[sense]

    def compound_head(self, lemma: str) -> str | None:
        """The longest known noun that ends the lemma and follows a hyphen or another known noun.

        Without the second condition, the name "Warschau" would be a kind of "Schau".
        """
        if self._shortest_part is None or len(lemma) > LONGEST_COMPOUND:
            return None
        for cut in range(self._shortest_part, len(lemma) - self._shortest_part + 1):
            modifier, head = lemma[:cut], lemma[cut:]
            if self._senses[head] and (modifier.endswith("-") or self.senses(modifier)):
                return head
        return None

    def _stems(self, word: str) -> list[str]:
        return [word.removesuffix(ending) for ending in self._endings if word.endswith(ending)]

    @cached_property
    def _synonyms(self) -> Table:
        return self._archive.table("synonyms")

    @cached_property
    def _senses(self) -> Table:
        return self._archive.table("senses")

    @cached_property
    def _hypernyms(self) -> Table:
        return self._archive.table("hypernyms")

    @cached_property
    def _holonyms(self) -> Table:
        return self._archive.table("holonyms")
