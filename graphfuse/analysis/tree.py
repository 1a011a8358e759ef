"""A sentence as a tree of phrases, the form that transforms work on."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from graphfuse.analysis.names import Bond, Feature, Place, Reason, Scope
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.syntax.glued_marks import BRACKETS
from graphfuse.syntax.sentence import Sentence, Token

NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
SUBJECTS = frozenset({"nsubj", "csubj"})
_QUOTES = "\"'`“”„‘’‚«»「」『』"
_BRACKET_MARKS = frozenset({*BRACKETS, *BRACKETS.values()})


@dataclass(eq=False, slots=True)
class Phrase:
    """A word with the tokens that have been folded into it. It becomes a node of the graph.

    Attributes:
        word: The main token.
        core: The tokens that name it: the main token, and the rest of a name or number.
        function_words: Its prepositions, determiners, auxiliaries and the like.
        marks: The punctuation that is printed with it.
        marker: The preposition or conjunction that links it to its head.
        leader: The first conjunct, if it was split from a coordination.
        under_root: Whether the root has an edge to it.

    Once the transforms are done, `describe` adds:
        sentence: Its input's number in the group.
        key: The case-folded lemma.
        role: The slot that it fills under its head, such as "nsubj", "time" or "obl:with".
        place: Where it stands in a coordination; a lone filler is "first".
        words: How many words it prints.
        features: What its head and dependents must agree with.
        bonds: The words that it cannot do without.
        scope: Why its source does not assert it.
        start, end: The first and last token of its subtree, punctuation aside.
        concepts: What its own content words stand for; synonyms in a group share a concept.
        content: The concepts of its whole subtree.

    And merging adds its `node` in the graph.
    """

    word: Token
    lemma: str
    upos: str
    entity: str
    relation: str
    core: list[Token]
    function_words: list[Token] = field(default_factory=list)
    marks: list[Token] = field(default_factory=list)
    marker: str = ""
    head: "Phrase | None" = field(default=None, repr=False)
    children: list["Phrase"] = field(default_factory=list, repr=False)
    leader: "Phrase | None" = field(default=None, repr=False)
    under_root: bool = False

    sentence: int = 0
    key: str = field(default="", repr=False)
    role: str = ""
    place: Place = field(default="first", repr=False)
    words: int = field(default=0, repr=False)
    features: dict[str, str] = field(default_factory=dict, repr=False)
    bonds: tuple[Bond, ...] = field(default=(), repr=False)
    scope: frozenset[Scope] = field(default=frozenset(), repr=False)
    start: int = field(default=0, repr=False)
    end: int = field(default=0, repr=False)
    concepts: frozenset[str] = field(default=frozenset(), repr=False)
    content: frozenset[str] = field(default=frozenset(), repr=False)
    node: int = 0

    @property
    def main_relation(self) -> str:
        return self.relation.partition(":")[0]

    @property
    def label(self) -> str:
        """The edge's key: "obl:in" for a marked relation, else the relation."""
        return f"{self.main_relation}:{self.marker}" if self.marker else self.relation

    @property
    def tokens(self) -> list[Token]:
        return sorted([*self.core, *self.function_words, *self.marks], key=position)

    @property
    def is_clause(self) -> bool:
        """Whether it is a predicate: a verb, or a word with a copula or a subject."""
        return (
            self.upos in {"VERB", "AUX"}
            or any(token.relation == "cop" for token in self.function_words)
            or any(child.main_relation in SUBJECTS for child in self.children)
        )

    @property
    def is_set_off(self) -> bool:
        """Whether a comma, dash or bracket parts it off, as quotes and its own hyphens do not."""
        inner = range(self.core[0].index, self.core[-1].index)
        return any(mark.index not in inner and mark.form.strip(_QUOTES) for mark in self.marks)

    @property
    def is_finite(self) -> bool:
        """Whether it is described as a clause that could stand alone."""
        return Feature.ORDER in self.features

    @property
    def origin(self) -> tuple[int, int]:
        """Its input's number, and there the index of its main token."""
        return self.sentence, self.word.index

    @property
    def needed_as(self) -> list[Reason]:
        """The reasons for which its head cannot do without it."""
        bonds = self.head.bonds if self.head else ()
        return [reason for reason, word in bonds if word == self.word.index]

    def fillers(self, role: str) -> list["Phrase"]:
        return [child for child in self.children if child.role == role]

    def helpers(self, *relations: str) -> list[Token]:
        """Its function words in the given main relations."""
        return [token for token in self.function_words if token.main_relation in relations]

    def dependents(self, *relations: str) -> list["Phrase"]:
        """Its children in the given main relations."""
        return [child for child in self.children if child.main_relation in relations]

    def subtree(self) -> list["Phrase"]:
        """It and all below it, heads before their dependents."""
        found = [self]
        for phrase in found:
            found.extend(phrase.children)
        return found

    def ancestors(self) -> Iterator["Phrase"]:
        phrase = self.head
        while phrase:
            yield phrase
            phrase = phrase.head

    def attach(self, head: "Phrase") -> None:
        """Move it under another head."""
        self.detach()
        self.head = head
        head.children.append(self)
        head.children.sort(key=lambda child: child.word.index)

    def detach(self) -> None:
        if self.head:
            self.head.children.remove(self)
        self.head = None

    def fold(self, child: "Phrase") -> None:
        """Take a child, and all below it but clauses, as function words."""
        child.detach()
        for clause in [each for each in child.children if each.is_clause]:
            clause.attach(self)
        for phrase in child.subtree():
            self.function_words += [*phrase.core, *phrase.function_words]
        self.function_words.sort(key=position)

    def extend(self, child: "Phrase") -> None:
        """Take a child as part of its own name. The child's dependents become its own."""
        child.detach()
        self.core = sorted([*self.core, *child.core], key=position)
        self.function_words = sorted([*self.function_words, *child.function_words], key=position)
        for grandchild in list(child.children):
            grandchild.attach(self)


