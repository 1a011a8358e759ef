"""A lexicon read from the file that `graphfuse train lexicon` writes."""

from collections.abc import Mapping
from os import PathLike

from graphfuse.languages.morphology import Morphology
from graphfuse.lexicon.network import SenseNetwork
from graphfuse.lexicon.profile import Link, Traits
from graphfuse.scripts import simplified
from graphfuse.tables import Archive, Table, fold

LONGEST_COMPOUND = 80
FIRST_TABLES = frozenset({"synonyms", "senses", "hypernyms", "holonyms"})


class IndexedLexicon(SenseNetwork):
    """Answers from prebuilt tables, each unpacked on first use. It needs no NLTK data."""

    def __init__(self, path: str | PathLike[str]) -> None:
        super().__init__()
        self._archive = Archive(path, "lexicon")
        header = self._archive.header
        self.threshold = header["threshold"]
        self.person = header["person"]
        self.morphology = Morphology(**{k: header[k] for k in Morphology._fields if k in header})
        self._tables: dict[str, Table] = {}

    def key(self, lemma: str) -> str:
        word = fold(lemma)
        return simplified(word) if self._archive.header.get("simplified") else word

    def synonyms(self, lemma: str, upos: str) -> frozenset[str]:
        return frozenset(self._table("synonyms")[f"{self.key(lemma)} {upos}"])

    def derivations(self, lemma: str) -> frozenset[str]:
        return frozenset(self._table("derivations")[self.key(lemma)])

    def senses(self, lemma: str) -> list[str]:
        # Parsers often leave a plural as it is, above all one that they take for a name.
        return next(filter(None, (self._table("senses")[s] for s in self._stems(lemma))), [])

    def sense_shares(self, lemma: str, upos: str) -> Mapping[str, float]:
        words = self._stems(lemma) if upos == "NOUN" else [lemma]
        fields = next(filter(None, (self._table("shares")[f"{w} {upos}"] for w in words)), [])
        return {s: int(share) / 100 for s, share in zip(fields[::2], fields[1::2], strict=True)}

    def links(self, sense: str, link: Link) -> list[str]:
        return self._table(link)[sense]

    def traits(self, sense: str) -> Traits:
        category, field, side, once_only = self._table("traits")[sense] or ("", "", "", "")
        return Traits(category, field, side, bool(once_only))

    def category(self, lemma: str, upos: str) -> str | None:
        found = super().category(lemma, upos)
        if not found and upos == "NOUN" and (head := self.compound_head(self.key(lemma))):
            return super().category(head, upos)
        return found

    def is_person(self, lemma: str) -> bool:
        word = self.key(lemma)
        if self.senses(word) or not (masculines := self.morphology.masculines(word)):
            return super().is_person(word)
        # Only a person's noun has a feminine, so one in "-er" need not be listed: Tirolerin.
        return masculines[0].endswith("er") or any(map(super().is_person, masculines))

    def hypernyms(self, sense: str) -> list[str]:
        return self._table("hypernyms")[sense]

    def holonyms(self, sense: str) -> list[str]:
        return self._table("holonyms")[sense]

    def compound_head(self, lemma: str) -> str | None:
        """The longest known noun that ends the lemma and follows a hyphen or another known noun.

        Without the second condition, the name "Warschau" would be a kind of "Schau".
        """
        shortest = self.morphology.shortest_part
        if shortest is None or len(lemma) > LONGEST_COMPOUND:
            return None
        for cut in range(shortest, len(lemma) - shortest + 1):
            modifier, head = lemma[:cut], lemma[cut:]
            if self._table("senses")[head] and (modifier.endswith("-") or self.senses(modifier)):
                return head
        return None

    def _stems(self, word: str) -> list[str]:
        return [word, *(word.removesuffix(e) for e in self.morphology.endings if word.endswith(e))]

    def _table(self, name: str) -> Table:
        if name not in self._tables:
            is_stored = name in FIRST_TABLES or self._archive.version > 1
            self._tables[name] = self._archive.table(name) if is_stored else Table("")
        return self._tables[name]
