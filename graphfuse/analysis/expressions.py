"""Make one predicate of "took him into custody", where another input has "arrested him"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from graphfuse.analysis.grammar import is_coordinated, is_reflexive
from graphfuse.analysis.tree import Phrase, Tree, position
from graphfuse.languages import Language
from graphfuse.lexicon.paraphrases import Expression, Paraphrases, get_paraphrases
from graphfuse.syntax.sentence import Token
from graphfuse.tables import fold

#: The relation of a word that has been folded into its verb.
_COMPLETING = "xcomp:lvc"
#: What such a word's own dependents become under the verb.
_ADVERBIALS = {"acl": "advcl", "advcl": "advcl", "advmod": "advmod", "nmod": "obl", "obl": "obl"}


class _Reading(NamedTuple):
    """A verb as an entry of the table, with the dependents that spell it and its object."""

    verb: Phrase
    entry: str
    parts: tuple[Phrase, ...] = ()
    linked: Phrase | None = None


def entry_of(phrase: Phrase, language: Language) -> str:
    """The word as a dictionary has it: "give up", "zurücktreten"."""
    key, particles = fold(phrase.lemma), [t.form.casefold() for t in phrase.helpers("compound")]
    if " " in key and phrase.upos == "VERB":
        return key
    return "".join([*particles, key]) if language.moves_verbs else " ".join([key, *particles])


def fold_expressions(trees: Sequence[Tree]) -> None:
    """Only where another input has a paraphrase: elsewhere the parts may be taken up as things."""
    language = trees[0].language
    table = get_paraphrases(language.code)
    readings = [list(_readings(tree, table)) for tree in trees]
    retold: dict[Phrase, _Reading] = {}
    for ours, theirs in permutations(readings, 2):
        for reading in (each for each in ours if each.parts or each.linked):
            is_retold = any(table.can_reword(reading.entry, each.entry, "VERB") for each in theirs)
            # Beside a plain "signed", the "into law" of "signed into law" is news.
            is_retold &= all(each.entry != fold(reading.verb.lemma) for each in theirs)
            if is_retold or reading.entry in language.occurrence_verbs:
                retold.setdefault(reading.verb, reading)
    for reading in retold.values():
        _fold(reading)


def _readings(tree: Tree, table: Paraphrases) -> Iterator[_Reading]:
    language = tree.language
    words = {each for token in tree.sentence.tokens for each in _spellings(token, language)}
    for verb in (each for each in tree.phrases if each.upos == "VERB"):
        entry = entry_of(verb, language)
        for expression in table.expressions(entry if language.moves_verbs else fold(verb.lemma)):
            is_there = words.issuperset(expression.words)
            if is_there and (found := _spelled(verb, expression, language)):
                yield found
        yield _Reading(verb, entry)


def _spelled(verb: Phrase, expression: Expression, language: Language) -> _Reading | None:
    particles = [] if language.moves_verbs else verb.helpers("compound")
    missing = {*expression.words, expression.link} - {""}
    if not {token.form.casefold() for token in particles} <= missing:
        return None
    missing -= {token.form.casefold() for token in particles}
    parts = []
    for child in filter(_is_bare, verb.children):
        tokens = [t for t in _own_tokens(child) if t.main_relation not in {"det", "nmod"}]
        spellings = [_spellings(token, language) & missing for token in tokens]
        if all(spellings) or (is_reflexive(child) and language.moves_verbs):
            parts.append(child)
            missing = missing.difference(*spellings)
    if not missing:
        return _Reading(verb, expression.entry, tuple(parts))
    if expression.link not in missing or any(c not in parts for c in verb.dependents("obj")):
        return None
    phrases = (c for head in (verb, *parts) for c in head.dependents("obl", "nmod"))
    objects = (c for c in phrases if {t.lemma.casefold() for t in c.helpers("case")} == missing)
    linked = next(objects, None)
    return _Reading(verb, expression.entry, tuple(parts), linked) if linked else None


def _is_bare(phrase: Phrase) -> bool:
    """Whether it can go into its verb, to which the phrases after it can then move."""
    is_alone = all(
        _is_epithet(child)
        or (child.word.index > phrase.word.index and child.main_relation in _ADVERBIALS)
        for child in phrase.children
    )
    return is_alone and not (
        is_coordinated(phrase) or phrase.marks or phrase.main_relation == "nsubj"
    )


def _is_epithet(phrase: Phrase) -> bool:
    """As "green" is in "the green light"."""
    return phrase.main_relation in {"amod", "compound"} and not phrase.children


def _own_tokens(part: Phrase) -> list[Token]:
    return [token for each in (*filter(_is_epithet, part.children), part) for token in each.tokens]


def _spellings(token: Token, language: Language) -> set[str]:
    return {language.one_script(fold(each)) for each in (token.form, token.lemma)}


def _fold(reading: _Reading) -> None:
    verb, entry, parts, linked = reading
    tokens = [token for part in parts for token in _own_tokens(part)]
    for part in parts:
        part.detach()
        for child in [each for each in part.children if not _is_epithet(each)]:
            child.relation = _ADVERBIALS[child.main_relation]
            child.attach(verb)
    if linked:
        tokens += (links := linked.helpers("case"))
        linked.function_words = [each for each in linked.function_words if each not in links]
        for each in (linked, *(c for c in verb.children if c.leader is linked)):
            each.relation, each.marker = "obj", ""
    completing = (replace(token, relation=_COMPLETING) for token in tokens)
    verb.function_words = sorted([*verb.function_words, *completing], key=position)
    verb.lemma = entry