#: A sentence's phrases, heads before their dependents, so the root comes first.
Source = list[Phrase]


class Tree:
    """The phrases of one sentence. At first every token but punctuation is a phrase."""

    def __init__(self, sentence: Sentence, language: Language, person: str | None = None) -> None:
        self.sentence = sentence
        self.language = language
        self.person = person
        heads = {token.head for token in sentence.tokens}
        phrases = {
            token.index: _phrase(token)
            for token in sentence.tokens
            if token.index in heads or not is_mark(token)
        }
        for phrase in phrases.values():
            if phrase.word.head is not None:
                phrase.head = phrases[phrase.word.head]
                phrase.head.children.append(phrase)
        self.root = phrases[sentence.root.index]

    @property
    def phrases(self) -> list[Phrase]:
        """Heads before their dependents."""
        return self.root.subtree()

    def text(self, tokens: list[Token]) -> str:
        """The stretch of the sentence that these tokens span."""
        start, end = min(token.start for token in tokens), max(token.end for token in tokens)
        return self.sentence.plain(start, end)

    def form_of(self, phrase: Phrase) -> str:
        """The words that name a phrase, as they are written."""
        return phrase.word.form if len(phrase.core) == 1 else self.text(phrase.core)


def position(token: Token) -> int:
    return token.index


def is_mark(token: Token) -> bool:
    """Whether a token is punctuation, as opposed to a word or a symbol such as "%"."""
    is_punctuation = token.upos == "PUNCT" or token.relation == "punct"
    is_punctuation = is_punctuation or token.form in _BRACKET_MARKS
    return is_punctuation and token.head is not None and not is_word(token.form)


def _phrase(token: Token) -> Phrase:
    return Phrase(token, token.lemma, token.upos, token.entity, token.relation, [token])
