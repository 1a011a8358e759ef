"""How a sentence leans on the one before it, and how to make it stand alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from graphfuse.documents.passages import Passage
from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Sentence, Token

# Past its first verb or name, a sentence may hold the antecedent itself.
_AFTER_OPENING = frozenset({"VERB", "AUX", "PROPN"})


def opens_with_pronoun(sentence: Sentence, language: Language) -> bool:
    """Whether its first word means nothing without an antecedent."""
    return _is_anaphor(_first_word(sentence), language)


def leans_back(sentence: Sentence, language: Language) -> bool:
    """Whether it reads badly without the sentence before it: "But he left", "In that year"."""
    first = _first_word(sentence)
    subject = _free_subject(sentence)
    opening = takewhile(lambda token: token.upos not in _AFTER_OPENING, sentence.tokens)
    return (
        _is_anaphor(first, language)
        or (subject is not None and _is_anaphor(subject, language))
        or first.upos == "CCONJ"
        or not all(nouns for _, nouns in pronouns_with_antecedents(sentence, language))
        or first.lemma.casefold() in language.discourse_words
        or any(token.features.get("PronType") == "Dem" for token in opening)
    )


def pronouns_with_antecedents(
    sentence: Sentence, language: Language
) -> Iterator[tuple[Token, list[Token]]]:
    """Each pronoun of the third person, with the words before it that it may stand for."""
    for pronoun in sentence.tokens:
        if _is_anaphor(pronoun, language) and pronoun.features.get("Reflex") != "Yes":
            before = sentence.tokens[: pronoun.index]
            nouns = [token for token in before if token.upos in ("NOUN", "PROPN")]
            yield pronoun, nouns


def loose_connectives(sentences: Sequence[Sentence], language: Language) -> set[str]:
    """Words such as "however" inside a main clause, which point back but can simply go."""
    connectives = language.discourse_words - language.degree_words - language.predicate_adverbs
    loose: set[str] = set()
    bound: set[str] = set()
    for sentence in sentences:
        needed = {_first_word(sentence).index, *(token.head for token in sentence.tokens)}
        for token in sentence.tokens:
            is_adverb = (token.relation, token.head) == ("advmod", sentence.root.index)
            (loose if is_adverb and token.index not in needed else bound).add(token.form.casefold())
    return (loose & connectives) - bound


def likely_antecedents(sentence: Sentence) -> list[Token]:
    """The nouns that a pronoun in the next sentence most often stands for."""
    return [
        token
        for token in sentence.tokens
        if token.head == sentence.root.index
        and token.main_relation in ("nsubj", "obj")
        and token.upos in ("NOUN", "PROPN")
    ]


class Resolver:
    """Puts a person's name in place of a subject "he" or "she" that can mean no one else."""

    def __init__(
        self, passages: Sequence[Passage], language: Language, lexicon: Lexicon, person: str | None
    ) -> None:
        self._passages = passages
        self._language = language
        self._lexicon = lexicon
        self._person = person or ""
        sentences = [passage.parsed for passage in passages]
        # The person is called what the documents most often call them: "Bohr", and "he".
        names = Counter(filter(self._names_person, map(_subject_name, sentences)))
        forms = Counter(
            token.form.casefold() for token in filter(None, map(self._pronoun, sentences))
        )
        self._usual_name = max(names, key=names.__getitem__, default=self._person)
        self._usual_pronoun = max(forms, key=forms.__getitem__, default=None) if person else None

    def rewritten(self) -> Iterator[tuple[int, str]]:
        """The number and new text of each sentence that changes."""
        previous: Sentence | None = None
        topic = ""
        for number, (source, sentence) in enumerate(self._passages):
            if source.sentence == 0:
                previous, topic = None, ""
            pronoun = self._pronoun(sentence)
            topic = self._referent(pronoun, previous, topic) if pronoun else _subject_name(sentence)
            if pronoun and topic:
                yield number, sentence.text[: pronoun.start] + topic + sentence.text[pronoun.end :]
            previous = sentence

    def _referent(self, pronoun: Token, previous: Sentence | None, topic: str) -> str:
        """Whom the pronoun means, given who the previous subject was; "" if that is not clear."""
        subject = _subject(previous) if previous else None
        if pronoun.form.casefold() == self._usual_pronoun:
            is_rival = (
                subject is not None
                and self._could_mean(pronoun, subject)
                and not self._names_person(topic or subject.form)
            )
            if not is_rival:
                return self._usual_name
        if previous is None or subject is None or not self._could_mean(pronoun, subject):
            return ""
        others = (t for t in previous.tokens if not _describes_subject(t, previous))
        return "" if any(self._could_mean(pronoun, token) for token in others) else topic

    def _could_mean(self, pronoun: Token, word: Token) -> bool:
        if word.upos == "PRON":
            return word.form.casefold() == pronoun.form.casefold()
        if word.upos not in ("NOUN", "PROPN") or word.features.get("Number") == "Plur":
            return False
        if word.entity == "PERSON" or self._lexicon.is_person(word.lemma):
            return True
        stands_for_things = self._language.pronouns[pronoun.form.casefold()] == "any"
        return stands_for_things and word.features.get("Gender") == pronoun.features.get("Gender")

    def _pronoun(self, sentence: Sentence) -> Token | None:
        """The subject, if it is a pronoun that may stand for one person in an earlier sentence."""
        subject = _free_subject(sentence)
        if subject is None or subject.features.get("Number") == "Plur":
            return None
        is_personal = self._language.pronouns.get(subject.form.casefold()) in ("person", "any")
        return subject if is_personal else None

    def _names_person(self, name: str) -> bool:
        """Whether it is the person's name, in a shorter or a fuller form."""
        given, theirs = set(name.casefold().split()), set(self._person.casefold().split())
        return bool(given) and (given <= theirs or (len(theirs) > 1 and given >= theirs))


