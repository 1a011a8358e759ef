"""Mend the tags that a parser gets wrong, by the lexicon and by the other inputs of a group."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from graphfuse.analysis.grammar import finite_verb, is_passive
from graphfuse.analysis.names import Feature
from graphfuse.analysis.tree import Phrase, Tree
from graphfuse.lexicon import Lexicon

_NAMED = frozenset({None, "noun.group", "noun.location"})


def retag(trees: Sequence[Tree], lexicon: Lexicon) -> None:
    _share_names(trees)
    inner = {token.form for tree in trees for token in tree.sentence.tokens[1:]}
    for tree in trees:
        _settle_opener(tree, inner, lexicon)
        _find_common_nouns(tree)
        _find_subject(tree, lexicon)
    _settle_polite_openers(trees)


def _share_names(trees: Sequence[Tree]) -> None:
    """A parser takes an opening "Hill" for a noun, but another input has "Susan Hill"."""
    names = {
        token.form: phrase
        for tree in trees
        for phrase in tree.phrases
        for token in phrase.core
        if token.upos == "PROPN" and phrase.entity and token.form[0].isupper()
        if token.index > 0 or len(phrase.core) > 1
    }
    for phrase in (phrase for tree in trees for phrase in tree.phrases):
        known = names.get(phrase.word.form)
        entity = known.entity if known else ""
        is_bare = len(phrase.core) == 1 and not phrase.helpers("det") and not phrase.is_clause
        if known and is_bare and (phrase.upos, phrase.entity) != ("PROPN", entity):
            is_common = phrase.upos != "PROPN" and phrase.word.index > 0
            if not is_common and (entity == "PERSON" or not phrase.entity):
                number = {k: v for k, v in known.word.features.items() if k == Feature.NUMBER}
                _retag(
                    phrase, lemma=phrase.word.form, upos="PROPN", entity=entity,
                    features={**phrase.word.features, **number},
                )  # fmt: skip


def _settle_opener(tree: Tree, inner: Container[str], lexicon: Lexicon) -> None:
    """Decide whether a first word is a name, which its capital hides from the parser."""
    first, second = (*tree.sentence.tokens, tree.sentence.tokens[0])[:2]
    if first.form in inner or second.form.istitle() or not first.form.istitle():
        return
    lower, language = first.form.lower(), tree.language
    category = lexicon.category(lower, "NOUN")
    is_doubtful = first.upos == "NOUN" and first.entity in {"PERSON", "ORG", "GPE"}
    is_drug = bool(language.drug) and lexicon.is_hyponym(lower, language.drug)
    may_be_name = category in _NAMED or (category == "noun.person" and first.lemma == first.form)
    is_common = lower in inner or is_drug or not (first.entity or may_be_name)
    for phrase in (each for each in tree.phrases if each.core == [first]):
        if not category and phrase.helpers("cop", "aux") and language.moves_verbs:
            # A predicate in front: "Bezugsfrei ist sie im Mai".
            _retag(phrase, upos="ADJ" if phrase.helpers("cop") else "VERB", entity="", lemma=lower)
        elif is_doubtful and not category:
            _retag(phrase, upos="PROPN", lemma=first.form)
        elif is_doubtful or (first.upos == "PROPN" and is_common):
            _retag(phrase, upos="NOUN", entity="", lemma=first.lemma.lower())


def _find_common_nouns(tree: Tree) -> None:
    """ "The 9-year-old" is no date, and in a text with capitals "an emu" is no name."""
    has_capitals = tree.sentence.text[:1].isupper()
    for phrase in (each for each in tree.phrases if each.helpers("det")):
        is_small = phrase.lemma.replace("-", "").isalpha() and tree.form_of(phrase).islower()
        if phrase.lemma.casefold().endswith(tree.language.age_endings):
            features = {**phrase.word.features, Feature.ANIMACY: "Hum"}
            _retag(phrase, upos="NOUN", entity="", features=features)
        elif has_capitals and is_small and phrase.entity in {"PERSON", "ORG"}:
            _retag(phrase, upos="NOUN", entity="")


def _find_subject(tree: Tree, lexicon: Lexicon) -> None:
    """In "Streamly has raised prices", a parser takes the name for an adverb."""
    root = tree.root
    has_subject = root.dependents("nsubj", "csubj") or root.helpers("expl")
    if has_subject or tree.language.moves_verbs or not finite_verb(root.tokens):
        return
    for phrase in (each for each in root.dependents("advmod") if each.core[0].index == 0):
        if phrase.entity or not lexicon.category(phrase.word.form, "ADV"):
            phrase.relation = "nsubj:pass" if is_passive(root) else "nsubj"
            if len(phrase.core) == 1:
                _retag(phrase, upos="PROPN", lemma=phrase.word.form)


def _settle_polite_openers(trees: Sequence[Tree]) -> None:
    """An opening "Sie können" addresses the reader, if nothing before it is plural."""
    has_plural = False
    for tree in trees:
        for phrase in tree.phrases:
            features = phrase.word.features
            is_plural = features.get(Feature.NUMBER) == "Plur"
            if not is_plural or phrase.word.form not in tree.language.polite_pronouns:
                continue
            verb = finite_verb(phrase.head.tokens) if phrase.head else None
            if verb and phrase.relation == "nsubj" and verb.features.get(Feature.NUMBER) == "Sing":
                _retag(phrase, features={**features, Feature.NUMBER: "Sing", Feature.GENDER: "Fem"})
            elif not has_plural:
                _retag(phrase, features={**features, Feature.PERSON: "2"})
        nouns = (token for token in tree.sentence.tokens if token.upos in {"NOUN", "PROPN"})
        has_plural |= any(token.features.get(Feature.NUMBER) == "Plur" for token in nouns)


def _retag(phrase: Phrase, **changes: Any) -> None:
    word = replace(phrase.word, **changes)
    phrase.core = [word if token is phrase.word else token for token in phrase.core]
    phrase.word, phrase.upos, phrase.entity = word, word.upos, word.entity
    phrase.lemma = changes.get("lemma", phrase.lemma)
