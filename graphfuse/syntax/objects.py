"""Sentences that another library has parsed. None of those libraries is imported to tell."""

import sys
from typing import TYPE_CHECKING, Any

import conllu

from graphfuse.errors import InputError
from graphfuse.syntax.conll import Row, from_rows
from graphfuse.syntax.docs import from_doc
from graphfuse.syntax.nodes import check_tree
from graphfuse.syntax.sentence import Sentence

if TYPE_CHECKING:
    from nltk.parse import DependencyGraph


def from_object(item: Any) -> Sentence:
    if isinstance(item, Sentence):
        return _checked(item)
    if isinstance(item, conllu.TokenList):
        return from_rows(item, item.metadata.get("text"))
    if _is_instance(item, "spacy.tokens", "Doc", "Span"):
        return from_doc(item)
    if _is_instance(item, "nltk.parse.dependencygraph", "DependencyGraph"):
        return from_rows(_rows(item), None)
    raise InputError(
        "expected a string, a parsed Sentence, a spaCy Doc or Span, a conllu.TokenList or an NLTK "
        f"DependencyGraph, not {type(item).__name__}"
    )


def _is_instance(item: object, module: str, *classes: str) -> bool:
    loaded = sys.modules.get(module)
    return loaded is not None and isinstance(item, tuple(getattr(loaded, name) for name in classes))


def _checked(sentence: Sentence) -> Sentence:
    heads = [token.head for token in sentence.tokens]
    check_tree(heads)
    if heads.count(None) != 1:
        raise InputError(f"a Sentence needs exactly one root, but this has {heads.count(None)}")
    return sentence


def _rows(graph: "DependencyGraph") -> list[Row]:
    return [
        {
            "id": address,
            "form": node["word"],
            "lemma": node["lemma"],
            "upos": node["ctag"],
            "xpos": node["tag"],
            "feats": conllu.parser.parse_dict_value(node["feats"] or "_"),
            "head": node["head"],
            "deprel": node["rel"],
        }
        for address, node in sorted(graph.nodes.items())
        if node["word"] is not None
    ]