def _is_anaphor(token: Token, language: Language) -> bool:
    features = token.features
    if token.main_relation == "expl" or features.get("Person") in ("1", "2"):
        return False
    return (
        token.form.casefold() in language.pronouns
        or (token.upos in ("PRON", "DET") and features.get("PronType") == "Prs")
        or (token.upos == "PRON" and features.get("PronType") == "Dem")
    )


def _first_word(sentence: Sentence) -> Token:
    return next((token for token in sentence.tokens if is_word(token.form)), sentence.root)


def _subject(sentence: Sentence) -> Token | None:
    root = sentence.root.index
    return next((t for t in sentence.tokens if t.head == root and t.main_relation == "nsubj"), None)


def _free_subject(sentence: Sentence) -> Token | None:
    """The subject, unless a name before it could be its antecedent: "When Bohr came, he"."""
    subject = _subject(sentence)
    if subject and any(token.entity == "PERSON" for token in sentence.tokens[: subject.index]):
        return None
    return subject


def _subject_name(sentence: Sentence) -> str:
    """The subject as it is written, if it is the name of one person."""
    subject = _subject(sentence)
    if subject is None or subject.entity != "PERSON":
        return ""
    if any(t.head == subject.index and t.main_relation == "conj" for t in sentence.tokens):
        return ""
    sides = (sentence.tokens[subject.index :: -1], sentence.tokens[subject.index :])
    first, last = (list(takewhile(lambda t: t.entity == "PERSON", side))[-1] for side in sides)
    return sentence.text[first.start : last.end]


def _describes_subject(token: Token, sentence: Sentence) -> bool:
    """Whether a word is the subject, a part of its name, or what the sentence says that it is."""
    while token.head is not None and token.main_relation in ("flat", "compound", "appos", "conj"):
        token = sentence.tokens[token.head]
    return token.head is None or token is _subject(sentence)
