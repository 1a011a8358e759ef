"""Whether two nouns may be coordinated: the functions hm and rel of Filippova & Strube (2008)."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from graphfuse.analysis.grammar import PLACES
from graphfuse.analysis.transforms import BIO
from graphfuse.lexicon import Lexicon


class Noun(NamedTuple):
    lemma: str
    upos: str
    entity: str

    @classmethod
    def of(cls, form: str, lemma: str, upos: str, entity: str, lexicon: Lexicon) -> "Noun":
        """Lemmatisers cut "physics" to "physic", so a form that the lexicon lists is preferred."""
        is_listed = form != lemma and lexicon.relatedness(form, form) is not None
        return cls(form if is_listed and lemma != BIO else lemma, upos, entity)

    @classmethod
    def at(cls, word: Mapping[str, Any], lexicon: Lexicon) -> "Noun":
        """The noun that has these attributes of a node."""
        return cls.of(word["form"], word["lemma"], word["upos"], word["entity"], lexicon)


def one_includes_other(first: Noun, second: Noun, lexicon: Lexicon) -> bool:
    """hm: whether one is a kind or a part of the other."""
    return includes(first, second, lexicon) or includes(second, first, lexicon)


def includes(general: Noun, specific: Noun, lexicon: Lexicon) -> bool:
    return lexicon.is_hyponym(specific.lemma, general.lemma) or lexicon.is_meronym(
        specific.lemma, general.lemma
    )


def relatedness(first: Noun, second: Noun, lexicon: Lexicon) -> float:
    """rel: from 0 to 1. No lexicon has every name, so two names of one type count as 1."""
    if first.upos == second.upos == "PROPN":
        types = {"place" if noun.entity in PLACES else noun.entity for noun in (first, second)}
        if len(types - {""}) <= 1:
            return 1.0
    return lexicon.relatedness(first.lemma, second.lemma) or 0.0
