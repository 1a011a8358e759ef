"""The links and traits of NLTK's synsets, with what WordNet leaves out filled in."""

import re
from collections.abc import Callable
from typing import Any

from graphfuse.lexicon.classes import FIELDS, ONCE_ONLY, PLACE, PLACE_CATEGORIES, SIDES
from graphfuse.lexicon.profile import Link, Traits


def hypernyms(synset: Any) -> set[str]:
    if synset.pos() == "s":
        return _names(synset.similar_tos())
    return _names(synset.hypernyms() + synset.instance_hypernyms())


def pertainyms(synset: Any) -> set[str]:
    """The nouns that an adjective stands for, or the adjectives that an adverb does."""
    return _names([e.synset() for entry in synset.lemmas() for e in entry.pertainyms()])


def derived(entry: Any) -> list[Any]:
    return [*entry.derivationally_related_forms(), *entry.pertainyms()]


def gerund(verb: str) -> str:
    """WordNet lists few nouns in -ing, though any verb has one."""
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", verb):
        return f"{verb}{verb[-1]}ing"
    return re.sub("(?<=.[^eoy])e$", "", re.sub("ie$", "y", verb)) + "ing"


def is_place(synset: Any) -> bool:
    return synset.lexname() in PLACE_CATEGORIES and bool(synset.instance_hypernyms())


def traits(synset: Any, lineage: frozenset[str], is_named_place: bool) -> Traits:
    field = next((field for top, field in FIELDS.items() if top in lineage), "")
    # Further down, the kinds of a verb seldom keep to its side.
    near = [synset.name(), *sorted(hypernyms(synset))]
    side = next((SIDES[sense] for sense in near if sense in SIDES), "")
    once_only = not lineage.isdisjoint(ONCE_ONLY)
    return Traits(synset.lexname(), PLACE if is_named_place else field, side, once_only)


def _antonyms(synset: Any) -> set[str]:
    return _names([e.synset() for entry in synset.lemmas() for e in entry.antonyms()])


def _relatives(synset: Any) -> set[str]:
    made = [e.synset() for entry in synset.lemmas() for e in derived(entry)]
    return _names(made + synset.verb_groups() + synset.causes())


def _names(synsets: list[Any]) -> set[str]:
    return {synset.name() for synset in synsets}


LINKS: dict[Link, Callable[[Any], set[str]]] = {
    "antonyms": _antonyms,
    "entailments": lambda synset: _names(synset.entailments()),
    "relatives": _relatives,
}
