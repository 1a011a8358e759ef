"""Let the inputs of a group tell each other which words are names."""

from collections.abc import Sequence
from dataclasses import replace

from graphfuse.analysis.names import Feature
from graphfuse.analysis.tree import Tree
from graphfuse.lexicon import Lexicon

_NAMED = frozenset({None, "noun.person", "noun.group", "noun.location"})


def share_names(trees: Sequence[Tree]) -> None:
    """A parser takes an opening "Hill" for a noun, but another input has "Susan Hill"."""
    names = {
        token.form: phrase
        for tree in trees
        for phrase in tree.phrases
        for token in phrase.core
        if token.upos == "PROPN" and token.index > 0 and phrase.entity and token.form[0].isupper()
    }
    for phrase in (phrase for tree in trees for phrase in tree.phrases):
        known = names.get(phrase.word.form)
        entity = known.entity if known else ""
        is_bare = len(phrase.core) == 1 and not phrase.helpers("det") and not phrase.is_clause
        if known and is_bare and (phrase.upos, phrase.entity) != ("PROPN", entity):
            is_common = phrase.upos != "PROPN" and phrase.word.index > 0
            if not is_common and (entity == "PERSON" or not phrase.entity):
                number = {k: v for k, v in known.word.features.items() if k == Feature.NUMBER}
                word = replace(
                    phrase.word, lemma=phrase.word.form, upos="PROPN", entity=entity,
                    features={**phrase.word.features, **number},
                )  # fmt: skip
                phrase.word, phrase.core = word, [word]
                phrase.lemma, phrase.upos, phrase.entity = word.lemma, word.upos, entity


def unname_openers(trees: Sequence[Tree], lexicon: Lexicon) -> None:
    """A parser takes an opening "Winds" for a name, which would keep its capital after a join."""
    inner = {token.form for tree in trees for token in tree.sentence.tokens[1:]}
    for tree in trees:
        first, second = (*tree.sentence.tokens, tree.sentence.tokens[0])[:2]
        lower = first.form.lower()
        is_thing = not first.entity and lexicon.category(lower, "NOUN") not in _NAMED
        is_mistyped = first.upos == "NOUN" and first.entity in {"ORG", "GPE"}
        is_plural = is_mistyped and first.lemma.lower() != lower and lexicon.is_person(first.lemma)
        is_common = is_plural or (first.upos == "PROPN" and (lower in inner or is_thing))
        if not is_common or first.form in inner or second.form.istitle():
            continue
        for phrase in (each for each in tree.phrases if each.core == [first]):
            word = replace(first, upos="NOUN", entity="", lemma=first.lemma.lower())
            phrase.word, phrase.core = word, [word]
            phrase.lemma, phrase.upos, phrase.entity = word.lemma, word.upos, ""
