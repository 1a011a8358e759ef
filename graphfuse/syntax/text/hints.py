"""Second tries for a sentence in which the parser found no verb.

The models read short sentences such as "Bohr studies physics." as a row of nouns. One added word
that suits only a clause mostly sets them right. It has an empty span, and is dropped afterwards.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from graphfuse.syntax.text.words import Word

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

    from graphfuse.languages.writing import Writing

_SUBJECTS = ("nsubj", "nsubjpass", "sb")
_NONFINITE_TAGS = ("VBG", "VBN", "VVPP", "VVIZU")
_MISTAKEN_FOR = ("NOUN", "PROPN", "ADJ", "VERB")
_LATEST_VERB = 6
_LONGEST_SENTENCE = 16


def hinted_copies(words: Sequence[Word], doc: "Doc", writing: "Writing") -> Iterator[list[Word]]:
    """Copies of a verbless sentence, each with one hint. The likeliest to help comes first."""
    if not writing.hint or not len(doc) == len(words) <= _LONGEST_SENTENCE:
        return
    if any(_is_predicate(token, writing) for token in doc if token.dep_ == "ROOT"):
        return
    if writing.article and doc[0].tag_ in ("NNS", "NNPS"):
        first = replace(words[0], text=words[0].text.lower())
        yield [Word(writing.article.capitalize(), 0, 0, space_after=True), first, *words[1:]]
    if _may_be_sentence(words, doc, writing):
        adverb, side = writing.hint
        for token in doc[1 : _LATEST_VERB + 1]:
            if token.is_alpha and token.text == token.lower_ and token.pos_ in _MISTAKEN_FOR:
                place = token.i + (side < 0)
                hint = Word(adverb, 0, 0, space_after=words[token.i - 1].space_after)
                yield [*words[:place], hint, *words[place:]]


def _may_be_sentence(words: Sequence[Word], doc: "Doc", writing: "Writing") -> bool:
    """Titles lack a full stop, and fragments such as "Great place." open with a modifier."""
    opens_with_subject = doc[0].pos_ in ("NOUN", "PROPN") or doc[0].lower_ == writing.article
    is_written = not words[-1].is_hint or writing.omits_full_stop
    has_stop = words[-1].text == writing.full_stop and is_written
    return has_stop and (opens_with_subject or not writing.subject_comes_first)


def _is_predicate(root: "Token", writing: "Writing") -> bool:
    """An adjective or a noun that is a predicate has a subject or a copula."""
    is_predicated = any(child.dep_ in ("nsubj", "cop") for child in root.children)
    return root.pos_ in ("VERB", "AUX") or (writing.has_verbless_predicates and is_predicated)


def is_clause(words: Sequence[Word], doc: "Doc", writing: "Writing") -> bool:
    """Whether the hint, or the noun that it belongs to, hangs on a finite verb with a subject."""
    hint = doc[next(index for index, word in enumerate(words) if word.is_hint)]
    verb = hint.head.head if hint.dep_ == "det" else hint.head
    is_finite = verb.pos_ in ("VERB", "AUX") and verb.tag_ not in _NONFINITE_TAGS
    has_subject = any(child.dep_ in _SUBJECTS for child in verb.children)
    # "Wellington sign poll" is no clause: a verb without -s needs a plural subject.
    agrees = verb.tag_ not in ("VB", "VBP") or any(
        child.tag_ in ("NNS", "NNPS") for child in verb.lefts
    )
    is_beside = hint.dep_ == "det" or bool(writing.hint and verb.i == hint.i + writing.hint.side)
    return verb.dep_ == "ROOT" and is_finite and has_subject and agrees and is_beside
