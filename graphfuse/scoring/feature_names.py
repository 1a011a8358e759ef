"""The features that a weight file may name.

A name keeps its meaning for good. A feature that comes to mean something else gets a new name, and
one that is no longer computed leaves this list, so that files which rest on it are refused.
"""

from collections.abc import Iterable
from pathlib import Path

from graphfuse.errors import InputError

# A name that ends in "=" takes any value: "upos=NOUN".
NETWORK_FEATURES = frozenset({
    "bias", "head dropped",
    # Grammar
    "relation=", "upos=", "entity=", "place=", "form=", "role=", "discourse word", "Determiner=",
    "Order=", "Voice=", "needed=", "scope=", "has=", "label probability", "information",
    # Family
    "child=", "child scope=", "entity below=", "before=", "after=", "head relation=", "head upos=",
    "head entity=", "head determiner=", "sibling=", "sibling scope=", "above=", "left=", "right=",
    # Measures
    "words", "length", "span", "head span", "tokens before", "tokens after", "distance", "gap",
    "from the root", "root position", "depth", "clause depth", "optional depth", "children",
    "siblings", "outer siblings", "inner siblings", "needed before", "letters", "position",
    "span share", "after the root", "capitalised",
    # Words
    "words known", "word=", "ending=", "label=", "first word=", "word before=", "word after=",
    "with=", "child label=", "child word=", "head word=", "head label=",
    # Support from the other inputs
    "merged", "said", "same edge", "same forms", "same pairs", "head merged", "head said",
    "subtree said", "subtree most said", "subtree's share of the said", "head's subtree said",
    "clause said", "clause merged", "said nearby", "said before", "said after", "other inputs",
    "group alike", "source central", "source less central", "source's pairs", "source short",
    "source long",
})  # fmt: skip
TAGGER_FEATURES = frozenset({
    "relation=", "main relation=", "upos=", "entity=", "VerbForm=", "PronType=", "Definite=",
    "Person=", "among=", "negation", "mark=", "digits", "information", "letters", "head relation=",
    "above=", "child=", "before the head", "after the head", "before the root", "after the root",
    "depth", "span", "span share", "length", "position", "tokens before", "distance",
    "said", "said by all", "said by any", "same forms", "same pairs", "subtree said",
    "subtree's share of the said", "said before", "source central", "source's forms",
    "source's pairs", "others covered", "source short", "other inputs",
})  # fmt: skip


def check_features(names: Iterable[str], known: frozenset[str], path: Path) -> None:
    """Weights that never meet their feature would count for nothing, and skew the others."""
    kinds = {"".join(name.partition("=")[:2]) for name in names}
    if unknown := sorted(kinds - known):
        raise InputError(
            f"{path} has weights for features that this graphfuse does not compute: "
            f"{', '.join(map(repr, unknown))}; train the weights again"
        )
