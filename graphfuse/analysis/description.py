"""Give each phrase of a transformed tree all that the later stages need to know of it."""

from collections.abc import Sequence

from graphfuse.analysis.bonds import find_bonds
from graphfuse.analysis.grammar import features_of, role_of
from graphfuse.analysis.names import Place, Scope
from graphfuse.analysis.preambles import is_message
from graphfuse.analysis.punctuation import question_marks
from graphfuse.analysis.scope import embedding
from graphfuse.analysis.transforms import BIO
from graphfuse.analysis.tree import Phrase, Source, Tree
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Token
from graphfuse.tables import fold

# Enough of a lemma to pair "possible" with "possibility", and few unrelated words.
_STEM_LENGTH = 6
_SYNONYM_CLASSES = frozenset({"NOUN", "VERB", "ADJ"})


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
    language, phrases = tree.language, tree.phrases
    bonds, word_starts = find_bonds(tree), language.word_starts(tree.sentence)
    places = _places(phrases)
    for phrase in phrases:
        head, embedded = phrase.head, embedding(phrase, language)
        if not embedded and phrase.main_relation == "advcl" and phrase.is_clause:
            # A question asserts nothing: "Did he leave because she lied?"
            embedded = Scope.EMBEDDING if question_marks(tree.sentence, phrase.word) else None
        phrase.sentence = number
        phrase.key = fold(phrase.lemma)
        phrase.role = role_of(phrase, language) if head else "root"
        phrase.place = places.get(phrase, "first")
        phrase.words = sum(word_starts[token.index] for token in phrase.tokens)
        phrase.features = features_of(phrase, language)
        phrase.bonds = bonds.get(phrase, ())
        scope = [*(head.scope if head else ()), *([embedded] if embedded else ())]
        phrase.scope = frozenset(() if is_message(phrase, language) else scope)
        phrase.concepts = concepts.of(phrase, number, language)
    for phrase in reversed(phrases):
        own = [phrase.word.index, *(t.index for t in phrase.tokens if t.relation != "punct")]
        phrase.start = min([*own, *(child.start for child in phrase.children)])
        phrase.end = max([*own, *(child.end for child in phrase.children)])
        phrase.content = phrase.concepts.union(*(child.content for child in phrase.children))
    return phrases


def _places(phrases: Sequence[Phrase]) -> dict[Phrase, Place]:
    """Those of the later conjuncts. A middle one has no conjunction, but one after it has."""
    places: dict[Phrase, Place] = {}
    closed = set()
    for phrase in sorted(phrases, key=lambda each: -each.word.index):
        coordination = phrase.head, phrase.leader, phrase.relation
        if not phrase.head or not (phrase.leader or phrase.main_relation == "conj"):
            continue
        if has_conjunction := _has_conjunction(phrase):
            closed.add(coordination)
        places[phrase] = "middle" if coordination in closed and not has_conjunction else "last"
    return places


def _has_conjunction(phrase: Phrase) -> bool:
    return bool(phrase.helpers("cc") or phrase.dependents("cc"))
