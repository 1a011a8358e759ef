"""A transform for fusion, where a particle must not move to another input's verb."""

from dataclasses import replace

from graphfuse.analysis.grammar import is_coordinated
from graphfuse.analysis.tree import Tree


def particles(tree: Tree) -> None:
    """The "down" of "stepped down" becomes part of its verb, if the parser made it an adverb."""
    for verb in (phrase for phrase in tree.phrases if phrase.upos == "VERB"):
        for adverb in verb.dependents("advmod"):
            is_particle = adverb.lemma.casefold() in tree.language.particles
            is_particle = is_particle and adverb.word.index > verb.word.index
            if is_particle and not (adverb.children or is_coordinated(adverb)):
                adverb.core = [replace(token, relation="compound:prt") for token in adverb.core]
                verb.fold(adverb)
