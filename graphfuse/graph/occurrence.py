"""A source's phrases with all that alignment and wording need to know of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from graphfuse.graph.grammar import features_of, role_of
from graphfuse.graph.scope import embedding
from graphfuse.graph.transforms import BIO
from graphfuse.graph.tree import Phrase, Tree
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Token
from graphfuse.tables import fold

# Enough of a lemma to pair "possible" with "possibility", and few unrelated words.
_STEM_LENGTH = 6
_SYNONYM_CLASSES = frozenset({"NOUN", "VERB", "ADJ"})


@dataclass(eq=False, slots=True)
class Occurrence:
    """A phrase of input number `sentence`.

    Attributes:
        key: The case-folded lemma.
        concepts: What its own content words stand for; synonyms in a group share a concept.
        content: The concepts of its whole subtree.
        scope: Why its source does not assert it.
    """

    sentence: int
    phrase: Phrase
    key: str
    role: str
    is_clause: bool
    features: dict[str, str]
    concepts: frozenset[str]
    scope: frozenset[str]
    head: "Occurrence | None" = field(repr=False)
    children: list["Occurrence"] = field(default_factory=list, repr=False)
    content: frozenset[str] = frozenset()

    def fillers(self, role: str) -> list["Occurrence"]:
        return [child for child in self.children if child.role == role]

    def subtree(self) -> list["Occurrence"]:
        found = [self]
        for occurrence in found:
            found.extend(occurrence.children)
        return found


#: A sentence's occurrences, heads before their dependents, so the root comes first.
Source = list[Occurrence]


def describe(trees: Sequence[Tree], lexicon: Lexicon) -> list[Source]:
    concepts = _Concepts(lexicon)
    return [_describe(number, tree, concepts) for number, tree in enumerate(trees)]


class _Concepts:
    """Names the concept of each word in a group, after the first word that has it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._known: dict[str, tuple[str, int]] = {}

    def of(self, phrase: Phrase, sentence: int, language: Language) -> frozenset[str]:
        if phrase.word.upos == "PRON":
            return frozenset()
        if phrase.lemma == BIO:
            return frozenset({BIO})
        return frozenset(
            self._concept(token, sentence, language)
            for token in phrase.core
            if is_word(token.form)
            and (fold(token.lemma) not in language.stop_words or token.upos == "PROPN")
        )

    def _concept(self, token: Token, sentence: int, language: Language) -> str:
        lemma = fold(token.lemma)
        if lemma not in self._known:
            concept = self._synonymous(lemma, token.upos, sentence) or _stem(lemma, language)
            self._known[lemma] = concept, sentence
        return self._known[lemma][0]

    def _synonymous(self, lemma: str, upos: str, sentence: int) -> str | None:
        if not sentence or upos not in _SYNONYM_CLASSES:
            return None
        known = self._lexicon.synonyms(lemma, upos) & self._known.keys()
        entries = (self._known[synonym] for synonym in sorted(known))
        return next((concept for concept, origin in entries if origin != sentence), None)


def _stem(lemma: str, language: Language) -> str:
    if lemma in language.numerals:
        return str(language.numerals[lemma])
    # A long word is likely a compound, whose start says little of the whole.
    return lemma[: max(_STEM_LENGTH, 4 * (len(lemma) // 4) - 4)] if lemma.isalpha() else lemma


def _describe(number: int, tree: Tree, concepts: _Concepts) -> Source:
    language = tree.language
    found: dict[Phrase, Occurrence] = {}
    for phrase in tree.phrases:
        head = found[phrase.head] if phrase.head else None
        scope = head.scope if head else frozenset()
        if reason := embedding(phrase, language):
            scope |= {reason}
        found[phrase] = occurrence = Occurrence(
            sentence=number,
            phrase=phrase,
            key=fold(phrase.lemma),
            role=role_of(phrase, language) if head else "root",
            is_clause=phrase.is_clause,
            features=features_of(phrase, language),
            concepts=concepts.of(phrase, number, language),
            scope=scope,
            head=head,
        )
        if head:
            head.children.append(occurrence)
    for occurrence in reversed(found.values()):
        occurrence.content = occurrence.concepts.union(*(c.content for c in occurrence.children))
    return list(found.values())
